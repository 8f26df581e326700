//! What `check` and `solve` share: their arguments, and a report for each game.

mod held;
mod pebble;
mod solution;
mod untangle;

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use graphe_levels::Level;
use graphe_untangle::Point;
use serde::Serialize;

pub use self::held::fault_in;
use self::held::{Held, WithHeld};
use self::pebble::PebbleReport;
use self::untangle::UntangleReport;
use crate::answer::{Answer, Levels};
use crate::positions;
use crate::status::Status;
use crate::time_limit::TimeLimit;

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

/// What is asked of each level.
struct Question {
    detail: Detail,
    tokens: Option<usize>,
    points: Option<Vec<Point>>,
    time_limit: TimeLimit,
}

impl Request {
    /// Prints a report on each level.
    pub fn report(self, detail: Detail) -> Result<Status> {
        let Self { levels, tokens, positions, time_limit } = self;
        let points = levels.or_report(positions.as_deref().map(positions::read).transpose())?;
        let mut question = Question { detail, tokens, points, time_limit };
        levels.answer(|subject| {
            question.tokens = tokens.or(subject.tokens);
            let held = Held::check(&subject);
            Ok(WithHeld { report: Report::new(subject.level, &question)?, held })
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

impl Report {
    fn new(level: Level, question: &Question) -> Result<Self> {
        match level {
            Level::Pebble(level) => {
                ensure!(
                    question.points.is_none(),
                    "--positions is for B-Graphe, and this level is A-Graphe"
                );
                Ok(Self::Pebble(PebbleReport::new(level, question)))
            }
            Level::Untangle(level) => UntangleReport::new(level, question).map(Self::Untangle),
        }
    }
}

impl Answer for Report {
    fn status(&self) -> Status {
        match self {
            Self::Pebble(report) => report.status(),
            Self::Untangle(report) => report.status(),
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
