//! What is known of the nodes before any search, and the random numbers that make fingerprints.

use graphe_core::Rng;

use super::table::Table;
use crate::Level;

/// The first kinds are those of nodes that need only lit crosses: uncrossed, then crossed.
pub(super) const SAFE_KINDS: usize = 2;

/// What is known of one node.
pub(super) struct Facts {
    pub crossed: bool,
    /// How many of its children can be put out.
    pub width: usize,
    /// Whether one of those children needs all the others. If none does, the sweep that lights the
    /// last of them puts out another.
    pub outlasts_sweeps: bool,
    /// Nodes of one kind have the same children and the same cross.
    pub kind: usize,
    pub fingerprint: u128,
}

impl Facts {
    /// The facts of every node.
    pub fn of(level: &Level) -> Vec<Self> {
        let mut ranks = vec![0; level.node_count()];
        for (rank, &node) in level.top_down().iter().enumerate() {
            ranks[node] = rank;
        }
        let mut first_of_kind = Table::new();
        let facts = |node| {
            let (children, crossed) = (level.children(node), level.marks(node).crossed);
            let loose = children.iter().filter(|&&child| !level.marks(child).crossed);
            let highest = loose.clone().min_by_key(|&&child| ranks[child]);
            let outlasts_sweeps = highest.is_none_or(|top| {
                let feeds_top = |child| level.parents(child).binary_search(top).is_ok();
                loose.clone().all(|&child| child == *top || feeds_top(child))
            });
            let key = (children.iter().map(|&child| node_fingerprint(child)))
                .fold(kind_fingerprint(usize::from(crossed)), u128::wrapping_add);
            let first = first_of_kind.get(key).unwrap_or(node as u32);
            first_of_kind.insert(key, first);
            let (kind, fingerprint) = (SAFE_KINDS + first as usize, node_fingerprint(node));
            Self { crossed, width: loose.count(), outlasts_sweeps, kind, fingerprint }
        };
        (0..level.node_count()).map(facts).collect()
    }
}

fn node_fingerprint(node: usize) -> u128 {
    random(0, node)
}

pub(super) fn kind_fingerprint(kind: usize) -> u128 {
    random(1, kind)
}

pub(super) fn room_fingerprint(room: usize) -> u128 {
    random(2, room)
}

/// Only the low 32 bits of `index` count, so that `usize::MAX` gives the same on every platform.
fn random(series: u64, index: usize) -> u128 {
    let mut rng = Rng::new((series << 32) | u64::from(index as u32));
    (u128::from(rng.next_u64()) << 64) | u128::from(rng.next_u64())
}
