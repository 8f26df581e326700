//! Judges one drawing of any size.
//!
//! A sweep sets aside a few suspect edges, without which nothing crosses. Only those are then
//! tested against the others.

mod boxes;
mod sweep;

use crate::geometry::{edges_meet, left_to_right, on_board};
use crate::{Level, Point, convex};
use boxes::BoxTree;
use sweep::Finding;

/// What the win rule says of a drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdict {
    /// Whether the drawing wins. This is always exact.
    pub solved: bool,
    /// How many pairs of edges cross, touch or overlap, other than at a shared end.
    pub crossings: u64,
    /// Whether the count is complete. If it was stopped, there are at least that many crossings.
    pub counted_all: bool,
}

/// Applies the win rule as [`Conflicts`](crate::Conflicts) does, to up to a million nodes.
///
/// The verdict takes O(m log m) for m edges. The count takes little more when few edges are to
/// blame or the nodes are in convex position, and up to O(m²) otherwise: so `should_stop` is asked
/// now and then once the drawing is known to be tangled, and before each such edge is counted.
///
/// ```
/// use graphe_untangle::{Point, judge};
///
/// let points = [(0, 0), (10, 0), (5, 0), (5, 9)].map(|(x, y)| Point { x, y });
/// let verdict = judge(&"0,1|2,3".parse()?, &points, || false);
/// assert_eq!((verdict.solved, verdict.crossings), (false, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// Unless there is one point for each node.
pub fn judge(level: &Level, points: &[Point], mut should_stop: impl FnMut() -> bool) -> Verdict {
    let points = &on_board(level.node_count(), points)[..];
    let nodes = left_to_right(points);
    if let Some(by_edge) = convex::crossings_by_edge(level, points, &nodes) {
        let crossings = convex::total(&by_edge);
        return Verdict { solved: crossings == 0, crossings, counted_all: true };
    }
    let is_suspect = match sweep::suspects(level, points, &nodes, &mut should_stop) {
        Finding::Untangled => return Verdict { solved: true, crossings: 0, counted_all: true },
        Finding::Stopped => return Verdict { solved: false, crossings: 0, counted_all: false },
        Finding::Suspects(is_suspect) => is_suspect,
    };
    let boxes = BoxTree::new(level, points);
    let mut crossings = 0;
    for (edge, ends) in level.edges().enumerate().filter(|&(edge, _)| is_suspect[edge]) {
        if should_stop() {
            return Verdict { solved: false, crossings, counted_all: false };
        }
        boxes.for_each_near(ends.map(|node| points[node]), |other| {
            let is_new_pair = other > edge || !is_suspect[other];
            crossings += u64::from(is_new_pair && edges_meet(points, ends, level.edge(other)));
        });
    }
    Verdict { solved: false, crossings, counted_all: true }
}

/// The verdict alone, for one point on the board for each node.
pub(crate) fn is_untangled(level: &Level, points: &[Point]) -> bool {
    sweep::finds_no_conflict(level, points, &left_to_right(points))
}
