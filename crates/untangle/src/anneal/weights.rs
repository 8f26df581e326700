//! What each pair of edges counts for when it crosses.
//!
//! A weight grows while its pair crosses and fades afterwards, so that no tangle is comfortable for
//! long, and a search leaves the drawings that no single slide improves.

use graphe_core::{Budget, Exhausted};

use crate::Level;
use crate::drawing::Spot;

/// What a pair weighs until it crosses.
const BASE: i32 = 8;

/// A fade takes this share of what a pair has gained.
const FADING: i32 = 8;

/// Weights take memory in the square of the edges, and time too.
const MOST_EDGES: usize = 1_500;

/// How fast weights change.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// What an update adds to a pair that crosses.
    pub growth: i32,
    pub updates_between_fades: u64,
}

pub(crate) struct Weights {
    /// A row for each edge.
    by_pair: Vec<i32>,
    edge_count: usize,
    pace: Pace,
    updates: u64,
}

impl Weights {
    /// There are none for a level that is too large.
    pub fn new(level: &Level, pace: Pace) -> Option<Self> {
        let edge_count = level.edge_count();
        let by_pair = (edge_count <= MOST_EDGES).then(|| vec![BASE; edge_count * edge_count])?;
        Some(Self { by_pair, edge_count, pace, updates: 0 })
    }

    /// The weights of `edge` with each edge of the level.
    pub fn of(&self, edge: usize) -> &[i32] {
        &self.by_pair[edge * self.edge_count..][..self.edge_count]
    }

    /// Burdens the pairs that cross at `spots`, and counts them for each node.
    pub fn update(
        &mut self,
        level: &Level,
        spots: &[Spot],
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Exhausted> {
        budget.spend(1 + self.by_pair.len() as u64 / 8)?;
        self.updates += 1;
        if self.updates.is_multiple_of(self.pace.updates_between_fades) {
            for weight in &mut self.by_pair {
                *weight -= (*weight - BASE + FADING - 1) / FADING;
            }
        }
        let mut crossings = vec![0; spots.len()];
        for_each_crossing(level, spots, |first, second| {
            for [edge, other] in [[first, second], [second, first]] {
                self.by_pair[edge * self.edge_count + other] += self.pace.growth;
                for node in level.edge(edge) {
                    crossings[node] += 1;
                }
            }
        });
        Ok(crossings)
    }
}

fn for_each_crossing(level: &Level, spots: &[Spot], mut visit: impl FnMut(usize, usize)) {
    let mut sides = vec![0.0; spots.len()];
    for (first, [a, b]) in level.edges().enumerate() {
        let way = spots[b] - spots[a];
        for (side, &spot) in sides.iter_mut().zip(spots) {
            *side = way.cross(spot - spots[a]);
        }
        for (second, [c, d]) in level.edges().enumerate().take(first) {
            let side = |end: usize| (spots[d] - spots[c]).cross(spots[end] - spots[c]);
            if (sides[c] * sides[d] < 0.0) & (side(a) * side(b) < 0.0) {
                visit(first, second);
            }
        }
    }
}
