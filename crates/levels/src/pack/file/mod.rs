//! A pack as a TOML file, which a person may have typed.
//!
//! The `toml` crate parses it. Where that fails, `near_miss` says what to mend. `section` checks
//! the keys and gives the values with their places, and `read` makes a pack of them.

mod error;
mod keys;
mod near_miss;
mod read;
mod section;
mod setup;
mod write;

pub use error::PackError;
