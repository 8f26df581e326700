//! Proven lower bounds on the crossings of a straight-line drawing.
//!
//! Subgraphs that share no edge share no crossing, so their bounds add up.

use std::collections::{BTreeSet, VecDeque};

use graphe_core::Budget;

use crate::drawing::Components;
use crate::{Level, find_witness, is_planar};

/// A number of crossings that no straight-line drawing of `level` can go below. It is 0 only for a
/// planar level. A larger budget may prove more.
///
/// ```
/// use graphe_core::Budget;
///
/// let petersen = "0,1|0,4|0,5|1,2|1,6|2,3|2,7|3,4|3,8|4,9|5,7|5,8|6,8|6,9|7,9".parse()?;
/// assert_eq!(graphe_untangle::crossings_bound(&petersen, &mut Budget::unlimited()), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn crossings_bound(level: &Level, budget: &mut Budget) -> u64 {
    if is_planar(level) {
        return 0;
    }
    let components = Components::new(level);
    components.levels(level).map(|piece| connected_bound(&piece, budget)).sum()
}

/// The better of two sums: obstructions alone, or dense subgraphs and then obstructions.
pub(super) fn connected_bound(level: &Level, budget: &mut Budget) -> u64 {
    if is_planar(level) {
        return 0;
    }
    let (mut rest, mut dense) = (level.clone(), 0);
    while let Some((bound, is_in)) = densest_subgraph(&rest, budget) {
        dense += bound;
        rest = without(&rest, |[a, b]| is_in[a] && is_in[b]);
        if budget.spend(work_of_a_pass(level)).is_err() {
            break;
        }
    }
    let after_dense = dense + if dense > 0 { disjoint_obstructions(rest, budget) } else { 0 };
    after_dense.max(disjoint_obstructions(level.clone(), budget)).max(1)
}

fn work_of_a_pass(level: &Level) -> u64 {
    16 * (level.node_count() + level.edge_count()) as u64
}

fn without(level: &Level, is_dropped: impl Fn([usize; 2]) -> bool) -> Level {
    let edges = level.edges().filter(|&ends| !is_dropped(ends));
    Level::new(level.node_count(), edges).expect("its nodes are the level's")
}

/// How many subdivisions of K5 or K3,3 can be taken out, one after the other.
fn disjoint_obstructions(mut level: Level, budget: &mut Budget) -> u64 {
    let mut count = 0;
    // The search for a small witness starts again a dozen times.
    while budget.spend(12 * work_of_a_pass(&level)).is_ok()
        && let Some(witness) = find_witness(&level)
    {
        let used: BTreeSet<_> = witness.edges().map(|[a, b]| [a.min(b), a.max(b)]).collect();
        level = without(&level, |ends| used.contains(&ends));
        count += 1;
    }
    count
}

/// Peels off the node of least degree again and again. Of the subgraphs that this leaves, gives the
/// highest bound and the nodes that it is for, unless it is 0.
fn densest_subgraph(level: &Level, budget: &mut Budget) -> Option<(u64, Vec<bool>)> {
    let (girth, sides) = (girth(level, budget), two_colouring(level));
    let mut degrees: Vec<_> = (0..level.node_count()).map(|n| level.incident(n).len()).collect();
    let mut left: BTreeSet<(usize, usize)> = degrees.iter().copied().zip(0..).collect();
    let mut on_one_side = sides.iter().flatten().filter(|&&side| side).count() as i64;
    let (mut edges, mut peeled, mut best) = (level.edge_count() as i64, Vec::new(), (0, 0));
    while let Some((degree, node)) = left.pop_first() {
        let nodes = left.len() as i64 + 1;
        let bound = if nodes < 5 {
            0
        } else if 2 * edges == nodes * (nodes - 1) {
            complete(nodes)
        } else if sides.is_some() && edges == on_one_side * (nodes - on_one_side) {
            complete_bipartite(on_one_side, nodes - on_one_side)
        } else {
            from_counts(nodes, edges, girth)
        };
        if bound > best.0 {
            best = (bound, peeled.len());
        }
        for other in level.neighbours(node) {
            if left.remove(&(degrees[other], other)) {
                degrees[other] -= 1;
                left.insert((degrees[other], other));
            }
        }
        edges -= degree as i64;
        on_one_side -= i64::from(sides.as_ref().is_some_and(|sides| sides[node]));
        peeled.push(node);
    }
    let mut is_in = vec![true; degrees.len()];
    for &node in &peeled[..best.1] {
        is_in[node] = false;
    }
    (best.0 > 0).then_some((best.0 as u64, is_in))
}

