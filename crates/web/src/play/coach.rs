//! The line under the board: one sentence at a time.

use std::cell::RefCell;

use crate::dom::{El, by_id, el};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// How to play.
    Lesson,
    /// Whose turn it is.
    Turn,
    /// Why a move was refused, or why the game is lost.
    Warning,
}

pub struct Coach {
    pub root: El,
    /// Saying the same again would make it flicker, and screen readers repeat it.
    said: RefCell<(String, bool)>,
}

impl Coach {
    pub fn new() -> Self {
        Self { root: el("div coach").attr("role", "status"), said: RefCell::default() }
    }

    /// Says `sentence`, or falls silent if it is empty.
    pub fn say(&self, tone: Tone, sentence: &str) {
        self.speak(tone, sentence, None);
    }

    /// Says `sentence`, with a button that acts on it.
    pub fn offer(&self, tone: Tone, sentence: &str, button: &dyn Fn() -> El) {
        self.speak(tone, sentence, Some(button));
    }

    fn speak(&self, tone: Tone, sentence: &str, button: Option<&dyn Fn() -> El>) {
        let speech = (sentence.to_owned(), button.is_some());
        if self.said.replace(speech.clone()) == speech {
            return;
        }
        let had_focus = self.root.find(":focus").is_some();
        self.root.clear();
        if had_focus {
            by_id("app").find(".surface [tabindex='0']").inspect(|node| node.focus());
        }
        if !sentence.is_empty() {
            let class = match tone {
                Tone::Lesson => "lesson",
                Tone::Turn => "turn",
                Tone::Warning => "warning",
            };
            let speech = el("div speech").class(class).child(el("p").text(sentence));
            self.root.append(&button.map(|make| make()).into_iter().fold(speech, El::child));
        }
    }
}
