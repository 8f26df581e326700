//! A level in the making.

use graphe_core::Rng;

use crate::{Level, Marks};

/// Nodes numbered from the root down, which is how they are drawn up. A level counts the other way.
#[derive(Clone)]
pub(super) struct Sketch {
    nodes: Vec<(Vec<usize>, Marks)>,
}

impl Sketch {
    pub fn new(nodes: usize) -> Self {
        Self { nodes: vec![Default::default(); nodes] }
    }

    /// `child` must have a higher number than `parent`.
    pub fn link(&mut self, parent: usize, child: usize) {
        let children = &mut self.nodes[parent].0;
        if let Err(place) = children.binary_search(&child) {
            children.insert(place, child);
        }
    }

    pub fn is_leaf(&self, node: usize) -> bool {
        self.nodes[node].0.is_empty()
    }

    /// Crosses a few nodes, in the lower two thirds: next to the root a cross changes little.
    pub fn cross_some(&mut self, rng: &mut Rng) {
        let count = self.nodes.len();
        for node in self.pick((count / 3..count).collect(), rng) {
            self.nodes[node].1.crossed = true;
        }
    }

    /// Lights a few leaves. Any other node would leave its children with no use.
    pub fn light_some(&mut self, rng: &mut Rng) {
        let leaves = (0..self.nodes.len()).filter(|&node| self.is_leaf(node));
        for node in self.pick(leaves.collect(), rng) {
            self.nodes[node].1.lit = true;
        }
    }

    fn pick(&self, mut among: Vec<usize>, rng: &mut Rng) -> Vec<usize> {
        rng.shuffle(&mut among);
        among.truncate((1 + self.nodes.len() / 20 + rng.below(2)).min(among.len().div_ceil(2)));
        among
    }

    pub fn finish(&self) -> Level {
        self.numbered(&(0..self.nodes.len()).rev().collect::<Vec<_>>())
    }

    /// Makes the level, with every node but the root numbered at random.
    pub fn finish_shuffled(&self, rng: &mut Rng) -> Level {
        let mut numbers: Vec<usize> = (0..self.nodes.len()).rev().collect();
        rng.shuffle(&mut numbers[1..]);
        self.numbered(&numbers)
    }

    fn numbered(&self, numbers: &[usize]) -> Level {
        let mut nodes = vec![Default::default(); numbers.len()];
        for ((children, marks), &number) in self.nodes.iter().zip(numbers) {
            nodes[number] = (children.iter().rev().map(|&child| numbers[child]).collect(), *marks);
        }
        acyclic(nodes)
    }
}

pub(super) fn acyclic(nodes: Vec<(Vec<usize>, Marks)>) -> Level {
    Level::new(nodes).expect("links that only go down make no cycle")
}
