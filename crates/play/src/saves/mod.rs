//! Each kind of thing that a player stores, and the rules by which it changes.

pub mod backup;
pub mod games;
pub mod library;
pub mod progress;
