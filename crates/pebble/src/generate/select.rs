//! Gives graphs their tokens, and chooses the hardest of several.

use graphe_core::{Budget, Exhausted, Rng};

use crate::difficulty::{Novice, falls_to_depth_first};
use crate::{Level, Puzzle, solve};

/// The largest level that is found by trial and search. Larger ones are built around a proof.
pub(super) const SEARCHED_NODES: usize = 60;
/// How many graphs are drawn, to keep the hardest.
const CANDIDATES: usize = 12;
/// How many games tell how hard a candidate is.
const TRIAL_PLAYS: u32 = 32;

/// Of a few candidates, the first of those that thoughtless play wins least often.
pub(super) fn hardest(
    draw: &mut dyn FnMut(&mut Rng) -> Level,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Puzzle, Exhausted> {
    let mut try_one = || {
        let puzzle = with_fewest_tokens(draw(rng), budget)?;
        let mut novice = Novice::new(&puzzle);
        let mut wins = if falls_to_depth_first(&puzzle) { TRIAL_PLAYS } else { 0 };
        for _ in 0..TRIAL_PLAYS {
            wins += u32::from(novice.play(budget)?);
        }
        Ok((puzzle, wins))
    };
    let (mut best, mut fewest_wins) = try_one()?;
    for _ in 1..CANDIDATES {
        if fewest_wins == 0 {
            break;
        }
        let (puzzle, wins) = try_one()?;
        if wins < fewest_wins {
            (best, fewest_wins) = (puzzle, wins);
        }
    }
    Ok(best)
}

/// `level` with its proven fewest tokens.
pub(super) fn with_fewest_tokens(level: Level, budget: &mut Budget) -> Result<Puzzle, Exhausted> {
    budget.spend(level.node_count() as u64)?;
    let analysis = solve(&level, budget);
    let tokens = analysis.min_tokens.filter(|_| analysis.optimal).ok_or(Exhausted)?;
    Ok(Puzzle::new(level, tokens))
}
