//! What the outside world passes in: storage, time and chance.

use std::rc::Rc;

/// What a key holds. Copies share it, since a save can take megabytes.
pub type Text = Rc<str>;

/// A tab's copy of the texts that every tab shares. Only the shell changes it: when it has carried
/// out a [`Write`], and when another tab has.
pub trait Storage {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<Text>;

    /// Every key that starts with `prefix`.
    fn keys(&self, prefix: &str) -> Vec<String>;

    /// About how many bytes the text under `key` takes.
    fn size(&self, key: &str) -> usize;
}

/// A change to one key, to be made only if no other tab has changed that key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Write {
    /// The key.
    pub key: String,
    /// What it is thought to hold.
    pub before: Option<Text>,
    /// What it is to hold.
    pub after: Option<Text>,
    /// The key under which `before` is to be kept, if it is damaged. Both are stored, or neither.
    pub aside: Option<String>,
}

/// What came of a [`Write`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Written {
    /// The key holds what it was to hold.
    Done,
    /// The storage is full or forbidden.
    Refused,
    /// Another tab had changed the key. The [`Storage`] now has that tab's text.
    Overtaken,
}

/// The device that the page runs on.
pub trait Host {
    /// Milliseconds since the page opened. They never go back.
    fn elapsed(&self) -> f64;

    /// Milliseconds since 1970, by the device's clock.
    fn now(&self) -> u64;

    /// Minutes by which the local time is ahead of universal time, at `time`.
    fn utc_offset(&self, time: u64) -> i32;

    /// A seed that differs at each call.
    fn seed(&self) -> u64;

    /// How many times as tall as it is wide a board now is, roughly.
    fn board_shape(&self) -> f64;

    /// The tags of the languages that the player reads, the preferred one first.
    fn languages(&self) -> Vec<String>;

    /// Whether the storage is erased after a week without a visit, as Safari's is.
    fn erases_idle_storage(&self) -> bool;

    /// Whether the page's server holds live rooms.
    fn has_rooms(&self) -> bool;

    /// Whether the page's server counts the players of each game.
    fn counts_players(&self) -> bool;

    /// Whether the page was opened by reloading it.
    fn was_reloaded(&self) -> bool;

    /// Bytes that nobody can guess.
    fn secret(&self) -> [u8; 16];
}
