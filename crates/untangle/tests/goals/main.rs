//! Knots, nails and fewest crossings, each checked by an independent referee.

mod crossings;
mod graphs;
mod knots;
mod moves;
mod networks;
#[path = "../drawing/referee.rs"]
mod referee;
mod rules;

use graphe_core::Rng;
use graphe_untangle::{Level, Point, Puzzle};

fn points<const N: usize>(pairs: [(i32, i32); N]) -> Vec<Point> {
    pairs.map(|(x, y)| Point { x, y }).to_vec()
}

fn after(puzzle: &Puzzle, moves: &[(usize, Point)]) -> Vec<Point> {
    let mut position = puzzle.start_points().to_vec();
    for &(node, to) in moves {
        assert!(puzzle.may_move(node) && position[node] == puzzle.start_points()[node]);
        position[node] = to;
    }
    position
}

/// `level` on a grid so coarse that nodes often touch, with about one node in five nailed.
fn on_a_coarse_grid(level: Level, rng: &mut Rng) -> Puzzle {
    let nodes = 0..level.node_count();
    let mut coordinate = || 1000 * rng.below(6) as i32;
    let start = nodes.clone().map(|_| Point { x: coordinate(), y: coordinate() }).collect();
    Puzzle::new(level, start).unwrap().with_nailed(nodes.filter(|_| rng.below(5) == 0)).unwrap()
}

/// Whether the start has no conflict left once the nodes in the bits of `lifted` are gone.
fn is_clear_without(puzzle: &Puzzle, lifted: u64) -> bool {
    let stays = |node: &usize| lifted >> node & 1 == 0;
    let mut position = puzzle.start_points().to_vec();
    for node in (0..position.len()).filter(|node| !stays(node)) {
        position[node] = Point { x: 1_000_000 + node as i32, y: 0 };
    }
    let edges = puzzle.level().edges().filter(|ends| ends.iter().all(stays));
    referee::wins(&Level::new(position.len(), edges).unwrap(), &position)
}

/// The fewest nodes that must be lifted, by trying every set. There may be none.
fn fewest_lifts(puzzle: &Puzzle) -> Option<usize> {
    let nails: u64 = puzzle.nailed().iter().map(|node| 1 << node).sum();
    let mut sets: Vec<u64> = (0..1 << puzzle.level().node_count()).collect();
    sets.sort_by_key(|set| set.count_ones());
    let set = sets.into_iter().find(|&set| set & nails == 0 && is_clear_without(puzzle, set));
    set.map(|set| set.count_ones() as usize)
}
