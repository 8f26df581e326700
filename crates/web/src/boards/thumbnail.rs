//! A small picture of a level of either game.

use graphe_core::Rules;
use graphe_levels::{Challenge, Entry, Solution};
use graphe_play::Look;

use super::{lamps, pins};
use crate::platform::dom::El;
use crate::ui::icons;

/// A larger level would be a blot, and slow to draw.
const LARGEST: usize = 150;

/// A level that is `won` shows lit, or untangled.
pub fn thumbnail(entry: &Entry, won: bool) -> El {
    match (&entry.challenge, &entry.solution) {
        (challenge, _) if challenge.node_count() > LARGEST => {
            icons::SPREAD.draw().class("thumbnail")
        }
        (Challenge::Pebble(puzzle), _) => {
            let start = puzzle.start();
            lamps::thumbnail(puzzle.level(), &|node| {
                if won { Look::Lit } else { start.state(node).into() }
            })
        }
        (Challenge::Untangle(level), Some(Solution::Drawing(points))) if won => {
            pins::thumbnail(level, points)
        }
        (Challenge::Untangle(level), _) => {
            pins::thumbnail(level, &graphe_untangle::Puzzle::shuffled(level.clone(), 0).start())
        }
    }
}
