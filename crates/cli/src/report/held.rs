//! The solution that a pack holds for a level.

use std::fmt;

use graphe_levels::Entry;
use serde::Serialize;

use crate::answer::Answer;
use crate::status::Status;

/// A report, and what the pack's own solution is worth.
#[derive(Serialize)]
pub struct WithHeld<A> {
    #[serde(flatten)]
    pub report: A,
    #[serde(flatten)]
    pub held: Option<Held>,
    /// Whether the level asks if it is planar, so that "no" is an answer like any other.
    #[serde(skip)]
    pub asks_planarity: bool,
}

#[derive(Serialize)]
pub struct Held {
    solution_wins: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_fault: Option<String>,
}

impl Held {
    /// Plays the solution of `entry`, if it has one, with the pack's own tokens.
    pub fn check(entry: &Entry) -> Option<Self> {
        let solution = entry.solution.as_ref()?;
        let fault = solution.check(entry).err();
        Some(Self {
            solution_wins: fault.is_none(),
            solution_fault: fault.map(|it| it.to_string()),
        })
    }
}

impl<A: Answer> Answer for WithHeld<A> {
    fn status(&self) -> Status {
        match self.held {
            Some(Held { solution_wins: false, .. }) => Status::Unwinnable,
            _ if self.asks_planarity && self.report.status() == Status::Unwinnable => {
                Status::of(Some(true))
            }
            _ => self.report.status(),
        }
    }

    fn gives_numbers(&self) -> bool {
        self.report.gives_numbers()
    }
}

impl<A: fmt::Display> fmt::Display for WithHeld<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report.fmt(f)?;
        match self.held.as_ref().map(|held| &held.solution_fault) {
            None => Ok(()),
            Some(None) => f.write_str("; the pack's solution wins"),
            Some(Some(fault)) => write!(f, "; the pack's solution fails: {fault}"),
        }
    }
}
