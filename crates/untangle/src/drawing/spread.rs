//! Evens out a drawing without solving it.

use graphe_core::{Budget, Exhausted, Rng};

use super::forces::Forces;
use super::near;
use super::relax::relax;
use super::spot::{Bounds, ROUNDING_GAP, Spot};
use crate::geometry::on_board;
use crate::{Level, Point};

const STEPS: usize = 400;

/// The side, for each node across, of the least room in which nodes can be told apart.
const LEAST_SPACING: f64 = 256.0;

/// Opens up the clumps and slivers of a drawing, tangled or not, within about its bounds.
///
/// No node passes over an edge, so edges that crossed still do and no others come to. Nodes and
/// edges that only touched are parted. If the budget is too small to do any good, nothing moves.
///
/// ```
/// use graphe_core::Budget;
/// use graphe_untangle::{Point, clearance, spread};
///
/// let level = "0,1|1,2|2,0|0,3|1,3|2,3".parse()?;
/// let cramped = [(0, 0), (900, 0), (450, 800), (450, 3)].map(|(x, y)| Point { x, y });
/// assert!(clearance(&level, &spread(&level, &cramped, &mut Budget::unlimited())) > 100.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// Unless there is one point for each node.
pub fn spread(level: &Level, points: &[Point], budget: &mut Budget) -> Vec<Point> {
    spread_around_nails(level, points, &[], budget)
}

/// [`spread`] without moving the nailed nodes, unless they touch something.
pub(crate) fn spread_around_nails(
    level: &Level,
    points: &[Point],
    is_nailed: &[bool],
    budget: &mut Budget,
) -> Vec<Point> {
    let points = on_board(level.node_count(), points);
    let mut spots = Spot::all(&points);
    let anchors: Vec<_> = spots.iter().copied().enumerate().collect();
    let across = (points.len() as f64).sqrt();
    let bounds = Bounds::of(&spots);
    let walls = bounds.at_least((bounds.longer_side() / 4.0).max(LEAST_SPACING * across));
    let reach = 0.7 * (walls.size().x * walls.size().y).sqrt() / across;

    if part_contacts(level, &points, &mut spots, reach / 16.0, budget).is_err() {
        return points;
    }
    // A short reach first: it lists few pairs even in a clump, and deals with the worst gaps.
    let mut best = points;
    for (share, steps) in [(0.125, STEPS / 8), (1.0, STEPS)] {
        let forces = Forces {
            anchors: &anchors,
            anchor_stiffness: 2.0,
            walls: Some(walls),
            pinned: is_nailed,
            ..Forces::new(level, reach * share, 0.0)
        };
        let gap = relax(&forces, &mut spots, steps, budget).unwrap_or(0.0);
        if let Some(points) = round_safely(&spots, gap) {
            best = points;
        }
    }
    best
}

/// Shrinks the drawing onto the board if it overflows, and rounds it if that closes no gap.
fn round_safely(spots: &[Spot], gap: f64) -> Option<Vec<Point>> {
    let Bounds { low, high } = Bounds::of(spots);
    let furthest = high.x.max(high.y).max(-low.x).max(-low.y);
    let scale = (f64::from(Point::LIMIT) / furthest).min(1.0);
    (gap * scale >= ROUNDING_GAP)
        .then(|| spots.iter().map(|&spot| (spot * scale).rounded()).collect())
}

/// Nudges the nodes that touch something, by less than `least_gap` or any other gap. Whichever
/// way they go, the edges that come to cross were already in conflict.
fn part_contacts(
    level: &Level,
    points: &[Point],
    spots: &mut [Spot],
    mut least_gap: f64,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let mut touches = vec![false; points.len()];
    near::for_each_near(level, spots, least_gap, budget, &mut |pair| {
        let [node, start, end] = pair.nodes();
        if points[node].is_on(points[start], points[end]) {
            touches[node] = true;
        } else {
            least_gap = least_gap.min(pair.offset(spots).0.length());
        }
        Ok(())
    })?;
    let mut rng = Rng::new(0);
    for (spot, _) in spots.iter_mut().zip(touches).filter(|&(_, touches)| touches) {
        *spot += Spot::random(&mut rng) * (least_gap / 4.0);
    }
    Ok(())
}
