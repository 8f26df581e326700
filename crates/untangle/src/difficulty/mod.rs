//! How hard a level is, by how badly relaxation does on it.

mod relax;

use graphe_core::Rng;

use crate::generate::shuffled;
use crate::{Family, Level};

const STARTS: u32 = 8;
const SAMPLE_NODES: usize = 100;

/// A computed estimate of how hard a level is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    score: u32,
}

impl Difficulty {
    /// The measure itself: higher is harder.
    pub fn score(self) -> u32 {
        self.score
    }

    /// The score on a scale from 1 to 7.
    pub fn grade(self) -> u8 {
        (self.score / 12).clamp(1, 7) as u8
    }
}

/// Measures a level, on its first hundred nodes.
pub fn difficulty(level: &Level) -> Difficulty {
    let nodes = level.node_count().min(SAMPLE_NODES);
    let edges: Vec<_> = level.edges().filter(|&[_, high]| high < nodes).collect();
    let mut rng = Rng::new(0);
    let left: u32 = (0..STARTS).map(|_| relax::crossings_left(nodes, &edges, &mut rng)).sum();
    Difficulty { score: level.node_count() as u32 + left / STARTS }
}

/// The size and seed with which [`generate`](crate::generate) gives a level of about this grade.
pub fn graded(family: Family, grade: u8, seed: u64) -> (usize, u64) {
    let target = 12 * u32::from(grade.clamp(1, 7)) + 6;
    let miss = |&nodes: &usize| difficulty(&shuffled(family, nodes, seed)).score.abs_diff(target);
    ((8..=50).step_by(3).min_by_key(miss).unwrap_or(8), seed)
}
