//! The part of a level that is measured: all of it, unless it is large.

use crate::Level;

const MOST_NODES: usize = 128;
/// More than a planar sample can have.
const MOST_EDGES: usize = 3 * MOST_NODES;
const UNREACHABLE: u32 = u32::MAX;

/// The length of an ordinary edge.
pub(super) const EDGE: i64 = 1 << 10;

/// A small graph, and the distance between any two of its nodes.
pub(super) struct Sample {
    pub nodes: usize,
    pub edges: Vec<[usize; 2]>,
    distances: Vec<u32>,
}

impl Sample {
    /// The first nodes that a breadth-first search meets, and the edges between them.
    pub fn new(level: &Level) -> Self {
        let nodes = level.node_count().min(MOST_NODES);
        let mut met = Vec::new();
        let mut edges = Vec::new();
        for rank in 0..nodes {
            if met.len() == rank {
                met.extend((0..).find(|node| !met.contains(node)));
            }
            for neighbour in level.neighbours(met[rank]) {
                if met.len() == nodes {
                    break;
                } else if !met.contains(&neighbour) {
                    met.push(neighbour);
                }
            }
            for earlier in 0..rank {
                if level.edge_between(met[earlier], met[rank]).is_some() {
                    edges.push([earlier, rank]);
                }
            }
        }
        edges.truncate(MOST_EDGES);
        Self { nodes, distances: distances(nodes, &edges), edges }
    }

    /// The length of the shortest path between two nodes, if there is one.
    pub fn distance(&self, a: usize, b: usize) -> Option<i64> {
        let distance = self.distances[a * self.nodes + b];
        (distance != UNREACHABLE).then_some(distance.into())
    }
}

/// Floyd and Warshall's table. Only six equal edges fit around a node, so those of a hub are longer
/// in proportion. Otherwise the rim of a plain wheel would crumple.
fn distances(nodes: usize, edges: &[[usize; 2]]) -> Vec<u32> {
    let mut degrees = vec![0; nodes];
    for &end in edges.as_flattened() {
        degrees[end] += 1;
    }
    let mut table = vec![UNREACHABLE; nodes * nodes];
    for &[a, b] in edges {
        let length = EDGE * degrees[a].max(degrees[b]).max(6) / 6;
        table[a * nodes + b] = length as u32;
        table[b * nodes + a] = length as u32;
    }
    for via in 0..nodes {
        table[via * nodes + via] = 0;
        for from in 0..nodes {
            for to in 0..nodes {
                let detour = table[from * nodes + via].saturating_add(table[via * nodes + to]);
                table[from * nodes + to] = table[from * nodes + to].min(detour);
            }
        }
    }
    table
}
