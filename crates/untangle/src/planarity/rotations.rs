//! The order of the edges around each node and root, while blocks are merged and turned over.

use super::port::Port;
use super::tree::Tree;

/// An edge is two *arcs*, one leaving each end, numbered `2e` and `2e + 1`. Edge `c` is the tree
/// edge above node `c`; node 0 has none, which leaves arc 0 to mean "no arc".
///
/// The arcs around a node form a list from one of its ports to the other. Each arc keeps the XOR
/// of its two neighbours, so that a list has no direction and is reversed for free.
pub(super) struct Rotations {
    arcs: Vec<Arc>,
    /// The outermost arc at each port.
    ends: Vec<u32>,
    /// Whether the block above each node was turned over as it was merged.
    is_turned: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Arc {
    target: u32,
    neighbours: u32,
}

impl Rotations {
    pub fn new(tree: &Tree) -> Self {
        let count = tree.nodes.len();
        let (mut arcs, mut ends) = (Vec::with_capacity(6 * count), Vec::with_capacity(4 * count));
        for (node, above) in (0..).zip(&tree.nodes) {
            arcs.extend([node, above.parent].map(|target| Arc { target, neighbours: 0 }));
            let has_parent = u32::from(above.parent < node);
            let (down, up) = (has_parent * 2 * node, has_parent * (2 * node + 1));
            ends.extend([up, up, down, down]);
        }
        Self { arcs, ends, is_turned: vec![false; count] }
    }

    /// Joins the node of `port` to `ancestor`, for which `root` stands.
    pub fn add_edge(&mut self, root: Port, port: Port, ancestor: u32) {
        for (from, target) in [(root, port.node()), (port, ancestor)] {
            let arc = self.arcs.len() as u32;
            self.arcs.push(Arc { target, neighbours: 0 });
            self.extend(from, arc, arc);
        }
    }

    /// Moves a root's arcs to its node, so that those at `exit` and at `entry` are side by side.
    pub fn merge(&mut self, entry: Port, exit: Port) {
        let [near, far] =
            [exit, exit.opposite()].map(|port| std::mem::take(&mut self.ends[port.index()]));
        self.extend(entry, near, far);
        self.is_turned[exit.node() as usize] = entry.side() == exit.side();
    }

    /// Lengthens the list at `port` with the one from `near` to `far`.
    fn extend(&mut self, port: Port, near: u32, far: u32) {
        let end = std::mem::replace(&mut self.ends[port.index()], far);
        self.arcs[end as usize].neighbours ^= near;
        self.arcs[near as usize].neighbours ^= end;
    }

    pub fn arc_count(&self) -> usize {
        self.arcs.len()
    }

    pub fn target(&self, arc: u32) -> u32 {
        self.arcs[arc as usize].target
    }

    /// For each node and its root, the side from which to read so that all turn the same way.
    pub fn sides(&self, tree: &Tree) -> Vec<u32> {
        let mut sides = Vec::with_capacity(tree.nodes.len());
        for (node, &is_turned) in tree.nodes.iter().zip(&self.is_turned) {
            let above = sides.get(node.parent as usize).copied().unwrap_or(0);
            sides.push(above ^ u32::from(is_turned));
        }
        sides
    }

    /// The arcs around a node or a root, from `port` on. A merged root has none.
    pub fn around(&self, port: Port) -> impl Iterator<Item = u32> {
        let (mut previous, mut arc) = (0, self.ends[port.index()]);
        std::iter::from_fn(move || {
            (arc != 0).then(|| {
                (previous, arc) = (arc, self.arcs[arc as usize].neighbours ^ previous);
                previous
            })
        })
    }
}
