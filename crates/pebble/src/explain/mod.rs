//! Reasons that a player can check on the board: why a position is lost, why a click is good.

mod branch;
mod contrast;
mod dead_end;
mod held;
mod reason;
mod view;
mod why;

pub use self::dead_end::{DeadEnd, Shortage};
pub use self::reason::{Trap, Why};
