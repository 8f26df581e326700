//! Counts crossings in O(m log n) when the nodes are strictly convex, as on the starting circle.
//! There, two edges cross exactly when their ends alternate, and nothing else can conflict.

use crate::geometry::{ranks, side};
use crate::{Level, Point};

/// How many edges cross each edge, or `None` if the points are not strictly convex.
pub(crate) fn crossings_by_edge(
    level: &Level,
    points: &[Point],
    left_to_right: &[u32],
) -> Option<Vec<u32>> {
    let mut ring = ring(points, left_to_right)?;
    let mut crossings = vec![0; level.edge_count()];
    for _ in 0..2 {
        add_earlier_crossings(level, &ring, &mut crossings);
        ring.reverse();
    }
    Some(crossings)
}

/// How many pairs of edges cross, given how many cross each edge.
pub(crate) fn total(crossings_by_edge: &[u32]) -> u64 {
    crossings_by_edge.iter().map(|&count| u64::from(count)).sum::<u64>() / 2
}

/// The nodes in their order around the polygon, if every one is a corner of it.
fn ring(points: &[Point], left_to_right: &[u32]) -> Option<Vec<u32>> {
    let point = |node: u32| points[node as usize];
    let &[first, ref middle @ .., last] = left_to_right else { return None };
    let is_outward = |node: u32| side(point(first), point(last), point(node)) < 0;
    let mut ring = vec![first];
    ring.extend(middle.iter().filter(|&&node| is_outward(node)));
    ring.push(last);
    ring.extend(middle.iter().rev().filter(|&&node| !is_outward(node)));
    let corner = |place: usize| point(ring[place % ring.len()]);
    let turns = |place: usize| side(corner(place), corner(place + 1), corner(place + 2)) > 0;
    (0..ring.len()).all(turns).then_some(ring)
}

/// Adds to each edge those that start before it on the ring and end strictly within it.
fn add_earlier_crossings(level: &Level, ring: &[u32], crossings: &mut [u32]) {
    let places = ranks(ring);
    let mut ends = FenwickTree(vec![0; ring.len() + 1]);
    for (start, &node) in ring.iter().enumerate() {
        let node = node as usize;
        let onward = level
            .incident(node)
            .map(|edge| (edge, places[level.other_end(edge, node)] as usize))
            .filter(|&(_, end)| end > start);
        let ended = ends.count_below(start + 1);
        for (edge, end) in onward.clone() {
            crossings[edge] += ends.count_below(end) - ended;
        }
        for (_, end) in onward {
            ends.add(end);
        }
    }
}

/// A bag of small numbers.
struct FenwickTree(Vec<u32>);

impl FenwickTree {
    fn add(&mut self, number: usize) {
        let mut at = number + 1;
        while at < self.0.len() {
            self.0[at] += 1;
            at += at & at.wrapping_neg();
        }
    }

    fn count_below(&self, mut bound: usize) -> u32 {
        let mut count = 0;
        while bound > 0 {
            count += self.0[bound];
            bound &= bound - 1;
        }
        count
    }
}
