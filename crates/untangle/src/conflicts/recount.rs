//! Picks the cheapest way to count all the conflicts of a drawing.

use super::matrix;
use super::sorted::Sorted;
use super::tally::Tally;
use crate::geometry::left_to_right;
use crate::{Level, Point, convex};

/// How many bits of a matrix take as long as a fan's visit to one node or edge.
const BITS_A_VISIT: u64 = 4;

/// A count whose cost is known before it runs.
pub(super) struct Recount {
    method: Method,
    /// The cost, in visits of a fan to a node or an edge.
    pub visits: u64,
}

enum Method {
    Convex(Tally),
    Sorted(Sorted),
    Matrix,
}

impl Recount {
    pub fn plan(level: &Level, points: &[Point]) -> Self {
        let nodes = left_to_right(points);
        if let Some(by_edge) = convex::crossings_by_edge(level, points, &nodes) {
            let crossings = convex::total(&by_edge);
            let tally = Tally { crossings, by_edge, ..Tally::new(points.len(), 0) };
            return Self { method: Method::Convex(tally), visits: 0 };
        }
        let sorted = Sorted::new(level, points, nodes);
        let (visits, bits) = (sorted.visits(), points.len() as u64 * level.edge_count() as u64);
        if bits <= matrix::MOST_BITS && bits / BITS_A_VISIT < visits {
            Self { method: Method::Matrix, visits: bits / BITS_A_VISIT }
        } else {
            Self { method: Method::Sorted(sorted), visits }
        }
    }

    pub fn run(self, level: &Level, points: &[Point]) -> Tally {
        match self.method {
            Method::Convex(tally) => tally,
            Method::Sorted(sorted) => sorted.count(),
            Method::Matrix => matrix::count(level, points),
        }
    }
}

#[cfg(test)]
mod tests {
    use graphe_core::Rng;

    use super::*;

    /// Moves are taken back from these counts, so they must be equal, not just both non-zero.
    #[test]
    fn both_general_methods_give_the_same_counts() {
        let rng = &mut Rng::new(0);
        for round in 0..2000 {
            let (nodes, grid) =
                (1 + rng.below(if round < 100 { 80 } else { 10 }), 1 + rng.below(9));
            let edges = (0..rng.below(3 * nodes)).map(|_| [rng.below(nodes), rng.below(nodes)]);
            let level = Level::new(nodes, edges).unwrap();
            let points: Vec<_> = (0..nodes)
                .map(|_| Point { x: rng.below(grid) as i32, y: rng.below(grid) as i32 })
                .collect();
            let sorted = Sorted::new(&level, &points, left_to_right(&points));
            assert_eq!(matrix::count(&level, &points), sorted.count(), "{level} at {points:?}");
        }
    }
}
