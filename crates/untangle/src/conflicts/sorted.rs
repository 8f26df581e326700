//! Counts all the conflicts of a drawing with short edges, from left to right.
//!
//! Each node is the hub of the edges that leave it to the right, and is tested against the edges
//! that start before those end. So each pair is met once, and short edges meet few others.

use std::ops::Range;

use super::fan::{Fan, Scratch};
use super::tally::{Change, Tally};
use crate::geometry::ranks;
use crate::level::pack;
use crate::{Level, Point};

/// A drawing renumbered: nodes from left to right, and edges by their left end.
pub(super) struct Sorted {
    points: Vec<Point>,
    edges: Vec<u64>,
    /// Where each node's rightward edges start in `edges`, then where the last ones end.
    starts: Vec<usize>,
    /// For each node, how many nodes are not to the right of both it and its neighbours.
    reaches: Vec<usize>,
    /// For each node, how many nodes its own edges and those of earlier nodes span.
    spans: Vec<usize>,
    level_nodes: Vec<u32>,
    level_edges: Vec<u32>,
}

impl Sorted {
    pub fn new(level: &Level, points: &[Point], level_nodes: Vec<u32>) -> Self {
        let ranks = ranks(&level_nodes);
        let points: Vec<_> = level_nodes.iter().map(|&node| points[node as usize]).collect();
        let (mut edges, mut level_edges) = (Vec::new(), Vec::new());
        let (mut starts, mut reaches, mut spans) = (vec![0], Vec::new(), Vec::new());
        for (left, &node) in level_nodes.iter().enumerate() {
            let mut farthest = left;
            for edge in level.incident(node as usize) {
                let right = ranks[level.other_end(edge, node as usize)] as usize;
                if right > left {
                    edges.push(pack(left, right));
                    level_edges.push(edge as u32);
                    farthest = farthest.max(right);
                }
            }
            starts.push(edges.len());
            reaches.push(points.partition_point(|&point| point <= points[farthest]));
            spans.push(spans.last().copied().unwrap_or(0).max(farthest + 1));
        }
        Self { points, edges, starts, reaches, spans, level_nodes, level_edges }
    }

    /// The nodes and the edges that `hub` is tested against.
    fn others(&self, hub: usize) -> [Range<usize>; 2] {
        let reach = self.reaches[hub];
        [hub + 1..self.spans[reach - 1], self.starts[hub + 1]..self.starts[reach]]
    }

    /// How many times counting will look at a node or an edge.
    pub fn visits(&self) -> u64 {
        let visits = |[nodes, edges]: [Range<usize>; 2]| (nodes.len() + edges.len()) as u64;
        (0..self.points.len()).map(|hub| visits(self.others(hub))).sum()
    }

    pub fn count(&self) -> Tally {
        let Self { points, edges, .. } = self;
        let mut tally = Tally::new(points.len(), edges.len());
        let (mut scratch, mut spokes) = (Scratch::default(), Vec::new());
        for hub in 0..points.len() {
            let [other_nodes, other_edges] = self.others(hub);
            spokes.clear();
            spokes.extend(self.starts[hub] as u32..self.starts[hub + 1] as u32);
            let fan = Fan { points, edges, hub, other_nodes, other_edges, change: Change::Add };
            fan.count(&mut spokes, &mut scratch, &mut tally);
        }
        self.renumber(&tally)
    }

    /// Puts the counts of `tally` under the level's own numbers.
    fn renumber(&self, tally: &Tally) -> Tally {
        let restore = |counts: &[u32], numbers: &[u32]| {
            ranks(numbers).iter().map(|&rank| counts[rank as usize]).collect()
        };
        Tally {
            by_edge: restore(&tally.by_edge, &self.level_edges),
            by_node: restore(&tally.by_node, &self.level_nodes),
            ..*tally
        }
    }
}
