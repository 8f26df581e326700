//! Tables that list the neighbours of a node under headings that do not say so.

use std::ops::Range;

use foldhash::HashSet;

use super::cell::Cell;
use super::rows::{Row, shared_names};
use crate::items::{items, name};
use crate::text::is_among;

/// A list is looked for among this many columns.
const MOST_COLUMNS: usize = 8;

const PAIRS: [[&str; 2]; 2] =
    [["father pere left gauche", "mother mere right droite droit"], ["mother mere", "father pere"]];
/// Words that name a node's neighbours, and never the two ends of an edge.
const RELATIVES: &str = "neighbour neighbor voisin father pere mother mere child enfant parent";

/// The column of the nodes, and those of their neighbours. `columns` has the words of each heading.
pub fn find(columns: &[Vec<String>], below: &[Row]) -> Option<(usize, Range<usize>)> {
    let mut runs = (1..columns.len()).map(|start| start..start + run_length(&columns[start..]));
    let list = runs.find(|run| run.len() > 1)?;
    let shared = |node| list.clone().map(|at| shared_names(below, [node, at])).sum::<usize>();
    let named = (0..list.start).filter(|&at| !columns[at].is_empty());
    let node = named.rev().max_by_key(|&at| shared(at))?;
    let says = |at: usize, known| columns[at].iter().any(|word| is_among(word, known));
    let mut seen = HashSet::default();
    // In `winner,player 1,player 2`, the first is one of the others.
    let has_own_row = |row: &Row| {
        seen.insert(row.text(node).to_owned())
            && list.clone().all(|at| row.text(at) != row.text(node))
    };
    // In `id,node 1,node 2`, the numbers of the rows are those of nodes by chance.
    let may_be_index = below.iter().filter_map(|row| row.get(node)).all(Cell::is_number)
        && !says(node, "node vertex sommet noeud nœud");
    let is_tied = says(list.start, RELATIVES) || shared(node) > 0 && !may_be_index;
    (is_tied && below.iter().all(has_own_row)).then_some((node, list))
}

/// The column that lists nodes of the first, under a header in unknown words: `Ada,"Bo, Cy"`.
pub fn find_by_content(header: &Row, below: &[Row]) -> Option<usize> {
    let width = header.cells.len();
    let heads: HashSet<_> = below.iter().map(|row| row.text(0)).collect();
    let is_heading = |cell: &Cell| {
        !cell.is_number()
            && !below.iter().flat_map(Row::filled).flat_map(names).any(|it| it == cell.text)
    };
    let lists_nodes = |&column: &usize| {
        let is_list = |cell: &Cell| {
            !cell.is_number() && !heads.contains(&*cell.text) && names(cell).nth(1).is_some()
        };
        // Rows of one length have row names or weights, and not lists that run on.
        let runs_on = width == 2
            && below.iter().any(|row| row.cells.len() > width)
            && below.iter().any(|row| row.cells.len() != below[0].cells.len())
            && !below.iter().flat_map(Row::filled).any(Cell::is_number);
        let taken = if runs_on { usize::MAX } else { 1 };
        let cells = || below.iter().flat_map(|row| row.cells.iter().skip(column).take(taken));
        let listed = || cells().flat_map(names);
        (runs_on || cells().any(is_list))
            && 2 * listed().filter(|name| heads.contains(name)).count() > listed().count()
    };
    if heads.len() < below.len() || header.indent() > 0 {
        return None;
    }
    let column = (1..width.min(MOST_COLUMNS)).find(lists_nodes)?;
    [0, column].iter().all(|&at| header.get(at).is_some_and(is_heading)).then_some(column)
}

fn names<'c>(cell: &'c Cell) -> impl Iterator<Item = &'c str> {
    items(&cell.text).flat_map(|item| item.split('|')).map(|item| name(item.trim()))
}

/// How many of the first headings go together.
fn run_length(columns: &[Vec<String>]) -> usize {
    let is_pair = |sides: &[&str; 2]| {
        let has_side = |at: usize| columns[at].iter().any(|word| is_among(word, sides[at]));
        columns.len() > 1 && has_side(0) && has_side(1)
    };
    let stem = columns[0].split_last().map(|(_, stem)| stem).filter(|stem| !stem.is_empty());
    let is_next = |(words, rank): &(&Vec<String>, usize)| {
        words
            .split_last()
            .is_some_and(|(last, rest)| Some(rest) == stem && last.parse() == Ok(*rank))
    };
    if PAIRS.iter().any(is_pair) { 2 } else { columns.iter().zip(1..).take_while(is_next).count() }
}
