//! Solutions, hints and spreading, each checked by an independent referee.

mod hints;
mod referee;
mod samples;
mod solutions;
mod spreading;

use graphe_core::Rules;
use graphe_untangle::{Level, Point, Puzzle};

fn circle(level: &Level, seed: u64) -> Vec<Point> {
    Puzzle::shuffled(level.clone(), seed).start()
}

/// Positions with no room in them: piled up, in a line, on a tiny grid, and at the board's ends.
fn degenerate(count: usize) -> [Vec<Point>; 6] {
    const FAR: i32 = Point::LIMIT;
    let layouts: [fn(i32) -> (i32, i32); 6] = [
        |_| (0, 0),
        |_| (FAR, -FAR),
        |node| (node * 100, node * 50),
        |node| (node % 3, node / 3),
        |node| (FAR - node % 5, FAR - node / 5),
        |node| ([-FAR, FAR][node as usize % 2], [-FAR, FAR][node as usize / 2 % 2]),
    ];
    layouts.map(|layout| (0..count as i32).map(layout).map(|(x, y)| Point { x, y }).collect())
}
