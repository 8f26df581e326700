//! A level of either game, read from its code.

use std::fmt;

use graphe_core::{Limits, Localize, Located, Parsed};
use graphe_words::Locale;

/// One of the two games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    /// A-Graphe.
    Pebble,
    /// B-Graphe.
    Untangle,
}

impl GameKind {
    /// Both games, A-Graphe first.
    pub const ALL: [Self; 2] = [Self::Pebble, Self::Untangle];

    /// `a` or `b`, as in addresses, saves and on the command line.
    pub fn letter(self) -> &'static str {
        match self {
            Self::Pebble => "a",
            Self::Untangle => "b",
        }
    }

    /// The game that [`letter`](Self::letter) stands for.
    pub fn from_letter(letter: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.letter() == letter)
    }

    /// The game's name, the same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pebble => "A-Graphe",
            Self::Untangle => "B-Graphe",
        }
    }

    /// The game that a code is written for: A-Graphe if it contains `null`.
    pub fn of_code(code: &str) -> Self {
        let bytes = code.as_bytes();
        // Large codes are mostly B-Graphe's, and `contains` rules them out at memory speed.
        let has_null = (bytes.contains(&b'n') || bytes.contains(&b'N'))
            && bytes.windows(4).any(|word| word.eq_ignore_ascii_case(b"null"));
        if has_null { Self::Pebble } else { Self::Untangle }
    }
}

/// A level of either game. It displays as its canonical code.
#[derive(Debug, Clone, PartialEq)]
pub enum Level {
    /// A level of A-Graphe, without its tokens.
    Pebble(graphe_pebble::Level),
    /// A level of B-Graphe.
    Untangle(graphe_untangle::Level),
}

/// Why a code is not a level.
#[derive(Debug, Clone, PartialEq)]
pub enum ParseError {
    /// The text is not a level of A-Graphe.
    Pebble(graphe_pebble::ParseError),
    /// The text is not a level of B-Graphe.
    Untangle(graphe_untangle::ParseError),
}

/// Something that a level's author should know.
#[derive(Debug, Clone, PartialEq)]
pub enum Warning {
    /// About a level of A-Graphe.
    Pebble(graphe_pebble::Warning),
    /// About a level of B-Graphe.
    Untangle(graphe_untangle::Warning),
}

impl Level {
    /// Reads a code as a level of `game`, or of the game that it is written for.
    pub fn parse(
        code: &str,
        game: Option<GameKind>,
        limits: Limits,
    ) -> Result<Parsed<Self, Warning>, Located<ParseError>> {
        match game.unwrap_or_else(|| GameKind::of_code(code)) {
            GameKind::Pebble => graphe_pebble::Level::parse(code, limits)
                .map(|parsed| widen(parsed, Self::Pebble, Warning::Pebble))
                .map_err(|error| error.map(ParseError::Pebble)),
            GameKind::Untangle => graphe_untangle::Level::parse(code, limits)
                .map(|parsed| widen(parsed, Self::Untangle, Warning::Untangle))
                .map_err(|error| error.map(ParseError::Untangle)),
        }
    }

    /// The game that this is a level of.
    pub fn game(&self) -> GameKind {
        match self {
            Self::Pebble(_) => GameKind::Pebble,
            Self::Untangle(_) => GameKind::Untangle,
        }
    }

    /// How many nodes it has.
    pub fn node_count(&self) -> usize {
        match self {
            Self::Pebble(level) => level.node_count(),
            Self::Untangle(level) => level.node_count(),
        }
    }

    /// How many edges it has.
    pub fn edge_count(&self) -> usize {
        match self {
            Self::Pebble(level) => {
                (0..level.node_count()).map(|node| level.children(node).len()).sum()
            }
            Self::Untangle(level) => level.edge_count(),
        }
    }
}

fn widen<L, W>(
    parsed: Parsed<L, W>,
    level: fn(L) -> Level,
    warning: fn(W) -> Warning,
) -> Parsed<Level, Warning> {
    let warnings = parsed.warnings.into_iter().map(|located| located.map(warning)).collect();
    Parsed { value: level(parsed.value), warnings }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pebble(level) => level.fmt(f),
            Self::Untangle(level) => level.fmt(f),
        }
    }
}

impl Localize for ParseError {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Pebble(error) => error.localize(language),
            Self::Untangle(error) => error.localize(language),
        }
    }
}

impl Localize for Warning {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Pebble(warning) => warning.localize(language),
            Self::Untangle(warning) => warning.localize(language),
        }
    }
}
