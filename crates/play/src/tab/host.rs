//! What the outside world passes in: storage, time and chance.

/// Texts by key, shared by every tab.
pub trait Storage {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;

    /// Stores `text` under `key`, or leaves the key as it was.
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageRefused>;

    /// Forgets `key`.
    fn remove(&mut self, key: &str);

    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// The storage is full or forbidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct StorageRefused;

/// The device that the page runs on.
pub trait Host {
    /// Milliseconds since the page opened. They never go back.
    fn elapsed(&self) -> f64;

    /// Milliseconds since 1970, by the device's clock.
    fn now(&self) -> u64;

    /// Minutes by which the local time is ahead of universal time.
    fn utc_offset(&self) -> i32;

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

    /// Bytes that nobody can guess.
    fn secret(&self) -> [u8; 16];
}
