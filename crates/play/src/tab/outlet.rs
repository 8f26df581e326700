//! The little of the page that a way to play is lent. It reaches neither the saves nor the address.

use graphe_jobs::Job;
use graphe_records::Settings;
use graphe_words::Locale;

use super::effect::{Effect, Sound};
use super::queue::{Pending, Queue};

/// How the player likes to be spoken to.
#[derive(Clone, Copy)]
pub struct Preferences<'a> {
    pub words: Locale,
    pub settings: &'a Settings,
    /// Whether the last thing that the player did was to press a key.
    pub uses_keyboard: bool,
}

/// Where questions for the worker go, and what the player is to see and hear.
pub struct Outlet<'a> {
    pub prefs: Preferences<'a>,
    pub(super) queue: &'a mut Queue,
    pub(super) effects: &'a mut Vec<Effect>,
}

impl Outlet<'_> {
    pub fn ask<J: Job>(&mut self, job: &J) -> Pending<J> {
        self.queue.ask(job, self.prefs.words)
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Shows `message`, after any other that the same event has led to.
    pub fn toast(&mut self, message: &str) {
        let shown = self.effects.iter_mut().find_map(|effect| match effect {
            Effect::Toast(shown) => Some(shown),
            _ => None,
        });
        match shown {
            _ if message.is_empty() => {}
            Some(shown) => shown.extend([" ", message]),
            None => self.emit(Effect::Toast(message.to_owned())),
        }
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.prefs.settings.sound {
            self.emit(Effect::Sound(sound));
        }
    }
}
