//! What can be wrong or unusual in a code, and how it is explained.

use graphe_core::{Localize, Text};
use graphe_words::Locale;

/// Why a text is not a level. Pairs are counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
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

const EMPTY: Text = Text::new(
    "there is nothing to read: a code looks like 0,1|1,2|2,0",
    "il n’y a rien à lire\u{a0}: un code ressemble à 0,1|1,2|2,0",
);
const TOO_LONG: Text = Text::new(
    "the text is too long: the limit is {0} MiB",
    "le texte est trop long\u{a0}: la limite est de {0}\u{a0}Mio",
);
const TOO_MANY_NODES: Text = Text::new(
    "this number is too large: the limit is {0} nodes, numbered from 0 to {1}",
    "ce numéro est trop grand\u{a0}: la limite est de {0} nœuds, numérotés de 0 à {1}",
);
const EMPTY_PAIR: Text = Text::new(
    "pair {0} is empty: fill it in, or remove this |",
    "la paire {0} est vide\u{a0}: complétez-la ou retirez ce |",
);
const HALF_PAIR: Text = Text::new(
    "pair {0} has only one node: an edge joins two, as in 1,2",
    "la paire {0} n’a qu’un nœud\u{a0}: une arête en relie deux, comme 1,2",
);
const CROWDED_PAIR: Text = Text::new(
    "pair {0} has {1} nodes: an edge joins two, and | separates edges, as in 1,2|2,3",
    "la paire {0} a {1} nœuds\u{a0}: une arête en relie deux, et | sépare les arêtes, comme \
     dans 1,2|2,3",
);
const MISSING_COMMA: Text = Text::new(
    "a comma separates the two nodes of a pair: did you mean {0},{1}?",
    "une virgule sépare les deux nœuds d’une paire\u{a0}: vouliez-vous écrire {0},{1}\u{a0}?",
);
const MISSING_BAR: Text = Text::new(
    "pairs are separated by |, as in 1,2|2,3",
    "les paires sont séparées par |, comme dans 1,2|2,3",
);
const NEGATIVE: Text = Text::new(
    "a node’s number cannot be negative: nodes start at 0",
    "un numéro de nœud ne peut pas être négatif\u{a0}: les nœuds commencent à 0",
);
const FRACTION: Text = Text::new(
    "nodes are whole numbers, and pairs are separated by |, as in 1,2|2,3",
    "les nœuds sont des nombres entiers, et les paires sont séparées par |, comme dans 1,2|2,3",
);
const UNEXPECTED: Text = Text::new(
    "unexpected “{0}”: a code is pairs of node numbers, as in 1,2|2,3",
    "caractère «\u{a0}{0}\u{a0}» inattendu\u{a0}: un code est fait de paires de numéros, comme \
     1,2|2,3",
);
const LOOP: Text = Text::new(
    "edge {0},{0} is a loop: it is dropped, and node {0} stays",
    "l’arête {0},{0} est une boucle\u{a0}: elle est ignorée, et le nœud {0} reste",
);
const REPEATED: Text = Text::new(
    "edge {0},{1} is repeated: it counts once",
    "l’arête {0},{1} est répétée\u{a0}: elle ne compte qu’une fois",
);
const WRAPPED: Text = Text::new(
    "a line break cuts a number: this was read as edge {0},{1}",
    "un saut de ligne coupe un numéro\u{a0}: l’arête lue est {0},{1}",
);
const MORE: Text =
    Text::new("more warnings like these: {0}", "autres avertissements de ce genre\u{a0}: {0}");

impl Localize for ParseError {
    fn localize(&self, language: Locale) -> String {
        let (text, [first, second]) = match *self {
            Self::Empty => (EMPTY, [0; 2]),
            Self::TooLong { limit } => (TOO_LONG, [limit >> 20, 0]),
            Self::TooManyNodes { limit } => (TOO_MANY_NODES, [limit, limit.saturating_sub(1)]),
            Self::EmptyPair { pair } => (EMPTY_PAIR, [pair, 0]),
            Self::HalfPair { pair } => (HALF_PAIR, [pair, 0]),
            Self::CrowdedPair { pair, nodes } => (CROWDED_PAIR, [pair, nodes]),
            Self::MissingComma(ends) => (MISSING_COMMA, ends),
            Self::MissingBar => (MISSING_BAR, [0; 2]),
            Self::Negative => (NEGATIVE, [0; 2]),
            Self::Fraction => (FRACTION, [0; 2]),
            // A terminal would obey a control character rather than show it.
            Self::Unexpected(found) if found.is_control() => {
                return UNEXPECTED.fill(language, &[&found.escape_unicode()]);
            }
            Self::Unexpected(found) => return UNEXPECTED.fill(language, &[&found]),
        };
        text.fill(language, &[&first, &second])
    }
}

impl Localize for Warning {
    fn localize(&self, language: Locale) -> String {
        let (text, [first, second]) = match *self {
            Self::Loop(node) => (LOOP, [node, 0]),
            Self::Repeated(ends) => (REPEATED, ends),
            Self::Wrapped(ends) => (WRAPPED, ends),
            Self::More(count) => (MORE, [count, 0]),
        };
        text.fill(language, &[&first, &second])
    }
}
