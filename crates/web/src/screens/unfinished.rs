//! The games in progress.

use graphe_play::{GameList, Route};

use crate::platform::dom::{El, el};
use crate::platform::preferences::words;
use crate::ui::{Draw, game_list, page};

impl Draw for GameList {
    fn draw(&self) -> El {
        let list = if self.0.is_empty() {
            el("p card stack").text(words().unfinished_none())
        } else {
            game_list(&self.0)
        };
        page("games-page", words().unfinished_title(), Some(&Route::Home))
            .class("narrow")
            .child(list)
            .child(el("p figure").text(words().unfinished_rule()))
    }
}
