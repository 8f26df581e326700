//! What `check` and `solve` say of a B-Graphe level.

use std::fmt;

use anyhow::Result;
use graphe_untangle::{Conflicts, Level, Point, Puzzle};
use serde::Serialize;

use super::Question;
use crate::answer::Answer;
use crate::output::count;
use crate::status::Status;

#[derive(Serialize)]
pub struct UntangleReport {
    nodes: usize,
    edges: usize,
    complexity: f64,
    #[serde(flatten)]
    drawing: Option<Drawing>,
}

impl UntangleReport {
    pub(super) fn new(level: Level, question: &Question) -> Result<Self> {
        let points = question.points.as_deref();
        Ok(Self {
            nodes: level.node_count(),
            edges: level.edge_count(),
            complexity: level.complexity().hundredths() as f64 / 100.0,
            drawing: points.map(|points| Drawing::judge(level, points)).transpose()?,
        })
    }
}

impl Answer for UntangleReport {
    fn status(&self) -> Status {
        match self.drawing {
            Some(Drawing { solved: false, .. }) => Status::Unwinnable,
            _ => Status::Done,
        }
    }
}

impl fmt::Display for UntangleReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (nodes, edges) = (count(self.nodes, "node"), count(self.edges, "edge"));
        write!(f, "{nodes}, {edges}, complexity {:.2}", self.complexity)?;
        self.drawing.as_ref().map_or(Ok(()), |drawing| write!(f, "; {drawing}"))
    }
}

#[derive(Serialize)]
struct Drawing {
    solved: bool,
    crossings: u64,
    /// The first node that lies on another node or on an edge that is not its own.
    #[serde(skip)]
    misplaced: Option<usize>,
}

impl Drawing {
    fn judge(level: Level, points: &[Point]) -> Result<Self> {
        let puzzle = Puzzle::new(level, points.to_vec())?;
        let conflicts = Conflicts::new(puzzle.level(), points);
        let misplaced = (0..points.len()).find(|&node| conflicts.node_in_conflict(node));
        Ok(Self { solved: conflicts.is_solved(), crossings: conflicts.crossings(), misplaced })
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.solved {
            return f.write_str("solved");
        }
        write!(f, "not solved: {}", count(self.crossings, "crossing"))?;
        self.misplaced
            .map_or(Ok(()), |node| write!(f, ", and node {node} lies on another node or edge"))
    }
}
