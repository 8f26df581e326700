//! Finds the conflicts of one node, the hub, and of its edges, the spokes.
//!
//! The spokes are sorted by angle. Seen from the hub, another edge then covers a run of them, and
//! meets those that reach its line. A hub with thousands of spokes thus costs little more than
//! one with six, plus its crossings.
//!
//! The inner loops are `while` loops over indices, which stay fast when compiled for size.

use std::ops::Range;

use super::tally::{Change, Tally};
use crate::Point;
use crate::geometry::{Vector, edges_meet};
use crate::level::unpack;

/// A hub, and what it is tested against.
pub(super) struct Fan<'a> {
    pub points: &'a [Point],
    /// Every edge, packed.
    pub edges: &'a [u64],
    pub hub: usize,
    /// Includes the ends of `other_edges` and the tips of the spokes.
    pub other_nodes: Range<usize>,
    /// May include the spokes, which are skipped.
    pub other_edges: Range<usize>,
    pub change: Change,
}

/// Memory that one count leaves to the next.
#[derive(Debug, Clone, Default)]
pub(super) struct Scratch {
    /// The spokes that have a length, by angle, twice over so that no run wraps around.
    spokes: Vec<Spoke>,
    /// One for each node.
    bearings: Vec<Bearing>,
}

#[derive(Debug, Clone, Copy)]
struct Spoke {
    way: Vector,
    tip: u32,
    edge: u32,
    crossings: u32,
}

/// A node as the hub sees it.
#[derive(Debug, Clone, Copy, Default)]
struct Bearing {
    way: Vector,
    /// The spokes `first..end` point straight at the node, and those before have a smaller angle.
    first: u32,
    end: u32,
    /// The number of spokes if the node is in the second half of the turn, otherwise 0.
    lap: u32,
}

