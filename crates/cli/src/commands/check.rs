//! `graphe check`.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use graphe_levels::Level;
use graphe_untangle::{Conflicts, Point, Puzzle};
use serde::Serialize;

use crate::answer::{Answer, Levels};
use crate::output::count;
use crate::positions;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  graphe check null,null,0/1/ --tokens 3
  graphe check '0,1|2,3' --positions drawing.json
  graphe check levels.txt --each-line --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    levels: Levels,
    /// A-Graphe: how many nodes may be lit at once
    #[arg(long, value_name = "K")]
    tokens: Option<usize>,
    /// B-Graphe: a drawing to judge, as a JSON array with an [x, y] for each node
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self) -> Result<Status> {
        let points = self.positions.as_deref().map(positions::read).transpose();
        let points = self.levels.or_report(points)?;
        self.levels.answer(|level| match level {
            Level::Pebble(level) => {
                ensure!(
                    points.is_none(),
                    "--positions is for B-Graphe, and this level is A-Graphe"
                );
                Ok(Report::Pebble(PebbleReport::new(&level, self.tokens)))
            }
            Level::Untangle(level) => {
                UntangleReport::new(level, points.as_deref()).map(Report::Untangle)
            }
        })
    }
}

#[derive(Serialize)]
#[serde(tag = "game")]
enum Report {
    #[serde(rename = "a")]
    Pebble(PebbleReport),
    #[serde(rename = "b")]
    Untangle(UntangleReport),
}

impl Answer for Report {
    fn status(&self) -> Status {
        match self {
            Self::Untangle(UntangleReport {
                drawing: Some(Drawing { solved: false, .. }), ..
            }) => Status::Unwinnable,
            _ => Status::Done,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pebble(report) => write!(f, "A-Graphe: {report}"),
            Self::Untangle(report) => write!(f, "B-Graphe: {report}"),
        }
    }
}

#[derive(Serialize)]
struct PebbleReport {
    nodes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<usize>,
}

impl PebbleReport {
    fn new(level: &graphe_pebble::Level, tokens: Option<usize>) -> Self {
        Self { nodes: level.node_count(), tokens }
    }
}

impl fmt::Display for PebbleReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&count(self.nodes, "node"))?;
        self.tokens.map_or(Ok(()), |tokens| write!(f, ", {}", count(tokens, "token")))
    }
}

#[derive(Serialize)]
struct UntangleReport {
    nodes: usize,
    edges: usize,
    complexity: f64,
    #[serde(flatten)]
    drawing: Option<Drawing>,
}

impl UntangleReport {
    fn new(level: graphe_untangle::Level, points: Option<&[Point]>) -> Result<Self> {
        Ok(Self {
            nodes: level.node_count(),
            edges: level.edge_count(),
            complexity: level.complexity().hundredths() as f64 / 100.0,
            drawing: points.map(|points| Drawing::judge(level, points)).transpose()?,
        })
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
    fn judge(level: graphe_untangle::Level, points: &[Point]) -> Result<Self> {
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
