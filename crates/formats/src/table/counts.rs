//! The line of counts that programming exercises put above their edges: `4 5`, or `4` alone.

use std::ops::Range;

use foldhash::HashSet;

use super::cell::Cell;
use super::rows::Row;
use super::sample::Sample;

pub enum Counts {
    /// The row counts what follows. These numbers are nodes, even if no edge names them.
    Match(Range<usize>),
    /// The row counts the nodes, and announces the first number of edges where there are the second.
    EdgesDiffer([usize; 2]),
}

/// What the edges from one row on amount to.
struct Tally {
    edges: usize,
    nodes: usize,
    /// From the lowest node to the highest, if all are numbers.
    numbers: Option<[usize; 2]>,
}

impl Tally {
    /// `None` as soon as the edges have a node too many, or too high, for a count of `most`.
    fn new(sample: &Sample, first_edge: usize, most: usize) -> Option<Self> {
        let (mut rows, mut row) = (sample.all_rows(), Row::default());
        let (mut numbers, mut names, mut seen) = (HashSet::default(), HashSet::default(), 0);
        while rows.next(&mut row).ok()? {
            seen += 1;
            for cell in row.filled().take(if seen > first_edge { 2 } else { 0 }) {
                match cell.value() {
                    Some(number) if number > most => return None,
                    Some(number) => numbers.insert(number),
                    None => names.insert(cell.text.clone()),
                };
            }
            if numbers.len() + names.len() > most.min(1 << 20) {
                return None;
            }
        }
        let bounds = numbers.iter().min().zip(numbers.iter().max()).filter(|_| names.is_empty());
        Some(Self {
            edges: seen - first_edge,
            nodes: numbers.len() + names.len(),
            numbers: bounds.map(|(&lowest, &highest)| [lowest, highest]),
        })
    }

    /// The numbers that a count of nodes stands for, if the edges keep to them.
    fn declared(&self, count: usize) -> Option<Range<usize>> {
        match self.numbers {
            _ if self.nodes > count => None,
            None => Some(0..0),
            Some([0, highest]) => (highest < count).then_some(0..count),
            Some([_, highest]) => (highest <= count).then_some(1..count.saturating_add(1)),
        }
    }
}

/// Whether the first row counts the nodes and edges of a list below it.
pub fn is_first_row(sample: &Sample) -> bool {
    let is_even =
        sample.rows.iter().skip(1).all(|row| row.cells.len() == sample.rows[1].cells.len());
    is_even && matches!(pair(sample, 0), Some(Counts::Match(_)))
}

/// What the row at `index` says of the rows below it, if it is a pair of counts.
pub fn pair(sample: &Sample, index: usize) -> Option<Counts> {
    let [row, next, ..] = &sample.rows[index..] else { return None };
    let values: Option<Vec<_>> = row.filled().map(Cell::value).collect();
    let (first, second) = match values?[..] {
        [first, second] => (first, second),
        // The size of a sparse matrix.
        [rows, columns, entries] if rows == columns => (rows, entries),
        _ => return None,
    };
    let tally = Tally::new(sample, index + 1, first.max(second))?;
    let is_apart = row.cells.len() != next.cells.len() || tally.numbers.is_none();
    let fit = |nodes: usize, edges: usize| {
        let is_convincing = tally.edges > 1 && 2 * tally.nodes > nodes;
        tally.declared(nodes).filter(|_| edges == tally.edges && (is_apart || is_convincing))
    };
    let swapped = || fit(second, first).filter(|_| tally.nodes == second);
    if let Some(nodes) = fit(first, second).or_else(swapped) {
        return Some(Counts::Match(nodes));
    }
    let counts_nodes = first == tally.nodes && first > 2 && tally.declared(first).is_some();
    // As an edge, it would bring a node of its own.
    let is_stranger = tally.numbers.is_none_or(|[_, highest]| highest < first.max(second));
    (counts_nodes && is_stranger).then_some(Counts::EdgesDiffer([second, tally.edges]))
}

/// The nodes that a count alone on its row declares, if it fits the edges from `first_edge` on.
pub fn single(
    sample: &Sample,
    count: usize,
    first_edge: usize,
    is_alone: bool,
) -> Option<Range<usize>> {
    let edges = || sample.all_rows().iter().count() - first_edge;
    if is_alone && edges() == count {
        return Some(0..0);
    }
    Tally::new(sample, first_edge, count)?.declared(count)
}
