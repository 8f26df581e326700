//! What B-Graphe keeps beside its game.

use graphe_jobs::{Drawing, Spread};
use graphe_untangle::Conflicts;

use super::helper::Helper;
use super::survey::Survey;
use crate::game::command::Selection;
use crate::tab::queue::Pending;

#[derive(Default)]
pub struct Pins {
    pub(super) survey: Survey,
    pub(super) helper: Helper,
    pub(super) selection: Selection,
    /// The conflicts of the position that was last assessed.
    pub(super) conflicts: Option<Conflicts>,
    /// Whether the last thing that the player did was to pull at a nail.
    pub(super) has_touched_nail: bool,
    /// What a won drawing turns into. It is for show only.
    pub(super) figure: Option<Drawing>,
    /// The faces and the separate parts of a drawing that is untangled.
    pub(super) euler: Option<[usize; 2]>,
    /// Whether the player has asked for help, and so may be told that the level is impossible.
    pub(super) has_asked: bool,
    pub(super) settling: Pending<Spread>,
}

impl Pins {
    pub(super) fn crossings(&self) -> u64 {
        self.conflicts.as_ref().map_or(0, Conflicts::crossings)
    }
}
