//! What Graphe's two puzzles share: move histories, located errors, limits and seeded randomness.
//!
//! Like the engines built on it, this crate has no I/O and no clock.

mod budget;
mod game;
mod limits;
mod located;
mod rng;
mod text;
mod typed;

pub use budget::{Budget, Exhausted};
pub use game::{Game, Rules, Step};
pub use limits::Limits;
pub use located::{Located, Parsed, Place};
pub use rng::Rng;
pub use text::{Language, Localize, Text};
pub use typed::{code_span, is_blank};
