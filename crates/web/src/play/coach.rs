//! The line under the board: one sentence at a time.

use std::cell::RefCell;

use crate::dom::{El, el};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// How to play.
    Lesson,
    /// Why a move was refused, or why the game is lost.
    Warning,
}

pub struct Coach {
    pub root: El,
    /// Saying the same again would make it flicker, and screen readers repeat it.
    said: RefCell<String>,
}

impl Coach {
    pub fn new() -> Self {
        Self { root: el("div coach").attr("role", "status"), said: RefCell::default() }
    }

    /// Says `sentence`, or falls silent if it is empty.
    pub fn say(&self, tone: Tone, sentence: &str) {
        self.offer(tone, sentence, None);
    }

    /// Says `sentence`, with a button that acts on it.
    pub fn offer(&self, tone: Tone, sentence: &str, button: Option<El>) {
        if self.said.replace(sentence.to_owned()) == sentence {
            return;
        }
        self.root.clear();
        if !sentence.is_empty() {
            let class = match tone {
                Tone::Lesson => "lesson",
                Tone::Warning => "warning",
            };
            let speech = el("div speech").class(class).child(el("p").text(sentence));
            self.root.append(&button.into_iter().fold(speech, El::child));
        }
    }
}
