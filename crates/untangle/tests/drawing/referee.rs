//! The win rule by brute force, sharing no code with the engine.

use graphe_untangle::{Level, Point};

fn turn(a: Point, b: Point, c: Point) -> i128 {
    let way = |to: Point| (i128::from(to.x) - i128::from(a.x), i128::from(to.y) - i128::from(a.y));
    (way(b).0 * way(c).1 - way(b).1 * way(c).0).signum()
}

/// The pairs of edges that cross at a point inside both.
pub fn crossings(level: &Level, points: &[Point]) -> Vec<[usize; 2]> {
    let straddles = |first: usize, second: usize| {
        let [[a, b], [c, d]] = [first, second].map(|edge| level.edge(edge).map(|end| points[end]));
        turn(a, b, c) * turn(a, b, d) < 0
    };
    let pairs = (0..level.edge_count()).flat_map(|second| (0..second).map(move |a| [a, second]));
    pairs.filter(|&[first, second]| straddles(first, second) && straddles(second, first)).collect()
}

pub fn has_contact(level: &Level, points: &[Point]) -> bool {
    points.iter().enumerate().any(|(node, &point)| {
        let is_on =
            |[a, b]: [Point; 2]| turn(a, b, point) == 0 && a.min(b) <= point && point <= a.max(b);
        let mut foreign = level.edges().filter(|ends| !ends.contains(&node));
        points[..node].contains(&point) || foreign.any(|ends| is_on(ends.map(|end| points[end])))
    })
}

pub fn wins(level: &Level, points: &[Point]) -> bool {
    points.len() == level.node_count()
        && points.iter().all(|&point| point == point.clamped())
        && !has_contact(level, points)
        && crossings(level, points).is_empty()
}
