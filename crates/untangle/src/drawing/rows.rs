//! Sets drawings side by side, in rows.

use super::piece::GAP;
use super::spot::{Bounds, Spot};
use crate::Point;

const MARGIN: f64 = 1.5 * GAP as f64;

/// Small drawings are enlarged to about the size of the starting circle.
const USUAL_SIDE: f64 = 20_000.0;

/// Slides the drawings `points[starts[n]..starts[n + 1]]` apart, into about a square around the
/// origin. Every number in here is whole, so the shapes are kept exactly.
pub(crate) fn arrange(points: &mut [Point], starts: &[usize]) {
    let mut spots = Spot::all(points);
    let bounds: Vec<Bounds> =
        starts.windows(2).map(|ends| Bounds::of(&spots[ends[0]..ends[1]])).collect();
    let sizes: Vec<Spot> =
        bounds.iter().map(|bounds| bounds.size() + Spot { x: MARGIN, y: MARGIN }).collect();
    let mut tallest_first: Vec<usize> = (0..sizes.len()).collect();
    tallest_first.sort_by(|&a, &b| sizes[b].y.total_cmp(&sizes[a].y));
    let square = sizes.iter().map(|size| size.x * size.y).sum::<f64>().sqrt();
    let mut best = (Vec::new(), f64::MAX);
    for tenths in 10..20 {
        let rows = fill_rows(&sizes, &tallest_first, square * f64::from(tenths) / 10.0);
        if rows.1 < best.1 {
            best = rows;
        }
    }
    for (piece, corner) in best.0.iter().enumerate() {
        for spot in &mut spots[starts[piece]..starts[piece + 1]] {
            *spot += *corner - bounds[piece].low;
        }
    }
    let whole = Bounds::of(&spots);
    let scale = (USUAL_SIDE / whole.longer_side().max(MARGIN)).floor().max(1.0);
    let centre = Spot::of(whole.centre().rounded());
    for (point, spot) in points.iter_mut().zip(spots) {
        *point = ((spot - centre) * scale).rounded();
    }
}

/// Each drawing's corner in centred rows of at most `width`, and the longer side of the whole.
fn fill_rows(sizes: &[Spot], order: &[usize], width: f64) -> (Vec<Spot>, f64) {
    let mut corners = vec![Spot::default(); sizes.len()];
    let (mut rest, mut top, mut widest) = (order, 0.0, 0.0_f64);
    while let Some(&first) = rest.first() {
        let (mut count, mut row) = (1, sizes[first]);
        while count < rest.len() && row.x + sizes[rest[count]].x <= width {
            row.x += sizes[rest[count]].x;
            count += 1;
        }
        let mut x = (-row.x / 2.0).floor();
        for &piece in &rest[..count] {
            corners[piece] = Spot { x, y: top + ((row.y - sizes[piece].y) / 2.0).floor() };
            x += sizes[piece].x;
        }
        (rest, top, widest) = (&rest[count..], top + row.y, widest.max(row.x));
    }
    (corners, widest.max(top))
}