/// By Euler's formula, a planar graph whose cycles have `girth` edges or more keeps only so many
/// edges, and each of the others costs a crossing. The second term, for denser graphs, is by Pach,
/// Radoičić, Tardos and Tóth.
fn from_counts(nodes: i64, edges: i64, girth: i64) -> i64 {
    let planar_edges = (girth * (nodes - 2) / (girth - 2)).max(nodes - 1);
    (edges - planar_edges).max((7 * edges - 25 * (nodes - 2) + 2) / 3)
}

/// The crossings of a complete graph follow from how many of its edges have at most `k` nodes on
/// one side, for each `k`. Aichholzer, García, Orden and Ramos bound those numbers.
fn complete(nodes: i64) -> i64 {
    let pairs = |count: i64| count.max(0) * (count - 1) / 2;
    let third = nodes / 3;
    let edges_up_to =
        |k: i64| 3 * pairs(k + 2) + 3 * pairs(k + 2 - third) - (k + 1 - third).max(0) * (nodes % 3);
    let sum: i64 = (0..nodes / 2 - 1).map(|k| (nodes - 2 * k - 3) * edges_up_to(k)).sum();
    sum - pairs(nodes) * (nodes - 2 - nodes % 2) / 4
}

/// Zarankiewicz's number, which Kleitman proved for a side of up to six nodes. With more, each
/// crossing is counted in the same share of the ways to keep six.
fn complete_bipartite(one_side: i64, other_side: i64) -> i64 {
    let (few, many) = (one_side.min(other_side), one_side.max(other_side));
    let factor = |side: i64| (side / 2) * ((side - 1) / 2);
    if few <= 6 {
        factor(few) * factor(many)
    } else {
        factor(6) * factor(many) * few * (few - 1) / (6 * 5)
    }
}

/// The length of the shortest cycle, or 3 if the budget runs out or there is none.
fn girth(level: &Level, budget: &mut Budget) -> i64 {
    let mut shortest = usize::MAX;
    for root in 0..level.node_count() {
        if shortest == 3 || budget.spend(work_of_a_pass(level) / 16).is_err() {
            return 3;
        }
        let mut depths = vec![None; level.node_count()];
        depths[root] = Some(0);
        let mut queue = VecDeque::from([(root, root, 0)]);
        while let Some((node, parent, depth)) = queue.pop_front().filter(|it| 2 * it.2 < shortest) {
            for other in level.neighbours(node).filter(|&other| other != parent) {
                if let Some(other_depth) = depths[other] {
                    shortest = shortest.min(depth + other_depth + 1);
                } else {
                    depths[other] = Some(depth + 1);
                    queue.push_back((other, node, depth + 1));
                }
            }
        }
    }
    if shortest == usize::MAX { 3 } else { shortest as i64 }
}

/// A side for each node such that every edge joins the two, if there is one.
fn two_colouring(level: &Level) -> Option<Vec<bool>> {
    let mut sides = vec![None; level.node_count()];
    for root in 0..sides.len() {
        let mut pending = vec![(root, sides[root].unwrap_or(false))];
        while let Some((node, side)) = pending.pop() {
            match sides[node].replace(side) {
                None => pending.extend(level.neighbours(node).map(|other| (other, !side))),
                Some(known) if known != side => return None,
                Some(_) => {}
            }
        }
    }
    sides.into_iter().collect()
}
