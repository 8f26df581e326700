//! The game for two players: its [`rules`], and a computer player in the other modules.
//! `docs/internals/two-player-search.md` gives the method.

mod advice;
mod exact;
mod facts;
mod lookahead;
mod review;
mod rules;
mod scene;
mod search;
mod table;

pub use advice::{Advice, Strength};
pub use review::Review;
pub use rules::{Cause, Duel, DuelPosition, Outcome, Player};
