//! The levels that a player has won.

use super::{Fields, Stored, Writer};
use crate::record::read_numbers;

/// A player's best results on one level. They may come from different wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Best {
    /// The most stars, from 1 to 3.
    pub stars: u32,
    /// The fewest moves.
    pub moves: u32,
    /// The shortest time.
    pub seconds: u32,
}

/// The levels won, by key: a campaign's letter and a level's id, such as `a/first-light`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    won: Vec<(String, Best)>,
}

impl Progress {
    /// The best results on a level, if it was won.
    pub fn best(&self, key: &str) -> Option<Best> {
        self.won.iter().find(|(known, _)| known == key).map(|&(_, best)| best)
    }

    /// Adds a win, keeping whatever was better before.
    pub fn record(&mut self, key: &str, result: Best) {
        match self.won.iter_mut().find(|(known, _)| known == key) {
            Some((_, best)) => {
                best.stars = best.stars.max(result.stars);
                best.moves = best.moves.min(result.moves);
                best.seconds = best.seconds.min(result.seconds);
            }
            None => self.won.push((key.to_owned(), result)),
        }
    }
}

impl Stored for Progress {
    const KIND: &'static str = "progress";

    fn write(&self, out: &mut Writer) {
        for (key, Best { stars, moves, seconds }) in &self.won {
            out.field("won", &format_args!("{stars},{moves},{seconds} {key}"));
        }
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut progress = Self::default();
        fields.each(&mut |field, value| {
            let (numbers, key) = value.split_once(' ')?;
            match (field, &read_numbers(numbers)?[..]) {
                ("won", &[stars @ 1..=3, moves @ (0..), seconds @ (0..)]) => {
                    progress.record(
                        key,
                        Best { stars: stars as u32, moves: moves as u32, seconds: seconds as u32 },
                    );
                }
                _ => return None,
            }
            Some(())
        });
        progress
    }
}
