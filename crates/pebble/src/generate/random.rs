//! Random graphs that draw well.

use std::ops::Range;

use graphe_core::Rng;

use super::sketch::Sketch;

/// How many children a node asks for.
const ARITIES: [usize; 10] = [0, 1, 1, 2, 2, 2, 2, 2, 2, 3];
/// One edge in so many reaches sideways, or a row further down.
const STRAY_ODDS: usize = 8;

/// A tree whose branches differ in weight, so that their order matters.
pub(super) fn tree(nodes: usize, rng: &mut Rng) -> Sketch {
    let mut sketch = Sketch::new(nodes);
    let mut pending = vec![(0, nodes)];
    while let Some((top, end)) = pending.pop() {
        let mut next = top + 1;
        let arity =
            if end - top > 12 { 2 + rng.below(4) / 3 } else { 1 + rng.below(5).div_ceil(3) };
        for branches in (1..=arity.min(end - next)).rev() {
            let (left, even) = (end - next, (end - next) / branches);
            let size = if branches == 1 { left } else { even.div_ceil(2) + rng.below(even) };
            sketch.link(top, next);
            pending.push((next, next + size));
            next += size;
        }
    }
    sketch
}

/// Rows of nodes, each linked to a few that lie about under it.
///
/// With `one_leaf`, every node needs the last.
pub(super) fn web(nodes: usize, one_leaf: bool, rng: &mut Rng) -> Sketch {
    let rows = rows(nodes - usize::from(one_leaf), rng);
    let mut sketch = Sketch::new(nodes);
    let mut has_parent = vec![false; nodes];
    for (depth, pair) in rows.windows(2).enumerate() {
        let (row, below) = (&pair[0], &pair[1]);
        for parent in row.clone() {
            let arity = ARITIES[rng.below(ARITIES.len())].max(usize::from(one_leaf));
            let arity = arity.min(below.len());
            let first = node_facing(parent, row, below)
                .saturating_sub((arity - arity.min(rng.below(2))) / 2);
            let first = first.clamp(below.start, below.end - arity);
            for near in first..first + arity {
                let child = match rng.below(STRAY_ODDS) {
                    0 => node_nearly_facing(
                        parent,
                        row,
                        rows.get(depth + 1 + rng.below(2)).unwrap_or(below),
                        rng,
                    ),
                    _ => near,
                };
                sketch.link(parent, child);
                has_parent[child] = true;
            }
        }
        for orphan in below.clone().filter(|&child| !has_parent[child]) {
            sketch.link(node_facing(orphan, below, row), orphan);
        }
    }
    if let (true, Some(bottom)) = (one_leaf, rows.last()) {
        for node in bottom.clone() {
            sketch.link(node, nodes - 1);
        }
    }
    sketch
}

/// Rows that widen from the root, to a width that leaves the level about twice as high as wide.
fn rows(nodes: usize, rng: &mut Rng) -> Vec<Range<usize>> {
    let widest = (nodes * 3 / 4).isqrt() + 1;
    let (mut widths, mut left, mut width) = (Vec::new(), nodes, 1);
    // A bottom row of one or two nodes under a wide one would gather all of its edges.
    while left > 0 && (left * 3 >= width * 2 || widths.len() <= left) {
        widths.push(width.min(left));
        left = left.saturating_sub(width);
        width = (width + 1 + rng.below(2)).min(widest - rng.below(2)).max(2);
    }
    for width in widths.iter_mut().rev().take(left) {
        *width += 1;
    }
    let mut end = 0;
    let row = |width: &usize| {
        end += width;
        end - width..end
    };
    widths.iter().map(row).collect()
}

/// The node of `other` that is across from `node` of `row`.
fn node_facing(node: usize, row: &Range<usize>, other: &Range<usize>) -> usize {
    other.start + (2 * (node - row.start) + 1) * other.len() / (2 * row.len())
}

/// A node of `other` that is at most two places from the one facing `node`.
fn node_nearly_facing(
    node: usize,
    row: &Range<usize>,
    other: &Range<usize>,
    rng: &mut Rng,
) -> usize {
    (node_facing(node, row, other) + rng.below(5))
        .saturating_sub(2)
        .clamp(other.start, other.end - 1)
}
