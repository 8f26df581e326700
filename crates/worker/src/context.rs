//! What every job is worked with.

use graphe_core::Budget;
use graphe_levels::{Effort, Entry, Key};
use graphe_words::Locale;

/// Tells the time, in milliseconds since any fixed instant.
pub type Clock<'a> = &'a (dyn Fn() -> f64 + Sync);

/// The clock, and the language of the answer.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub clock: Clock<'a>,
    pub locale: Locale,
}

impl Context<'_> {
    /// Runs `search` on a budget that ends after `seconds`.
    pub fn within<T>(self, seconds: f64, search: impl FnOnce(&mut Budget<'_>) -> T) -> T {
        let deadline = (self.clock)() + 1000.0 * seconds;
        search(&mut Budget::until(&|| (self.clock)() >= deadline))
    }

    /// Searches for the answer key of `entry`, for at most `seconds`.
    pub fn key(self, entry: &Entry, effort: Effort, seconds: f64) -> Key {
        self.within(seconds, |budget| Key::search(entry, effort, budget))
    }
}
