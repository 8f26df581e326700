//! Adds the back edges to the tree, from the last node to the first, keeping the drawing planar.
//!
//! What is drawn so far is a forest of *blocks* (biconnected components). A block hangs from a
//! *root*, a stand-in for its top node, until an edge closes a cycle through that node and the two
//! are merged. While the edges to node `v` are added, a node is *pertinent* if it, or a block that
//! hangs from it, has one of them, and *active* if it has an edge to above `v` in the same way.
//! Active nodes must stay on the outer face of their block.

use super::port::Port;
use super::rotations::Rotations;
use super::tree::{NONE, Tree};

/// A node, and the root above it.
#[derive(Clone, Copy)]
struct State {
    /// Where each of the four ports leads. Links skip nodes that will never matter again.
    links: [Port; 4],
    /// The last `v` whose climbs passed the node, and the root.
    climbed: [u32; 2],
    /// The children whose blocks are pertinent, active ones last, chained by `next_block`.
    first_block: u32,
    last_block: u32,
    next_block: u32,
    /// No earlier child makes the node active.
    active_child: u32,
    /// Whether its edge to `v` is still to add.
    has_edge: bool,
    /// Whether the root has been merged with the parent.
    is_merged: bool,
}

/// The block in which an edge could not be added, by the child of its root.
#[derive(Clone, Copy)]
pub(super) struct Blocked(pub u32);

pub(super) struct Embedder<'a> {
    pub tree: &'a Tree,
    /// The node whose back edges are being added: `v`.
    pub current: u32,
    states: Vec<State>,
    /// The way down to the next edge: where each cut node was entered, and its block's root left.
    descent: Vec<[Port; 2]>,
    edges_left: u32,
    rotations: Option<Rotations>,
}

impl<'a> Embedder<'a> {
    /// Keeps only the outer faces, which is enough for a yes or a no.
    pub fn for_verdict(tree: &'a Tree) -> Self {
        let state = |node| State {
            links: [
                Port::of_root(node, 1),
                Port::of_root(node, 0),
                Port::of_node(node, 1),
                Port::of_node(node, 0),
            ],
            climbed: [NONE; 2],
            first_block: NONE,
            last_block: NONE,
            next_block: NONE,
            active_child: tree.first_child(node),
            has_edge: false,
            is_merged: false,
        };
        let states = (0..tree.nodes.len() as u32).map(state).collect();
        Self { tree, current: NONE, states, descent: Vec::new(), edges_left: 0, rotations: None }
    }

    /// Also keeps the order of the edges around each node.
    pub fn for_proof(tree: &'a Tree) -> Self {
        Self { rotations: Some(Rotations::new(tree)), ..Self::for_verdict(tree) }
    }

    pub fn rotations(&self) -> &Rotations {
        self.rotations.as_ref().expect("only an embedder for a proof is asked for one")
    }

    pub fn into_rotations(self) -> Rotations {
        self.rotations.expect("only an embedder for a proof is asked for one")
    }

    pub fn run(&mut self) -> Result<(), Blocked> {
        let tree = self.tree;
        for current in (0..self.states.len() as u32).rev() {
            self.current = current;
            for descendant in tree.back_edges_to(current) {
                self.climb(descendant);
            }
            while self.state(current).first_block != NONE {
                let child = self.pop_block(current);
                for side in 0..2 {
                    self.walk_down(Port::of_root(child, side))?;
                }
            }
            if self.edges_left > 0 {
                return Err(self.block_with_edge_left());
            }
        }
        Ok(())
    }

    /// Makes pertinent the blocks between `descendant` and `v`.
    ///
    /// Going round each block both ways at once costs no more than twice its shorter side, which
    /// the new edge is about to take off the outer face.
    fn climb(&mut self, descendant: u32) {
        self.state_mut(descendant).has_edge = true;
        self.edges_left += 1;
        let mut node = descendant;
        while node != self.current
            && let Some(child) = self.find_new_root(node)
        {
            node = self.tree.node(child).parent;
            self.push_block(node, child);
        }
    }

    /// The root of the block of `node`, unless an earlier climb has been this way.
    fn find_new_root(&mut self, node: u32) -> Option<u32> {
        let current = self.current;
        let mut ports = [Port::of_node(node, 0), Port::of_node(node, 1)];
        loop {
            if ports.iter().any(|&port| *self.climbed(port) == current) {
                return None;
            }
            for port in ports {
                *self.climbed(port) = current;
            }
            if let Some(root) = ports.iter().find(|port| port.is_root()) {
                return Some(root.node());
            }
            ports = [self.link(ports[0].opposite()), self.link(ports[1].opposite())];
        }
    }

