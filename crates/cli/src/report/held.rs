//! The solution that a pack holds for a level.

use std::fmt;

use graphe_levels::{Entry, Solution, SolutionFault};
use serde::Serialize;

use crate::names::Names;

/// What the pack's own solution is worth.
#[derive(Serialize)]
pub struct Held {
    pub solution_wins: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_fault: Option<String>,
}

impl Held {
    /// Plays the solution of `entry`, if it has one.
    pub fn check(entry: &Entry) -> Option<Self> {
        let solution_fault = fault(entry.solution.as_ref()?, entry);
        Some(Self { solution_wins: solution_fault.is_none(), solution_fault })
    }
}

/// Why `solution` does not win `entry`, if it does not.
pub fn fault(solution: &Solution, entry: &Entry) -> Option<String> {
    Some(match solution.check(entry).err()? {
        SolutionFault::NailMoved(node) => {
            format!("it moves nailed node {}", Names::new(&entry.labels).of(node))
        }
        fault => fault.to_string(),
    })
}

impl fmt::Display for Held {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.solution_fault {
            None => f.write_str("the pack's solution wins"),
            Some(fault) => write!(f, "the pack's solution fails: {fault}"),
        }
    }
}
