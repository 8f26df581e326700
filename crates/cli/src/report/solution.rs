//! What `solve` adds to the report on a B-Graphe level.

use std::fmt;

use graphe_untangle::{Level, Point, Witness, draw, mend};
use serde::Serialize;

use crate::output::count;
use crate::time_limit::TimeLimit;

/// A winning drawing.
#[derive(Serialize)]
pub struct Solution {
    positions: Vec<[i32; 2]>,
    #[serde(flatten)]
    changes: Option<Changes>,
}

/// How the drawing differs from `--positions`.
#[derive(Serialize)]
struct Changes {
    moved: usize,
    /// The nodes to move, in the order of the page's hints.
    moves: Vec<usize>,
}

impl Solution {
    /// If positions are given, there is one for each node.
    pub(super) fn find(
        level: &Level,
        given: Option<&[Point]>,
        time_limit: TimeLimit,
    ) -> Result<Self, Witness> {
        time_limit.search(|budget, progress| {
            let Some(given) = given else {
                progress.say("improving the drawing".to_owned());
                return Ok(Self::new(&draw(level, budget)?, None));
            };
            progress.say("looking for few nodes to move".to_owned());
            let (mut points, mut moves) = (given.to_vec(), Vec::new());
            for (node, to) in mend(level, given, None, budget)? {
                points[node] = to;
                moves.push(node);
            }
            Ok(Self::new(&points, Some(Changes { moved: moves.len(), moves })))
        })
    }

    fn new(points: &[Point], changes: Option<Changes>) -> Self {
        Self { positions: points.iter().map(|point| [point.x, point.y]).collect(), changes }
    }

    fn write_place(&self, f: &mut fmt::Formatter<'_>, node: usize) -> fmt::Result {
        let [x, y] = self.positions[node];
        let width = self.positions.len().saturating_sub(1).max(1).ilog10() as usize + 1;
        write!(f, "\n  {node:>width$}: ({x}, {y})")
    }
}

/// The lines that follow the report's first.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.changes {
            None => {
                f.write_str("\nPut each node at (x, y):")?;
                (0..self.positions.len()).try_for_each(|node| self.write_place(f, node))
            }
            Some(Changes { moved: 0, .. }) => f.write_str("\nNo node needs to move."),
            Some(Changes { moved, moves }) => {
                write!(f, "\nMove {} to (x, y), and leave the rest:", count(moved, "node"))?;
                moves.iter().try_for_each(|&node| self.write_place(f, node))
            }
        }
    }
}
