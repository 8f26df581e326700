//! How many conflicts each edge and each node has. The pairs themselves are never stored.

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Tally {
    /// Pairs of edges that meet.
    pub crossings: u64,
    /// Pairs of a node and a foreign edge, or of two nodes, that touch.
    pub contacts: u64,
    /// For each edge: the edges and foreign nodes that it meets, plus one if it has no length.
    pub by_edge: Vec<u32>,
    /// For each node: the foreign edges and the nodes that it touches.
    pub by_node: Vec<u32>,
}

/// Whether conflicts are being counted or taken back.
#[derive(Debug, Clone, Copy)]
pub(super) enum Change {
    Add = 1,
    Remove = -1,
}

impl Change {
    #[inline(always)]
    pub fn apply(self, count: &mut u32, amount: u32) {
        *count = count.wrapping_add_signed(self as i32 * amount as i32);
    }

    pub fn apply_to_total(self, total: &mut u64, amount: u64) {
        *total = total.wrapping_add_signed(self as i64 * amount as i64);
    }
}

impl Tally {
    pub fn new(nodes: usize, edges: usize) -> Self {
        Self { crossings: 0, contacts: 0, by_edge: vec![0; edges], by_node: vec![0; nodes] }
    }

    pub fn edges_meet(&mut self, change: Change, edge: usize, other: usize) {
        change.apply_to_total(&mut self.crossings, 1);
        change.apply(&mut self.by_edge[edge], 1);
        change.apply(&mut self.by_edge[other], 1);
    }

    pub fn node_on_edge(&mut self, change: Change, node: usize, edge: usize) {
        change.apply_to_total(&mut self.contacts, 1);
        change.apply(&mut self.by_node[node], 1);
        change.apply(&mut self.by_edge[edge], 1);
    }

    pub fn node_on_node(&mut self, change: Change, node: usize, other: usize) {
        change.apply_to_total(&mut self.contacts, 1);
        change.apply(&mut self.by_node[node], 1);
        change.apply(&mut self.by_node[other], 1);
    }
}
