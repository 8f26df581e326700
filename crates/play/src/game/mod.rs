//! The mid-end: the history, the clock, the help taken and the save, for every way to play.

mod beyond;
mod clock;
mod coach;
pub mod command;
pub mod ending;
pub mod file;
mod machine;
mod milestone;
pub mod mode;
pub mod running;
pub mod sharing;
pub mod view;
