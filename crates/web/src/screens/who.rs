//! "Who is playing?"

use graphe_levels::isolate_label;
use graphe_play::{Route, Who, WhoCommand};

use crate::platform::dom::{El, action, el};
use crate::platform::events::sending;
use crate::platform::preferences::words;
use crate::ui::{Draw, button, confirm, icons, page};

impl Draw for Who {
    fn draw(&self) -> El {
        let words = words();
        // None stands out, since the last player's is the wrong one for the next pupil.
        let choices = self.players.iter().map(|(slot, name)| {
            let choice = button(icons::PLAY, name, sending(WhoCommand::Choose(*slot)));
            choice.class("player").attr("dir", "auto")
        });
        let newcomer = button(icons::ADD, words.who_newcomer(), sending(WhoCommand::Newcomer));
        let card = el("section card stack")
            .children(choices)
            .child(newcomer.class("newcomer"))
            .child(el("p lead").text(words.who_lead()));
        page("who", words.who_title(), Some(&Route::Home))
            .class("narrow")
            .child(card)
            .children(removals(&self.players[1..]))
    }
}

fn removals(others: &[(u32, String)]) -> Option<El> {
    let words = words();
    let removal = |(slot, name): &(u32, String)| {
        let (remove, loss) =
            (sending(WhoCommand::Remove(*slot)), words.who_remove_what(&*isolate_label(name)));
        let ask = action(move || confirm(words.who_remove(), &loss, remove.clone()));
        button(icons::DELETE, name, ask).class("remove-player")
    };
    (!others.is_empty()).then(|| {
        el("details note")
            .child(el("summary").text(words.who_remove()))
            .child(el("div row").children(others.iter().map(removal)))
    })
}
