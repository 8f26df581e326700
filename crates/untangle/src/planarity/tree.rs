//! The depth-first search, which ranks the nodes and splits the edges into tree and back edges.

use super::{Adjacency, NONE};

/// A depth-first forest. Nodes go by rank, so an ancestor is less than its descendants.
pub(super) struct Tree {
    pub nodes: Vec<TreeNode>,
    /// Each back edge's lower end, then the next back edge to the same ancestor.
    back_edges: Vec<[u32; 2]>,
}

#[derive(Clone, Copy)]
pub(super) struct TreeNode {
    /// The node's number in the level.
    pub name: u32,
    pub parent: u32,
    pub next_sibling: u32,
    /// The least ancestor that a back edge of this node reaches, or else the node.
    pub reach: u32,
    /// The least `reach` of this node and its descendants.
    pub lowpoint: u32,
    first_back_edge: u32,
}

impl Tree {
    pub fn new(adjacency: &Adjacency, first_root: usize) -> Self {
        let count = adjacency.node_count();
        let mut tree = Self {
            nodes: Vec::with_capacity(count),
            back_edges: Vec::with_capacity(adjacency.neighbours.len() / 2),
        };
        let mut ranks = vec![NONE; count];
        // The nodes still to visit, each with the rank of a neighbour. The latest mention wins.
        let mut pending = Vec::new();
        for root in (first_root..count).chain(0..first_root) {
            pending.push([root as u32, NONE]);
            while let Some([name, parent]) = pending.pop() {
                if ranks[name as usize] == NONE {
                    tree.visit(name, parent, adjacency, &mut ranks, &mut pending);
                }
            }
        }
        tree.gather_children();
        tree
    }

    /// The neighbours that have a rank when a node is first met are exactly its ancestors.
    fn visit(
        &mut self,
        name: u32,
        parent: u32,
        adjacency: &Adjacency,
        ranks: &mut [u32],
        pending: &mut Vec<[u32; 2]>,
    ) {
        let rank = self.nodes.len() as u32;
        ranks[name as usize] = rank;
        let mut reach = rank;
        for &neighbour in adjacency.of(name as usize).iter().rev() {
            let ancestor = ranks[neighbour as usize];
            if ancestor == NONE {
                pending.push([neighbour, rank]);
            } else if ancestor != parent {
                reach = reach.min(ancestor);
                let first = &mut self.nodes[ancestor as usize].first_back_edge;
                let next = std::mem::replace(first, self.back_edges.len() as u32);
                self.back_edges.push([rank, next]);
            }
        }
        self.nodes.push(TreeNode {
            name,
            parent,
            next_sibling: NONE,
            reach,
            lowpoint: reach,
            first_back_edge: NONE,
        });
    }

    fn gather_children(&mut self) {
        let mut first_children = vec![NONE; self.nodes.len()];
        for child in (0..self.nodes.len()).rev() {
            let TreeNode { parent, lowpoint, .. } = self.nodes[child];
            if let Some(above) = self.nodes.get_mut(parent as usize) {
                above.lowpoint = above.lowpoint.min(lowpoint);
                self.nodes[child].next_sibling =
                    std::mem::replace(&mut first_children[parent as usize], child as u32);
            }
        }
    }

    #[inline(always)]
    pub fn node(&self, node: u32) -> &TreeNode {
        &self.nodes[node as usize]
    }

    pub fn first_child(&self, node: u32) -> u32 {
        let next = self.nodes.get(node as usize + 1);
        if next.is_some_and(|next| next.parent == node) { node + 1 } else { NONE }
    }

    /// The descendants that a back edge joins to `ancestor`.
    #[inline(always)]
    pub fn back_edges_to(&self, ancestor: u32) -> impl Iterator<Item = u32> {
        let mut edge = self.node(ancestor).first_back_edge;
        std::iter::from_fn(move || {
            let &[descendant, next] = self.back_edges.get(edge as usize)?;
            edge = next;
            Some(descendant)
        })
    }
}
