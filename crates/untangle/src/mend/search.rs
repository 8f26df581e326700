//! Looks for a winning position that moves few nodes, then for one that moves fewer.

use graphe_core::{Budget, Exhausted, Rng};

use super::conflict;
use super::repair::Repair;
use super::scene::Scene;
use crate::Point;
use crate::drawing::Spot;

/// How many repairs in a row may bring nothing better.
const RESTARTS: usize = 40;

/// How many of them come before any place is better than none.
const FUSSY_RESTARTS: usize = 4;

/// When few nodes are to blame, each repair in vain makes the next look harder for their places.
const EXTRA_TRIES: usize = 300;

/// How many times in a row each moved node may be sent home in vain.
const ROUNDS: usize = 12;

/// Repairs the player's drawing again and again, and keeps in `best` whatever moves fewer nodes.
pub(super) fn repair(
    scene: &mut Scene,
    best: &mut Option<Vec<Point>>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let mut conflicts = Vec::new();
    conflict::list(scene.level, scene.home, &mut conflicts, budget)?;
    let mut first = Repair::new(scene, scene.home);
    first.lift_culprits(&conflicts, rng, budget)?;
    let innocent = first.board.is_placed;
    let culprits = innocent.iter().filter(|&&is_innocent| !is_innocent).count();

    scene.adapt_least_gap(&innocent, budget)?;
    let (mut restarts, mut is_lenient) = (0, false);
    while restarts < RESTARTS {
        let to_beat = best.as_ref().map_or(scene.home.len(), |goal| scene.moves(goal));
        if to_beat <= 1 {
            break;
        }
        // A few nodes that find no place may belong further out than any that are left.
        if restarts == FUSSY_RESTARTS
            && !is_lenient
            && to_beat > 2 * culprits + 2
            && 4 * culprits <= scene.home.len()
        {
            scene.lower_standards();
            is_lenient = true;
        }
        let mut repair = Repair::new(scene, scene.home);
        repair.extra_tries = restarts * EXTRA_TRIES / culprits / culprits;
        repair.lift_culprits(&conflicts, rng, budget)?;
        restarts += 1;
        if let Some(goal) = repair.finish(to_beat - 1, rng, budget)? {
            (*best, restarts) = (Some(goal), 0);
        }
    }
    Ok(())
}

/// Sends moved nodes home one at a time, whenever what they evict finds a place at no extra move.
pub(super) fn send_moved_nodes_home(
    scene: &Scene,
    goal: &mut Vec<Point>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), Exhausted> {
    let mut idle_rounds = 0;
    while idle_rounds < ROUNDS {
        let mut moved = nearest_home_first(scene, goal);
        if idle_rounds > 0 {
            rng.shuffle(&mut moved);
        }
        for &node in &moved {
            let moves = scene.moves(goal);
            if moves == 1 {
                return Ok(());
            }
            let mut repair = Repair::new(scene, goal);
            repair.send_home(node, budget)?;
            // An even trade leads elsewhere, but spoils the drawing for no sure gain.
            let most_moves = moves - usize::from(idle_rounds == 0);
            if let Some(other) = repair.finish(most_moves, rng, budget)? {
                *goal = other;
            }
        }
        idle_rounds = if scene.moves(goal) < moved.len() { 0 } else { idle_rounds + 1 };
    }
    Ok(())
}

fn nearest_home_first(scene: &Scene, goal: &[Point]) -> Vec<usize> {
    let distance = |node: usize| (Spot::of(goal[node]) - Spot::of(scene.home[node])).length();
    let mut moved: Vec<_> =
        (0..goal.len()).filter(|&node| goal[node] != scene.home[node]).collect();
    moved.sort_by_cached_key(|&node| distance(node) as u32);
    moved
}
