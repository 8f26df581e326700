//! Where the pins begin.

use graphe_levels::Entry;
use graphe_untangle::{Level, Point, Puzzle};

/// A circle is stretched by whole eighths, which is exact and so changes no crossing.
const EIGHTHS: i32 = 8;
const TALLEST: i32 = 14;

/// A shuffled circle, stretched to fill a board that is `shape` times as tall as it is wide.
pub fn circle(level: &Level, seed: u64, shape: f64) -> Puzzle {
    let round = Puzzle::shuffled(level.clone(), seed);
    let height = ((shape * f64::from(EIGHTHS)) as i32).min(TALLEST);
    if height <= EIGHTHS {
        return round;
    }
    let stretch = |point: &Point| Point {
        x: point.x.saturating_mul(EIGHTHS),
        y: point.y.saturating_mul(height),
    };
    Puzzle::new(level.clone(), round.start_points().iter().map(stretch).collect()).unwrap_or(round)
}

/// The level of `puzzle` as the worker needs it: with its start, and the win to keep to.
pub fn with_start(puzzle: &Puzzle, win: Option<Vec<Point>>) -> Entry {
    let mut entry = Entry::of_pins(puzzle);
    entry.solution = win.map(graphe_levels::Solution::Drawing);
    entry
}

/// `figure`, enlarged by a whole factor and moved so that it covers about as much as `board`.
/// That is exact, so it keeps its crossings. A figure that is larger already is only moved.
pub fn laid_over(figure: &[Point], board: &[Point]) -> Vec<Point> {
    let [(from, size), (to, room)] = [figure, board].map(middle_and_size);
    let factor = (room[0] / size[0].max(1)).min(room[1] / size[1].max(1)).max(1);
    let place = |value: i32, axis: usize| (i64::from(value) - from[axis]) * factor + to[axis];
    let laid = figure.iter().map(|point| {
        let (x, y) = (place(point.x, 0).try_into().ok()?, place(point.y, 1).try_into().ok()?);
        Some(Point { x, y }).filter(|point| point.clamped() == *point)
    });
    laid.collect::<Option<_>>().unwrap_or_else(|| figure.to_vec())
}

fn middle_and_size(points: &[Point]) -> ([i64; 2], [i64; 2]) {
    let axes: [fn(&Point) -> i32; 2] = [|point| point.x, |point| point.y];
    let ends = axes.map(|axis| {
        let values = || points.iter().map(axis).map(i64::from);
        (values().min().unwrap_or(0), values().max().unwrap_or(0))
    });
    (ends.map(|(low, high)| low.midpoint(high)), ends.map(|(low, high)| high - low))
}

#[cfg(test)]
mod tests {
    use graphe_untangle::Conflicts;

    use super::*;

    #[test]
    fn a_stretched_or_moved_drawing_keeps_its_crossings() {
        let pairs = (0..12).flat_map(|a| (0..a).map(move |b| [a, b]));
        let level = Level::new(12, pairs.filter(|[a, b]| (a + b) % 3 > 0)).unwrap();
        let count = |points: &[Point]| Conflicts::new(&level, points).crossings();
        let [round, tall] =
            [0.6, 1.6].map(|shape| circle(&level, 3, shape).start_points().to_vec());
        assert_eq!(middle_and_size(&tall).1, [160_000, 240_000]);
        let laid = laid_over(&round, &tall);
        assert_eq!(middle_and_size(&laid).1, [160_000; 2]);
        assert_eq!([count(&tall), count(&laid)], [count(&round); 2]);
    }
}
