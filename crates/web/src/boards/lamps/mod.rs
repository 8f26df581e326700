//! A-Graphe on the page: lamps at night.

mod board;
mod captions;
mod picture;
mod tokens;

pub use board::{Board, SUGGESTED};
pub use picture::{specimen, thumbnail};
pub use tokens::Tokens;
