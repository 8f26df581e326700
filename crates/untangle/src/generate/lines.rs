//! Line arrangements.

use graphe_core::Rng;

use super::parts::{Edges, permutation};

/// A million crossings take 1,415 lines.
const LINE_BITS: u32 = 11;
const SLOPE_BITS: u32 = 12;
const HEIGHT_BITS: u32 = 16;

/// The leftmost `nodes` crossings of as few lines as have that many.
pub(super) fn arrangement(nodes: usize, rng: &mut Rng) -> Edges {
    let mut count = 2;
    while count * (count - 1) / 2 < nodes {
        count += 1;
    }
    let mut last_crossing = vec![None; count];
    let mut edges = Edges::new();
    for (node, key) in crossings(&lines(count, rng)).iter().take(nodes).enumerate() {
        for line in [key >> LINE_BITS, *key] {
            let line = (line % (1 << LINE_BITS)) as usize;
            if let Some(previous) = last_crossing[line].replace(node) {
                edges.push([previous, node]);
            }
        }
    }
    edges
}

/// The slope of each line and its height at x = 0, in strictly ascending order of slope.
fn lines(count: usize, rng: &mut Rng) -> Vec<[i64; 2]> {
    let mut lines = Vec::new();
    for (slope, rank) in permutation(1 << SLOPE_BITS, rng).into_iter().enumerate() {
        if rank < count {
            lines.push([slope as i64, rng.below(1 << HEIGHT_BITS) as i64]);
        }
    }
    lines
}

/// A key for each pair of lines: the x of their crossing, then the two lines. In ascending order.
///
/// Each x is a fraction whose denominator has `SLOPE_BITS`, so twice as many binary places tell any
/// two apart. Where several lines meet, the order of their pairs is that of lines nudged apart.
fn crossings(lines: &[[i64; 2]]) -> Vec<u64> {
    let mut keys = Vec::new();
    for (steep, [steep_slope, steep_height]) in lines.iter().enumerate() {
        for (flat, [flat_slope, flat_height]) in lines[..steep].iter().enumerate() {
            let run = steep_slope - flat_slope;
            let shifted_to_positive = flat_height - steep_height + (run << HEIGHT_BITS);
            let x = (shifted_to_positive << (2 * SLOPE_BITS)) / run;
            keys.push(((x as u64) << LINE_BITS | flat as u64) << LINE_BITS | steep as u64);
        }
    }
    keys.sort_unstable();
    keys
}