impl Fan<'_> {
    /// Changes `tally` by every conflict of the hub and of `spokes`, which are edges of the hub.
    pub fn count(&self, spokes: &mut [u32], scratch: &mut Scratch, tally: &mut Tally) {
        spokes.sort_unstable_by(|&a, &b| self.way(a as usize).compare_angle(self.way(b as usize)));
        scratch.spokes.clear();
        scratch.bearings.resize(self.points.len(), Bearing::default());
        for &edge in &*spokes {
            let (way, tip) = (self.way(edge as usize), self.tip(edge as usize) as u32);
            if way.is_null() {
                self.change.apply(&mut tally.by_edge[edge as usize], 1);
            } else {
                scratch.spokes.push(Spoke { way, tip, edge, crossings: 0 });
            }
        }
        self.count_nodes(spokes, scratch, tally);
        self.count_overlapping_spokes(scratch, tally);
        scratch.spokes.extend_from_within(..);
        self.count_edges(spokes, scratch, tally);
        for spoke in &scratch.spokes {
            self.change.apply(&mut tally.by_edge[spoke.edge as usize], spoke.crossings);
            self.change.apply_to_total(&mut tally.crossings, spoke.crossings.into());
        }
    }

    fn tip(&self, spoke: usize) -> usize {
        let [a, b] = unpack(self.edges[spoke]);
        a ^ b ^ self.hub
    }

    fn way(&self, spoke: usize) -> Vector {
        self.points[self.hub].to(self.points[self.tip(spoke)])
    }

    /// Takes the bearing of every node, and counts those that are on a spoke or on the hub.
    fn count_nodes(&self, all_spokes: &[u32], scratch: &mut Scratch, tally: &mut Tally) {
        let (spokes, bearings) = (&scratch.spokes[..], &mut scratch.bearings[..]);
        let first_half = spokes.partition_point(|spoke| !spoke.way.is_in_second_half());
        let centre = self.points[self.hub];
        let mut node = self.other_nodes.start;
        while node < self.other_nodes.end {
            let way = centre.to(self.points[node]);
            let (mut first, half_end, lap) = if way.is_in_second_half() {
                (first_half, spokes.len(), spokes.len() as u32)
            } else {
                (0, first_half, 0)
            };
            let mut size = half_end - first;
            while size > 1 {
                first += size / 2 * usize::from(spokes[first + size / 2].way.cross(way) > 0);
                size -= size / 2;
            }
            first += usize::from(size > 0 && spokes[first].way.cross(way) > 0);
            let mut end = first;
            if way.is_null() {
                self.count_node_on_hub(node, all_spokes, tally);
            } else {
                while end < half_end && spokes[end].way.cross(way) == 0 {
                    let spoke = &spokes[end];
                    if spoke.tip as usize != node && way.dot(way) <= way.dot(spoke.way) {
                        tally.node_on_edge(self.change, node, spoke.edge as usize);
                    }
                    end += 1;
                }
            }
            bearings[node] = Bearing { way, first: first as u32, end: end as u32, lap };
            node += 1;
        }
    }

    #[cold]
    fn count_node_on_hub(&self, node: usize, spokes: &[u32], tally: &mut Tally) {
        if node == self.hub {
            return;
        }
        tally.node_on_node(self.change, node, self.hub);
        for &spoke in spokes {
            if self.tip(spoke as usize) != node {
                tally.node_on_edge(self.change, node, spoke as usize);
            }
        }
    }

    fn count_overlapping_spokes(&self, scratch: &Scratch, tally: &mut Tally) {
        for (rank, spoke) in scratch.spokes.iter().enumerate() {
            let Bearing { first, end, .. } = scratch.bearings[spoke.tip as usize];
            self.change.apply(&mut tally.by_edge[spoke.edge as usize], end - first - 1);
            self.change.apply_to_total(&mut tally.crossings, rank as u64 - u64::from(first));
        }
    }

    /// Leaves each spoke's own count in the spoke.
    fn count_edges(&self, all_spokes: &[u32], scratch: &mut Scratch, tally: &mut Tally) {
        let (spokes, bearings) = (&mut scratch.spokes[..], &scratch.bearings[..]);
        let mut edge = self.other_edges.start;
        while edge < self.other_edges.end {
            let [a, b] = unpack(self.edges[edge]);
            let turn = bearings[a].way.cross(bearings[b].way);
            if turn == 0 {
                self.count_edge_in_line(edge, all_spokes, tally);
            } else {
                // A swap without a branch, which would be a coin toss.
                let swap = (a ^ b) & (turn >> 63) as usize;
                let (from, to) = (&bearings[a ^ swap], &bearings[b ^ swap]);
                let (mut rank, end) =
                    (from.first as usize, (to.end + (from.lap & !to.lap)) as usize);
                if rank < end {
                    let along = Vector { x: to.way.x - from.way.x, y: to.way.y - from.way.y };
                    let mut crossings = 0;
                    while rank < end {
                        let spoke = &mut spokes[rank];
                        let is_foreign = (spoke.tip as usize != a) & (spoke.tip as usize != b);
                        let meets = u32::from(is_foreign & (spoke.way.cross(along) >= turn.abs()));
                        spoke.crossings += meets;
                        crossings += meets;
                        rank += 1;
                    }
                    self.change.apply(&mut tally.by_edge[edge], crossings);
                }
            }
            edge += 1;
        }
    }

    /// Counts an edge whose line runs through the hub.
    #[cold]
    fn count_edge_in_line(&self, edge: usize, spokes: &[u32], tally: &mut Tally) {
        let ends @ [a, b] = unpack(self.edges[edge]);
        if a == self.hub || b == self.hub {
            return;
        }
        if self.points[self.hub].is_on(self.points[a], self.points[b]) {
            tally.node_on_edge(self.change, self.hub, edge);
        }
        for &spoke in spokes {
            if edges_meet(self.points, ends, unpack(self.edges[spoke as usize])) {
                tally.edges_meet(self.change, edge, spoke as usize);
            }
        }
    }
}
