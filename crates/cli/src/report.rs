//! What `check` and `solve` share: their arguments, and a report for each game.

mod goal;
mod held;
mod pebble;
mod solution;
mod untangle;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;
use graphe_levels::{Entry, Level};
use graphe_untangle::Point;
use serde::Serialize;

use self::goal::GoalReport;
use self::held::{Held, WithHeld};
use self::pebble::PebbleReport;
use self::untangle::UntangleReport;
use crate::answer::{Answer, Levels};
use crate::output::count;
use crate::positions;
use crate::status::Status;
use crate::time_limit::TimeLimit;

/// With no more nodes and edges than this, a first answer takes a moment.
const QUICK_SIZE: usize = 50_000;

const OWN_START: &str = "the level has a goal or a start of its own, so solve takes no --positions: \
                         check judges a drawing against it";

#[derive(Args)]
pub struct Request {
    #[command(flatten)]
    levels: Levels,
    /// A-Graphe: how many nodes may be lit at once
    #[arg(long, value_name = "K")]
    tokens: Option<usize>,
    /// B-Graphe: a drawing, as a JSON array with an [x, y] for each node
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    #[command(flatten)]
    time_limit: TimeLimit,
}

/// How much a report says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Whether the level can be won.
    Verdict,
    /// That, and how.
    Solution,
}

/// What `solve` looks for, beyond a win.
#[derive(Args, Clone, Default)]
pub struct Aim {
    /// A-Graphe: tell the win of an expression as a register program
    #[arg(long)]
    program: bool,
    /// B-Graphe: draw the level with few crossings, even if it is not planar
    #[arg(long)]
    fewest_crossings: bool,
    /// B-Graphe: the nodes that must stay at their --positions, such as 0,3
    #[arg(long, value_name = "NODES", value_delimiter = ',', requires = "positions")]
    #[arg(allow_negative_numbers = true, value_parser = node_number)]
    nailed: Vec<usize>,
}

fn node_number(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "expected the numbers of nodes, such as 0,3")
}

/// What is asked of each level.
#[derive(Clone)]
struct Question {
    detail: Detail,
    tokens: Option<usize>,
    points: Option<Arc<[Point]>>,
    aim: Aim,
    time_limit: TimeLimit,
}

impl Request {
    /// Prints a report on each level.
    pub fn report(self, detail: Detail, aim: Aim) -> Result<Status> {
        let Self { levels, tokens, positions, time_limit } = self;
        let points = levels.or_report(positions.as_deref().map(positions::read).transpose())?;
        let mut question =
            Question { detail, tokens, points: points.map(Arc::from), aim, time_limit };
        levels.answer(|entry| {
            question.tokens = tokens.or(entry.tokens);
            let held = Held::check(&entry);
            let asks_planarity = entry.question == graphe_levels::Question::Planarity;
            Ok(WithHeld { report: Report::new(entry, &question)?, held, asks_planarity })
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
    #[serde(rename = "b")]
    Goal(GoalReport),
    #[serde(rename = "b")]
    OutOfTime(OutOfTime),
}

#[derive(Serialize)]
struct OutOfTime {
    nodes: usize,
    edges: usize,
    error: &'static str,
}

impl Report {
    fn new(entry: Entry, question: &Question) -> Result<Self> {
        match entry.level {
            Level::Pebble(level) => {
                for (is_given, flag) in [
                    (question.points.is_some(), "--positions"),
                    (question.aim.fewest_crossings, "--fewest-crossings"),
                ] {
                    ensure!(!is_given, "{flag} is for B-Graphe, and this level is A-Graphe");
                }
                PebbleReport::new(level, &entry.labels, question).map(Self::Pebble)
            }
            Level::Untangle(_) => {
                ensure!(
                    !question.aim.program,
                    "--program is for A-Graphe, and this level is B-Graphe"
                );
                Self::untangle(entry, question.clone())
            }
        }
    }

    fn untangle(entry: Entry, mut question: Question) -> Result<Self> {
        // `--fewest-crossings` takes the place of the level's goal, but not of its start or nails.
        let has_goal = !entry.setup.is_classic() && !question.aim.fewest_crossings;
        if !entry.setup.start.is_empty() && question.aim.fewest_crossings {
            ensure!(question.points.is_none(), OWN_START);
            question.points = Some(entry.setup.start.as_slice().into());
            question.aim.nailed.clone_from(&entry.setup.nailed);
        }
        let solves_drawing = question.detail == Detail::Solution && question.points.is_some();
        ensure!(!(has_goal && solves_drawing), OWN_START);
        let (nodes, edges) = (entry.level.node_count(), entry.level.edge_count());
        let time_limit = question.time_limit;
        let report = move || match entry.level {
            Level::Untangle(level) if !has_goal => {
                UntangleReport::new(level, &question).map(Self::Untangle)
            }
            _ => GoalReport::new(entry, &question).map(Self::Goal),
        };
        if nodes + edges <= QUICK_SIZE {
            return report();
        }
        let error = "time ran out before a first answer: raise --time-limit";
        time_limit.or_give_up(report)?.unwrap_or(Ok(Self::OutOfTime(OutOfTime {
            nodes,
            edges,
            error,
        })))
    }
}

impl Answer for Report {
    fn status(&self) -> Status {
        match self {
            Self::Pebble(report) => report.status(),
            Self::Untangle(report) => report.status(),
            Self::Goal(report) => report.status(),
            Self::OutOfTime(_) => Status::Undecided,
        }
    }

    fn gives_numbers(&self) -> bool {
        !matches!(self, Self::Pebble(report) if !report.gives_numbers())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pebble(report) => write!(f, "A-Graphe: {report}"),
            Self::Untangle(report) => write!(f, "B-Graphe: {report}"),
            Self::Goal(report) => write!(f, "B-Graphe: {report}"),
            Self::OutOfTime(OutOfTime { nodes, edges, error }) => {
                write!(f, "B-Graphe: {}, {}; {error}", count(*nodes, "node"), count(*edges, "edge"))
            }
        }
    }
}
