//! The graphs of the DIMACS and PACE challenges: `p edge 3 2`, then `e 1 2` and `e 2 3`.

use graphe_core::Located;

use super::draft::Draft;
use super::error::{ImportError, Result};
use super::format::Format;
use super::names::number;
use super::text::{is_among, span_of, uncommented_lines};
use super::warning::ImportWarning;

/// Whether the first line after the comments states a problem about a graph, or all are edges.
pub fn is_one(text: &str) -> bool {
    let Some(first) = statements(text).next() else { return false };
    let is_edge = |line: &str| {
        let words: Vec<_> = line.split_whitespace().take(4).collect();
        matches!(words[..], ["e", from, to] if number(from).and(number(to)).is_some())
    };
    Problem::read(first).is_some() || statements(text).count() > 1 && statements(text).all(is_edge)
}

fn statements(text: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &str| line.starts_with(['c', 'C']);
    uncommented_lines(text).filter(move |line| !is_comment(line))
}

struct Problem {
    nodes: usize,
    edges: usize,
    /// Whether each line is a set of any number of nodes.
    has_sets: bool,
}

impl Problem {
    fn read(line: &str) -> Option<Self> {
        let words: Vec<_> = line.split_whitespace().take(7).collect();
        let (nodes, edges) = match words[..] {
            // One-sided crossing minimisation counts its two sides apart.
            ["p", "ocr", left, right, edges, ..] => {
                (number(left)?.saturating_add(number(right)?), edges)
            }
            ["p" | "P", kind, .., nodes, edges]
                if words.len() <= 5 && number(kind).is_none() && !kind.ends_with("cnf") =>
            {
                (number(nodes)?, edges)
            }
            _ => return None,
        };
        Some(Self {
            nodes,
            edges: number(edges)?,
            has_sets: is_among(words[1], "hs sc set htd hgr"),
        })
    }
}

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let mut statements = statements(text).peekable();
    let header = statements.next_if(|line| line.starts_with(['p', 'P']));
    let header_span = header.map_or(0..0, |line| span_of(line, text));
    let malformed = || Located::new(header_span.clone(), ImportError::Expected("p edge N M"));
    let problem = header.map(|line| Problem::read(line).ok_or_else(malformed)).transpose()?;
    if let Some(problem) = &problem {
        if problem.has_sets {
            return Err(Located::new(header_span, ImportError::Hyperedge));
        }
        draft.numbered_nodes(1..problem.nodes.saturating_add(1), header_span.clone())?;
    }
    // Many files give each edge from both ends.
    draft.expects_repeats = true;
    for line in statements {
        let mut words = line.split_whitespace().peekable();
        let letter = words.next_if(|word| number(word).is_none());
        let kind = letter.unwrap_or("e");
        if is_among(kind, "n v d x s t") {
            continue;
        }
        let span = span_of(line, text);
        if !is_among(kind, "e a") {
            return Err(Located::new(span, ImportError::StrayLine(Format::Dimacs)));
        }
        let mut node = || {
            let word = words.next().ok_or(Located::new(span.clone(), ImportError::HalfRow))?;
            let span = span_of(word, text);
            match (number(word), &problem) {
                (None, _) => Err(Located::new(span, ImportError::NotANumber)),
                (Some(_), None) => draft.node(word, span),
                (Some(id), Some(problem)) if (1..=problem.nodes).contains(&id) => Ok(id - 1),
                (_, Some(problem)) => {
                    Err(Located::new(span, ImportError::OutOfRange(problem.nodes)))
                }
            }
        };
        let (from, to) = (node()?, node()?);
        // An arc may have a length, or two bounds and a cost. A few programs give an edge a weight.
        let most_values = if is_among(kind, "a") { 3 } else { usize::from(letter.is_some()) };
        for (index, value) in words.enumerate() {
            let span = span_of(value, text);
            if value.parse::<f64>().is_err() {
                return Err(Located::new(span, ImportError::StrayLine(Format::Dimacs)));
            } else if index == most_values {
                return Err(Located::new(span, ImportError::Hyperedge));
            } else if is_among(kind, "e") {
                draft.warn_once(span, ImportWarning::EdgeNote);
            }
        }
        draft.note_drawn(is_among(kind, "a"), span.start);
        draft.edge(from, to, span.start)?;
    }
    draft.direct_as_drawn();
    let found = draft.edges.len();
    if let Some(Problem { edges, .. }) = problem
        && edges != found
        && edges != count_distinct(draft)
    {
        draft.warn(header_span, ImportWarning::EdgeCount([edges, found]));
    }
    Ok(())
}

/// How many edges there are, if one that is given from both of its ends counts once.
fn count_distinct(draft: &Draft) -> usize {
    let ends = draft.edges.iter().map(|edge| edge.ends);
    let mut pairs: Vec<_> = ends.map(|[from, to]| [from.min(to), from.max(to)]).collect();
    pairs.sort_unstable();
    pairs.dedup();
    pairs.len()
}
