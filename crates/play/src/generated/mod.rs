//! Levels that are made from a seed: the daily puzzles and endless play.

pub mod daily;
pub mod endless;
mod previews;
pub mod waiting;
