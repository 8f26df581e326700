//! Planarity: every verdict comes with a proof, and every proof is checked.

mod proofs;

use graphe_core::Rng;
use graphe_untangle::Level;
use proofs::proven_verdict;

#[test]
fn random_graphs_around_the_threshold() {
    let mut rng = Rng::new(1);
    for _ in 0..20_000 {
        let nodes = 1 + rng.below(30);
        let edges = nodes + rng.below(nodes + 8);
        let edges = (0..edges).map(|_| [rng.below(nodes), rng.below(nodes)]);
        proven_verdict(&Level::new(nodes, edges).unwrap());
    }
}
