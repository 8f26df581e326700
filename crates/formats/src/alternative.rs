//! The other readings that a warning or an error leaves open.

use graphe_core::Localize;
use graphe_levels::GameKind;
use graphe_words::Locale;

use super::format::Format;
use super::options::ImportOptions;

/// Another way to read the same text. It [localizes](Localize) as the words of a button.
///
/// ```
/// use graphe_core::Limits;
/// use graphe_formats::{Alternative, ImportOptions, import_with_summary};
///
/// let (text, mut options) = ("Pupil,Friend\nAda,Bo\nBo,Cy", ImportOptions::default());
/// let first = import_with_summary(text, &options, Limits::BROWSER)?;
/// assert_eq!(first.warnings[0].cause.alternatives(), [Alternative::NoHeader]);
/// Alternative::NoHeader.apply(&mut options);
/// let second = import_with_summary(text, &options, Limits::BROWSER)?;
/// assert_eq!((first.value.1.nodes, second.value.1.nodes), (3, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alternative {
    /// The first row is a header.
    Header,
    /// The first row is an edge.
    NoHeader,
    /// The text is in this format.
    Format(Format),
    /// The graph is a level of this game.
    Game(GameKind),
    /// A new root goes above the graph's roots.
    JoinRoots,
    /// Arrows run the other way.
    Reverse,
}

impl Alternative {
    /// The option of the `graphe` command that chooses this reading.
    pub fn flag(self) -> String {
        match self {
            Self::Header => "--header".to_owned(),
            Self::NoHeader => "--no-header".to_owned(),
            Self::Format(format) => format!("--from {}", format.name()),
            Self::Game(game) => format!("--game {}", game.letter()),
            Self::JoinRoots => "--join-roots".to_owned(),
            Self::Reverse => "--reverse".to_owned(),
        }
    }

    /// Changes `options` so that they choose this reading.
    pub fn apply(self, options: &mut ImportOptions) {
        match self {
            Self::Header => options.header = Some(true),
            Self::NoHeader => options.header = Some(false),
            Self::Format(format) => options.format = Some(format),
            Self::Game(game) => options.game = Some(game),
            Self::JoinRoots => options.join_roots = true,
            Self::Reverse => options.reverse = !options.reverse,
        }
    }
}

impl Localize for Alternative {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Header => language.read_as_header().into(),
            Self::NoHeader => language.read_as_no_header().into(),
            Self::Format(format) => language.read_as_format(&format.localize(language)),
            Self::Game(game) => language.read_as_game(game.name()),
            Self::JoinRoots => language.read_as_join_roots().into(),
            Self::Reverse => language.read_as_reverse().into(),
        }
    }
}
