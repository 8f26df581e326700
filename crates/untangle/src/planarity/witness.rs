//! The proof that a level cannot be won.

use std::fmt;

use super::paths::{corners, ends, leaving, place};

/// One of the two graphs that, by Kuratowski's theorem, hide in every level that cannot be won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstruction {
    /// Five nodes, each joined to the four others. Displayed as `K5`.
    K5,
    /// Three houses, each joined to three wells. Displayed as `K3,3`.
    K33,
}

impl fmt::Display for Obstruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::K5 => "K5",
            Self::K33 => "K3,3",
        })
    }
}

/// An [`Obstruction`] within a level: its nodes are the *corners*, and its edges are paths of the
/// level that share nothing but their ends.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Witness {
    corners: Vec<usize>,
    paths: Vec<Vec<usize>>,
}

impl Witness {
    /// `paths` are those of a subdivision, in any order and direction.
    pub(super) fn new(mut paths: Vec<Vec<usize>>) -> Self {
        let mut corners = corners(&paths);
        if let [_, _, _] = leaving(&mut paths, corners[0]) {
            // The first three paths lead to the wells, which go last.
            for corner in corners.clone() {
                if paths[..3].iter().any(|path| ends(path)[1] == corner) {
                    corners.remove(place(&corners, corner));
                    corners.push(corner);
                }
            }
        }
        let mut done = 0;
        for &start in &corners {
            leaving(&mut paths[done..], start);
            for &end in &corners {
                let found = paths[done..].iter().position(|path| ends(path) == [start, end]);
                if let Some(found) = found {
                    paths.swap(done, done + found);
                    done += 1;
                }
            }
        }
        Self { corners, paths }
    }

    /// Which graph it is.
    pub fn kind(&self) -> Obstruction {
        if self.corners.len() == 5 { Obstruction::K5 } else { Obstruction::K33 }
    }

    /// The five corners of K5; or the three houses of K3,3, then its three wells. Each group is in
    /// ascending order.
    pub fn corners(&self) -> &[usize] {
        &self.corners
    }

    /// The nodes of the ten or nine paths, each from an earlier corner to a later one.
    pub fn paths(&self) -> impl ExactSizeIterator<Item = &[usize]> + Clone {
        self.paths.iter().map(Vec::as_slice)
    }

    /// The edges of each path in turn, the lower end first.
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> + Clone {
        let steps = self.paths().flat_map(|path| path.windows(2));
        steps.map(|step| [step[0].min(step[1]), step[0].max(step[1])])
    }
}
