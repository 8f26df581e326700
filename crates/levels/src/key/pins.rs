//! The search for a level of B-Graphe.

use graphe_core::Budget;
use graphe_untangle::{
    CrossingsError, Goal, Level, NoWin, Puzzle, crossings_bound, draw, fewest_crossings,
    fewest_moves, find_witness, moves_bound,
};

use super::findings::{Effort, Key, Obstacle};
use crate::{Entry, Solution};

/// The work of a first search, and its growth from each to the next. The engines go on improving
/// a drawing that already meets the goal, so short searches come first.
const FIRST_WORK: u64 = 4_000_000;
const GROWTH: u64 = 8;
/// The work that makes an untangled drawing readable, for each node and at the least. More work
/// hardly widens its gaps.
const DRAWING_WORK_PER_NODE: u64 = 12_000;
const LEAST_DRAWING_WORK: u64 = 1_000_000;

pub fn search(key: &mut Key, entry: &Entry, level: &Level, effort: Effort, budget: &mut Budget) {
    let setup = &entry.setup;
    let counts_moves = effort == Effort::Best && !setup.start.is_empty();
    if setup.goal != Goal::Untangle || !setup.nailed.is_empty() || counts_moves {
        if let Some(puzzle) = entry.pins(0) {
            pursue_goal(key, &puzzle, effort, budget);
        }
        return;
    }
    if key.is_winnable.is_some() {
        return;
    }
    let found = match effort {
        Effort::Verdict => find_witness(level).map_or(Ok(None), Err),
        Effort::Win => {
            let work = LEAST_DRAWING_WORK.max(DRAWING_WORK_PER_NODE * level.node_count() as u64);
            budget.share(work, |budget| draw(level, budget)).map(Some)
        }
        Effort::Best => draw(level, budget).map(Some),
    };
    match found {
        Ok(None) => key.is_winnable = Some(true),
        Ok(Some(points)) => *key = Key::of_win(entry, &Solution::Drawing(points)),
        Err(witness) => key.block(Obstacle::NotPlanar(witness)),
    }
}

fn pursue_goal(key: &mut Key, puzzle: &Puzzle, effort: Effort, budget: &mut Budget) {
    let (allowed, counts_crossings) = match puzzle.goal() {
        Goal::Untangle => (u64::MAX, false),
        Goal::Knot { moves } => (moves as u64, false),
        Goal::FewestCrossings { crossings } => (crossings, true),
    };
    let wants_best = effort == Effort::Best;
    // A whole search proves its own bound, so one in advance helps only where it may end sooner.
    if !wants_best || key.best.is_some() {
        key.bound = budget.share(GROWTH * FIRST_WORK, |budget| match counts_crossings {
            true => crossings_bound(puzzle.level(), budget),
            false => moves_bound(puzzle, budget).unwrap_or(0) as u64,
        });
    }
    let is_settled =
        |key: &Key| if wants_best { key.is_least() } else { key.is_winnable.is_some() };
    let (mut work, mut may_improve) = (if wants_best { u64::MAX } else { FIRST_WORK }, true);
    while may_improve && !is_settled(key) {
        let was_cut_short = budget.share(work, |budget| {
            if counts_crossings {
                look_for_few_crossings(key, puzzle, budget);
            } else {
                look_for_few_moves(key, puzzle, budget);
            }
            budget.is_exhausted()
        });
        key.compare_with(allowed);
        may_improve = was_cut_short && !budget.is_exhausted();
        work = work.saturating_mul(GROWTH);
    }
}

fn look_for_few_moves(key: &mut Key, puzzle: &Puzzle, budget: &mut Budget) {
    match fewest_moves(puzzle, budget) {
        Ok(found) => {
            let mut points = puzzle.start_points().to_vec();
            found.moves.iter().for_each(|&(node, to)| points[node] = to);
            key.bound = key.bound.max(found.bound as u64);
            if key.offer(Solution::Drawing(points), found.moves.len() as u64) {
                key.moves = found.moves.iter().map(|&(node, _)| node).collect();
            }
        }
        Err(NoWin::NotPlanar(witness)) => key.block(Obstacle::NotPlanar(witness)),
        Err(NoWin::NailsInConflict(nails)) => key.block(Obstacle::Nails(nails)),
        Err(NoWin::Undecided { bound }) => key.bound = key.bound.max(bound as u64),
    }
}

fn look_for_few_crossings(key: &mut Key, puzzle: &Puzzle, budget: &mut Budget) {
    match fewest_crossings(puzzle, budget) {
        Ok(found) => {
            (key.bound, key.crossings_error) = (key.bound.max(found.bound), None);
            key.offer(Solution::Drawing(found.positions), found.crossings);
        }
        Err(error) => {
            if let CrossingsError::NailsTouch { node } = error {
                key.block(Obstacle::Nails(vec![node]));
            }
            key.crossings_error = Some(error);
        }
    }
}
