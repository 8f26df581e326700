//! What the exact search and the lookahead share.

use graphe_core::{Budget, Exhausted};

use super::rules::Duel;
use super::scene::Scenes;
use super::table::Table;

/// The scenes of one duel, and what has been proved of them.
pub(super) struct Search<'a> {
    pub duel: &'a Duel,
    pub scenes: Scenes<'a>,
    pub table: Table,
}

impl<'a> Search<'a> {
    pub fn new(duel: &'a Duel) -> Self {
        Self { duel, scenes: Scenes::new(&duel.level, duel.limit()), table: Table::new() }
    }

    /// Pays for the scenes made since the last time.
    pub fn charge(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(std::mem::take(&mut self.scenes.work))
    }
}
