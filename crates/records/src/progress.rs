//! The levels that a player has won, and the matches played.

use graphe_levels::Opponent;
use graphe_levels::fields::{Writer, name_of, named, read_count};
use graphe_levels::stored::{Field, Fields, Stored, Upgrade};

/// A player's best results on one level. They may come from different wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Best {
    /// The most stars, from 1 to 3.
    pub stars: u32,
    /// The fewest moves and the fewest seconds, among the wins without a hint.
    pub unaided: Option<[u32; 2]>,
}

/// How a match ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MatchResult {
    /// The seed in its terms, so that it counts once however often it is recorded.
    pub id: u32,
    /// Whom the player faced.
    pub opponent: Opponent,
    /// Whether the player won.
    pub won: bool,
}

const RESULTS: [(&str, bool); 2] = [("won", true), ("lost", false)];

/// Wins are kept by key: where a level comes from, then its id, such as `a/first-light`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    won: Vec<(String, Best)>,
    medals: Vec<String>,
    matches: Vec<MatchResult>,
}

impl Progress {
    /// The best results on a level, if it was won.
    pub fn best(&self, key: &str) -> Option<Best> {
        self.won.iter().find(|(known, _)| known == key).map(|&(_, best)| best)
    }

    /// Every level won, by its key.
    pub fn wins(&self) -> &[(String, Best)] {
        &self.won
    }

    /// Every match finished.
    pub fn matches(&self) -> &[MatchResult] {
        &self.matches
    }

    /// Adds a win, keeping whatever was better before.
    pub fn record(&mut self, key: &str, result: Best) {
        let Some((_, best)) = self.won.iter_mut().find(|(known, _)| known == key) else {
            return self.won.push((key.to_owned(), result));
        };
        best.stars = best.stars.max(result.stars);
        best.unaided = match (best.unaided, result.unaided) {
            (Some(old), Some(new)) => Some([old[0].min(new[0]), old[1].min(new[1])]),
            (old, new) => old.or(new),
        };
    }

    /// Whether a level has the medal that stands above its stars.
    pub fn has_medal(&self, key: &str) -> bool {
        self.medals.iter().any(|known| known == key)
    }

    /// Gives it that medal.
    pub fn record_medal(&mut self, key: &str) {
        if !self.has_medal(key) {
            self.medals.push(key.to_owned());
        }
    }

    /// Erases the wins and the medals of the levels whose keys are `chosen`.
    pub fn forget(&mut self, chosen: impl Fn(&str) -> bool) {
        self.won.retain(|(key, _)| !chosen(key));
        self.medals.retain(|key| !chosen(key));
    }

    /// Adds a match. Its first ending stands, whatever is undone later.
    pub fn record_match(&mut self, result: MatchResult) {
        if self.matches.iter().all(|known| known.id != result.id) {
            self.matches.push(result);
        }
    }

    /// Adds all that `other` holds. Doing so twice changes nothing.
    pub fn merge(&mut self, other: &Self) {
        for (key, best) in &other.won {
            self.record(key, *best);
        }
        for key in &other.medals {
            self.record_medal(key);
        }
        for &result in &other.matches {
            self.record_match(result);
        }
    }

    fn read_win(&mut self, value: &str) -> Option<()> {
        let (figures, key) = value.split_once(' ')?;
        let (stars, unaided) =
            match figures.split(',').map(read_count).collect::<Option<Vec<_>>>()?[..] {
                [stars] => (stars, None),
                [stars, moves, seconds] => (stars, Some([moves, seconds])),
                _ => return None,
            };
        (1..=3).contains(&stars).then(|| self.record(key, Best { stars, unaided }))
    }

    fn read_match(&mut self, value: &str) -> Option<()> {
        let mut words = value.split(' ');
        self.record_match(MatchResult {
            id: read_count(words.next()?)?,
            opponent: named(&Opponent::NAMES, words.next()?)?,
            won: named(&RESULTS, words.next()?)?,
        });
        Some(())
    }
}

impl Stored for Progress {
    const KIND: &'static str = "progress";

    /// Version 2 only adds medals, but the reader of version 1 would take them for damage.
    const UPGRADES: &'static [Upgrade] = &[str::to_owned];

    fn write(&self, out: &mut Writer) {
        for (key, Best { stars, unaided }) in &self.won {
            match unaided {
                Some([moves, seconds]) => {
                    out.field("won", &format_args!("{stars},{moves},{seconds} {key}"));
                }
                None => out.field("won", &format_args!("{stars} {key}")),
            }
        }
        for key in &self.medals {
            out.field("medal", key);
        }
        for MatchResult { id, opponent, won } in &self.matches {
            let (opponent, result) = (name_of(&Opponent::NAMES, opponent), name_of(&RESULTS, won));
            out.field("match", &format_args!("{id} {opponent} {result}"));
        }
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut progress = Self::default();
        fields.each(&mut |key, value| {
            match key {
                "won" => progress.read_win(&value)?,
                "medal" => progress.record_medal(&value),
                "match" => progress.read_match(&value)?,
                _ => return Some(Field::Unknown),
            }
            Some(Field::Read)
        });
        progress
    }
}
