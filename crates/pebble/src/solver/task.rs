//! What is left to do in a position, without the nodes that no longer matter.

use std::cmp::Reverse;

use crate::{Level, Position, State};

/// The root of every task.
pub(super) const ROOT: usize = 0;

/// The dark nodes that the root still needs and their lit children, renumbered so that parents
/// come before their children.
///
/// Sound: leaving the clicks on any other dark node out of a win only saves tokens.
pub(super) struct Task {
    pub nodes: Vec<Node>,
    children: Lists,
    parents: Lists,
    /// How many nodes are to be lit.
    pub dark_count: usize,
    /// The crossed nodes that are lit when the root is, within the task or not.
    pub crossed_count: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// Its number in the level.
    pub number: usize,
    pub lit: bool,
    pub crossed: bool,
}

impl Task {
    /// None if the root needs a spent node, or is not dark itself.
    pub fn new(level: &Level, position: &Position) -> Option<Self> {
        let mut is_needed = vec![false; level.node_count()];
        is_needed[level.root()] = true;
        let mut index_of = vec![0; level.node_count()];
        let (mut nodes, mut crossed_count) = (Vec::new(), 0);
        for &number in level.top_down() {
            let (state, needed) = (position.state(number), is_needed[number]);
            let lit = state == State::Lit;
            let crossed = level.marks(number).crossed && number != level.root();
            crossed_count += usize::from(crossed && (lit || needed));
            match state {
                _ if !needed => continue,
                State::Dark => {
                    for &child in level.children(number) {
                        is_needed[child] = true;
                    }
                }
                State::Lit if number != level.root() => {}
                _ => return None,
            }
            index_of[number] = nodes.len() as u32;
            nodes.push(Node { number, lit, crossed });
        }
        let (mut children, mut parents) = (Lists::new(), Lists::new());
        for node in &nodes {
            let below = if node.lit { &[] } else { level.children(node.number) };
            children.items.extend(below.iter().map(|&child| index_of[child]));
            children.end_list();
            let is_waiting =
                |&&parent: &&usize| is_needed[parent] && position.state(parent) == State::Dark;
            let above = level.parents(node.number).iter().filter(is_waiting);
            parents.items.extend(above.map(|&parent| index_of[parent]));
            parents.end_list();
        }
        let dark_count = nodes.iter().filter(|node| !node.lit).count();
        Some(Self { nodes, children, parents, dark_count, crossed_count })
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Its nodes, from the highest number in the level to the lowest.
    pub fn in_written_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.len()).collect();
        order.sort_unstable_by_key(|&index| Reverse(self.nodes[index].number));
        order
    }

    /// Whether `node` can be put out as soon as its one parent is lit.
    pub fn is_private(&self, node: usize) -> bool {
        self.parents(node).len() == 1 && !self.nodes[node].crossed
    }

    #[inline]
    pub fn children(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.children.get(node)
    }

    #[inline]
    pub fn parents(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.parents.get(node)
    }
}

/// A list of nodes for each node, end to end.
struct Lists {
    bounds: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    fn new() -> Self {
        Self { bounds: vec![0], items: Vec::new() }
    }

    fn end_list(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    #[inline]
    fn get(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let range = self.bounds[node] as usize..self.bounds[node + 1] as usize;
        self.items[range].iter().map(|&item| item as usize)
    }
}
