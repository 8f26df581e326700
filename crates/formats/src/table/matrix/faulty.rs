//! Rows that were meant as a matrix and are none, which must not be read as two columns.

use graphe_core::Located;

use super::entry::{is_binary, weight};
use crate::error::ImportError;
use crate::table::rows::Row;
use crate::table::sample::Sample;

pub fn is_attempted(sample: &Sample) -> bool {
    let top = sample.rows.iter().position(|row| row.cells.len() > 2).unwrap_or(0);
    let rows = &sample.rows[top..];
    let has_header = rows.first().is_some_and(|row| row.indent() > 0 || count_weights(row) == 0);
    let body = &rows[usize::from(has_header)..];
    // In an edge list, nodes would stand here.
    let starts_with_bits = |row: &&Row| {
        let entries = &row.cells[names_in(row)..];
        entries.len() > 2 && entries[..2].iter().all(is_binary)
    };
    let has_zero_on_diagonal = |(index, row): (usize, &Row)| {
        row.cells.len() > 3 && row.cells.get(names_in(row) + index).is_none_or(|it| it.text == "0")
    };
    let is_named_above = |row: &&Row| {
        let mut names = row.filled().filter(|cell| weight(cell).is_none());
        let is_in_header =
            names.next().is_some_and(|it| rows[0].filled().any(|name| name.text == it.text));
        is_in_header && count_weights(row) > 1 && names.count() < count_weights(row) / 2
    };
    let bits = body.iter().filter(starts_with_bits).count();
    (bits > 2 || bits == 2 && body[0].cells.len() > 3) && 3 * bits > 2 * body.len()
        || body.len() > 2
            && body.len() < 2 * body[0].cells.len()
            && body.iter().enumerate().all(has_zero_on_diagonal)
        || has_header && body.iter().filter(is_named_above).count() > (body.len() / 2).max(1)
}

/// 1 if the row starts with a name, or else 0.
fn names_in(row: &Row) -> usize {
    usize::from(weight(&row.cells[0]).is_none())
}

fn count_weights(row: &Row) -> usize {
    row.filled().filter_map(weight).count()
}

/// Why the rows make no matrix.
pub fn fault(sample: &Sample) -> Located<ImportError> {
    let is_entries = |row: &Row| row.filled().skip(1).filter_map(weight).count() > 1;
    let top = sample.rows.iter().position(is_entries).unwrap_or(0);
    let Some(first) = sample.rows.get(top) else { return Located::new(0..0, ImportError::NoEdges) };
    let named =
        sample.rows[top..].iter().filter(|row| row.filled().next().and_then(weight).is_none());
    let left = first.indent() + usize::from(2 * named.count() > sample.rows.len() - top);
    let columns = first.cells.len() - left;
    let mut count = 0;
    for row in sample.all_rows().iter().skip(top) {
        if let Some(cell) = row.cells.iter().skip(left).find(|cell| weight(cell).is_none()) {
            return Located::new(cell.span.clone(), ImportError::MatrixEntry);
        } else if row.cells.len() != first.cells.len() {
            return Located::new(row.span(), ImportError::MatrixRow(columns));
        }
        count += 1;
    }
    Located::new(0..0, ImportError::NotSquare([count, columns]))
}
