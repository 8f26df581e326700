//! What every generated level promises.

use graphe_untangle::{Family, generate, is_planar};

#[test]
fn every_size_is_exact_planar_and_without_isolated_nodes() {
    for &family in Family::ALL {
        for nodes in (family.nearest_size(0)..70).chain([1000, 5000]) {
            for seed in 0..if nodes < 70 { 20 } else { 2 } {
                let level = generate(family, nodes, seed).unwrap();
                assert_eq!(level.node_count(), nodes);
                assert!(is_planar(&level), "{family:?} {nodes} {seed}");
                assert!((0..nodes).all(|node| level.neighbours(node).len() > 0));
            }
        }
    }
}
