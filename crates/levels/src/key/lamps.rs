//! The search for a level of A-Graphe.

use graphe_core::{Budget, Rules};
use graphe_pebble::{Level, Outlook, solve_reporting};

use super::{Effort, Key, Obstacle};
use crate::{Entry, Question, Solution};

pub fn search(
    key: &mut Key,
    entry: &Entry,
    level: &Level,
    effort: Effort,
    budget: &mut Budget,
    report: impl FnMut(usize, usize),
) {
    let asks_fewest = entry.question == Question::FewestTokens;
    let tokens = entry.tokens.filter(|_| !asks_fewest);
    let wants_fewest = effort == Effort::Best || effort == Effort::Win && asks_fewest;
    if !wants_fewest {
        if key.is_winnable.is_none() {
            decide(key, entry, budget);
        }
        if key.is_winnable == Some(true) || effort == Effort::Verdict {
            return;
        }
    }
    let found = solve_reporting(level, tokens, budget, report);
    key.bound = key.bound.max(found.lower_bound as u64);
    match found.min_tokens {
        Some(fewest) => {
            key.offer(Solution::Clicks(found.clicks), fewest as u64);
            key.compare_with(tokens.map_or(u64::MAX, |tokens| tokens as u64));
        }
        None => key.block(Obstacle::SpentNode),
    }
}

/// Finds whether the level's tokens are enough, which is often far quicker than finding the fewest.
fn decide(key: &mut Key, entry: &Entry, budget: &mut Budget) {
    let Some(puzzle) = entry.lamps() else { return };
    match puzzle.outlook(&puzzle.start(), budget) {
        Outlook::Winnable(clicks) => *key = Key::of_win(entry, &Solution::Clicks(clicks)),
        Outlook::Lost => (key.is_winnable, key.bound) = (Some(false), puzzle.tokens() as u64 + 1),
        Outlook::Unknown => {}
    }
}

/// Gives each click of a play with whether it lights its lamp, rather than putting it out.
pub fn lightings(level: &Level, clicks: &[usize]) -> impl Iterator<Item = (usize, bool)> {
    let mut was_lit: Vec<_> = (0..level.node_count()).map(|node| level.marks(node).lit).collect();
    clicks.iter().map(move |&node| {
        was_lit[node] ^= true;
        (node, was_lit[node])
    })
}

/// The tokens that a play takes.
pub fn most_lit(level: &Level, clicks: &[usize]) -> u64 {
    let mut lit = (0..level.node_count()).filter(|&node| level.marks(node).lit).count() as u64;
    lightings(level, clicks).fold(lit, |most, (_, lights)| {
        lit = if lights { lit + 1 } else { lit - 1 };
        most.max(lit)
    })
}
