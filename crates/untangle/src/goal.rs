//! What wins a puzzle.

/// What a player must achieve. Under every goal, a node on a foreign edge or on another node
/// prevents a win.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// No edges cross.
    #[default]
    Untangle,
    /// No edges cross, and at most so many nodes are away from their start.
    Knot {
        /// How many nodes may be away.
        moves: usize,
    },
    /// At most so many pairs of edges cross. Three edges through one point are three pairs.
    FewestCrossings {
        /// How many pairs may cross.
        crossings: u64,
    },
}

/// Whether a position wins, or else the first thing that stands in the way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// The goal is met.
    Won,
    /// More edges cross than the goal allows.
    TooManyCrossings,
    /// A node lies on a foreign edge or on another node.
    Touching,
    /// The drawing is untangled, but more nodes have moved than the knot allows.
    TooManyMoves,
    /// A nailed node is away from its start, which no allowed move brings about.
    NailMoved,
}
