//! Lists what stands between a position and a win.

use graphe_core::{Budget, Exhausted};

use crate::drawing::{Spot, for_each_near};
use crate::geometry::edges_meet;
use crate::{Level, Point};

/// A drawing with more conflicts than this, and one for each node, is not worth repairing.
const MOST_CONFLICTS: usize = 100_000;

/// Nodes of which at least one must move. Some may be named twice.
pub(crate) type Conflict = [u32; 4];

/// Whether a node is on an edge or on another node, rather than two edges meeting.
pub(crate) fn is_contact([first, second, ..]: &Conflict) -> bool {
    first == second
}

/// Adds the conflicts of a position to `conflicts`. After an error, some are missing.
pub(crate) fn list(
    level: &Level,
    points: &[Point],
    conflicts: &mut Vec<Conflict>,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    for_each(level, points, budget, &mut |[a, b, c, d]| {
        conflicts.push([a as u32, b as u32, c as u32, d as u32]);
        if conflicts.len() < MOST_CONFLICTS + points.len() { Ok(()) } else { Err(Exhausted) }
    })
}

/// Tests each edge against those that start between its ends, from left to right, then each node
/// against what is near it.
fn for_each(
    level: &Level,
    points: &[Point],
    budget: &mut Budget,
    visit: &mut dyn FnMut([usize; 4]) -> Result<(), Exhausted>,
) -> Result<(), Exhausted> {
    budget.spend(level.edge_count() as u64)?;
    let mut segments: Vec<_> = level.edges().map(|ends| Segment::new(ends, points)).collect();
    segments.sort_by_key(|segment| segment.low.x);
    for (rank, first) in segments.iter().enumerate() {
        let later = &segments[rank + 1..];
        let overlapping = later.partition_point(|second| second.low.x <= first.high.x);
        budget.spend(1 + overlapping as u64 / 16)?;
        for second in &later[..overlapping] {
            if first.is_near(second, 0) && edges_meet(points, first.ends, second.ends) {
                visit([first.ends[0], first.ends[1], second.ends[0], second.ends[1]])?;
            }
        }
    }
    for_each_near(level, &Spot::all(points), 0.5, budget, &mut |pair| {
        let [node, a, b] = pair.nodes();
        if points[node].is_on(points[a], points[b]) { visit([node, node, a, b]) } else { Ok(()) }
    })
}

/// An edge, or a node if its ends are equal, with the corners of its bounds.
pub(super) struct Segment {
    pub ends: [usize; 2],
    pub low: Point,
    pub high: Point,
}

impl Segment {
    #[inline(always)]
    pub fn new(ends: [usize; 2], points: &[Point]) -> Self {
        let (a, b) = (points[ends[0]], points[ends[1]]);
        let (left, right) = if a.x < b.x { (a.x, b.x) } else { (b.x, a.x) };
        let (top, bottom) = if a.y < b.y { (a.y, b.y) } else { (b.y, a.y) };
        Self { ends, low: Point { x: left, y: top }, high: Point { x: right, y: bottom } }
    }

    /// Whether the bounds are at most `margin` apart, both ways.
    #[inline(always)]
    pub fn is_near(&self, other: &Self, margin: i32) -> bool {
        (self.low.x - other.high.x <= margin)
            & (other.low.x - self.high.x <= margin)
            & (self.low.y - other.high.y <= margin)
            & (other.low.y - self.high.y <= margin)
    }
}
