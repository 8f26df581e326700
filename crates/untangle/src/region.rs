//! Where one node may go, for hints.

use crate::drawing::{Bounds, Spot};
use crate::geometry::{on_board, side};
use crate::{Level, Point};

/// A piece that is thinner than this is too thin to round to the board.
const LEAST_WIDTH: f64 = 1.0;

type Polygon = Vec<Spot>;

/// The places within a rectangle where `node` can stand with none of its edges crossed, while the
/// other nodes stand at `points`. Given a win, these are the places that win as well.
///
/// The answer is a list of convex polygons that do not overlap, all turning the same way, so that
/// one path can fill them. Their corners are rounded, and their sides are not part of the region;
/// nor is a place where something would touch. `corners` are two opposite ones of the rectangle.
///
/// ```
/// use graphe_untangle::{Point, region};
///
/// // Node 1 must not pass the edge from 2 to 3, as seen from node 0.
/// let points = [(0, 50), (10, 50), (50, 0), (50, 100)].map(|(x, y)| Point { x, y });
/// let corners = [Point { x: 0, y: 0 }, Point { x: 100, y: 100 }];
/// let pieces = region(&"0,1|2,3".parse()?, &points, 1, corners);
/// assert!(!pieces.is_empty() && pieces.iter().flatten().all(|corner| corner.x <= 50));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// If there is no such node, or unless there is one point for each node.
pub fn region(
    level: &Level,
    points: &[Point],
    node: usize,
    corners: [Point; 2],
) -> Vec<Vec<Point>> {
    let points = on_board(level.node_count(), points);
    let Bounds { low, high } = Bounds::of(&Spot::all(&corners));
    let mut pieces = vec![vec![low, Spot { y: low.y, ..high }, high, Spot { y: high.y, ..low }]];
    for light in level.neighbours(node).map(|neighbour| points[neighbour]) {
        for ends in level.edges().filter(|ends| !ends.contains(&node)) {
            let [a, b] = ends.map(|end| points[end]);
            let [light, a, b] = match side(light, a, b).signum() {
                0 => continue,
                1 => [light, a, b].map(Spot::of),
                _ => [light, b, a].map(Spot::of),
            };
            let shadow = [[b, a], [light, a], [b, light]];
            pieces = pieces.into_iter().flat_map(|piece| outside(piece, shadow)).collect();
        }
    }
    let rounded = |piece: Polygon| piece.into_iter().map(Spot::rounded).collect();
    pieces.into_iter().filter(is_wide).map(rounded).collect()
}

/// What remains of `piece` outside a shadow, which is on the positive side of its three lines.
fn outside(piece: Polygon, shadow: [[Spot; 2]; 3]) -> Vec<Polygon> {
    let (mut shaded, mut lit) = (piece.clone(), Vec::new());
    for [from, to] in shadow {
        lit.push(clipped(&shaded, [to, from]));
        shaded = clipped(&shaded, [from, to]);
        if shaded.len() < 3 {
            return vec![piece];
        }
    }
    lit.retain(is_wide);
    lit
}

/// The part of `polygon` on the positive side of a line.
fn clipped(polygon: &[Spot], [from, to]: [Spot; 2]) -> Polygon {
    let height = |spot: Spot| (to - from).cross(spot - from);
    let mut kept = Vec::new();
    for (a, b) in sides(polygon) {
        if height(a) > 0.0 {
            kept.push(a);
        }
        if (height(a) > 0.0) != (height(b) > 0.0) {
            kept.push(a + (b - a) * (height(a) / (height(a) - height(b))));
        }
    }
    kept
}

fn is_wide(polygon: &Polygon) -> bool {
    let twice_area: f64 = sides(polygon).map(|(a, b)| (a - polygon[0]).cross(b - polygon[0])).sum();
    twice_area > LEAST_WIDTH * sides(polygon).map(|(a, b)| (b - a).length()).sum::<f64>()
}

fn sides(polygon: &[Spot]) -> impl Iterator<Item = (Spot, Spot)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}
