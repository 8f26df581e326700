//! The depth-first search, which ranks the nodes and splits the edges into tree and back edges.

use std::hint::black_box;

use super::adjacency::Adjacency;

/// No node, or the end of a list. It compares above every node.
pub(super) const NONE: u32 = u32::MAX;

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

/// A search under way.
struct Search<'a> {
    neighbours: &'a [u32],
    /// By name, and one more to end the last node's neighbours.
    entries: Vec<Entry>,
    /// The nodes still to visit, each with the rank of a neighbour. The latest mention wins.
    pending: Vec<[u32; 2]>,
    tree: Tree,
}

/// Side by side, because a large level that is numbered at random pays a cache miss for each.
struct Entry {
    rank: u32,
    first_neighbour: u32,
}

impl Search<'_> {
    fn explore(&mut self, root: u32) {
        self.pending.push([root, NONE]);
        while let Some([name, parent]) = self.pending.pop() {
            if self.entries[name as usize].rank == NONE {
                self.visit(name, parent);
            }
        }
    }

    /// The neighbours that have a rank when a node is first met are exactly its ancestors.
    fn visit(&mut self, name: u32, parent: u32) {
        let Self { neighbours, entries, pending, tree } = self;
        let rank = tree.nodes.len() as u32;
        entries[name as usize].rank = rank;
        let [start, end] = [name, name + 1].map(|name| entries[name as usize].first_neighbour);
        let neighbours_here = &neighbours[start as usize..end as usize];
        // Touching all that comes next, with no branch in between, lets the cache misses overlap.
        let touch = |&next: &u32| neighbours[entries[next as usize].first_neighbour as usize];
        black_box(neighbours_here.iter().map(touch).fold(0, |all, one| all ^ one));

        let mut reach = rank;
        for &neighbour in neighbours_here.iter().rev() {
            let ancestor = entries[neighbour as usize].rank;
            if ancestor == NONE {
                pending.push([neighbour, rank]);
            } else if ancestor != parent {
                reach = reach.min(ancestor);
                let first = &mut tree.nodes[ancestor as usize].first_back_edge;
                let next = std::mem::replace(first, tree.back_edges.len() as u32);
                tree.back_edges.push([rank, next]);
            }
        }
        tree.nodes.push(TreeNode {
            name,
            parent,
            next_sibling: NONE,
            reach,
            lowpoint: reach,
            first_back_edge: NONE,
        });
    }
}

impl Tree {
    pub fn new(adjacency: &Adjacency, first_root: usize) -> Self {
        let Adjacency { starts, neighbours } = adjacency;
        let count = adjacency.node_count();
        let entry = |&first_neighbour| Entry { rank: NONE, first_neighbour };
        let mut search = Search {
            neighbours,
            entries: starts.iter().map(entry).collect(),
            pending: Vec::new(),
            tree: Self {
                nodes: Vec::with_capacity(count),
                back_edges: Vec::with_capacity(neighbours.len() / 2),
            },
        };
        for root in (first_root..count).chain(0..first_root) {
            search.explore(root as u32);
        }
        search.tree.gather_children();
        search.tree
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

    pub fn node(&self, node: u32) -> &TreeNode {
        &self.nodes[node as usize]
    }

    pub fn first_child(&self, node: u32) -> u32 {
        let next = self.nodes.get(node as usize + 1);
        if next.is_some_and(|next| next.parent == node) { node + 1 } else { NONE }
    }

    /// The descendants that a back edge joins to `ancestor`.
    pub fn back_edges_to(&self, ancestor: u32) -> impl Iterator<Item = u32> {
        let mut edge = self.node(ancestor).first_back_edge;
        std::iter::from_fn(move || {
            let &[descendant, next] = self.back_edges.get(edge as usize)?;
            edge = next;
            Some(descendant)
        })
    }
}
