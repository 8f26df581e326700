//! What `solve` adds to the report on a B-Graphe level that has no goal of its own.

use std::fmt;

use anyhow::Result;
use graphe_levels::{Entry, Key, Obstacle};
use graphe_untangle::CrossingsError;
use serde::Serialize;

use super::options::Aim;
use crate::drawing::crossings_remark;
use crate::names::Names;
use crate::positions::Positions;
use crate::status::Status;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Solution {
    /// An untangled drawing.
    Fresh { positions: Positions },
    /// An untangled drawing that is close to `--positions`.
    Mended {
        positions: Positions,
        moved: usize,
        moved_bound: u64,
        /// The nodes to move, the most helpful first.
        moves: Vec<usize>,
    },
    /// A drawing with few crossings.
    FewCrossings { positions: Positions, fewest_crossings: u64, crossings_bound: u64 },
    /// The nails allow no win, or none was found.
    Blocked {
        winnable: Option<bool>,
        reason: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        moved_bound: Option<u64>,
    },
}

impl Solution {
    /// What `key` found for `entry`, or `None` if that is the proof that it is not planar.
    pub(super) fn of(key: &Key, entry: &Entry, aim: &Aim) -> Result<Option<Self>> {
        let Some(positions) = key.drawing().map(Positions::of) else {
            return Self::blocked(key, &Names::new(&entry.labels));
        };
        Ok(Some(match key.cost {
            None => Self::Fresh { positions },
            Some(fewest_crossings) if aim.fewest_crossings => {
                Self::FewCrossings { positions, fewest_crossings, crossings_bound: key.bound }
            }
            Some(_) => {
                let (moves, moved_bound) = (key.moves.clone(), key.bound);
                Self::Mended { positions, moved: moves.len(), moved_bound, moves }
            }
        }))
    }

    fn blocked(key: &Key, names: &Names) -> Result<Option<Self>> {
        let (reason, moved_bound) = match (&key.obstacle, &key.crossings_error) {
            (_, Some(error @ CrossingsError::TooLarge { .. })) => return Err(error.clone().into()),
            (_, Some(error @ CrossingsError::Undecided)) => (error.to_string(), None),
            (_, Some(CrossingsError::NailsTouch { node })) => {
                let node = names.of(*node);
                (
                    format!(
                        "nailed node {node} lies on another nailed node, or on an edge between two"
                    ),
                    None,
                )
            }
            (Some(Obstacle::Nails(nails)), None) => {
                let nails = names.join(nails, ", ");
                (format!("nodes {nails} are in conflict, and all of them are nailed"), None)
            }
            (Some(Obstacle::NotPlanar(_) | Obstacle::SpentNode), None) => return Ok(None),
            (None, None) => (NO_WIN_FOUND.to_owned(), Some(key.bound)),
        };
        Ok(Some(Self::Blocked { winnable: key.is_winnable, reason, moved_bound }))
    }

    pub(super) fn status(&self) -> Status {
        match self {
            Self::Blocked { winnable, .. } => Status::of(*winnable),
            Self::Fresh { .. } | Self::Mended { .. } | Self::FewCrossings { .. } => Status::Done,
        }
    }

    /// Writes the lines that follow the report's first.
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        match self {
            Self::Fresh { positions } => positions.write_all(f, names),
            Self::Mended { positions, moved: 0, .. } => positions.write_moves(f, &[], names),
            Self::Mended { positions, moved, moved_bound, moves } => {
                positions.write_moves(f, moves, names)?;
                if *moved as u64 == *moved_bound {
                    f.write_str("\nNo win moves fewer.")
                } else {
                    write!(f, "\nA shorter win may exist, but none moves fewer than {moved_bound}.")
                }
            }
            Self::FewCrossings { positions, fewest_crossings, crossings_bound } => {
                write!(f, "\n{}", crossings_remark(*fewest_crossings, *crossings_bound))?;
                positions.write_all(f, names)
            }
            Self::Blocked { winnable: None, reason, .. } => write!(f, "\nUndecided: {reason}."),
            Self::Blocked { reason, .. } => write!(f, "\nThese nails allow no win: {reason}."),
        }
    }
}

const NO_WIN_FOUND: &str =
    "no win that leaves the nailed nodes in place was found, though there may be one";
