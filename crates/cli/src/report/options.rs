//! What `check` and `solve` are asked to do with each level.

use std::sync::Arc;

use clap::Args;
use graphe_untangle::Point;

use crate::time_limit::TimeLimit;

/// How much a report says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The report says whether the level can be won.
    Verdict,
    /// The report also says how the level is won.
    Solution,
}

/// What `solve` looks for, beyond a win.
#[derive(Args, Clone, Default)]
pub struct Aim {
    /// A-Graphe: tell the win of an expression as a register program
    #[arg(long)]
    pub program: bool,
    /// B-Graphe: draw the level with few crossings, even if it is not planar
    #[arg(long)]
    pub fewest_crossings: bool,
    /// B-Graphe: the numbers of the nodes that must stay at their --positions, such as 0,3
    #[arg(long, value_name = "NODES", value_delimiter = ',', requires = "positions")]
    #[arg(allow_negative_numbers = true, value_parser = node_number)]
    pub nailed: Vec<usize>,
}

fn node_number(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "expected the numbers of nodes, such as 0,3")
}

/// The options that every level's report is made with.
#[derive(Clone)]
pub struct Options {
    pub detail: Detail,
    /// The drawing of `--positions`.
    pub points: Option<Arc<[Point]>>,
    pub aim: Aim,
    pub time_limit: TimeLimit,
}
