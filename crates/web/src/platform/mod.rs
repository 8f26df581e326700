//! The browser.

pub mod address;
pub mod device;
pub mod dom;
pub mod events;
pub mod install;
mod panics;
pub mod players;
pub mod preferences;
pub mod repeats;
pub mod single_file;
pub mod sockets;
pub mod sound;
pub mod worker;
