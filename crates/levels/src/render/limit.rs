//! How large a level a sheet can show, and how large a pack a document.

use graphe_core::{Localize, english_errors};
use graphe_words::Locale;

use crate::{Entry, GameKind, Level, Pack};

/// The most levels, nodes and edges in a document.
const DOCUMENT_LIMIT: [usize; 3] = [Pack::MOST_LEVELS, 20_000, 60_000];

/// A level has more nodes or more edges than a sheet can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SheetError {
    /// The most nodes, and the most edges, on a sheet of the level's game.
    limit: [usize; 2],
    /// The level's nodes and edges.
    size: [usize; 2],
}

/// Refuses a level that is too large to [`render`](crate::render()).
///
/// ```
/// use graphe_levels::{Level, check_sheet_size};
///
/// assert!(check_sheet_size(&Level::Untangle("0,1".parse()?)).is_ok());
/// assert!(check_sheet_size(&Level::Untangle("0,999999".parse()?)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_sheet_size(level: &Level) -> Result<(), SheetError> {
    let limit = match level.game() {
        // An edge of A-Graphe is routed around the lamps, which costs far more than a line.
        GameKind::Pebble => [100_000, 200_000],
        GameKind::Untangle => [350_000, 1_050_000],
    };
    let size = [level.node_count(), level.edge_count()];
    if size[0] > limit[0] || size[1] > limit[1] { Err(SheetError { limit, size }) } else { Ok(()) }
}

impl Localize for SheetError {
    fn localize(&self, language: Locale) -> String {
        let ([nodes, edges], [most_nodes, most_edges]) = (self.size, self.limit);
        language.sheet_too_large(nodes, edges, most_nodes, most_edges)
    }
}

/// A pack has more levels, nodes or edges than a document can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DocumentError {
    /// The pack's levels, and its nodes and edges in all.
    size: [usize; 3],
}

/// Refuses levels that are too many or too large for [`render_pack`](crate::render_pack), which
/// asks this itself.
pub fn check_document_size(entries: &[Entry]) -> Result<(), DocumentError> {
    let mut size = [0; 3];
    for Entry { level, .. } in entries {
        size = [size[0] + 1, size[1] + level.node_count(), size[2] + level.edge_count()];
    }
    let fits = size.iter().zip(DOCUMENT_LIMIT).all(|(&size, limit)| size <= limit);
    if fits { Ok(()) } else { Err(DocumentError { size }) }
}

impl Localize for DocumentError {
    fn localize(&self, language: Locale) -> String {
        let ([levels, nodes, edges], [most_levels, most_nodes, most_edges]) =
            (self.size, DOCUMENT_LIMIT);
        if levels > most_levels {
            return language.document_too_many_levels(levels, most_levels);
        }
        language.document_too_large(nodes, edges, most_nodes, most_edges)
    }
}

english_errors!(DocumentError, SheetError);
