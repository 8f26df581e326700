//! Looks for a witness that is small, in no more than linear time.

use graphe_core::{Budget, Rng};

use super::adjacency::Adjacency;
use super::embedder::Embedder;
use super::paths::edge_count;
use super::rotations::Rotations;
use super::tree::Tree;
use super::witness::Witness;
use super::{isolate, subdivision, tighten};
use crate::Level;

/// How many times a search may look at an edge: so many for each edge, and a few milliseconds more.
const WORK_PER_EDGE: u64 = 32;
const SPARE_WORK: u64 = 1 << 20;

/// What it costs, for each edge or node, to start again from another depth-first tree.
const RESTART_COST: u64 = 64;
const MOST_RESTARTS: usize = 12;

/// An embedding, or else the paths of the first subdivision that stands in its way.
pub(super) fn embed_or_obstruct(tree: &Tree) -> Result<Rotations, Vec<Vec<usize>>> {
    let mut embedder = Embedder::for_proof(tree);
    match embedder.run() {
        Ok(()) => Ok(embedder.into_rotations()),
        Err(blocked) => Err(subdivision::paths_within(&isolate::obstacle(embedder, blocked), tree)),
    }
}

/// The smallest witness that comes of `paths` and, on a small level, of a few other trees.
pub(super) fn smallest_witness(level: &Level, mut paths: Vec<Vec<usize>>) -> Witness {
    let edges = level.edge_count() as u64;
    let mut budget = Budget::work(WORK_PER_EDGE * edges + SPARE_WORK);
    let mut adjacency = Adjacency::new(level);
    tighten::tighten(&mut paths, &adjacency, &mut budget);
    let mut rng = Rng::new(0);
    for _ in 0..MOST_RESTARTS {
        let cost = RESTART_COST * (edges + level.node_count() as u64);
        if inner_nodes(&paths) == 0 || budget.spend(cost).is_err() {
            break;
        }
        adjacency.shuffle(&mut rng);
        let root = paths[rng.below(paths.len())][0];
        if let Err(mut other) = embed_or_obstruct(&Tree::new(&adjacency, root)) {
            tighten::tighten(&mut other, &adjacency, &mut budget);
            if inner_nodes(&other) < inner_nodes(&paths) {
                paths = other;
            }
        }
    }
    Witness::new(paths)
}

fn inner_nodes(paths: &[Vec<usize>]) -> usize {
    edge_count(paths) - paths.len()
}
