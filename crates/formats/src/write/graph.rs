//! A level of either game, as the writers see it.

use std::fmt;

use graphe_core::Limits;
use graphe_levels::{Entry, Level, clean_label};
use graphe_pebble::Marks;
use graphe_untangle::Point;

use super::messages::ExportError;
use super::positions;

/// No text is longer than this, so that writing one never runs out of memory.
const MOST_BYTES: usize = 256 << 20;

pub struct Graph<'a> {
    pub entry: &'a Entry,
    /// Its level, if that is directed.
    pub pebble: Option<&'a graphe_pebble::Level>,
    pub count: usize,
    pub tokens: Option<usize>,
    /// Nothing, or where other programs are to draw each node.
    pub positions: Vec<[f64; 2]>,
}

impl<'a> Graph<'a> {
    /// `points` are left out unless the level is B-Graphe and there is one for each node.
    pub fn new(entry: &'a Entry, points: &[Point]) -> Self {
        let count = entry.level.node_count();
        let (pebble, positions) = match &entry.level {
            Level::Pebble(level) => (Some(level), Vec::new()),
            Level::Untangle(level) if points.len() == count => {
                (None, positions::scaled(level, points))
            }
            Level::Untangle(_) => (None, Vec::new()),
        };
        Self { entry, pebble, count, tokens: pebble.and(entry.tokens), positions }
    }

    /// Each edge, from parent to child or from low to high.
    pub fn edges(&self) -> Box<dyn Iterator<Item = [usize; 2]> + 'a> {
        match &self.entry.level {
            Level::Pebble(level) => Box::new((0..self.count).flat_map(move |parent| {
                level.children(parent).iter().map(move |&child| [parent, child])
            })),
            Level::Untangle(level) => Box::new(level.edges()),
        }
    }

    pub fn label(&self, node: usize) -> String {
        self.entry.labels.get(node).map(|label| clean_label(label)).unwrap_or_default()
    }

    pub fn has_labels(&self) -> bool {
        self.entry.labels.iter().any(|label| !label.is_empty())
    }

    /// The marks of `node` as a code writes them.
    pub fn marks(&self, node: usize) -> String {
        let marks = self.pebble.map(|level| level.marks(node));
        let alone = marks
            .filter(|&marks| marks != Marks::default())
            .and_then(|marks| graphe_pebble::Level::new(vec![(Vec::new(), marks)]).ok());
        alone.map(|level| level.to_string().split_off("null".len())).unwrap_or_default()
    }

    pub fn has_marks(&self) -> bool {
        (0..self.count).any(|node| !self.marks(node).is_empty())
    }

    /// The root, if the arrows alone do not tell it.
    pub fn unclear_root(&self) -> Option<usize> {
        self.pebble.filter(|level| !level.unneeded().is_empty()).map(|level| level.root())
    }

    /// The nodes that no edge touches.
    pub fn isolated_nodes(&self) -> Vec<usize> {
        let mut is_isolated = vec![true; self.count];
        for node in self.edges().flatten() {
            is_isolated[node] = false;
        }
        (0..self.count).filter(|&node| is_isolated[node]).collect()
    }

    /// The level as the page plays it.
    pub fn playable(&self) -> Result<Entry, ExportError> {
        let Limits { pebble_nodes, untangle_nodes, input_bytes, .. } = Limits::BROWSER;
        let most_nodes = if self.pebble.is_some() { pebble_nodes } else { untangle_nodes };
        if self.pebble.is_some() && self.tokens.is_none() {
            return Err(ExportError::NoTokens);
        }
        let bytes = || {
            self.entry.level.to_string().len()
                + self.entry.labels.iter().map(String::len).sum::<usize>()
        };
        if self.count > most_nodes || bytes() > input_bytes {
            return Err(ExportError::TooLarge);
        }
        let labelled = if self.has_labels() { self.count } else { 0 };
        let labels = (0..labelled).map(|node| self.label(node)).collect();
        Ok(Entry { labels, tokens: self.tokens, chapter: String::new(), ..self.entry.clone() })
    }
}

/// A text that refuses to grow past [`MOST_BYTES`].
#[derive(Default)]
pub struct Bounded(String);

impl Bounded {
    /// What `write` writes.
    pub fn written(write: impl FnOnce(&mut Self) -> fmt::Result) -> Result<String, ExportError> {
        let mut text = Self::default();
        write(&mut text).map_err(|_| ExportError::TooLarge)?;
        Ok(text.0)
    }
}

impl fmt::Write for Bounded {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        let (needed, text) = (part.len(), &mut self.0);
        if text.len() + needed > MOST_BYTES {
            return Err(fmt::Error);
        } else if text.len() + needed > text.capacity() {
            text.reserve_exact((2 * (text.len() + needed)).min(MOST_BYTES) - text.len());
        }
        text.push_str(part);
        Ok(())
    }
}