    /// Adds edges along one side of a block of `v`, as far as the first node that must stay outside.
    fn walk_down(&mut self, root: Port) -> Result<(), Blocked> {
        let mut port = self.link(root);
        while !port.is_root() {
            let node = port.node();
            if self.state(node).has_edge {
                self.add_edge(root, port);
            }
            let child = self.state(node).first_block;
            if child != NONE {
                let exit = self.choose_side(child)?;
                self.descent.push([port, exit]);
                port = self.link(exit);
            } else if self.is_active(node) {
                self.join(root, port);
                break;
            } else {
                port = self.link(port.opposite());
            }
        }
        Ok(())
    }

    /// The way into a pertinent block: towards a pertinent node, if possible one that is not active.
    fn choose_side(&mut self, child: u32) -> Result<Port, Blocked> {
        let mut choice = Err(Blocked(child));
        for exit in [Port::of_root(child, 1), Port::of_root(child, 0)] {
            let node = self.link(exit).node();
            if self.is_pertinent(node) {
                if !self.is_active(node) {
                    return Ok(exit);
                }
                choice = Ok(exit);
            }
        }
        choice
    }

    /// Merges the blocks on the way down, and closes the cycle.
    fn add_edge(&mut self, root: Port, port: Port) {
        while let Some([entry, exit]) = self.descent.pop() {
            self.join(entry, self.link(exit.opposite()));
            self.pop_block(entry.node());
            self.state_mut(exit.node()).is_merged = true;
            if let Some(rotations) = &mut self.rotations {
                rotations.merge(entry, exit);
            }
        }
        self.join(root, port);
        self.state_mut(port.node()).has_edge = false;
        self.edges_left -= 1;
        if let Some(rotations) = &mut self.rotations {
            rotations.add_edge(root, port, self.current);
        }
    }

    fn block_with_edge_left(&self) -> Blocked {
        let mut node = self.current;
        while !self.has_edge(node) {
            node += 1;
        }
        while self.tree.node(node).parent != self.current {
            node = self.tree.node(node).parent;
        }
        Blocked(node)
    }

    fn push_block(&mut self, node: u32, child: u32) {
        let State { first_block, last_block, .. } = *self.state(node);
        if first_block != NONE && self.tree.node(child).lowpoint < self.current {
            self.state_mut(child).next_block = NONE;
            self.state_mut(last_block).next_block = child;
            self.state_mut(node).last_block = child;
        } else {
            self.state_mut(child).next_block = first_block;
            self.state_mut(node).first_block = child;
            if first_block == NONE {
                self.state_mut(node).last_block = child;
            }
        }
    }

    fn pop_block(&mut self, node: u32) -> u32 {
        let child = self.state(node).first_block;
        self.state_mut(node).first_block = self.state(child).next_block;
        child
    }

    /// The child of a pertinent block that hangs from `node`: an active one, if there is one.
    pub fn last_block(&self, node: u32) -> Option<u32> {
        let state = self.state(node);
        (state.first_block != NONE).then_some(state.last_block)
    }

    pub fn has_edge(&self, node: u32) -> bool {
        self.state(node).has_edge
    }

    pub fn is_pertinent(&self, node: u32) -> bool {
        self.state(node).has_edge || self.state(node).first_block != NONE
    }

    pub fn is_active(&mut self, node: u32) -> bool {
        self.tree.node(node).reach < self.current || self.active_child(node) != NONE
    }

    /// A child whose block hangs from `node` and makes it active. One passed over never will.
    pub fn active_child(&mut self, node: u32) -> u32 {
        let mut child = self.state(node).active_child;
        while child != NONE
            && (self.state(child).is_merged || self.tree.node(child).lowpoint >= self.current)
        {
            child = self.tree.node(child).next_sibling;
        }
        self.state_mut(node).active_child = child;
        child
    }

    /// The port by which the next node is entered, on leaving by `port`.
    pub fn link(&self, port: Port) -> Port {
        self.state(port.node()).links[port.index() % 4]
    }

    fn join(&mut self, first: Port, second: Port) {
        self.state_mut(first.node()).links[first.index() % 4] = second;
        self.state_mut(second.node()).links[second.index() % 4] = first;
    }

    fn climbed(&mut self, port: Port) -> &mut u32 {
        &mut self.state_mut(port.node()).climbed[usize::from(port.is_root())]
    }

    fn state(&self, node: u32) -> &State {
        &self.states[node as usize]
    }

    fn state_mut(&mut self, node: u32) -> &mut State {
        &mut self.states[node as usize]
    }
}
