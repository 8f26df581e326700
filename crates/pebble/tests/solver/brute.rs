//! The fewest tokens by trying every legal click, with the game's own rules.

use std::collections::HashSet;

use graphe_core::Rules;
use graphe_pebble::{Level, Position, Puzzle, State};

pub fn fewest_tokens(level: &Level, position: &Position) -> Option<usize> {
    let mut limits = position.lit_count()..=level.node_count();
    limits.find(|&tokens| wins(&Puzzle::new(level.clone(), tokens), position))
}

fn wins(puzzle: &Puzzle, from: &Position) -> bool {
    let mut seen = HashSet::new();
    let mut pending = vec![from.clone()];
    while let Some(position) = pending.pop() {
        if position.state(puzzle.level().root()) == State::Lit {
            return true;
        }
        let mut next = position.clone();
        for node in 0..puzzle.level().node_count() {
            if puzzle.apply(&mut next, &node).is_ok() {
                let next = std::mem::replace(&mut next, position.clone());
                if seen.insert(next.clone()) {
                    pending.push(next);
                }
            }
        }
    }
    false
}
