//! "My levels": the page of one of the player's own packs.

mod chapters;
pub mod page;
pub mod rival;
