//! The proof that a level can be won.

use std::ops::Range;

use super::port::Port;
use super::rotations::Rotations;
use super::tree::{NONE, Tree};

/// The order of the edges around each node, in some drawing without a crossing.
#[derive(Debug, Clone)]
pub struct Embedding {
    /// Where each node's neighbours are.
    ranges: Vec<Range<u32>>,
    neighbours: Vec<u32>,
}

impl Embedding {
    pub(super) fn new(tree: &Tree, rotations: &Rotations) -> Self {
        let sides = rotations.sides(tree);
        let mut ranges = vec![0..0; sides.len()];
        let mut neighbours = Vec::with_capacity(rotations.arc_count());
        for (node, &side) in (0..).zip(&sides) {
            let start = neighbours.len() as u32;
            let mut append = |port| {
                let targets = rotations.around(port).map(|arc| rotations.target(arc));
                neighbours.extend(targets.map(|target| tree.node(target).name));
            };
            append(Port::of_node(node, side));
            // The blocks that still hang from a cut node fit side by side in any of its faces.
            let mut child = tree.first_child(node);
            while child != NONE {
                append(Port::of_root(child, sides[child as usize]));
                child = tree.node(child).next_sibling;
            }
            ranges[tree.node(node).name as usize] = start..neighbours.len() as u32;
        }
        Self { ranges, neighbours }
    }

    /// The neighbours of `node` in cyclic order. The order turns the same way around every node.
    ///
    /// # Panics
    ///
    /// If there is no such node.
    pub fn around(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let Range { start, end } = self.ranges[node];
        self.neighbours[start as usize..end as usize].iter().map(|&neighbour| neighbour as usize)
    }
}
