//! The browser tests: one executable, with a module a topic.

mod harness;
mod lamps;
mod pins;
mod player;
mod screens;
mod smoke;
