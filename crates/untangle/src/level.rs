//! A valid level: a simple undirected graph.

use std::sync::OnceLock;

use graphe_core::{Limits, Localize};
use graphe_words::Locale;

use crate::Complexity;

/// A graph with at least one node, without loops or repeated edges.
///
/// `Display` writes its canonical code, which `FromStr` reads back.
///
/// ```
/// use graphe_untangle::Level;
///
/// let level = Level::new(4, [[2, 1], [0, 1]])?;
/// assert_eq!(level.to_string(), "0,1|1,2|3,3");
/// assert!(level.neighbours(1).eq([0, 2]));
/// # Ok::<(), graphe_untangle::LevelError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Level {
    node_count: usize,
    /// Each edge [packed](pack), in ascending order.
    edges: Vec<u64>,
    incidence: OnceLock<Incidence>,
}

/// The edges of node `n` are `edges[starts[n]..starts[n + 1]]`.
#[derive(Debug, Clone)]
struct Incidence {
    starts: Vec<u32>,
    edges: Vec<u32>,
}

/// Why nodes and edges do not make a level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LevelError {
    /// There is no node.
    NoNodes,
    /// There are more nodes than any reader accepts.
    TooManyNodes {
        /// How many are accepted.
        limit: usize,
    },
    /// An edge names a node that does not exist.
    NoSuchNode {
        /// The node named.
        node: usize,
        /// The last node that exists.
        last: usize,
    },
}

/// Two 32-bit numbers as one key, which sorts by the first and then by the second.
#[inline(always)]
pub(crate) fn pack(first: usize, second: usize) -> u64 {
    (first as u64) << 32 | second as u64
}

#[inline(always)]
pub(crate) fn unpack(key: u64) -> [usize; 2] {
    [(key >> 32) as usize, key as u32 as usize]
}

impl Level {
    /// The level with these nodes and edges. As in a code, a repeated edge counts once and a loop
    /// is dropped.
    pub fn new(
        node_count: usize,
        edges: impl IntoIterator<Item = [usize; 2]>,
    ) -> Result<Self, LevelError> {
        let last = node_count.checked_sub(1).ok_or(LevelError::NoNodes)?;
        let limit = Limits::COMMAND_LINE.untangle_nodes;
        if node_count > limit {
            return Err(LevelError::TooManyNodes { limit });
        }
        let mut keys = Vec::new();
        for [a, b] in edges {
            if a.max(b) > last {
                return Err(LevelError::NoSuchNode { node: a.max(b), last });
            }
            if a != b {
                keys.push(pack(a.min(b), a.max(b)));
            }
        }
        Ok(Self::from_keys(node_count, keys))
    }

    /// `edges` are packed, low end first, in any order and perhaps repeated.
    pub(crate) fn from_keys(node_count: usize, mut edges: Vec<u64>) -> Self {
        edges.sort_unstable();
        edges.dedup();
        edges.shrink_to_fit();
        Self { node_count, edges, incidence: OnceLock::new() }
    }

    /// How many nodes there are. They are numbered from 0.
    pub fn node_count(&self) -> usize {
        self.node_count
    }

    /// How many edges there are. They are numbered from 0, in ascending order of their ends.
    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The ends of an edge, the lower first.
    ///
    /// # Panics
    ///
    /// If there is no such edge.
    #[inline(always)]
    pub fn edge(&self, index: usize) -> [usize; 2] {
        unpack(self.edges[index])
    }

    /// The ends of every edge, in order.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = [usize; 2]> + Clone {
        self.edges.iter().map(|&key| unpack(key))
    }

    /// The edge that joins two nodes, if any.
    pub fn edge_between(&self, a: usize, b: usize) -> Option<usize> {
        let key = (a.max(b) < self.node_count).then(|| pack(a.min(b), a.max(b)))?;
        self.edges.binary_search(&key).ok()
    }

    /// The edges that end at `node`, in ascending order. The first call indexes the whole level.
    ///
    /// # Panics
    ///
    /// If there is no such node.
    pub fn incident(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let Incidence { starts, edges } = self.incidence.get_or_init(|| Incidence::new(self));
        edges[starts[node] as usize..starts[node + 1] as usize].iter().map(|&edge| edge as usize)
    }

    /// The other end of each [incident](Self::incident) edge, in ascending order.
    pub fn neighbours(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.incident(node).map(move |edge| self.other_end(edge, node))
    }

    /// The figure that rates the level.
    pub fn complexity(&self) -> Complexity {
        Complexity::new(self.node_count, self.edges.len())
    }

    pub(crate) fn packed_edges(&self) -> &[u64] {
        &self.edges
    }

    pub(crate) fn other_end(&self, edge: usize, node: usize) -> usize {
        let [low, high] = self.edge(edge);
        low ^ high ^ node
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.node_count == other.node_count && self.edges == other.edges
    }
}

impl Eq for Level {}

impl Incidence {
    fn new(level: &Level) -> Self {
        let mut starts = vec![0; level.node_count + 1];
        for [low, high] in level.edges() {
            starts[low] += 1;
            starts[high] += 1;
        }
        for node in 0..level.node_count {
            starts[node + 1] += starts[node];
        }
        // Each entry is now the end of its node's range, and filling moves it back to the start.
        let mut edges = vec![0; 2 * level.edge_count()];
        for edge in (0..level.edge_count()).rev() {
            for node in level.edge(edge) {
                starts[node] -= 1;
                edges[starts[node] as usize] = edge as u32;
            }
        }
        Self { starts, edges }
    }
}

impl Localize for LevelError {
    fn localize(&self, language: Locale) -> String {
        match *self {
            Self::NoNodes => language.limit_no_nodes().into(),
            Self::TooManyNodes { limit } => language.limit_nodes(limit),
            Self::NoSuchNode { node, last } => language.untangle_no_such_node(node, last),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edges_are_ordered_and_indexed() {
        let level = Level::new(5, [[3, 1], [1, 0], [2, 2], [1, 3], [3, 0]]).unwrap();
        assert!(level.edges().eq([[0, 1], [0, 3], [1, 3]]));
        assert!(level.incident(3).eq([1, 2]));
        assert!(level.neighbours(1).eq([0, 3]));
        assert_eq!(level.incident(4).len(), 0);
        assert_eq!([level.edge_between(3, 1), level.edge_between(0, 2)], [Some(2), None]);
    }

    #[test]
    fn invalid_levels_are_refused() {
        assert_eq!(Level::new(0, []), Err(LevelError::NoNodes));
        assert_eq!(Level::new(2, [[2, 0]]), Err(LevelError::NoSuchNode { node: 2, last: 1 }));
        assert_eq!(Level::new(usize::MAX, []), Err(LevelError::TooManyNodes { limit: 1_000_000 }));
    }
}
