//! The card that a win brings up.

use super::Stage;
use crate::app;
use crate::dom::{El, action, el};
use crate::text::moves;
use crate::widgets::{button, icons, link_button};

texts! {
    NEXT = "Next level" | "Niveau suivant";
    AGAIN = "Play again" | "Rejouer";
    LEVELS = "All levels" | "Tous les niveaux";
}

pub struct Victory {
    pub title: &'static str,
    pub moves: usize,
    pub seconds: u32,
}

impl Victory {
    pub fn card(&self, stage: &Stage) -> El {
        let figures =
            format!("{} · {}:{:02}", moves(self.moves), self.seconds / 60, self.seconds % 60);
        // A finished game is forgotten when its screen is left, so drawing it again starts afresh.
        let again = button(icons::RESTART, AGAIN, action(app::redraw)).class("again");
        let onward = match (&stage.next, &stage.back) {
            (Some(next), _) => Some(link_button(icons::NEXT, NEXT, next).class("next")),
            (None, Some(back)) => Some(link_button(icons::LEVELS, LEVELS, back)),
            (None, None) => None,
        };
        let buttons = match onward {
            Some(onward) => el("div row").child(again).child(onward.class("primary")),
            None => el("div row").child(again.class("primary")),
        };
        let heading = el("div").child(el("h2").text(self.title)).child(el("p").text(&figures));
        el("section card victory")
            .label(self.title)
            .child(el("div verdict").child(heading))
            .child(buttons)
    }
}
