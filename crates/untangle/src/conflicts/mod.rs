//! What is tangled in a drawing, kept up to date while nodes move.

use crate::geometry::{edges_meet, meeting_point};
use crate::{Level, Point};

/// A drawing and its conflicts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conflicts {
    points: Vec<Point>,
    crossings: u64,
    edges: Vec<bool>,
    nodes: Vec<bool>,
    spots: Vec<Point>,
}

impl Conflicts {
    /// Finds the conflicts of a drawing.
    pub fn new(level: &Level, points: &[Point]) -> Self {
        let (mut edges, mut nodes) = (vec![false; level.edge_count()], vec![false; points.len()]);
        let (mut crossings, mut spots) = (0, Vec::new());
        for (i, first) in level.edges().enumerate() {
            for (j, second) in level.edges().enumerate().take(i) {
                if edges_meet(points, first, second) {
                    (edges[i], edges[j], crossings) = (true, true, crossings + 1);
                    if spots.len() < 100 {
                        spots.push(meeting_point(
                            first.map(|n| points[n]),
                            second.map(|n| points[n]),
                        ));
                    }
                }
            }
            for (node, point) in points.iter().enumerate() {
                if !first.contains(&node) && point.is_on(points[first[0]], points[first[1]]) {
                    (edges[i], nodes[node]) = (true, true);
                }
            }
        }
        for (node, &point) in points.iter().enumerate() {
            nodes[node] |= points.iter().filter(|&&other| other == point).count() > 1;
            spots.extend(nodes[node].then_some(point));
        }
        Self { points: points.to_vec(), crossings, edges, nodes, spots }
    }

    /// Moves one node.
    pub fn move_node(&mut self, level: &Level, node: usize, to: Point) {
        self.points[node] = to;
        *self = Self::new(level, &self.points);
    }

    /// Moves any number of nodes.
    pub fn move_to(&mut self, level: &Level, points: &[Point]) {
        *self = Self::new(level, points);
    }

    /// Where the nodes are.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// How many pairs of edges cross, touch or overlap, other than at a shared end.
    pub fn crossings(&self) -> u64 {
        self.crossings
    }

    /// Whether the drawing wins.
    pub fn is_solved(&self) -> bool {
        self.spots.is_empty()
    }

    /// Whether an edge meets another edge or a foreign node.
    pub fn edge_in_conflict(&self, edge: usize) -> bool {
        self.edges[edge]
    }

    /// Whether a node is on a foreign edge or on another node.
    pub fn node_in_conflict(&self, node: usize) -> bool {
        self.nodes[node]
    }

    /// Where the first conflicts are.
    pub fn spots(&self, _level: &Level, most: usize) -> Vec<Point> {
        self.spots.iter().copied().take(most).collect()
    }
}
