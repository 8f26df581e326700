//! Every screen but the boards.

pub mod code;
pub mod help;
pub mod home;
pub mod notice;
pub mod picker;
pub mod settings;
