//! The ends of the links that run around a block.

/// One of the two ways in and out of a node or root, along the outer face of its block.
///
/// Links join ports rather than nodes, so a block is turned over without touching its nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Port(u32);

impl Port {
    /// `side` is 0 or 1.
    pub fn of_node(node: u32, side: u32) -> Self {
        Self(4 * node + side)
    }

    /// A port of the root that stands for the parent of `child`.
    pub fn of_root(child: u32, side: u32) -> Self {
        Self(4 * child + 2 + side)
    }

    /// The node, or for a root its child.
    pub fn node(self) -> u32 {
        self.0 / 4
    }

    pub fn side(self) -> u32 {
        self.0 & 1
    }

    pub fn is_root(self) -> bool {
        self.0 & 2 != 0
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// Four for each node: its own two, then those of the root above it.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
