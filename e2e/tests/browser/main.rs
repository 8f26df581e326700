//! The browser tests: one executable, with a module a topic.

mod campaigns;
mod editor;
mod harness;
mod hints;
mod huge;
mod lamps;
mod links;
mod matches;
mod pins;
mod player;
mod screens;
mod seeds;
mod smoke;
mod storage;
