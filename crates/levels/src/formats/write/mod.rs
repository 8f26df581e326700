//! Writing a level in each format.

mod graph6;
mod messages;
mod text;

use graphe_core::Limits;
use graphe_pebble::Marks;

use super::Format;
use crate::wording::written;
use crate::{Challenge, Entry, Level, Link, Pack};
pub use messages::{ExportError, ExportWarning};

/// Writes `level` in `format`, and says what that format cannot hold.
///
/// `labels` are nothing, or a name for each node. The text has no final line end. A link is only
/// the fragment, from `#` on, to put after a site's address.
///
/// ```
/// use graphe_levels::{ExportWarning, Format, Level, export};
///
/// let level = Level::Pebble("nullX,null,0/1/".parse()?);
/// let (text, warnings) = export(&level, &[], None, Format::Edges)?;
/// assert_eq!(text, "# directed\n2 0\n2 1");
/// assert_eq!(warnings, [ExportWarning::Marks]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn export(
    level: &Level,
    labels: &[String],
    tokens: Option<usize>,
    format: Format,
) -> Result<(String, Vec<ExportWarning>), ExportError> {
    let graph = Graph::new(level, labels, tokens);
    let mut warnings = Vec::new();
    let mut text = match format {
        Format::Code => level.to_string(),
        Format::Dot => written(&|out| text::dot(&graph, out)),
        Format::GraphMl => written(&|out| text::graphml(&graph, out)),
        Format::Edges => text::edges(&graph, &mut warnings),
        Format::Untangle => written(&|out| text::untangle_id(&graph, out)),
        Format::Graph6 => graph6::write(&graph, &mut warnings)?,
        Format::Link => format!("#{}", Link::Level(graph.entry()?).to_fragment()),
        Format::Pack => Pack { entries: vec![graph.entry()?], ..Pack::default() }.to_toml(),
    };
    text.truncate(text.trim_end_matches('\n').len());
    warnings.extend(graph.losses(format));
    Ok((text, warnings))
}

/// A level of either game, as the writers see it.
struct Graph<'a> {
    level: &'a Level,
    /// The level again, if it is directed.
    pebble: Option<&'a graphe_pebble::Level>,
    count: usize,
    labels: &'a [String],
    tokens: Option<usize>,
}

impl<'a> Graph<'a> {
    fn new(level: &'a Level, labels: &'a [String], tokens: Option<usize>) -> Self {
        let pebble = match level {
            Level::Pebble(level) => Some(level),
            Level::Untangle(_) => None,
        };
        Self { level, pebble, count: level.node_count(), labels, tokens: pebble.and(tokens) }
    }

    /// Each edge, from parent to child or from low to high.
    fn edges(&self) -> Box<dyn Iterator<Item = [usize; 2]> + 'a> {
        match self.level {
            Level::Pebble(level) => Box::new((0..self.count).flat_map(move |parent| {
                level.children(parent).iter().map(move |&child| [parent, child])
            })),
            Level::Untangle(level) => Box::new(level.edges()),
        }
    }

    fn label(&self, node: usize) -> &'a str {
        self.labels.get(node).map_or("", String::as_str)
    }

    fn has_labels(&self) -> bool {
        self.labels.iter().any(|label| !label.is_empty())
    }

    /// The marks of `node` as a code writes them.
    fn marks(&self, node: usize) -> String {
        let marks = self.pebble.map(|level| level.marks(node));
        let alone = marks
            .filter(|&marks| marks != Marks::default())
            .and_then(|marks| graphe_pebble::Level::new(vec![(Vec::new(), marks)]).ok());
        alone.map(|level| level.to_string().split_off("null".len())).unwrap_or_default()
    }

    fn has_marks(&self) -> bool {
        (0..self.count).any(|node| !self.marks(node).is_empty())
    }

    /// The root, if the arrows alone do not tell it.
    fn unclear_root(&self) -> Option<usize> {
        self.pebble.filter(|level| !level.unneeded().is_empty()).map(|level| level.root())
    }

    /// The level as the page plays it.
    fn entry(&self) -> Result<Entry, ExportError> {
        let Limits { pebble_nodes, untangle_nodes, input_bytes, .. } = Limits::BROWSER;
        let challenge =
            Challenge::new(self.level.clone(), self.tokens).ok_or(ExportError::NoTokens)?;
        let most_nodes = if self.pebble.is_some() { pebble_nodes } else { untangle_nodes };
        let bytes = || challenge.code().len() + self.labels.iter().map(String::len).sum::<usize>();
        if self.count > most_nodes || bytes() > input_bytes {
            return Err(ExportError::TooLarge);
        }
        let labelled = if self.has_labels() { self.count } else { 0 };
        let labels = (0..labelled).map(|node| self.label(node).to_owned()).collect();
        Ok(Entry { labels, ..Entry::new(challenge) })
    }

    fn losses(&self, format: Format) -> impl Iterator<Item = ExportWarning> {
        use Format::{Code, Edges, Graph6, Untangle};
        let losses = [
            (format == Untangle && self.pebble.is_some(), ExportWarning::Directions),
            (format == Graph6 && self.unclear_root().is_some(), ExportWarning::Root),
            (matches!(format, Edges | Graph6 | Untangle) && self.has_marks(), ExportWarning::Marks),
            (
                matches!(format, Code | Graph6 | Untangle) && self.has_labels(),
                ExportWarning::Labels,
            ),
            (
                matches!(format, Code | Edges | Graph6 | Untangle) && self.tokens.is_some(),
                ExportWarning::Tokens,
            ),
        ];
        losses.into_iter().filter_map(|(is_lost, warning)| is_lost.then_some(warning))
    }
}
