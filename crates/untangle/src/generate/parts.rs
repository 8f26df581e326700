//! What every family builds with.

use graphe_core::Rng;

pub(super) type Edges = Vec<[usize; 2]>;

/// The numbers below `count`, in a random order.
pub(super) fn permutation(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..count).collect();
    rng.shuffle(&mut numbers);
    numbers
}
