//! Planarity: every verdict comes with a proof, and every proof is checked.

mod families;
mod picture;
mod proofs;

use graphe_core::Rng;
use graphe_untangle::{Level, find_witness};
use rustworkx_core::petgraph::graph::UnGraph;

use families::{complete, impossible, level, mesh, shuffled};
use proofs::proven_verdict;

/// Checks the proofs and the verdicts, which must go both ways for the sample to be worth much.
fn check_sample(count: usize, mut make: impl FnMut() -> Level) {
    let mut planar = 0;
    for _ in 0..count {
        let level = make();
        let graph = UnGraph::<(), ()>::from_edges(level.edges().map(|[a, b]| (a as u32, b as u32)));
        let verdict = proven_verdict(&level);
        assert_eq!(verdict, rustworkx_core::planar::is_planar(&graph), "{level}");
        planar += usize::from(verdict);
    }
    assert!((count / 5..count * 4 / 5).contains(&planar), "{planar} of {count} are planar");
}

#[test]
fn random_graphs_around_the_threshold() {
    let mut rng = Rng::new(1);
    check_sample(4_000, || {
        let nodes = 1 + rng.below(40);
        let edges = 0..nodes + rng.below(nodes / 2 + 16);
        Level::new(nodes, edges.map(|_| [rng.below(nodes), rng.below(nodes)])).unwrap()
    });
}

#[test]
fn thinned_meshes_with_a_few_stray_edges() {
    let mut rng = Rng::new(2);
    check_sample(1_000, || {
        let mesh = mesh(2 + rng.below(12), 2 + rng.below(12));
        let (nodes, percent) = (mesh.node_count(), 40 + rng.below(61));
        let mut edges: Vec<_> = mesh.edges().filter(|_| rng.below(100) < percent).collect();
        edges.extend((0..rng.below(4)).map(|_| [rng.below(nodes), rng.below(nodes)]));
        shuffled(&Level::new(nodes, edges).unwrap(), &mut rng)
    });
}

#[test]
fn large_planar_graphs_are_embedded() {
    let mesh = mesh(150, 100);
    let path = level((1..200_000).map(|node| [node - 1, node]));
    let star = level((1..200_000).map(|node| [0, node]));
    let two_hubs = level((2..50_000).flat_map(|node| [[0, node], [1, node]]));
    let dust = Level::new(200_000, []).unwrap();
    for level in [shuffled(&mesh, &mut Rng::new(3)), mesh, path, star, two_hubs, dust] {
        assert!(proven_verdict(&level));
    }
}

#[test]
fn large_impossible_graphs_have_a_witness() {
    for (name, level) in impossible(150, 100).into_iter().chain([("K300", complete(300))]) {
        assert!(!proven_verdict(&level), "{name}");
        assert!(!proven_verdict(&shuffled(&level, &mut Rng::new(4))), "{name}, shuffled");
    }
}

#[test]
fn a_local_fault_gets_a_small_witness() {
    let faulty = level(mesh(20, 20).edges().chain([[208, 210]]));
    let mut rng = Rng::new(5);
    for _ in 0..20 {
        let edges = find_witness(&shuffled(&faulty, &mut rng)).unwrap().edges().count();
        assert!(edges <= 16, "{edges} edges");
    }
}
