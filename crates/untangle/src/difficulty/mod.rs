//! How hard a level is, by how badly a player without a plan does on it.
//!
//! The daily puzzle is chosen by this measure, so it is as fixed as the generators.

mod player;
mod sample;

use graphe_core::Rng;

use crate::generate::shuffled;
use crate::{Family, Level};
use sample::Sample;

const STARTS: u32 = 8;
/// What a crossing that the player could not remove adds to the score. A node adds 1.
const CROSSING_WEIGHT: u64 = 2;
/// The score at which each grade starts.
const GRADES: [u32; 7] = [0, 16, 22, 29, 36, 44, 53];

/// A computed estimate of how hard a level is. It is not taken from players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    score: u32,
}

impl Difficulty {
    /// The number of nodes, plus twice the crossings that relaxation and greedy moves leave.
    pub fn score(self) -> u32 {
        self.score
    }

    /// The score on a scale from 1 to 7.
    pub fn grade(self) -> u8 {
        GRADES.iter().filter(|&&start| start <= self.score).count() as u8
    }
}

/// Measures a level, in the same way on every platform and in every release.
///
/// The work is bounded: a level of more than 128 nodes is judged by a patch of that size.
///
/// ```
/// use graphe_untangle::{Family, difficulty, generate};
///
/// let mesh = generate(Family::Mesh, 20, 1)?;
/// let maximal = generate(Family::Maximal, 20, 1)?;
/// assert!(difficulty(&mesh) < difficulty(&maximal));
/// # Ok::<(), graphe_untangle::GenerateError>(())
/// ```
pub fn difficulty(level: &Level) -> Difficulty {
    let sample = Sample::new(level);
    let mut rng = Rng::new(0);
    let left: u32 = (0..STARTS).map(|_| player::crossings_left(&sample, &mut rng)).sum();
    let nodes = level.node_count() as u64;
    let tangle = CROSSING_WEIGHT * u64::from(left) * nodes / (sample.nodes as u64 * STARTS as u64);
    Difficulty { score: (nodes + tangle) as u32 }
}

/// The size and the seed with which [`generate`](crate::generate()) gives a level of this grade.
///
/// A grade outside 1 to 7 counts as the nearest of those. Of the candidates that have the grade,
/// the smallest is chosen: the one that owes most to its structure. None has more than 56 nodes.
///
/// ```
/// use graphe_untangle::{Family, difficulty, generate, graded};
///
/// let (nodes, seed) = graded(Family::Polyhedron, 4, 2008);
/// assert_eq!(difficulty(&generate(Family::Polyhedron, nodes, seed)?).grade(), 4);
/// # Ok::<(), graphe_untangle::GenerateError>(())
/// ```
pub fn graded(family: Family, grade: u8, seed: u64) -> (usize, u64) {
    const CANDIDATES: usize = 10;
    const MOST_CANDIDATES: usize = 40;
    const WORTH_PLAYING: u32 = 10;
    const SIZES: [i64; 2] = [8, 56];
    let grade = grade.clamp(1, 7);
    let least = GRADES[usize::from(grade) - 1].max(WORTH_PLAYING);
    let target = i64::from(least) + 2;
    let mut rng = Rng::new(seed ^ u64::from(grade) << 56);
    let mut nodes = target * 2 / 3;
    let mut best = (u8::MAX, 0, 0);
    for tried in 0..MOST_CANDIDATES {
        if tried >= CANDIDATES && best.0 == 0 {
            break;
        }
        nodes = nodes.clamp(SIZES[0], SIZES[1]);
        // Short enough for a link, and for the numbers of JavaScript.
        let seed = rng.next_u64() >> 32;
        let found = difficulty(&shuffled(family, nodes as usize, seed));
        let miss = found.grade().abs_diff(grade) + u8::from(found.score < least);
        if (miss, nodes) < (best.0, best.1) {
            best = (miss, nodes, seed);
        }
        let shortfall = target - i64::from(found.score);
        nodes += shortfall * nodes / (2 * i64::from(found.score)) + shortfall.signum();
    }
    (best.1 as usize, best.2)
}
