//! Turns a blocked embedder into a few paths that cannot be drawn together.
//!
//! In the blocked block, a pertinent node `w` lies on the outer face between two active nodes `x`
//! and `y`. Boyer and Myrvold show that one of five minors is then present. Rather than tell them
//! apart, this gathers the paths that any of them needs, and leaves the choice to
//! [`subdivision`](super::subdivision).

use super::embedder::{Blocked, Embedder};
use super::port::Port;
use super::tree::NONE;
use crate::Level;
use crate::level::pack;

/// A part of the graph that is not planar, in which only a few nodes do not have two neighbours.
pub(super) fn obstacle(embedder: Embedder, Blocked(child): Blocked) -> Level {
    let mut isolator = Isolator { embedder, edges: Vec::new() };
    isolator.gather(child);
    Level::from_keys(isolator.embedder.tree.nodes.len(), isolator.edges)
}

struct Isolator<'a> {
    embedder: Embedder<'a>,
    edges: Vec<u64>,
}

impl Isolator<'_> {
    fn gather(&mut self, child: u32) {
        let (tree, current) = (self.embedder.tree, self.embedder.current);
        let top = tree.node(child).parent;
        let faces = Faces::new(&self.embedder, child);
        let rim = &faces.rim;
        for (&a, &b) in [top].iter().chain(rim).zip(rim.iter().chain(&[top])) {
            self.add(a, b);
        }
        self.add_tree_path(top, NONE);
        for side in 0..2 {
            self.add_path_above(self.embedder.link(Port::of_root(child, side)).node());
        }
        let middle = (rim.iter().position(|&node| self.embedder.is_pertinent(node)))
            .expect("a blocked block has a pertinent node");
        let block = self.embedder.last_block(rim[middle]);
        self.add_path_to_current(rim[middle], block);
        if top != current {
            return;
        }
        match block.filter(|&block| tree.node(block).lowpoint < current) {
            Some(block) => self.add_path_above_through(rim[middle], block),
            None => self.add_barrier(&faces, middle),
        }
    }

    /// Adds the path across the block that keeps `rim[middle]` from the root, an edge from the
    /// root towards that path, and the way up from an active node beyond it.
    fn add_barrier(&mut self, faces: &Faces, middle: usize) {
        let Faces { rim, inner_walk } = faces;
        let mut places = vec![NONE; self.embedder.tree.nodes.len()];
        for (place, &node) in (0..).zip(rim) {
            places[node as usize] = place;
        }
        let place = |step: &Step| places[step.node as usize] as usize;
        let (mut start, mut end) = (0, 0);
        while !(middle..rim.len()).contains(&place(&inner_walk[end])) {
            if place(&inner_walk[end]) < middle {
                start = end;
            }
            end += 1;
        }
        let beyond = &rim[place(&inner_walk[start]) + 1..place(&inner_walk[end])];
        if let Some(&node) = beyond.iter().find(|&&node| self.embedder.is_active(node)) {
            self.add_path_above(node);
        }

        // Going back to where each node was first reached from cuts the walk's loops out.
        let mut sources = places;
        for steps in inner_walk[start..=end].windows(2).rev() {
            sources[steps[1].node as usize] = steps[0].node;
        }
        let spoke = inner_walk[start + 1..end].iter().find(|step| step.touches_root);
        if let Some(spoke) = spoke {
            self.add(self.embedder.current, spoke.node);
        }
        for mut node in spoke.into_iter().chain([&inner_walk[end]]).map(|step| step.node) {
            while node != inner_walk[start].node {
                self.add(node, sources[node as usize]);
                node = sources[node as usize];
            }
        }
    }

    /// Adds the path that makes `node` pertinent: through `block`, or else its own edge.
    fn add_path_to_current(&mut self, node: u32, block: Option<u32>) {
        let mut end = block.unwrap_or(node);
        while !self.embedder.has_edge(end) {
            end += 1;
        }
        self.add_tree_path(end, node);
        self.add(end, self.embedder.current);
    }

    /// Adds a path that makes `node` active.
    fn add_path_above(&mut self, node: u32) {
        let has_own_edge = self.embedder.tree.node(node).reach < self.embedder.current;
        let first = if has_own_edge { node } else { self.embedder.active_child(node) };
        self.add_path_above_through(node, first);
    }

    /// The descendants of `first` follow it in rank, so the search does not leave them.
    fn add_path_above_through(&mut self, node: u32, first: u32) {
        let tree = self.embedder.tree;
        let mut end = first;
        while tree.node(end).reach >= self.embedder.current {
            end += 1;
        }
        self.add_tree_path(end, node);
        self.add(end, tree.node(end).reach);
    }

    /// Goes up to `ancestor`, or to the top of the tree.
    fn add_tree_path(&mut self, mut node: u32, ancestor: u32) {
        let tree = self.embedder.tree;
        while node != ancestor && tree.node(node).parent != NONE {
            self.add(node, tree.node(node).parent);
            node = tree.node(node).parent;
        }
    }

    fn add(&mut self, a: u32, b: u32) {
        self.edges.push(pack(a.min(b) as usize, a.max(b) as usize));
    }
}

/// The faces that touch a block's root. Both walks leave the root out, and have the same two ends.
struct Faces {
    /// Along the outer face.
    rim: Vec<u32>,
    /// Along each of the other faces in turn.
    inner_walk: Vec<Step>,
}

struct Step {
    node: u32,
    /// Whether an edge to the root parts two faces here.
    touches_root: bool,
}

impl Faces {
    fn new(embedder: &Embedder, child: u32) -> Self {
        let (tree, rotations) = (embedder.tree, embedder.rotations());
        let sides = rotations.sides(tree);
        let top = tree.node(child).parent;
        let mut next_around = vec![0; rotations.arc_count()];
        for (node, &side) in (0..).zip(&sides).skip(child as usize) {
            let mut arcs = rotations.around(Port::of_node(node, side));
            let Some(first) = arcs.next() else { continue };
            let last = arcs.fold(first, |previous, arc| {
                next_around[previous as usize] = arc;
                arc
            });
            next_around[last as usize] = first;
        }
        let face = |spoke: u32| {
            std::iter::successors(Some(spoke), |&arc| Some(next_around[arc as usize ^ 1]))
                .map(|arc| rotations.target(arc))
                .take_while(|&node| node != top)
        };
        // The face of each spoke comes back by the spoke before it, and that of the first by the
        // last: so the inner faces are walked from the last spoke to the first.
        let side = sides[child as usize] ^ 1;
        let spokes: Vec<u32> = rotations.around(Port::of_root(child, side)).collect();
        let (&outer, inner) = spokes.split_last().expect("a root has an edge");
        let mut rim: Vec<u32> = face(outer).collect();
        rim.reverse();
        let mut inner_walk = Vec::new();
        for &spoke in inner {
            inner_walk.pop();
            let steps = face(spoke).enumerate();
            inner_walk.extend(steps.map(|(index, node)| Step { node, touches_root: index == 0 }));
        }
        Self { rim, inner_walk }
    }
}
