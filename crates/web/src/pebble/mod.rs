//! A-Graphe on the page: lamps at night.

mod board;
mod lamps;
mod lessons;
mod solo;
mod tokens;

pub use board::Board;
pub use lamps::{Look, specimen, thumbnail};
pub use solo::screen;
pub use tokens::Tokens;
