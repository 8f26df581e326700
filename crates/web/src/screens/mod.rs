//! Every screen but the boards.

mod backup;
pub mod code;
pub mod help;
pub mod home;
pub mod mine;
pub mod notice;
pub mod picker;
pub mod settings;
pub mod statistics;
