//! The regions that an untangled drawing encloses.

use std::cmp::Reverse;

use crate::{Level, Point};

/// The bounded faces of an untangled drawing, each as the nodes met on a walk around it.
///
/// The largest come first, so that painting in order leaves nested parts visible. A node is met
/// more than once where a branch hangs into the face. On a tangled drawing the walks mean nothing.
///
/// ```
/// use graphe_untangle::{Point, faces};
///
/// let square = [(0, 0), (9, 0), (9, 9), (0, 20)].map(|(x, y)| Point { x, y });
/// assert_eq!(faces(&"0,1|1,2|2,3|3,0|0,2".parse()?, &square), [[0, 2, 3], [0, 1, 2]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// If there are fewer points than nodes.
pub fn faces(level: &Level, points: &[Point]) -> Vec<Vec<usize>> {
    let point = |node: usize| points[node].clamped();
    let next = next_darts(level, point);
    let mut is_walked = vec![false; next.len()];
    let mut faces = Vec::new();
    for mut dart in 0..next.len() {
        let (mut walk, mut area) = (Vec::new(), 0_i64);
        while !std::mem::replace(&mut is_walked[dart], true) {
            let [from, to] = [dart, dart ^ 1].map(|dart| tail(level, dart));
            let origin = Point::default();
            // The total fits, although a long spiral's partial sums may not.
            area = area.wrapping_add(origin.to(point(from)).cross(origin.to(point(to))));
            walk.push(from);
            dart = next[dart] as usize;
        }
        if area > 0 {
            faces.push((area, walk));
        }
    }
    faces.sort_by_key(|&(area, _)| Reverse(area));
    faces.into_iter().map(|(_, walk)| walk).collect()
}

/// Dart `2e` runs along edge `e` from its low end, and dart `2e + 1` runs back.
fn tail(level: &Level, dart: usize) -> usize {
    level.edge(dart / 2)[dart % 2]
}

/// For each dart, the one that follows it around its face.
fn next_darts(level: &Level, point: impl Fn(usize) -> Point) -> Vec<u32> {
    let mut next = vec![0; 2 * level.edge_count()];
    for node in 0..level.node_count() {
        let leaving = |edge: usize| 2 * edge as u32 + u32::from(level.edge(edge)[1] == node);
        let mut darts: Vec<u32> = level.incident(node).map(leaving).collect();
        let way = |dart: u32| point(node).to(point(tail(level, dart as usize ^ 1)));
        darts.sort_by(|&a, &b| way(a).compare_angle(way(b)));
        for (rank, &dart) in darts.iter().enumerate() {
            next[darts[(rank + 1) % darts.len()] as usize ^ 1] = dart;
        }
    }
    next
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nested_part_follows_its_container_and_trees_enclose_nothing() {
        let level = "0,1|1,2|2,0|3,4|4,5|5,3|3,6|7,8".parse().unwrap();
        let points = [(5, 5), (9, 5), (5, 9), (0, 0), (30, 0), (0, 30), (2, 2), (40, 0), (40, 9)];
        let faces = faces(&level, &points.map(|(x, y)| Point { x, y }));
        assert_eq!(faces, [vec![3, 4, 5, 3, 6], vec![0, 1, 2]]);
    }
}
