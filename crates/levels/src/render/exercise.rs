//! A level as it goes on paper, blank or with its answer.

use graphe_untangle::Goal;
use graphe_words::Locale;

use crate::{Entry, Key, Obstacle};

/// With more crossings, a ring on each would hide the drawing.
const MOST_RINGS: u64 = 100;

#[derive(Clone, Copy)]
pub struct Exercise<'a> {
    pub entry: &'a Entry,
    pub key: Option<&'a Key>,
    pub language: Locale,
}

impl<'a> Exercise<'a> {
    pub fn obstacle(self) -> Option<&'a Obstacle> {
        self.key?.obstacle.as_ref()
    }

    /// The nodes that the answer to a knot takes from their start, in ascending order.
    pub fn moved(self) -> Vec<usize> {
        let knot_key = self.key.filter(|_| matches!(self.entry.setup.goal, Goal::Knot { .. }));
        let mut moved = knot_key.map(|key| key.moves.clone()).unwrap_or_default();
        moved.sort_unstable();
        moved
    }

    /// How many crossings of the answer get a ring: all of them, or none.
    pub fn rings(self) -> usize {
        let counts_crossings = matches!(self.entry.setup.goal, Goal::FewestCrossings { .. });
        let crossings = self.key.and_then(|key| key.cost).filter(|_| counts_crossings);
        crossings.filter(|&crossings| crossings <= MOST_RINGS).unwrap_or(0) as usize
    }
}
