//! B-Graphe on paper.

use std::fmt::Result;

use graphe_core::{Rules, say};
use graphe_untangle::{Level, Point, Puzzle, clearance_down_to};

use super::sheet::{BOTTOM, Sheet, TEXT};

const RADIUS: i32 = 14;
/// The figure's side, in the units of [`RADIUS`], grows from this until the discs keep clear.
const SMALLEST_SIDE: f64 = 500.0;
const LARGEST_SIDE: f64 = 20_000.0;
/// Up to this many nodes, the tangle leaves half of the page to draw on.
const FEW_NODES: usize = 16;

pub fn draw(sheet: &mut Sheet, level: &Level, solution: Option<&[Point]>) -> Result {
    let rule = say!(
        sheet.language,
        "Draw the same graph with straight lines, so that no two of them cross.",
        "Dessinez le même graphe en lignes droites, sans que deux d’entre elles se croisent.",
    );
    sheet.paragraph(&rule, TEXT)?;
    let count = level.node_count();
    let tangled;
    let points = match solution {
        Some(points) => points,
        None => {
            tangled = Puzzle::shuffled(level.clone(), 0).start();
            &tangled[..]
        }
    };
    let (low, span) = bounds(points);
    let longest = span[0].max(span[1]).max(1);
    let side = match solution {
        Some(_) => f64::from(RADIUS + 4) * 2000.0 / clearance_down_to(level, points, 1.0),
        None => count as f64 * f64::from(RADIUS),
    };
    let fit =
        |length: i64| (length * side.clamp(SMALLEST_SIDE, LARGEST_SIDE) as i64 / longest) as i32;
    let centre = |node: usize| {
        let Point { x, y } = points[node];
        [fit(i64::from(x) - low[0]), fit(i64::from(y) - low[1])]
    };
    let leaves_room = solution.is_none() && count <= FEW_NODES;
    let bottom = if leaves_room { (sheet.top + BOTTOM) / 2 } else { BOTTOM };
    sheet.open_figure(span.map(fit), if sheet.has_labels() { 50 } else { 24 }, bottom)?;
    for [[x1, y1], [x2, y2]] in level.edges().map(|ends| ends.map(centre)) {
        sheet.stroke(format_args!("M{x1} {y1}L{x2} {y2}"))?;
    }
    for node in 0..count {
        sheet.circle(centre(node), RADIUS, "")?;
        sheet.name(node, centre(node), RADIUS)?;
    }
    sheet.close_figure()
}

/// The top left corner of the box around `points`, and its size.
fn bounds(points: &[Point]) -> ([i64; 2], [i64; 2]) {
    let (mut low, mut high) = ([i64::MAX; 2], [i64::MIN; 2]);
    for point in points {
        for (axis, value) in [point.x, point.y].map(i64::from).into_iter().enumerate() {
            (low[axis], high[axis]) = (low[axis].min(value), high[axis].max(value));
        }
    }
    (low, [high[0] - low[0], high[1] - low[1]])
}
