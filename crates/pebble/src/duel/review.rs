//! Finding where a match was lost.

use graphe_core::{Budget, Rules};

use super::advice::Strength;
use super::rules::Duel;
use super::search::Search;

/// What the loser of a match could have done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Review {
    /// The last turn at which the loser had a won position, and threw it away.
    LostAt {
        /// The number of that turn, counting both players' turns from 1.
        turn: usize,
        /// The index of its first click.
        click: usize,
        /// The clicks of a turn that would have won.
        better: Vec<usize>,
    },
    /// The loser never had a won position.
    LostFromTheStart,
    /// The budget ran out, or the clicks are not those of a finished match.
    Unknown,
}

impl Duel {
    /// Finds the turn at which a finished match was lost.
    pub fn review(&self, clicks: &[usize], budget: &mut Budget) -> Review {
        self.try_review(clicks, budget).unwrap_or(Review::Unknown)
    }

    fn try_review(&self, clicks: &[usize], budget: &mut Budget) -> Option<Review> {
        let mut position = self.start();
        let mut turn_starts = Vec::new();
        for (click, node) in clicks.iter().enumerate() {
            if !position.mid_turn {
                turn_starts.push((click, position.clone()));
            }
            self.apply(&mut position, node).ok()?;
        }
        let winner = self.outcome(&position)?.winner;
        let mut search = Search::new(self);
        for (click, start) in turn_starts.iter().rev().filter(|(_, at)| at.player() != winner) {
            let scene = search.scenes.of(&start.lamps);
            if search.wins(scene, budget).ok()? {
                let advice = search.advise(start, Strength::Strongest, 0, budget);
                let (turn, better) = (start.turns + 1, advice.clicks);
                return advice.wins?.then_some(Review::LostAt { turn, click: *click, better });
            }
        }
        Some(Review::LostFromTheStart)
    }
}
