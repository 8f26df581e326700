//! Which node to move first.

use graphe_core::Budget;

use super::site::cross;
use crate::{Level, Point};

/// Reorders `nodes` so that each move removes as many crossings as any that is left, as far as the
/// budget goes.
pub(crate) fn most_helpful_first(
    level: &Level,
    home: &[Point],
    goal: &[Point],
    nodes: &mut [usize],
    budget: &mut Budget,
) {
    let mut points = home.to_vec();
    for turn in 0..nodes.len() {
        let mut best = (i64::MIN, turn);
        for (rank, &node) in nodes.iter().enumerate().skip(turn) {
            let work = level.incident(node).len() as u64 * level.edge_count() as u64;
            if budget.spend(1 + work / 3).is_err() {
                break;
            }
            let gain = crossings(level, &points, node, home[node])
                - crossings(level, &points, node, goal[node]);
            if gain > best.0 {
                best = (gain, rank);
            }
        }
        nodes.swap(turn, best.1);
        points[nodes[turn]] = goal[nodes[turn]];
    }
}

/// How many crossings the edges of `node` would have, were it at `point`.
fn crossings(level: &Level, points: &[Point], node: usize, point: Point) -> i64 {
    let mut count = 0;
    for neighbour in level.neighbours(node) {
        for [a, b] in level.edges() {
            count += i64::from(
                a != node && b != node && cross(point, points[neighbour], points[a], points[b]),
            );
        }
    }
    count
}
