//! The proof that a level cannot be won.

use std::fmt;

use super::subdivision::ends;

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
        let find = |paths: &[Vec<usize>], a, b| {
            paths.iter().position(|path| ends(path) == [a, b] || ends(path) == [b, a])
        };
        let mut corners = Vec::new();
        for corner in paths.iter().flat_map(|path| ends(path)) {
            if !corners.contains(&corner) {
                corners.insert(corners.partition_point(|&other| other < corner), corner);
            }
        }
        let first = corners[0];
        let (near, far): (Vec<usize>, Vec<usize>) =
            corners.iter().partition(|&&corner| find(&paths, first, corner).is_none());
        let corners = [near, far].concat();
        let mut ordered = Vec::new();
        for (index, &start) in corners.iter().enumerate() {
            for &end in &corners[index + 1..] {
                if let Some(found) = find(&paths, start, end) {
                    let mut path = paths.remove(found);
                    if path[0] != start {
                        path.reverse();
                    }
                    ordered.push(path);
                }
            }
        }
        Self { corners, paths: ordered }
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
