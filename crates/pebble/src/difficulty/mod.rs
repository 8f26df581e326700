//! How hard a puzzle is, measured on the games of a simulated player.

mod depth_first;
mod novice;

use graphe_core::{Budget, Rules};

pub(crate) use self::depth_first::falls_to_depth_first;
pub(crate) use self::novice::Novice;
use crate::{Outlook, Puzzle};

const PLAYS: u32 = 1000;
/// How many lost games are searched for their fatal click.
const AUTOPSIES: usize = 12;
/// The work allowed for the games, and then again for the autopsies.
const WORK: u64 = 10_000_000;

/// How a sensible but short-sighted player fares. It is computed, not taken from people.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Difficulty {
    /// How many games were played: 1,000, or fewer on a level of many hundreds of nodes.
    pub plays: u32,
    /// How many of them were won.
    pub wins: u32,
    /// How many clicks a lost game goes on after it can no longer be won, on average.
    pub trap_depth: u32,
    /// 10 points each time the chance of winning halves, and 2 for each click of trap depth,
    /// weighted by the chance of losing. It is 0 if no game is lost, or none is played.
    pub score: u32,
}

/// Measures `puzzle`, with a bounded amount of work and the same result everywhere.
///
/// A click counts as fatal only once that is proven, so on a level too large to solve the trap
/// depth is a lower bound.
///
/// ```
/// use graphe_pebble::{Puzzle, difficulty};
///
/// let level: graphe_pebble::Level = "null,0/,null,null,2/3/,1/4/".parse()?;
/// assert!(difficulty(&Puzzle::new(level.clone(), 3)).score > 0);
/// assert_eq!(difficulty(&Puzzle::new(level, 4)).score, 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn difficulty(puzzle: &Puzzle) -> Difficulty {
    measure_within(puzzle, WORK, &mut Budget::unlimited())
}

/// The exact measure, whatever the solver's speed, unless `budget` runs out.
pub(crate) fn measure(puzzle: &Puzzle, budget: &mut Budget) -> Difficulty {
    measure_within(puzzle, u64::MAX, budget)
}

fn measure_within(puzzle: &Puzzle, work: u64, budget: &mut Budget) -> Difficulty {
    let mut novice = Novice::new(puzzle);
    let (mut plays, mut wins, mut losses) = (0, 0, Vec::new());
    budget.share(work, |budget| {
        while plays < PLAYS
            && let Ok(won) = novice.play(budget)
        {
            plays += 1;
            wins += u32::from(won);
            if !won && losses.len() < AUTOPSIES {
                losses.push(novice.clicks.clone());
            }
        }
    });
    let depth = |clicks: &Vec<usize>| {
        budget.share(work / AUTOPSIES as u64, |budget| clicks_in_vain(puzzle, clicks, budget))
    };
    let depths: usize = losses.iter().map(depth).sum();
    let trap_depth = ((depths + losses.len() / 2) / losses.len().max(1)) as u32;
    let rarity = tenths_of_log2(plays + 1) - tenths_of_log2(wins + 1);
    let score = rarity + 2 * trap_depth * (plays - wins) / plays.max(1);
    Difficulty { plays, wins, trap_depth, score }
}

/// How many of a lost game's clicks came after the fatal one.
fn clicks_in_vain(puzzle: &Puzzle, clicks: &[usize], budget: &mut Budget) -> usize {
    let (mut earliest, mut lost) = (0, clicks.len());
    while earliest < lost && budget.spend(puzzle.level().node_count() as u64).is_ok() {
        let middle = earliest.midpoint(lost);
        let mut position = puzzle.start();
        for &node in &clicks[..middle] {
            position.click(node);
        }
        if puzzle.outlook(&position, budget) == Outlook::Lost {
            lost = middle;
        } else {
            earliest = middle + 1;
        }
    }
    clicks.len() - lost
}

/// Rounded down. `number` is from 1 to 7,000.
fn tenths_of_log2(number: u32) -> u32 {
    u128::from(number).pow(10).ilog2()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn measured(code: &str, tokens: usize) -> Difficulty {
        difficulty(&Puzzle::new(code.parse().unwrap(), tokens))
    }

    #[test]
    fn a_wrong_first_branch_is_a_trap() {
        // The light branch costs one token and the heavy one too, so each comes first half the
        // time. The fatal click is the light branch's leaf: its parent and putting it out follow.
        let Difficulty { plays, wins, trap_depth, .. } = measured("null,0/,null,null,2/3/,1/4/", 3);
        assert_eq!((plays, trap_depth), (PLAYS, 2));
        assert!((450..550).contains(&wins), "{wins}");
    }

    #[test]
    fn unusual_starts_are_played_by_the_rules() {
        for (code, tokens) in [("null", 1), ("null@", 1), ("null,null@,0/", 2), ("null!,0/@,1/", 2)]
        {
            assert_eq!(measured(code, tokens).score, 0, "{code}");
        }
        for (code, tokens) in [("null", 0), ("null!", 1), ("null!,0/", 2), ("null@,null@,0/", 1)] {
            assert_eq!(measured(code, tokens).wins, 0, "{code}");
        }
    }

    #[test]
    fn a_huge_level_gets_fewer_games() {
        let chain: String = (0..20_000).map(|child| format!(",{child}/")).collect();
        let Difficulty { plays, wins, .. } = measured(&format!("null{chain}"), 2);
        assert!((1..PLAYS).contains(&plays) && wins == plays);
    }
}
