//! What a player has won, and the games in progress.

pub mod games;
pub mod wins;
