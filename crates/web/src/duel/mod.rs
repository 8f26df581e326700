//! A-Graphe for two players.

mod names;
mod setup;
mod table;

use graphe_pebble::Puzzle;
pub use setup::{BY_LINK, EASY, HERE, MEDIUM, RULE, STRONGEST};

use crate::dom::El;
use crate::play::{Stage, saved_game};

texts! {
    pub TITLE = "Two players" | "Deux joueurs";
}

/// The match in progress on `stage`, or else the form that starts one.
pub fn screen(stage: Stage, puzzle: &Puzzle) -> El {
    match saved_game(&stage).attempt.terms {
        Some(terms) => table::screen(stage, terms, terms.duel(puzzle)),
        None => setup::screen(stage, puzzle),
    }
}
