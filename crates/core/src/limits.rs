//! How much input is accepted.

/// The largest input that a reader accepts. Anything larger is refused before it is allocated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// Nodes of an A-Graphe level.
    pub pebble_nodes: usize,
    /// Nodes of a B-Graphe level.
    pub untangle_nodes: usize,
    /// Bytes of text.
    pub input_bytes: usize,
}

impl Limits {
    /// What a page can draw and play.
    pub const BROWSER: Self =
        Self { pebble_nodes: 1_000, untangle_nodes: 5_000, input_bytes: 2 << 20 };

    /// What the command line can analyse.
    pub const COMMAND_LINE: Self =
        Self { pebble_nodes: 100_000, untangle_nodes: 1_000_000, input_bytes: 64 << 20 };
}
