//! The levels that ship with the page, and a player's way through them or through a pack.

pub mod collection;
pub mod finale;
