//! What a pupil hands in, how it is judged, and what a teacher keeps of it.
//!
//! The formats are stable. These types are not: they are public only for Graphe's own crates.

mod judge;
mod register;
mod work;

pub use judge::{Mark, Outcome, judge, peak};
pub use register::{Pupil, Register};
pub use work::HandIn;
