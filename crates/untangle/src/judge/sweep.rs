//! Shamos and Hoey's sweep, made to go on after a conflict by dropping one of its two edges.
//!
//! The sweep line holds the edges that it cuts, in order. No two neighbours on it ever meet, so
//! that order stays true as it advances. Points are swept by `x` and then by `y`, as if the line
//! were slightly tilted, so vertical edges need no care.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Bound::{self, Excluded, Included, Unbounded};

use crate::geometry::{edges_meet, side};
use crate::{Level, Point};

/// How many nodes are swept between two questions to the caller.
const NODES_BETWEEN_CHECKS: usize = 1 << 12;

pub(super) enum Finding {
    Untangled,
    /// Marks edges so that no two unmarked ones meet.
    Suspects(Vec<bool>),
    /// The drawing is tangled, and the caller wanted to know no more.
    Stopped,
}

/// `should_stop` is asked only once the drawing is known to be tangled.
pub(super) fn suspects(
    level: &Level,
    points: &[Point],
    left_to_right: &[u32],
    mut should_stop: impl FnMut() -> bool,
) -> Finding {
    let mut sweep = Sweep::new(level, points, left_to_right);
    for (rank, nodes) in left_to_right.chunks(NODES_BETWEEN_CHECKS).enumerate() {
        if rank > 0 && !sweep.is_solved && should_stop() {
            return Finding::Stopped;
        }
        for &node in nodes {
            sweep.pass(node as usize);
        }
    }
    if sweep.is_solved { Finding::Untangled } else { Finding::Suspects(sweep.is_suspect) }
}

/// Whether the drawing wins. It stops at the first conflict.
pub(super) fn finds_no_conflict(level: &Level, points: &[Point], left_to_right: &[u32]) -> bool {
    let mut sweep = Sweep::new(level, points, left_to_right);
    left_to_right.iter().all(|&node| {
        sweep.pass(node as usize);
        sweep.is_solved
    })
}

struct Sweep<'a> {
    level: &'a Level,
    points: &'a [Point],
    line: BTreeSet<Segment>,
    is_suspect: Vec<bool>,
    is_solved: bool,
}

impl<'a> Sweep<'a> {
    /// Starts by suspecting the edges of nodes that share a spot.
    fn new(level: &'a Level, points: &'a [Point], left_to_right: &[u32]) -> Self {
        let is_suspect = vec![false; level.edge_count()];
        let mut sweep = Self { level, points, line: BTreeSet::new(), is_suspect, is_solved: true };
        let piles = left_to_right.chunk_by(|&a, &b| points[a as usize] == points[b as usize]);
        for &node in piles.filter(|pile| pile.len() > 1).flatten() {
            sweep.is_solved = false;
            for edge in level.incident(node as usize) {
                sweep.suspect(edge);
            }
        }
        sweep
    }

    fn pass(&mut self, node: usize) {
        let (level, points) = (self.level, self.points);
        let here = points[node];
        let edges = level.incident(node).map(|edge| (edge, points[level.other_end(edge, node)]));
        for (edge, left) in edges.clone() {
            if left < here && !self.is_suspect[edge] {
                self.line.remove(&Segment { left, right: here, edge });
            }
        }
        let spot = Segment { left: here, right: here, edge: 0 };
        if let Some(under_node) = self.line.take(&spot) {
            self.suspect(under_node.edge);
        }
        let mut outermost: Option<(Segment, Segment)> = None;
        for (edge, right) in edges.filter(|&(_, right)| right > here) {
            let segment = Segment { left: here, right, edge };
            if !self.is_suspect[edge] && self.line.insert(segment) {
                let (first, last) = outermost.unwrap_or((segment, segment));
                outermost = Some((first.min(segment), last.max(segment)));
            } else {
                self.suspect(edge);
            }
        }
        let (first, last) = outermost.unwrap_or((spot, spot));
        self.clear_gap(Excluded(first), Included(first));
        if outermost.is_some() {
            self.clear_gap(Included(last), Excluded(last));
        }
    }

    /// Drops edges until the two on either side of a gap in the line do not meet.
    fn clear_gap(&mut self, before: Bound<Segment>, after: Bound<Segment>) {
        while let Some(&a) = self.line.range((Unbounded, before)).next_back()
            && let Some(&b) = self.line.range((after, Unbounded)).next()
            && edges_meet(self.points, self.level.edge(a.edge), self.level.edge(b.edge))
        {
            // The longer edge is the likelier to cross many more.
            let dropped = if a.squared_length() > b.squared_length() { a } else { b };
            self.line.remove(&dropped);
            self.suspect(dropped.edge);
        }
    }

    fn suspect(&mut self, edge: usize) {
        self.is_suspect[edge] = true;
        self.is_solved = false;
    }
}

/// An edge on the sweep line, or a point to look for there. Segments that overlap are equal.
#[derive(Debug, Clone, Copy)]
struct Segment {
    left: Point,
    right: Point,
    edge: usize,
}

impl Segment {
    fn squared_length(&self) -> i64 {
        let way = self.left.to(self.right);
        way.dot(way)
    }

    /// Where a segment that starts no earlier stands, relative to this one.
    fn place_of(&self, later: &Self) -> Ordering {
        let side_of = |point| side(self.left, self.right, point).cmp(&0);
        side_of(later.left).then_with(|| side_of(later.right))
    }
}

impl Ord for Segment {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.left < other.left { self.place_of(other).reverse() } else { other.place_of(self) }
    }
}

impl PartialOrd for Segment {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Segment {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Segment {}
