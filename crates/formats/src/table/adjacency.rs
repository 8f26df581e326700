//! Adjacency lists in cells: a node, then its neighbours, as NetworkX writes them.

use foldhash::HashSet;
use graphe_core::Limits;

use super::cell::Cell;
use super::ids::Ids;
use super::listing::Listing;
use super::rows::Row;
use super::sample::Sample;
use crate::draft::Draft;
use crate::error::Result;
use crate::text::says_directed;
use crate::warning::ImportWarning;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// Every neighbour has a row of its own.
    Certain,
    Likely,
    /// The rows could as well be edges with more columns.
    Unclear,
    Unlike,
}

pub fn likeness(sample: &Sample) -> Likeness {
    if has_index(sample) {
        return Likeness::Unlike;
    }
    let rows = &sample.rows[count_titles(sample)..];
    let cells = || rows.iter().flat_map(Row::filled);
    let is_numeric = cells().all(|cell| cell.whole().is_some());
    let listing = listing(rows);
    let (degree, is_uniform) = (listing.highest_degree(), listing.degrees() == 1);
    // Edges have these: weights beside names, empty cells between columns, a node in many rows.
    let has_weights = !is_numeric && cells().any(Cell::is_number)
        || is_numeric && is_uniform && degree == 2 && !listing.is_symmetric();
    let has_gaps = rows.iter().any(|row| row.cells.len() - row.indent() != row.filled().count());
    let is_pairs = degree == 0 || degree == 1 && is_uniform || is_counted_edges(rows);
    if rows.len() < 2 || has_weights || has_gaps || is_pairs || !listing.has_no_repeats() {
        return Likeness::Unlike;
    }
    let is_closed =
        if sample.is_whole { listing.is_closed() } else { is_closed_throughout(sample) };
    let come_back = |place| listing.neighbours_from(place).all(|name| listing.comes_back(name));
    let has_head = |place| listing.has_head_at(place);
    let is_likely = if is_uniform {
        degree > 2 && come_back(0) || !is_numeric && has_head(0) && (1..degree).any(has_head)
    } else if !sample.is_whole {
        listing.degrees() > 2
    } else if is_numeric {
        listing.hangs_together() && (come_back(1) || listing.degrees() > 2 && degree > 2)
    } else if sample.dialect.separator == ' ' {
        // The words of a sentence, or of a name, also make rows of any length.
        listing.tied_rows() == rows.len() || come_back(0)
    } else {
        listing.hangs_together()
    };
    if is_closed {
        Likeness::Certain
    } else if degree > 1 && is_likely {
        Likeness::Likely
    } else if is_uniform && degree > 2 && (is_numeric || has_head(0) || listing.hangs_together()) {
        Likeness::Unclear
    } else {
        Likeness::Unlike
    }
}

/// Whether a header leaves the first column without a name, as pandas and R do for their index.
fn has_index(sample: &Sample) -> bool {
    let [header, rows @ ..] = &sample.rows[..] else { return false };
    let is_indexed = |row: &Row| {
        row.cells.len() == header.filled().count() + 1
            && (header.indent() == 1 || row.cells[0].is_quoted && row.cells[0].is_number())
    };
    !header.filled().any(Cell::is_number) && rows.iter().all(is_indexed)
}

/// Whether the rows are one or two lone numbers, then edges that all have a weight or all lack one.
fn is_counted_edges(rows: &[Row]) -> bool {
    let is_count = |row: &&Row| matches!(&row.cells[..], [cell] if cell.is_number());
    let counts = rows.iter().take(2).take_while(is_count).count();
    counts > 0
        && [2, 3].iter().any(|&width| rows[counts..].iter().all(|row| row.cells.len() == width))
}

/// Whether each node of the whole text has one row.
fn is_closed_throughout(sample: &Sample) -> bool {
    let rows = || sample.all_rows().iter().skip(count_titles(sample));
    let mut heads = HashSet::default();
    let has_own_head = |row: Row<'_>| {
        row.filled().take(1).all(|head| heads.insert(head.text.to_string()))
            && heads.len() <= Limits::COMMAND_LINE.untangle_nodes
    };
    rows().all(has_own_head)
        && rows().all(|row| row.filled().all(|cell| heads.contains(&*cell.text)))
}

fn listing<'s>(rows: &'s [Row]) -> Listing<'s> {
    let split = |row: &'s Row| {
        let mut names = row.filled().map(|cell| &*cell.text);
        (names.next().unwrap_or_default(), names.collect())
    };
    Listing::new(rows.iter().map(split).collect())
}

/// 1 if the first row is a count of the others, or words above numbers.
fn count_titles(sample: &Sample) -> usize {
    let [first, others @ ..] = &sample.rows[..] else { return 0 };
    let is_numeric = |row: &Row| row.filled().all(Cell::is_number);
    let is_count = |cell: &Cell| {
        let is_node = others.iter().flat_map(Row::filled).any(|other| other.text == cell.text)
            && others.iter().all(|row| row.text(0) != cell.text);
        !is_node && cell.value() == Some(sample.all_rows().iter().count() - 1)
    };
    let is_title = !others.is_empty() && !is_numeric(first) && others.iter().all(is_numeric);
    let is_lone_count = others.iter().any(|row| row.cells.len() > 2)
        && first.cells.len() == 1
        && is_count(&first.cells[0]);
    usize::from(is_title || is_lone_count)
}

pub fn read(sample: &Sample, draft: &mut Draft) -> Result<()> {
    let titles = draft.options.header.map_or_else(|| count_titles(sample), usize::from);
    let ids = Ids::new(sample.rows.iter().skip(titles).flat_map(Row::filled), sample.dialect, true);
    draft.expects_repeats = true;
    draft.directed = says_directed(sample.text).then_some(true);
    let (mut rows, mut row) = (sample.all_rows(), Row::default());
    if titles > 0 && rows.next(&mut row)? && draft.options.header.is_none() && row.cells.len() > 1 {
        draft.warn(row.span(), ImportWarning::Title);
    }
    while rows.next(&mut row)? {
        let mut cells = row.filled();
        let Some(head) = cells.next() else { continue };
        let from = ids.node(head, draft)?;
        for cell in cells {
            let to = ids.node(cell, draft)?;
            draft.edge(from, to, cell.span.start)?;
        }
    }
    Ok(())
}

/// Whether it is METIS's format: two counts, then the neighbours of each node, without its name.
pub fn is_metis(sample: &Sample) -> bool {
    let [counts, others @ ..] = &sample.rows[..] else { return false };
    let [Some(nodes), Some(edges)] = [0, 1].map(|column| counts.get(column).and_then(Cell::value))
    else {
        return false;
    };
    let tally = |(rows, cells), row: Row| (rows + 1, cells + row.cells.len());
    others.iter().any(|row| row.cells.len() != others[0].cells.len() || row.cells.len() > 2)
        && counts.cells.len() <= 3
        && others.len() <= nodes
        && nodes > 2
        && sample.all_rows().iter().skip(1).take(nodes.saturating_add(1)).fold((0, 0), tally)
            == (nodes, edges.saturating_mul(2))
}
