//! The neighbours of every node, in one array.

use graphe_core::Rng;

use crate::Level;

/// The neighbours of node `n` are `neighbours[starts[n]..starts[n + 1]]`.
///
/// Unlike the level's own index, it does not go through edge numbers, which would cost a cache
/// miss for each neighbour, and it can be freed.
pub(super) struct Adjacency {
    pub starts: Vec<u32>,
    pub neighbours: Vec<u32>,
}

impl Adjacency {
    pub fn new(level: &Level) -> Self {
        let mut starts = vec![0; level.node_count() + 1];
        for [low, high] in level.edges() {
            starts[low] += 1;
            starts[high] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each entry is now the end of its node's range, and filling moves it back to the start.
        let mut neighbours = vec![0; total as usize];
        for edge in (0..level.edge_count()).rev() {
            let [low, high] = level.edge(edge);
            for (node, neighbour) in [(low, high), (high, low)] {
                starts[node] -= 1;
                neighbours[starts[node] as usize] = neighbour as u32;
            }
        }
        Self { starts, neighbours }
    }

    /// Puts each node's neighbours in a random order.
    pub fn shuffle(&mut self, rng: &mut Rng) {
        for range in self.starts.windows(2) {
            rng.shuffle(&mut self.neighbours[range[0] as usize..range[1] as usize]);
        }
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn of(&self, node: usize) -> &[u32] {
        &self.neighbours[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}
