//! A drawing in the coordinates of Graphviz and Gephi, whose `y` grows upwards, unlike the board's.

use graphe_untangle::{Level, Point, clearance_down_to};

/// Graphviz counts in points, and a node is about this far from its centre to its outline.
const GAP: f64 = 18.0;
/// The side grows until no edge touches a foreign node, within these bounds for each node along it.
const SIDE_PER_NODE: [f64; 2] = [72.0, 200.0];

/// Scales `points` by a number of two digits. The results are short decimals and need no rounding,
/// which could change a crossing.
pub fn scaled(level: &Level, points: &[Point]) -> Vec<[f64; 2]> {
    let extent = |axis: fn(&Point) -> i32| {
        let values = points.iter().map(|point| f64::from(axis(point)));
        values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)])
    };
    let ([left, right], [top, bottom]) = (extent(|point| point.x), extent(|point| point.y));
    let [least, most] = SIDE_PER_NODE.map(|side| side * (points.len() as f64).sqrt());
    let side = (1000.0 * GAP / clearance_down_to(level, points, 1000.0 * GAP / most)).max(least);
    let scale = side / (right - left).max(bottom - top).max(1.0);
    let divisor = 10_f64.powf((1.0 - scale.log10()).ceil().max(0.0));
    let factor = (scale * divisor).round();
    let place = |point: &Point| [f64::from(point.x) - left, bottom - f64::from(point.y)];
    points.iter().map(|point| place(point).map(|length| length * factor / divisor)).collect()
}
