//! Pares a few long paths that are not planar down to a subdivision of K5 or K3,3.

use super::adjacency::Adjacency;
use super::paths::{corners, ends, leaving, place};
use super::tree::Tree;
use super::verdict::is_planar;
use crate::Level;
use crate::level::pack;

/// The paths of a subdivision in `obstacle`, whose nodes are ranks of `tree`.
///
/// Its chains are few, so each can be left out in turn, and the test run on what remains with
/// every chain as one edge. By Kuratowski's theorem, what cannot be left out is a subdivision.
pub(super) fn paths_within(obstacle: &Level, tree: &Tree) -> Vec<Vec<usize>> {
    let mut chains = chains(&Adjacency::new(obstacle));
    for index in (0..chains.len()).rev() {
        let chain = chains.remove(index);
        if is_planar(&skeleton(&chains)) {
            chains.push(chain);
        }
    }
    splice(&mut chains);
    for chain in &mut chains {
        for node in chain {
            *node = tree.node(*node as u32).name as usize;
        }
    }
    chains
}

/// The paths between the nodes that do not have two neighbours, the shortest first.
fn chains(adjacency: &Adjacency) -> Vec<Vec<usize>> {
    let mut chains: Vec<Vec<usize>> = Vec::new();
    for start in (0..adjacency.node_count()).filter(|&node| adjacency.of(node).len() != 2) {
        for &second in adjacency.of(start) {
            let (mut previous, mut node) = (start, second as usize);
            if chains.iter().any(|chain| chain.ends_with(&[node, previous])) {
                continue;
            }
            let mut chain = vec![previous, node];
            while let &[a, b] = adjacency.of(node) {
                (previous, node) = (node, (a ^ b) as usize ^ previous);
                chain.push(node);
            }
            chains.insert(chains.partition_point(|other| other.len() < chain.len()), chain);
        }
    }
    chains
}

/// The graph with an edge for each chain.
fn skeleton(chains: &[Vec<usize>]) -> Level {
    let corners = corners(chains);
    let mut edges = Vec::new();
    for chain in chains {
        let [a, b] = ends(chain).map(|end| place(&corners, end));
        if a != b {
            edges.push(pack(a.min(b), a.max(b)));
        }
    }
    Level::from_keys(corners.len(), edges)
}

/// Joins the chains that meet two at a time.
fn splice(chains: &mut Vec<Vec<usize>>) {
    for corner in corners(chains) {
        if let [tail, head] = leaving(chains, corner) {
            head.reverse();
            head.extend_from_slice(&tail[1..]);
            chains.remove(0);
        }
    }
}
