//! The titles above an edge list whose header, if it has one, is in unknown words.

use super::cell::Cell;
use super::rows::Row;
use super::sample::Sample;

/// Numbers start under at most this many rows of words.
const MOST_TITLES: usize = 5;

/// How many rows stand above the header, or above the edges if there is none. A row of several
/// cells is a title only if `may_be_wide`.
pub fn count(sample: &Sample, may_be_wide: bool) -> usize {
    let lone = sample.rows.iter().take_while(|row| is_lone(row)).count();
    if !may_be_wide {
        return lone;
    }
    above_numbers(sample).unwrap_or(lone.max(usize::from(starts_with_sentence(sample))))
}

fn is_lone(row: &Row) -> bool {
    row.filled().count() == 1 && row.filled().all(|cell| cell.pair().is_none())
}

/// The titles of a list of numbers, if it is one.
fn above_numbers(sample: &Sample) -> Option<usize> {
    let is_pair = |row: &Row| row.is_numeric() || row.cells.len() == 1 && !is_lone(row);
    let first = sample.rows.iter().position(is_pair).filter(|&first| first <= MOST_TITLES)?;
    let (above, edges) = sample.rows.split_at(first);
    if 4 * edges.iter().filter(|row| !row.is_numeric()).count() > edges.len() {
        return None;
    }
    let width = edges[0].cells.len();
    // `root,1` is an edge and `one,other` a header, but `Graph 1` is a title.
    let is_edge = |row: &&Row| {
        sample.dialect.separator != ' '
            && row.cells.len() == width
            && row.filled().take(2).any(Cell::is_number)
    };
    let is_header = |row: &Row| {
        row.filled().count() > 1 && row.cells.len() <= width && !row.filled().any(Cell::is_number)
    };
    let named_edges = above.iter().rev().take_while(is_edge).count();
    Some(first - named_edges - usize::from(above.last().is_some_and(is_header)))
}

/// Whether spaces cut the first row into more words than every other, and its second is no node.
fn starts_with_sentence(sample: &Sample) -> bool {
    let [first, others @ ..] = &sample.rows[..] else { return false };
    let is_edge = |row: &Row| {
        row.cells.len() == others[0].cells.len()
            && row.cells.len() < first.cells.len()
            && (0..2).all(|column| row.text(column) != first.text(1))
    };
    sample.dialect.separator == ' '
        && others.len() > 1
        && !first.is_numeric()
        && others.iter().all(is_edge)
}
