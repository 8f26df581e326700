//! What `check` and `solve` say of a B-Graphe level.

use std::fmt;
use std::time::Instant;

use anyhow::{Result, bail};
use graphe_levels::{Effort, Entry, Key, Obstacle, Setup};
use graphe_untangle::{Level, Obstruction, Point, Puzzle, Witness, find_witness, judge};
use serde::{Serialize, Serializer};

use super::options::{Detail, Options};
use super::solution::Solution;
use crate::answer::Answer;
use crate::drawing::{ensure_fits, fewest_crossings};
use crate::names::Names;
use crate::output::count;
use crate::status::Status;
use crate::time_limit::TimeLimit;

/// How many nodes a witness may have between its corners for a person to be shown them.
const SHOWN_INNER_NODES: usize = 30;

#[derive(Serialize)]
pub struct UntangleReport {
    #[serde(flatten)]
    graph: Graph,
    #[serde(flatten)]
    drawing: Option<Judgement>,
    #[serde(flatten)]
    solution: Option<Solution>,
}

impl UntangleReport {
    pub(super) fn new(mut entry: Entry, options: &Options) -> Result<Self> {
        let Options { detail, points, aim, time_limit } = options;
        let graphe_levels::Level::Untangle(level) = &entry.level else {
            bail!("the level is not B-Graphe");
        };
        let (start, solves) = (Instant::now(), *detail == Detail::Solution);
        let mut drawing = None;
        if let Some(points) = points {
            ensure_fits(points, &entry)?;
            drawing = Some(Judgement::of(
                level,
                points,
                time_limit.divided_by(if solves { 3 } else { 1 }),
            ));
            if solves {
                let puzzle = Puzzle::new(level.clone(), points.to_vec())?;
                entry.setup = Setup::of(&puzzle.with_nailed(aim.nailed.iter().copied())?);
            }
        }
        let time_left = time_limit.left_since(start);
        let key = match aim.fewest_crossings {
            true => fewest_crossings(&entry, time_left),
            false => time_left.search(|budget, progress| {
                let is_mending = points.is_some();
                progress.say(
                    if is_mending {
                        "looking for few nodes to move"
                    } else {
                        "improving the drawing"
                    }
                    .to_owned(),
                );
                Key::search(&entry, if solves { Effort::Best } else { Effort::Verdict }, budget)
            }),
        };
        let solution = if solves { Solution::of(&key, &entry, aim)? } else { None };
        Ok(Self { graph: Graph::new(level, &key, aim.fewest_crossings), drawing, solution })
    }
}

impl Answer for UntangleReport {
    fn status(&self) -> Status {
        let is_tangled = self.drawing.as_ref().is_some_and(|drawing| !drawing.solved);
        match &self.solution {
            Some(solution) => solution.status(),
            None if self.graph.planar && !is_tangled => Status::Done,
            None => Status::Unwinnable,
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        write!(f, "{}; ", self.graph)?;
        match &self.graph.witness {
            None => f.write_str("planar, so it can be won")?,
            Some(proof) => {
                f.write_str("not planar, so it cannot be won: ")?;
                proof.write(f, names)?;
            }
        }
        self.drawing.as_ref().map_or(Ok(()), |drawing| write!(f, "; {drawing}"))?;
        self.solution.as_ref().map_or(Ok(()), |solution| solution.write(f, names))
    }
}

/// What holds of a level whatever its goal.
#[derive(Serialize)]
pub struct Graph {
    nodes: usize,
    edges: usize,
    complexity: f64,
    planar: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub witness: Option<Proof>,
}

impl Graph {
    /// Whether it is planar comes from `key` where that tells, and otherwise from a test.
    pub fn new(level: &Level, key: &Key, counts_crossings: bool) -> Self {
        let is_untangled =
            key.is_winnable == Some(true) && (!counts_crossings || key.cost == Some(0));
        let witness = match &key.obstacle {
            Some(Obstacle::NotPlanar(witness)) => Some(witness.clone()),
            _ if is_untangled => None,
            _ => find_witness(level),
        };
        Self {
            nodes: level.node_count(),
            edges: level.edge_count(),
            complexity: level.complexity().hundredths() as f64 / 100.0,
            planar: witness.is_none(),
            witness: witness.map(Proof),
        }
    }
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (nodes, edges) = (count(self.nodes, "node"), count(self.edges, "edge"));
        write!(f, "B-Graphe: {nodes}, {edges}, complexity {:.2}", self.complexity)
    }
}

/// Why a level is not planar.
pub struct Proof(Witness);

impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            kind: String,
            corners: &'a [usize],
            edges: Vec<[usize; 2]>,
        }
        let Self(witness) = self;
        let (kind, corners) = (witness.kind().to_string(), witness.corners());
        Fields { kind, corners, edges: witness.edges().collect() }.serialize(serializer)
    }
}

impl Proof {
    pub fn write(&self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        let Self(witness) = self;
        let (kind, corners) = (witness.kind(), witness.corners());
        match kind {
            Obstruction::K5 => write!(f, "nodes {} are all joined", names.join(corners, ", "))?,
            Obstruction::K33 => {
                let [houses, wells] =
                    [&corners[..3], &corners[3..]].map(|side| names.join(side, ", "));
                write!(f, "nodes {houses} are each joined to {wells}")?;
            }
        }
        let detours = witness.paths().filter(|path| path.len() > 2);
        match detours.clone().map(|path| path.len() - 2).sum() {
            0 => write!(f, " ({kind})"),
            1..=SHOWN_INNER_NODES => {
                let detours: Vec<_> = detours.map(|path| names.join(path, "-")).collect();
                write!(f, " ({kind}, by way of {})", detours.join(", "))
            }
            more => write!(f, " ({kind}, by way of {more} other nodes, which --json lists)"),
        }
    }
}

/// What the win rule says of `--positions`.
#[derive(Serialize)]
pub struct Judgement {
    solved: bool,
    /// `None` if time ran out before all were counted.
    crossings: Option<u64>,
    /// How many had been counted by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    crossings_at_least: Option<u64>,
}

impl Judgement {
    /// There must be a point for each node.
    pub fn of(level: &Level, points: &[Point], time_limit: TimeLimit) -> Self {
        let verdict = time_limit.search(|budget, progress| {
            progress.say("counting crossings".to_owned());
            // Between two looks at the clock, one edge may be tested against all the others.
            judge(level, points, || budget.spend(level.edge_count() as u64).is_err())
        });
        Self {
            solved: verdict.solved,
            crossings: verdict.counted_all.then_some(verdict.crossings),
            crossings_at_least: (!verdict.counted_all).then_some(verdict.crossings),
        }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.solved {
            return f.write_str("solved");
        }
        f.write_str("not solved: ")?;
        match (self.crossings, self.crossings_at_least) {
            (Some(0), _) => f.write_str("no crossing, but a node lies on another node or edge"),
            (Some(all), _) => f.write_str(&count(all, "crossing")),
            (None, Some(some @ 1..)) => {
                write!(f, "at least {} (time ran out while counting)", count(some, "crossing"))
            }
            (None, _) => f.write_str("time ran out before the crossings were counted"),
        }
    }
}
