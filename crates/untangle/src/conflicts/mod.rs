//! What is tangled in a drawing, kept up to date while nodes move.

mod fan;
mod matrix;
mod recount;
mod sorted;
mod tally;

use crate::geometry::{crossing_point, edges_meet, left_to_right, on_board};
use crate::{Level, Point};
use fan::{Fan, Scratch};
use recount::Recount;
use tally::{Change, Tally};

/// Up to this many nodes are moved one by one without weighing a recount, which has its own cost.
const FEW_NODES: usize = 4;

/// A drawing and its conflicts, in memory that does not depend on how many there are.
///
/// Every method must be given the level that the drawing was made with. A point beyond
/// [`Point::LIMIT`] is [clamped](Point::clamped). For drawings larger than a page can play, see
/// [`judge`](crate::judge()).
#[derive(Debug, Clone)]
pub struct Conflicts {
    points: Vec<Point>,
    tally: Tally,
}

impl Conflicts {
    /// Finds the conflicts of a drawing.
    ///
    /// # Panics
    ///
    /// Unless there is one point for each node.
    pub fn new(level: &Level, points: &[Point]) -> Self {
        let points = on_board(level.node_count(), points);
        Self { tally: Recount::plan(level, &points).run(level, &points), points }
    }

    /// Moves one node, in time close to linear in the size of the level.
    ///
    /// # Panics
    ///
    /// If there is no such node.
    pub fn move_node(&mut self, level: &Level, node: usize, to: Point) {
        self.move_each(level, &[(node, to.clamped())]);
    }

    /// Moves any number of nodes: one by one, or by counting afresh if that is cheaper.
    ///
    /// # Panics
    ///
    /// Unless there is one point for each node.
    pub fn move_to(&mut self, level: &Level, points: &[Point]) {
        let points = on_board(level.node_count(), points);
        let has_moved = |&(node, to): &(usize, Point)| self.points[node] != to;
        let moves: Vec<_> = points.iter().copied().enumerate().filter(has_moved).collect();
        if moves.len() > FEW_NODES {
            let recount = Recount::plan(level, &points);
            let visits_a_move = 2 * (level.node_count() + level.edge_count()) as u64;
            if recount.visits < moves.len() as u64 * visits_a_move {
                *self = Self { tally: recount.run(level, &points), points };
                return;
            }
        }
        self.move_each(level, &moves);
    }

    fn move_each(&mut self, level: &Level, moves: &[(usize, Point)]) {
        let mut scratch = Scratch::default();
        for &(hub, to) in moves {
            let mut spokes: Vec<u32> = level.incident(hub).map(|edge| edge as u32).collect();
            for (change, point) in [(Change::Remove, self.points[hub]), (Change::Add, to)] {
                self.points[hub] = point;
                let (points, edges) = (&self.points[..], level.packed_edges());
                let (other_nodes, other_edges) = (0..points.len(), 0..edges.len());
                let fan = Fan { points, edges, hub, other_nodes, other_edges, change };
                fan.count(&mut spokes, &mut scratch, &mut self.tally);
            }
        }
    }

    /// Where the nodes are.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// How many pairs of edges cross, touch or overlap, other than at a shared end.
    pub fn crossings(&self) -> u64 {
        self.tally.crossings
    }

    /// Whether the drawing wins: no crossing, no node on a foreign edge, no two nodes on one spot.
    pub fn is_solved(&self) -> bool {
        self.tally.crossings == 0 && self.tally.contacts == 0
    }

    /// Whether any node lies on a foreign edge or on another node, which no goal allows.
    pub fn has_contact(&self) -> bool {
        self.tally.contacts > 0
    }

    /// Whether an edge meets another edge or a foreign node, or has both its ends on one spot.
    pub fn edge_in_conflict(&self, edge: usize) -> bool {
        self.tally.by_edge[edge] > 0
    }

    /// Whether a node is on a foreign edge or on another node.
    pub fn node_in_conflict(&self, node: usize) -> bool {
        self.tally.by_node[node] > 0
    }

    /// Where the first `most` conflicts are: nodes in conflict, then crossings, to the nearest
    /// unit. A spot that several of them share is given once.
    pub fn spots(&self, level: &Level, most: usize) -> Vec<Point> {
        let points = &self.points[..];
        let nodes = (0..points.len()).filter(|&node| self.node_in_conflict(node));
        let mut spots: Vec<Point> = nodes.take(most).map(|node| points[node]).collect();
        let edges = (0..level.edge_count()).filter(|&edge| self.edge_in_conflict(edge));
        let edges: Vec<_> = edges.map(|edge| level.edge(edge)).collect();
        let pairs = edges.iter().enumerate().flat_map(|(rank, &first)| {
            edges[rank + 1..].iter().map(move |&second| (first, second))
        });
        let crossings = pairs.filter(|&(first, second)| edges_meet(points, first, second));
        let segment = |[a, b]: [usize; 2]| [points[a], points[b]];
        // Edges that only touch or overlap do so at a node, which is marked already.
        spots.extend(
            crossings.take(most).filter_map(|(a, b)| crossing_point(segment(a), segment(b))),
        );
        spots.truncate(most);
        let mut spots: Vec<_> = left_to_right(&spots).iter().map(|&i| spots[i as usize]).collect();
        spots.dedup();
        spots
    }
}
