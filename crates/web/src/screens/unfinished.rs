//! The games in progress.

use graphe_play::{GAMES_KEPT, Route, Unfinished};

use crate::platform::dom::{El, el};
use crate::platform::preferences::words;
use crate::ui::{game_list, page};

pub fn screen(games: &[Unfinished]) -> El {
    let list = if games.is_empty() {
        el("p card stack").text(words().unfinished_none())
    } else {
        game_list(games)
    };
    page("games-page", words().unfinished_title(), Some(&Route::Home))
        .class("narrow")
        .child(list)
        .child(el("p figure").text(&words().unfinished_rule(GAMES_KEPT)))
}
