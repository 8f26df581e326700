//! What the caller knows about a text.

use graphe_levels::GameKind;

use super::format::Format;

/// What the reader should not work out for itself.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ImportOptions {
    /// The game. By default, directed graphs are A-Graphe and others B-Graphe.
    pub game: Option<GameKind>,
    /// The format. By default, it is detected.
    pub format: Option<Format>,
    /// Arrows run from a child to the parent that needs it.
    pub reverse: bool,
    /// Several roots get a new root above them.
    pub join_roots: bool,
    /// Whether a list's first row is a header. By default it is guessed, with a warning if in doubt.
    pub header: Option<bool>,
    /// Where the text comes from.
    pub origin: Origin,
}

/// Where a text comes from, which settles what its contents leave open.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    /// A stream, or a file whose name says nothing.
    #[default]
    Unknown,
    /// The text was typed in place of a code. Pairs of small numbers are then a code however they
    /// are separated, so a number that they skip is an isolated node.
    Typed,
    /// A file whose name suggests this format.
    File(Format),
}

impl Origin {
    /// The origin of a file of this name.
    ///
    /// ```
    /// use graphe_formats::{Format, Origin};
    ///
    /// assert_eq!(Origin::of_file("Towns.CSV"), Origin::File(Format::Edges));
    /// assert_eq!(Origin::of_file("towns.txt"), Origin::Unknown);
    /// ```
    pub fn of_file(name: &str) -> Self {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        Self::File(match extension.to_ascii_lowercase().as_str() {
            "csv" | "tsv" | "edges" | "edgelist" | "el" => Format::Edges,
            "adjlist" => Format::Adjacency,
            "sif" => Format::Sif,
            "toml" => Format::Pack,
            _ => return Self::Unknown,
        })
    }
}
