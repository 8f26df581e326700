//! What can be wrong or unusual in a code, and how it is said.

use graphe_core::{Localize, display_in_english, say};
use graphe_words::Locale;

use crate::LevelError;
use crate::wording::list;

/// Why a text is not a level.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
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
        match self {
            Self::Empty => say!(
                language,
                "there is nothing to read: a code looks like null,0/",
                "il n’y a rien à lire\u{a0}: un code ressemble à null,0/",
            ),
            Self::TooLong(limit) => say!(
                language,
                "the text is longer than the limit of {0} MiB",
                "le texte dépasse la limite de {0}\u{a0}Mio",
                limit >> 20,
            ),
            Self::TooManyNodes(limit) => say!(
                language,
                "the level has more nodes than the limit of {0}",
                "le niveau dépasse la limite de {0} nœuds",
                limit,
            ),
            Self::EmptyCell(node) => say!(
                language,
                "node {0} is empty: write null for a node without children",
                "le nœud {0} est vide\u{a0}: écrivez null pour un nœud sans enfant",
                node,
            ),
            Self::MissingComma(node) => say!(
                language,
                "node {0} is either null or a list of children: is a comma missing here?",
                "le nœud {0} est soit null, soit une liste d’enfants\u{a0}: manque-t-il une virgule ici\u{a0}?",
                node,
            ),
            Self::MissingChild(node) => say!(
                language,
                "in node {0}, this / follows no number: add the child or remove the /",
                "dans le nœud {0}, ce / ne suit aucun numéro\u{a0}: ajoutez l’enfant ou retirez le /",
                node,
            ),
            Self::MissingSlash { first, second } => say!(
                language,
                "a separator is missing between {0} and {1}: write {0}/{1}/ for two children, or a comma to begin another node",
                "il manque un séparateur entre {0} et {1}\u{a0}: écrivez {0}/{1}/ pour deux enfants, ou une virgule pour passer au nœud suivant",
                first,
                second,
            ),
            Self::AmbiguousLineEnd(node) => say!(
                language,
                "does node {0} end with this line? Add a comma if it does, or else join the two lines",
                "le nœud {0} finit-il avec cette ligne\u{a0}? Si oui, ajoutez une virgule\u{a0}; sinon, réunissez les deux lignes",
                node,
            ),
            Self::Negative => say!(
                language,
                "nodes start at 0; to draw a node higher, write the - after its children",
                "les nœuds commencent à 0\u{a0}; pour remonter un nœud, écrivez le - après ses enfants",
            ),
            Self::NumberTooLarge => say!(
                language,
                "this number is too large to name a node",
                "ce nombre est trop grand pour désigner un nœud",
            ),
            Self::UnknownWord(node) => say!(
                language,
                "unknown word in node {0}: write null or children such as 0/1/, then any of the marks X @ ! + -",
                "mot inconnu dans le nœud {0}\u{a0}: écrivez null ou des enfants comme 0/1/, puis au besoin les marques X @ ! + -",
                node,
            ),
            Self::UnknownCharacter(found) => say!(
                language,
                "“{0}” has no meaning here: the marks are X @ ! + -",
                "«\u{a0}{0}\u{a0}» n’a pas de sens ici\u{a0}: les marques sont X @ ! + -",
                visible(*found),
            ),
            Self::Lookalike { found, meant } => say!(
                language,
                "“{0}” has no meaning here: did you mean “{1}”?",
                "«\u{a0}{0}\u{a0}» n’a pas de sens ici\u{a0}: vouliez-vous écrire «\u{a0}{1}\u{a0}»\u{a0}?",
                found,
                meant,
            ),
            Self::Level(error) => error.localize(language),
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
        match self {
            Self::Unneeded(nodes) if nodes.len() == 1 => say!(
                language,
                "the root (the last node) does not need node {0}",
                "la racine (le dernier nœud) n’a pas besoin du nœud {0}",
                nodes[0],
            ),
            Self::Unneeded(nodes) => say!(
                language,
                "the root (the last node) does not need nodes {0}",
                "la racine (le dernier nœud) n’a pas besoin des nœuds {0}",
                list(nodes, language),
            ),
            Self::RepeatedChild { node, child } => say!(
                language,
                "node {0} names child {1} again: it counts once",
                "le nœud {0} répète l’enfant {1}\u{a0}: il ne compte qu’une fois",
                node,
                child,
            ),
            Self::RepeatedMark { node, mark } => say!(
                language,
                "node {0} repeats the mark {1}, which counts once",
                "le nœud {0} répète la marque {1}, qui ne compte qu’une fois",
                node,
                mark,
            ),
            Self::OppositeShifts(node) => say!(
                language,
                "in node {0}, a + and a - cancel out",
                "dans le nœud {0}, un + et un - s’annulent",
                node,
            ),
            Self::WrappedNumber(number) => say!(
                language,
                "the digits around this line end were read as {0}: add a / or a comma if they are two numbers",
                "les chiffres autour de cette fin de ligne ont été lus comme {0}\u{a0}: ajoutez un / ou une virgule s’il s’agit de deux nombres",
                number,
            ),
            Self::More => say!(
                language,
                "further warnings of this sort are not listed",
                "les autres avertissements de ce genre ne sont pas affichés",
            ),
        }
    }
}

display_in_english!(ParseError);
display_in_english!(Warning);

impl std::error::Error for ParseError {}
