//! What is agreed before a match.

use std::fmt;

use graphe_pebble::Duel;

use crate::fields::{name_of, named, read_count};
use crate::{Entry, Level};

/// Whom the player at this screen faces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Opponent {
    /// A person at the same screen.
    #[default]
    Here,
    /// A person who receives each turn as a link.
    ByLink,
    /// The computer at its weakest.
    Easy,
    /// The computer at its middle strength.
    Medium,
    /// The computer at its strongest.
    Strongest,
}

/// What is agreed before a match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Terms {
    /// Whom the player faces.
    pub opponent: Opponent,
    /// Whether the opponent takes the first turn.
    pub opponent_starts: bool,
    /// Whether the level's token limit is lifted.
    pub unlimited: bool,
    /// Tells this match from others, and varies the computer's play.
    pub seed: u32,
}

impl Opponent {
    /// Each opponent, after its name in saves and links.
    pub const NAMES: [(&str, Self); 5] = [
        ("here", Self::Here),
        ("by-link", Self::ByLink),
        ("easy", Self::Easy),
        ("medium", Self::Medium),
        ("strongest", Self::Strongest),
    ];
}

const ORDERS: [(&str, bool); 2] = [("first", false), ("second", true)];
const LIMITS: [(&str, bool); 2] = [("limited", false), ("unlimited", true)];

impl Terms {
    /// The rules of a match on `entry`, unless that is a level of B-Graphe.
    pub fn duel(self, entry: &Entry) -> Option<Duel> {
        let Level::Pebble(level) = &entry.level else { return None };
        Some(Duel::new(level.clone(), entry.tokens.filter(|_| !self.unlimited)))
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        Some(Self {
            opponent: named(&Opponent::NAMES, words.next()?)?,
            opponent_starts: named(&ORDERS, words.next()?)?,
            unlimited: named(&LIMITS, words.next()?)?,
            seed: read_count(words.next()?)?,
        })
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opponent = name_of(&Opponent::NAMES, &self.opponent);
        let (order, limit) =
            (name_of(&ORDERS, &self.opponent_starts), name_of(&LIMITS, &self.unlimited));
        write!(f, "{opponent} {order} {limit} {}", self.seed)
    }
}
