//! What can be wrong or unusual in a code, and how it is said.

use graphe_core::{Localize, display_in_english};
use graphe_words::Locale;

use crate::LevelError;
use crate::wording::list;

/// Why a text is not a level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ParseError {
    /// There is nothing to read.
    Empty,
    /// The text is longer than this limit, in bytes.
    TooLong(usize),
    /// There are more nodes than this limit.
    TooManyNodes(usize),
    /// This node has neither `null` nor children.
    EmptyCell(usize),
    /// This node runs into another.
    MissingComma(usize),
    /// This node has a `/` that follows no number.
    MissingChild(usize),
    /// Two numbers have no `/` between them.
    MissingSlash {
        /// The number before.
        first: usize,
        /// The number after.
        second: usize,
    },
    /// After a line end, this node may go on or another may begin.
    AmbiguousLineEnd(usize),
    /// A number follows a minus sign.
    Negative,
    /// A number is far too large to name a node.
    NumberTooLarge,
    /// This node holds a word other than `null`.
    UnknownWord(usize),
    /// This character is no part of the notation.
    UnknownCharacter(char),
    /// A character stands where a similar one is expected.
    Lookalike {
        /// What was written.
        found: char,
        /// What the notation uses.
        meant: char,
    },
    /// The code reads well, but its nodes do not make a level.
    Level(LevelError),
}

/// What the author of a valid code should know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Warning {
    /// The root does not need these nodes.
    Unneeded(Vec<usize>),
    /// A child is written twice, and counts once.
    RepeatedChild {
        /// The parent.
        node: usize,
        /// The child.
        child: usize,
    },
    /// A mark is written twice, and counts once.
    RepeatedMark {
        /// The node.
        node: usize,
        /// `X`, `@` or `!`.
        mark: char,
    },
    /// This node has a `+` and a `-`, which cancel out.
    OppositeShifts(usize),
    /// The digits on both sides of a line end were read as this one number.
    WrappedNumber(usize),
    /// From here on, remarks on how the code is written are too many to list.
    More,
}

impl Localize for ParseError {
    fn localize(&self, language: Locale) -> String {
        match *self {
            Self::Empty => language.pebble_code_empty().into(),
            Self::TooLong(limit) => language.limit_text(limit >> 20),
            Self::TooManyNodes(limit) => language.limit_nodes(limit),
            Self::EmptyCell(node) => language.pebble_code_empty_node(node),
            Self::MissingComma(node) => language.pebble_code_missing_comma(node),
            Self::MissingChild(node) => language.pebble_code_missing_child(node),
            Self::MissingSlash { first, second } => {
                language.pebble_code_missing_slash(first, second)
            }
            Self::AmbiguousLineEnd(node) => language.pebble_code_line_end(node),
            Self::Negative => language.pebble_code_negative().into(),
            Self::NumberTooLarge => language.pebble_code_number_too_large().into(),
            Self::UnknownWord(node) => language.pebble_code_unknown_word(node),
            Self::UnknownCharacter(found) => {
                language.pebble_code_unknown_character(&visible(found))
            }
            Self::Lookalike { found, meant } => {
                language.pebble_code_lookalike(&found.to_string(), &meant.to_string())
            }
            Self::Level(ref error) => error.localize(language),
        }
    }
}

/// The character, or its code if it would steer a terminal or the direction of the text.
fn visible(character: char) -> String {
    if character.is_control()
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2061}'..='\u{206f}')
    {
        format!("U+{:04X}", u32::from(character))
    } else {
        character.into()
    }
}

impl Localize for Warning {
    fn localize(&self, language: Locale) -> String {
        match *self {
            Self::Unneeded(ref nodes) => {
                language.pebble_code_unneeded(nodes.len(), &list(nodes, language))
            }
            Self::RepeatedChild { node, child } => language.pebble_code_repeated_child(node, child),
            Self::RepeatedMark { node, mark } => {
                language.pebble_code_repeated_mark(node, &mark.to_string())
            }
            Self::OppositeShifts(node) => language.pebble_code_opposite_shifts(node),
            Self::WrappedNumber(number) => language.pebble_code_wrapped_number(number),
            Self::More => language.pebble_code_more_warnings().into(),
        }
    }
}

display_in_english!(ParseError);
display_in_english!(Warning);

impl std::error::Error for ParseError {}
