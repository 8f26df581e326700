//! What can be wrong or unusual in a code, and how it is explained.

use graphe_core::Localize;
use graphe_words::Locale;

/// Why a text is not a level. Pairs are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ParseError {
    /// There is nothing to read.
    Empty,
    /// The text is too long.
    TooLong {
        /// How many bytes are accepted.
        limit: usize,
    },
    /// A node's number is too large.
    TooManyNodes {
        /// How many nodes are accepted.
        limit: usize,
    },
    /// Nothing stands before a `|`.
    EmptyPair {
        /// Which pair.
        pair: usize,
    },
    /// A pair lacks a node.
    HalfPair {
        /// Which pair.
        pair: usize,
    },
    /// A pair has more than two nodes.
    CrowdedPair {
        /// Which pair.
        pair: usize,
        /// How many nodes it has.
        nodes: usize,
    },
    /// Something other than a comma stands between these two nodes.
    MissingComma([usize; 2]),
    /// Something other than `|` follows a pair.
    MissingBar,
    /// A number has a minus sign.
    Negative,
    /// A number has decimals.
    Fraction,
    /// This character means nothing here.
    Unexpected(char),
}

/// What the author of a code should know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Warning {
    /// An edge from this node to itself was dropped. The node stays.
    Loop(usize),
    /// This edge was already given.
    Repeated([usize; 2]),
    /// A line break inside a number was skipped to read this edge.
    Wrapped([usize; 2]),
    /// This many more warnings are not listed.
    More(usize),
}

impl Localize for ParseError {
    fn localize(&self, language: Locale) -> String {
        match *self {
            Self::Empty => language.untangle_code_empty().into(),
            Self::TooLong { limit } => language.limit_text(limit >> 20),
            Self::TooManyNodes { limit } => {
                language.untangle_code_number_too_large(limit, limit.saturating_sub(1))
            }
            Self::EmptyPair { pair } => language.untangle_code_empty_pair(pair),
            Self::HalfPair { pair } => language.untangle_code_half_pair(pair),
            Self::CrowdedPair { pair, nodes } => language.untangle_code_crowded_pair(pair, nodes),
            Self::MissingComma([a, b]) => language.untangle_code_missing_comma(a, b),
            Self::MissingBar => language.untangle_code_missing_bar().into(),
            Self::Negative => language.untangle_code_negative().into(),
            Self::Fraction => language.untangle_code_fraction().into(),
            // A terminal would obey a control character rather than show it.
            Self::Unexpected(found) if found.is_control() => {
                language.untangle_code_unexpected(&found.escape_unicode().to_string())
            }
            Self::Unexpected(found) => language.untangle_code_unexpected(&found.to_string()),
        }
    }
}

impl Localize for Warning {
    fn localize(&self, language: Locale) -> String {
        match *self {
            Self::Loop(node) => language.untangle_code_loop(node),
            Self::Repeated([a, b]) => language.untangle_code_repeated(a, b),
            Self::Wrapped([a, b]) => language.untangle_code_wrapped(a, b),
            Self::More(count) => language.untangle_code_more_warnings(count),
        }
    }
}
