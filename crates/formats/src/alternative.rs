//! The other readings that a warning or an error leaves open.

use graphe_core::{Localize, say};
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
#[non_exhaustive]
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
            Self::Header => say!(
                language,
                "Read the first row as a header",
                "Lire la première ligne comme un en-tête",
            ),
            Self::NoHeader => say!(
                language,
                "Read the first row as an edge",
                "Lire la première ligne comme un lien",
            ),
            Self::Format(format) => {
                say!(language, "Read as {0}", "Lire comme {0}", format.localize(language))
            }
            Self::Game(game) => say!(language, "Read as {0}", "Lire comme un {0}", game.name()),
            Self::JoinRoots => say!(language, "Join the roots", "Réunir les racines"),
            Self::Reverse => say!(language, "Reverse the arrows", "Inverser les flèches"),
        }
    }
}
