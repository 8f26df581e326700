//! What a text holds, and how that is told in a line.

use graphe_core::{Localize, say};
use graphe_levels::{Entry, GameKind, Pack};
use graphe_words::Locale;

use super::format::Format;

/// What a text holds.
#[derive(Debug, Clone, PartialEq)]
pub enum Imported {
    /// One level.
    Level(Box<Entry>),
    /// A pack of levels.
    Pack(Pack),
}

impl Imported {
    /// Its levels, in order.
    pub fn into_entries(self) -> Vec<Entry> {
        match self {
            Self::Level(entry) => vec![*entry],
            Self::Pack(pack) => pack.entries,
        }
    }
}

impl From<Entry> for Imported {
    fn from(entry: Entry) -> Self {
        Self::Level(Box::new(entry))
    }
}

/// What a text was understood to be. It [localizes](Localize) as a line such as
/// “adjacency matrix: 5 pins, 10 threads”.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The format that was read.
    pub format: Format,
    /// The level's game, or `None` for a pack.
    pub game: Option<GameKind>,
    /// How many levels there are.
    pub levels: usize,
    /// The level's nodes, or 0 for a pack.
    pub nodes: usize,
    /// The level's edges, or 0 for a pack.
    pub edges: usize,
}

impl Summary {
    pub(super) fn new(format: Format, imported: &Imported) -> Self {
        match imported {
            Imported::Pack(pack) => {
                Self { format, game: None, levels: pack.entries.len(), nodes: 0, edges: 0 }
            }
            Imported::Level(entry) => Self {
                format,
                game: Some(entry.level.game()),
                levels: 1,
                nodes: entry.level.node_count(),
                edges: entry.level.edge_count(),
            },
        }
    }
}

impl Localize for Summary {
    fn localize(&self, language: Locale) -> String {
        let count = |count: usize, noun: String| {
            let is_singular = count == 1 || count == 0 && language == Locale::FR;
            let (singular, plural) = noun.split_once('|').unwrap_or_default();
            format!("{count} {}", if is_singular { singular } else { plural })
        };
        let contents = match self.game {
            None => vec![count(self.levels, say!(language, "level|levels", "niveau|niveaux"))],
            Some(GameKind::Pebble) => vec![
                count(self.nodes, say!(language, "lamp|lamps", "lampe|lampes")),
                count(self.edges, say!(language, "edge|edges", "lien|liens")),
            ],
            Some(GameKind::Untangle) => vec![
                count(self.nodes, say!(language, "pin|pins", "épingle|épingles")),
                count(self.edges, say!(language, "thread|threads", "fil|fils")),
            ],
        };
        let format = self.format.localize(language);
        say!(language, "{0}: {1}", "{0}\u{a0}: {1}", format, contents.join(", "))
    }
}
