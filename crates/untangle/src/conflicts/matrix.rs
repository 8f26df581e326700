//! Counts all the conflicts of a drawing with long edges, 64 pairs at a time.
//!
//! Two edges cross when the line of each separates the ends of the other. So one bit for each
//! node and edge, the side that the node is on, answers for every pair of edges. A node on a line
//! counts as being to its right, which misses some edges that only touch: those are added last.

use super::tally::{Change, Tally};
use crate::geometry::{Vector, edges_meet, left_to_right};
use crate::level::unpack;
use crate::{Level, Point};

const BLOCK: usize = u64::BITS as usize;

/// The largest product of nodes and edges: 16 MiB of bits.
pub(super) const MOST_BITS: u64 = 1 << 27;

struct Matrix<'a> {
    level: &'a Level,
    points: &'a [Point],
    /// For each block of edges and each node, the edges that have the node on their left.
    lefts: Vec<Vec<u64>>,
}

pub(super) fn count(level: &Level, points: &[Point]) -> Tally {
    let mut tally = Tally::new(points.len(), level.edge_count());
    let mut matrix = Matrix { level, points, lefts: Vec::new() };
    let blocks = 0..level.edge_count().div_ceil(BLOCK);
    for block in blocks.clone() {
        matrix.lefts.push(matrix.sides(block, &mut tally));
    }
    for block in blocks {
        matrix.count_crossings(block, &mut tally);
    }
    tally.crossings /= 2;
    matrix.count_piles(&mut tally);
    for node in 0..points.len() {
        if tally.by_node[node] > 0 {
            matrix.count_touching_edges(node, &mut tally);
        }
    }
    tally
}

impl Matrix<'_> {
    fn block(&self, block: usize) -> &[u64] {
        let edges = &self.level.packed_edges()[block * BLOCK..];
        &edges[..edges.len().min(BLOCK)]
    }

    /// The `lefts` of a block. Counts the nodes that are found on its edges.
    fn sides(&self, block: usize, tally: &mut Tally) -> Vec<u64> {
        let origin = Point::default();
        let mut lines = [(Vector::default(), 1); BLOCK];
        for (line, &edge) in lines.iter_mut().zip(self.block(block)) {
            let [a, b] = unpack(edge).map(|node| self.points[node]);
            *line = (a.to(b), a.to(b).cross(origin.to(a)));
        }
        let mut lefts = vec![0; self.points.len()];
        for (node, word) in lefts.iter_mut().enumerate() {
            let point = origin.to(self.points[node]);
            let (mut bit, mut left) = (BLOCK, 0);
            while bit > 0 {
                bit -= 1;
                let (way, offset) = lines[bit % BLOCK];
                let side = way.cross(point);
                left = left << 1 | u64::from(side > offset);
                if side == offset && self.is_on_foreign_edge(node, block * BLOCK + bit) {
                    tally.node_on_edge(Change::Add, node, block * BLOCK + bit);
                }
            }
            *word = left;
        }
        lefts
    }

    #[cold]
    fn is_on_foreign_edge(&self, node: usize, edge: usize) -> bool {
        let [a, b] = self.level.edge(edge);
        node != a && node != b && self.points[node].is_on(self.points[a], self.points[b])
    }

    /// For each edge of `block`, the edges of `lines` whose line separates its ends.
    fn separators(&self, block: usize, lines: usize) -> [u64; BLOCK] {
        let (edges, lefts) = (self.block(block), &self.lefts[lines][..]);
        let mut rows = [0; BLOCK];
        let mut row = 0;
        while row < edges.len() {
            let [a, b] = unpack(edges[row]);
            rows[row] = lefts[a] ^ lefts[b];
            row += 1;
        }
        rows
    }

    /// Adds to every edge those of `block` that cross it.
    fn count_crossings(&self, block: usize, tally: &mut Tally) {
        let mut incident = vec![0_u64; self.points.len()];
        for (bit, &edge) in self.block(block).iter().enumerate() {
            for node in unpack(edge) {
                incident[node] |= 1 << bit;
            }
        }
        let lefts = &self.lefts[block][..];
        for other in 0..self.lefts.len() {
            let (edges, separated) = (self.block(other), transposed(self.separators(block, other)));
            let mut row = 0;
            while row < edges.len() {
                let [a, b] = unpack(edges[row]);
                let crossing =
                    (lefts[a] ^ lefts[b]) & separated[row] & !(incident[a] | incident[b]);
                tally.by_edge[other * BLOCK + row] += crossing.count_ones();
                tally.crossings += u64::from(crossing.count_ones());
                row += 1;
            }
        }
    }

    /// Counts the nodes that share a spot, and the edges without a length.
    fn count_piles(&self, tally: &mut Tally) {
        let nodes = left_to_right(self.points);
        let point = |node: usize| self.points[node];
        for pile in nodes.chunk_by(|&a, &b| point(a as usize) == point(b as usize)) {
            for (rank, &node) in pile.iter().enumerate() {
                tally.by_node[node as usize] += pile.len() as u32 - 1;
                tally.contacts += rank as u64;
            }
        }
        for (edge, [a, b]) in self.level.edges().enumerate() {
            tally.by_edge[edge] += u32::from(point(a) == point(b));
        }
    }

    /// Counts the pairs of edges that the bits missed and whose first contact is at `node`.
    fn count_touching_edges(&self, node: usize, tally: &mut Tally) {
        let level = self.level;
        for under in (0..level.edge_count()).filter(|&edge| self.is_on_foreign_edge(node, edge)) {
            for own in level.incident(node) {
                let ([a, b], [c, d]) = (level.edge(own), level.edge(under));
                let is_first = [(a, under), (b, under), (c, own), (d, own)]
                    .iter()
                    .all(|&(end, edge)| end >= node || !self.is_on_foreign_edge(end, edge));
                let is_counted = ![a, b].iter().any(|&end| end == c || end == d)
                    && self.separates(own, [c, d])
                    && self.separates(under, [a, b]);
                if is_first && !is_counted && edges_meet(self.points, [a, b], [c, d]) {
                    tally.edges_meet(Change::Add, own, under);
                }
            }
        }
    }

    fn separates(&self, edge: usize, [a, b]: [usize; 2]) -> bool {
        let lefts = &self.lefts[edge / BLOCK];
        (lefts[a] ^ lefts[b]) >> (edge % BLOCK) & 1 == 1
    }
}

/// Mirrors a square of bits, by swapping ever smaller quarters.
fn transposed(mut rows: [u64; BLOCK]) -> [u64; BLOCK] {
    let mut size = BLOCK / 2;
    while size > 0 {
        let low_halves = u64::MAX / ((1 << size) + 1);
        let mut row = 0;
        while row < BLOCK {
            let partner = (row + size) % BLOCK;
            let difference = (rows[row] >> size ^ rows[partner]) & low_halves;
            rows[row] ^= difference << size;
            rows[partner] ^= difference;
            row = (row + size + 1) & !size;
        }
        size /= 2;
    }
    rows
}
