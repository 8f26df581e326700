//! Pares a few long paths that are not planar down to a subdivision of K5 or K3,3.

use super::{Adjacency, Tree, is_planar};
use crate::Level;

/// The paths of a subdivision in `obstacle`, whose nodes are ranks of `tree`.
///
/// Its chains are few, so each can be left out in turn, and the test run on what remains with
/// every chain as one edge. By Kuratowski's theorem, what cannot be left out is a subdivision.
pub(super) fn within(obstacle: &Level, tree: &Tree) -> Vec<Vec<usize>> {
    let mut chains = chains(&Adjacency::new(obstacle));
    for index in (0..chains.len()).rev() {
        let chain = chains.remove(index);
        if is_planar(&skeleton(&chains)) {
            chains.push(chain);
        }
    }
    splice(&mut chains);
    for node in chains.iter_mut().flatten() {
        *node = tree.node(*node as u32).name as usize;
    }
    chains
}

pub(super) fn ends(path: &[usize]) -> [usize; 2] {
    [path[0], path[path.len() - 1]]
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
    let all_ends: Vec<usize> = chains.iter().flat_map(|chain| ends(chain)).collect();
    let number = |node| all_ends.iter().take_while(|&&end| end != node).count();
    Level::new(all_ends.len(), chains.iter().map(|chain| ends(chain).map(number)))
        .expect("ends are numbered by their place in the list")
}

/// Joins the chains that meet two at a time.
fn splice(chains: &mut Vec<Vec<usize>>) {
    let all_ends: Vec<usize> = chains.iter().flat_map(|chain| ends(chain)).collect();
    for node in all_ends {
        let mut meeting = (0..chains.len()).filter(|&index| ends(&chains[index]).contains(&node));
        if let (Some(first), Some(second), None) = (meeting.next(), meeting.next(), meeting.next())
        {
            let mut tail = chains.remove(second);
            let head = &mut chains[first];
            if head[0] == node {
                head.reverse();
            }
            if tail[0] != node {
                tail.reverse();
            }
            head.extend(&tail[1..]);
        }
    }
}
