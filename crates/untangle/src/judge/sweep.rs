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

/// `None` if the drawing wins. Otherwise marks edges so that no two unmarked ones meet.
pub(super) fn suspects(
    level: &Level,
    points: &[Point],
    left_to_right: &[u32],
) -> Option<Vec<bool>> {
    let is_suspect = vec![false; level.edge_count()];
    let mut sweep = Sweep { level, points, line: BTreeSet::new(), is_suspect, is_solved: true };
    let piles = left_to_right.chunk_by(|&a, &b| points[a as usize] == points[b as usize]);
    for &node in piles.filter(|pile| pile.len() > 1).flatten() {
        sweep.is_solved = false;
        level.incident(node as usize).for_each(|edge| sweep.suspect(edge));
    }
    for &node in left_to_right {
        sweep.pass(node as usize);
    }
    (!sweep.is_solved).then_some(sweep.is_suspect)
}

struct Sweep<'a> {
    level: &'a Level,
    points: &'a [Point],
    line: BTreeSet<Segment>,
    is_suspect: Vec<bool>,
    is_solved: bool,
}

impl Sweep<'_> {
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
