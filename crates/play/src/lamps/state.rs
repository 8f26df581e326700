//! What A-Graphe keeps beside its game: the help that was asked for, and what the solver said.

use graphe_jobs::{Prospect, SolvePosition};
use graphe_pebble::Puzzle;

use crate::game::mode::Session;
use crate::tab::outlet::Preferences;
use crate::tab::queue::Pending;

/// The help that the player has asked for in the present position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Check,
    Hint,
    Demonstration,
}

#[derive(Default)]
pub struct Lamps {
    pub(super) asked: Option<Help>,
    /// What the worker said of the present position.
    pub(super) prospect: Option<Prospect>,
    pub(super) job: Pending<SolvePosition>,
    /// What it said of the start, of a level that may be impossible.
    pub(super) at_start: Option<Prospect>,
    pub(super) start_job: Pending<SolvePosition>,
    /// The tokens that help aims for, where those are fewer than the level gives.
    pub aim: Option<usize>,
}

/// How many clicks before the present position is the one on the board. A player who asks about a
/// lost game is shown where it went wrong.
pub fn moves_ago(lamps: &Lamps) -> usize {
    match (&lamps.prospect, lamps.asked) {
        (Some(Prospect::Lost { take_back, reason }), Some(_)) => {
            reason.as_ref().map_or(take_back - 1, |(_, ago)| *ago)
        }
        _ => 0,
    }
}

/// Whether the player has asked to be told, after every move, if the game can still be won.
pub fn is_checked(session: &Session<Puzzle>, prefs: Preferences<'_>) -> bool {
    prefs.settings.check_each_move
        && !session.file.stage.withheld.hints
        && session.is_playable()
        && session.game.move_count() > 0
}

/// Whether a dead end is told for free.
pub fn is_warned(Session { game, file, .. }: &Session<Puzzle>, prefs: Preferences<'_>) -> bool {
    file.stage.is_tutorial && !prefs.settings.hide_dead_ends && game.move_count() > 0
}
