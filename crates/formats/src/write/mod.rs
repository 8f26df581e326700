//! Writing a level in each format.

mod edges;
mod graph;
mod messages;
mod text;

use std::fmt::Write;

use graphe_core::Limits;
use graphe_levels::{Entry, Link, Pack, Translated};

use super::draft::edge_limit;
use super::format::Format;
use super::graph6::BitWriter;
use graph::{Bounded, Graph};
pub use messages::{ExportError, ExportWarning};

/// Untangle refuses a game of fewer points.
const FEWEST_UNTANGLE_NODES: usize = 4;

/// Writes `entry` in `format`, and says what that format cannot hold.
///
/// The text has no final line end. A link is only the fragment, from `#` on, to put after a site's
/// address.
///
/// ```
/// use graphe_formats::{ExportWarning, Format, export};
/// use graphe_levels::{Entry, Level};
///
/// let entry = Entry::new(Level::Pebble("nullX,null,0/1/".parse()?));
/// let (text, warnings) = export(&entry, Format::Edges)?;
/// assert_eq!(text, "# directed\n2 0\n2 1");
/// assert_eq!(warnings, [ExportWarning::Marks]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn export(entry: &Entry, format: Format) -> Result<(String, Vec<ExportWarning>), ExportError> {
    let Entry { level, labels, tokens, title, .. } = entry;
    let graph = Graph::new(level, labels, *tokens, title);
    let mut warnings = Vec::new();
    let mut text = match format {
        Format::Code => Bounded::written(|out| write!(out, "{level}"))?,
        Format::Dot => Bounded::written(|out| text::dot(&graph, out))?,
        Format::GraphMl => Bounded::written(|out| text::graphml(&graph, out))?,
        Format::Edges => Bounded::written(|out| edges::write(&graph, out, &mut warnings))?,
        Format::Untangle => Bounded::written(|out| text::untangle_id(&graph, out))?,
        Format::Graph6 => graph6(&graph, &mut warnings)?,
        Format::Link => format!("#{}", Link::Level(graph.entry()?).to_fragment()),
        Format::Pack => Pack { entries: vec![graph.entry()?], ..Pack::default() }.to_toml(),
        _ => return Err(ExportError::OnlyRead),
    };
    text.truncate(text.trim_end_matches('\n').len());
    warnings.extend(losses(&graph, format));
    if !matches!(format, Format::Link | Format::Pack) {
        warnings.extend((!entry.setup.is_classic()).then_some(ExportWarning::Setup));
        warnings.extend((!entry.idea.is_empty()).then_some(ExportWarning::Idea));
    }
    let limits = Limits::COMMAND_LINE;
    let has_too_many_edges = format != Format::Code && level.edge_count() > edge_limit(limits);
    // With the line end that a file will have.
    if text.len() >= limits.input_bytes || has_too_many_edges {
        warnings.push(ExportWarning::TooLargeToRead);
    }
    Ok((text, warnings))
}

/// graph6 for B-Graphe, or sparse6 if it is very large, and digraph6 for A-Graphe.
fn graph6(graph: &Graph, warnings: &mut Vec<ExportWarning>) -> Result<String, ExportError> {
    let is_directed = graph.pebble.is_some();
    let length = BitWriter::cells(graph.count, is_directed) / 6 + 16;
    if length <= Limits::COMMAND_LINE.input_bytes as u64 {
        Ok(BitWriter::matrix(graph.count, is_directed, graph.edges()))
    } else if is_directed {
        Err(ExportError::TooLarge)
    } else {
        warnings.push(ExportWarning::Sparse6);
        Ok(BitWriter::sparse6(graph.count, graph.edges()))
    }
}

fn losses(graph: &Graph, format: Format) -> impl Iterator<Item = ExportWarning> {
    use Format::{Code, Dot, Edges, Graph6, GraphMl, Untangle};
    let is_bare = matches!(format, Code | Edges | Graph6 | Untangle);
    let original = &graph.title.original;
    let is_translated =
        !original.is_empty() && graph.title.translations().any(|(_, text)| text != original);
    let losses = [
        (format == Untangle && graph.pebble.is_some(), ExportWarning::Directions),
        (format == Graph6 && graph.unclear_root().is_some(), ExportWarning::Root),
        (is_bare && format != Code && graph.has_marks(), ExportWarning::Marks),
        (is_bare && format != Edges && graph.has_labels(), ExportWarning::Labels),
        (is_bare && graph.tokens.is_some(), ExportWarning::Tokens),
        (is_bare && *graph.title != Translated::default(), ExportWarning::Title),
        (matches!(format, Dot | GraphMl) && is_translated, ExportWarning::FrenchTitle),
        (format == Untangle && graph.count < FEWEST_UNTANGLE_NODES, ExportWarning::TooFewNodes),
    ];
    losses.into_iter().filter_map(|(is_lost, warning)| is_lost.then_some(warning))
}
