//! The browser tests: one executable, with a module a topic.

mod access;
mod campaigns;
mod editor;
mod failures;
mod fit;
mod harness;
mod hints;
mod huge;
mod lamps;
mod links;
mod matches;
mod offline;
mod pins;
mod player;
mod release;
mod repeats;
mod screens;
mod seeds;
mod server;
mod smoke;
mod storage;
mod tabs;
mod upgrade;
mod views;
mod walk;
mod weight;
