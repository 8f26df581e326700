//! Reading one graph.

use std::ops::Range;

use graphe_core::{Limits, Located, is_blank};

use super::bits::{BitReader, BitWriter, ZERO, node_width};
use crate::draft::Draft;
use crate::error::{ImportError, Result};
use crate::options::ImportOptions;

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];

/// The first graph of a text.
struct Line<'a> {
    has_header: bool,
    /// `:` for sparse6, `;` for incremental sparse6, `&` for digraph6.
    prefix: Option<u8>,
    /// The characters that hold bits.
    data: &'a [u8],
    span: Range<usize>,
    /// What follows them.
    rest: &'a str,
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        let wraps = |character| is_blank(character) || "\"'«»“”".contains(character);
        let text = text.trim_end_matches(wraps);
        let start = text.trim_start_matches(wraps);
        let bare = HEADERS.iter().find_map(|header| start.strip_prefix(header));
        let line = bare.unwrap_or(start).trim_start();
        let prefix = line.bytes().next().filter(|byte| b":;&".contains(byte));
        let line = &line[usize::from(prefix.is_some())..];
        let length = line.bytes().take_while(|byte| (ZERO..=b'~').contains(byte)).count();
        let (data, rest) = line.split_at(length);
        let at = text.len() - line.len();
        let (has_header, data) = (bare.is_some(), data.as_bytes());
        Self { has_header, prefix, data, span: at..at + length, rest }
    }

    /// The number of nodes, and the bits of the edges.
    fn open(&self) -> Option<(u64, BitReader<'a>)> {
        let (skipped, width) = match self.data {
            [b'~', b'~', ..] => (12, 36),
            [b'~', ..] => (6, 18),
            _ => (0, 6),
        };
        let mut bits = BitReader::new(self.data, skipped);
        Some((bits.take(width)?, bits))
    }

    /// How many characters the graph should have, if its format fixes that.
    fn due_length(&self, nodes: u64, bits: &BitReader) -> Option<u64> {
        let cells = match self.prefix {
            Some(b':') => return None,
            Some(_) => nodes.saturating_mul(nodes),
            None => nodes.saturating_mul(nodes.saturating_sub(1)) / 2,
        };
        Some(bits.read / 6 + cells.div_ceil(6))
    }
}

/// Whether `text` has a header or a prefix, or else exactly the length that its start announces.
pub fn is_one(text: &str) -> bool {
    let line = Line::new(text);
    if line.prefix == Some(b';') {
        return line.rest.is_empty() && !line.data.is_empty();
    }
    let is_whole_line = line.rest.trim_start_matches(' ').chars().take(1).all(char::is_control)
        && !line.rest.starts_with('\t');
    let fits = line.open().is_some_and(|(nodes, bits)| {
        nodes > 0 && line.due_length(nodes, &bits) == Some(line.data.len() as u64)
            || line.prefix.is_some()
            || line.data.starts_with(b"~")
    });
    line.has_header || is_whole_line && fits
}

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let line = Line::new(text);
    let (span, rest) = (line.span.clone(), line.rest.trim_start());
    if line.prefix == Some(b';') {
        return Err(Located::new(span.start - 1..span.end, ImportError::Incremental));
    }
    if let Some(first) = rest.chars().next() {
        let at = span.end + line.rest.len() - rest.len();
        let is_next_line = text[span.end..at].contains(['\n', '\r']);
        let cause = if is_next_line { ImportError::SeveralGraphs } else { ImportError::Graph6Sign };
        return Err(Located::new(at..at + first.len_utf8(), cause));
    }
    let (nodes, mut bits) = line.open().ok_or(Located::new(span.clone(), ImportError::NoEdges))?;
    let count = usize::try_from(nodes).unwrap_or(usize::MAX);
    draft.directed = Some(line.prefix == Some(b'&'));
    draft.allow_nodes(count, span.clone())?;
    if let Some(due) = line.due_length(nodes, &bits) {
        if due != line.data.len() as u64 {
            let cause = ImportError::Graph6Length { nodes: count, due, found: line.data.len() };
            return Err(Located::new(span, cause));
        }
        let edges = &line.data[(bits.read / 6) as usize..];
        draft.allow_edges(
            edges.iter().map(|six| (six - ZERO).count_ones() as usize).sum(),
            span.start,
        )?;
    }
    draft.numbered_nodes(0..count, span.clone())?;
    if line.prefix == Some(b':') {
        return read_sparse(&mut bits, count, span.start, draft);
    }
    for from in 0..count {
        for to in 0..if line.prefix.is_some() { count } else { from } {
            if bits.take(1) == Some(1) {
                draft.edge(from, to, span.start)?;
            }
        }
    }
    Ok(())
}

/// The sparse6 for `line`, if that is incremental sparse6 and `previous` is the graph before it.
///
/// Such a line starts with `;`, and lists only the edges that came or went.
///
/// ```
/// use graphe_core::Limits;
/// use graphe_formats::complete_sparse6;
///
/// assert_eq!(complete_sparse6(":CwI", ";ov", Limits::BROWSER).as_deref(), Some(":Co`"));
/// assert_eq!(complete_sparse6(":CwI", "DQc", Limits::BROWSER), None);
/// ```
pub fn complete_sparse6(previous: &str, line: &str, limits: Limits) -> Option<String> {
    let line = Some(Line::new(line)).filter(|it| it.prefix == Some(b';') && it.rest.is_empty())?;
    let mut draft = Draft::new(&ImportOptions::default(), limits);
    read(previous, &mut draft).ok().filter(|()| draft.directed == Some(false))?;
    let count = draft.nodes.len();
    read_sparse(&mut BitReader::new(line.data, 0), count, 0, &mut draft).ok()?;
    let ends = draft.edges.iter().map(|edge| edge.ends.map(|end| end as usize));
    let mut edges: Vec<_> = ends.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    let remaining = edges.chunk_by(|a, b| a == b).filter(|copies| copies.len() % 2 == 1);
    Some(BitWriter::sparse6(count, remaining.map(|copies| copies[0])))
}

fn read_sparse(bits: &mut BitReader, count: usize, start: usize, draft: &mut Draft) -> Result<()> {
    let mut current = 0;
    while let (Some(step), Some(other)) = (bits.take(1), bits.take(node_width(count))) {
        let other = other as usize;
        current += step as usize;
        if current >= count {
            break;
        } else if other > current {
            current = other;
        } else {
            draft.edge(other, current, start + ((bits.read - 1) / 6) as usize)?;
        }
    }
    Ok(())
}
