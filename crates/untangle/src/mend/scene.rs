//! What the search knows of the player's drawing.

use graphe_core::{Budget, Exhausted};

use crate::drawing::{Bounds, Spot, for_each_near};
use crate::{Level, Point};

/// How much wider than the drawing the room for moved nodes is.
const OVERFLOW: f64 = 1.2;

pub(crate) struct Scene<'a> {
    pub level: &'a Level,
    /// Where the player has each node.
    pub home: &'a [Point],
    /// Which nodes should stay there. Those past its end need not.
    pub is_nailed: &'a [bool],
    /// Where nodes may go.
    pub room: Bounds,
    /// The usual distance between neighbours.
    pub spacing: f64,
    /// The least that a moved node and its edges must leave around them.
    pub least_gap: f64,
}

impl<'a> Scene<'a> {
    pub fn new(level: &'a Level, home: &'a [Point]) -> Self {
        let (bounds, across) = (Bounds::of(&Spot::all(home)), (home.len() as f64).sqrt());
        let is_piled = bounds.longer_side() < across - 1.0;
        let side = if is_piled { 1000.0 * across } else { bounds.longer_side().max(2.0 * across) };
        let room = Bounds::around(bounds.centre(), bounds.size() * OVERFLOW).at_least(side);
        let mut lengths: Vec<u64> = level
            .edges()
            .map(|[a, b]| (Spot::of(home[a]) - Spot::of(home[b])).length() as u64)
            .collect();
        lengths.sort_unstable();
        let median = lengths.get(lengths.len() / 2).filter(|&&length| length > 0 && !is_piled);
        let spacing = median.map_or(side, |&length| length as f64).min(side / across);
        Self { level, home, is_nailed: &[], room, spacing, least_gap: spacing / 12.0 }
    }

    pub fn is_nailed(&self, node: usize) -> bool {
        self.is_nailed.get(node) == Some(&true)
    }

    /// Accepts places that are further out, and tighter.
    pub fn lower_standards(&mut self) {
        self.room = self.room.at_least(2.0 * self.room.longer_side());
        self.least_gap /= 4.0;
    }

    /// How many nodes `goal` moves.
    pub fn moves(&self, goal: &[Point]) -> usize {
        self.home.iter().zip(goal).filter(|(home, goal)| home != goal).count()
    }

    /// Asks no more room of moved nodes than the player gives to those that `stay`, within reason.
    pub fn adapt_least_gap(&mut self, stay: &[bool], budget: &mut Budget) -> Result<(), Exhausted> {
        let (spots, mut narrowest) = (Spot::all(self.home), 2.0 * self.least_gap);
        for_each_near(self.level, &spots, narrowest, budget, &mut |pair| {
            if pair.nodes().iter().all(|&node| stay[node]) {
                narrowest = narrowest.min(pair.offset(&spots).0.length());
            }
            Ok(())
        })?;
        let floor = self.spacing / 4.0 / (self.home.len() as f64).sqrt();
        self.least_gap = (narrowest / 2.0).max(floor).min(self.least_gap);
        Ok(())
    }
}
