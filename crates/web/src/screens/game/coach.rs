//! The bubble under the board.

use graphe_play::{Speech, Tone};

use super::buttons;
use crate::platform::dom::{El, by_id, el};

pub struct Coach {
    pub root: El,
    /// Saying the same again would make it flicker, and screen readers repeat it.
    said: Vec<Speech>,
}

impl Coach {
    pub fn new() -> Self {
        Self { root: el("div coach").attr("role", "status"), said: Vec::new() }
    }

    pub fn show(&mut self, speeches: &[Speech]) {
        if speeches == self.said {
            return;
        }
        self.said = speeches.to_vec();
        let had_focus = self.root.find(":focus").is_some();
        self.root.clear();
        if let Some(node) = by_id("app").find(".surface [tabindex='0']").filter(|_| had_focus) {
            node.focus();
        }
        let class = match speeches {
            [] => return,
            [Speech { other_offer: Some(_), tone, .. }] if *tone != Tone::Goal => "question",
            _ if speeches.iter().any(|speech| speech.tone == Tone::Warning) => "warning",
            [.., last] if last.tone == Tone::Turn => "turn",
            _ => "lesson",
        };
        let sentences = speeches.iter().map(|speech| el("p").text(&speech.text));
        let offers = speeches
            .iter()
            .flat_map(|speech| speech.other_offer.iter().chain(&speech.offer))
            .map(buttons::draw);
        self.root.append(
            &el("div speech")
                .class(class)
                .child(el("div sentences").children(sentences))
                .children(offers),
        );
    }
}
