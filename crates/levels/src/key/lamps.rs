//! The search for a level of A-Graphe.

use graphe_core::{Budget, Rules};
use graphe_pebble::{Level, Outlook, solve_reporting};

use super::findings::{Effort, Key, Obstacle};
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
