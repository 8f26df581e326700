//! Matrices in cells, with or without names above and beside them.

use std::ops::Range;

use foldhash::HashSet;
use graphe_core::Located;

use super::entry::{may_mean_no_edge, weight};
use crate::draft::Draft;
use crate::error::{ImportError, Result};
use crate::table::cell::Cell;
use crate::table::headings::{names_totals, words};
use crate::table::rows::Row;
use crate::table::sample::Sample;
use crate::text::is_among;
use crate::warning::ImportWarning;

/// A matrix stands under at most this many rows of titles and counts.
const MOST_TITLES: usize = 6;

/// How the names of the rows go with those of the columns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pairing {
    ByName,
    ByPosition,
    /// The rows and the columns are different nodes.
    Apart,
}

pub struct Matrix<'s, 'a> {
    sample: &'s Sample<'a>,
    /// How many rows come before the entries.
    skipped: usize,
    /// The names above the columns, or nothing.
    column_names: &'s [Cell<'a>],
    has_row_names: bool,
    /// The column of the first entry.
    left: usize,
    /// How many columns there are, apart from one of totals.
    columns: usize,
    /// The heading of the last column, if that holds totals.
    totals_column: Option<&'s Cell<'a>>,
    /// The name of the last row, if that holds totals.
    totals_row: Option<Range<usize>>,
}

impl<'s, 'a> Matrix<'s, 'a> {
    /// The first way to frame the rows that `accepts`, and that has a row for each column.
    pub fn find(sample: &'s Sample<'a>, accepts: impl Fn(&Self) -> bool) -> Option<Self> {
        let widest = sample.rows.iter().map(|row| row.cells.len()).max()?;
        let is_title = |row: &&Row| {
            row.filled().count() < widest.min(3) || row.filled().filter_map(weight).count() < 2
        };
        let titles = sample.rows.iter().take(MOST_TITLES).take_while(is_title).count();
        let frames = [(true, true), (false, false), (true, false), (false, true)];
        let framings =
            (0..=titles).flat_map(|top| frames.map(|frame| Self::framed(sample, top, frame)));
        framings.flatten().find(|matrix| accepts(matrix) && matrix.is_complete())
    }

    fn framed(
        sample: &'s Sample<'a>,
        top: usize,
        (has_header, has_row_names): (bool, bool),
    ) -> Option<Self> {
        let skipped = top + usize::from(has_header);
        let body = sample.rows.get(skipped..)?;
        let indent = sample.rows[top..].iter().map(Row::indent).min()?;
        let left = indent + usize::from(has_row_names);
        let widest = body.iter().map(|row| row.cells.len()).max()?.checked_sub(left)?;
        let mut column_names = if has_header { &sample.rows[top].cells[indent..] } else { &[] };
        if let [corner, names @ ..] = column_names
            && has_row_names
            && (corner.text.is_empty() || column_names.len() != widest)
        {
            if corner.is_number() {
                return None;
            }
            column_names = names;
        }
        let columns = if has_header { column_names.len() } else { widest };
        let fits = |row: &Row| {
            // A spreadsheet may leave cells empty, and a table of distances is half filled.
            (row.cells.len() == left + columns
                || has_header && has_row_names && row.cells.len() < left + columns)
                && (!has_row_names || row.get(indent).is_some())
                && row.cells.iter().skip(left).all(|cell| weight(cell).is_some())
        };
        let mut seen = HashSet::default();
        let are_named =
            column_names.iter().all(|name| !name.text.is_empty() && seen.insert(&name.text));
        let (totals_column, totals_row) = (None, None);
        let matrix = Self {
            sample,
            skipped,
            column_names,
            has_row_names,
            left,
            columns,
            totals_column,
            totals_row,
        };
        let is_matrix = columns > 1 && widest > 0 && are_named && body.iter().all(fits);
        is_matrix.then(|| matrix.without_totals())
    }

    /// Sets aside a last row and a last column of totals, or either alone.
    fn without_totals(mut self) -> Self {
        let column = self.column_names.last().filter(|name| names_totals(&name.text));
        let last = || match self.sample.is_whole {
            true => self.sample.rows.last().cloned(),
            // A long matrix is read to its end only if it has names above it.
            false => self.column_names.first().and_then(|_| self.sample.all_rows().iter().last()),
        };
        let row = self.has_row_names.then(last).flatten();
        let row = row.filter(|row| names_totals(row.text(self.left - 1)));
        // A node may be called Total. It then has a row, a column, and at most a loop where they meet.
        let corner = row.as_ref().and_then(|row| row.get(self.left + self.columns - 1));
        if column.is_some() && corner.and_then(weight).is_some_and(|sum| sum <= 1.0) {
            return self;
        }
        self.totals_row = row.map(|row| row.cells[self.left - 1].span.clone());
        self.totals_column = column;
        self.columns -= usize::from(column.is_some());
        self.column_names = &self.column_names[..self.column_names.len().min(self.columns)];
        self
    }

    fn is_totals(&self, row: &Row) -> bool {
        self.totals_row.as_ref().is_some_and(|name| row.span().contains(&name.start))
    }

    fn body(&self) -> &'s [Row<'a>] {
        match &self.sample.rows[self.skipped..] {
            [others @ .., last] if self.is_totals(last) => others,
            rows => rows,
        }
    }

    /// The rows of entries in the whole text.
    fn all_rows(&self) -> impl Iterator<Item = Row<'a>> {
        self.sample.all_rows().iter().skip(self.skipped).filter(|row| !self.is_totals(row))
    }

    fn row_names(&self) -> impl Iterator<Item = &'s Cell<'a>> + Clone {
        let (rows, left) = (if self.has_row_names { self.body() } else { &[] }, self.left);
        rows.iter().map(move |row| &row.cells[left - 1])
    }

    fn entries(&self) -> impl Iterator<Item = (usize, usize, f64)> + Clone {
        self.body().iter().enumerate().flat_map(|(index, row)| {
            let weights = row.cells[self.left.min(row.cells.len())..]
                .iter()
                .take(self.columns)
                .filter_map(weight);
            weights.enumerate().map(move |(column, weight)| (index, column, weight))
        })
    }

    fn pairing(&self) -> Pairing {
        let names: HashSet<_> = self.column_names.iter().map(|name| &name.text).collect();
        if names.is_empty() || !self.has_row_names {
            return Pairing::ByPosition;
        } else if self.row_names().all(|name| names.contains(&name.text)) {
            return Pairing::ByName;
        }
        // R writes `V1`, or `New.York` and `X101`. People write initials.
        let is_generic =
            |name: &Cell| is_among(name.text.trim_end_matches(char::is_numeric), " V X Var col");
        let initial = |name: &Cell| words(&name.text).concat().chars().next();
        let pairs = self.row_names().zip(self.column_names);
        let is_same = self.column_names.iter().all(is_generic)
            || self.row_names().all(Cell::is_number)
            || self.row_names().any(|name| names.contains(&name.text))
            || pairs.into_iter().all(|(row, column)| initial(row) == initial(column));
        if is_same { Pairing::ByPosition } else { Pairing::Apart }
    }

    fn is_complete(&self) -> bool {
        let rows = || self.all_rows().take(self.columns + 1).count();
        self.pairing() == Pairing::Apart
            || self.body().len() <= self.columns && rows() == self.columns
    }

    /// Whether rows and columns have the same names, which no other table has.
    pub fn is_named_twice(&self) -> bool {
        self.pairing() == Pairing::ByName && !self.row_names().all(Cell::is_number)
    }

    /// Whether it looks more like a matrix than like edges with weights, or lists of neighbours.
    pub fn is_convincing(&self) -> bool {
        let is_binary = self.entries().all(|(.., weight)| weight == 0.0 || weight == 1.0);
        if self.pairing() == Pairing::Apart {
            let has_zero = self.entries().any(|(.., weight)| weight == 0.0);
            let has_empty_corner = self.sample.rows[self.skipped - 1].get(self.left - 1).is_none();
            return self.body().len() > 1 && (is_binary || has_zero && has_empty_corner);
        }
        let mut diagonal = self.entries().filter(|(row, column, _)| row == column);
        let is_hollow = diagonal.all(|(.., weight)| weight == 0.0 || may_mean_no_edge(weight));
        let zeros = self.entries().filter(|(.., weight)| *weight == 0.0).count();
        let is_sparse = self.columns > 4 && 3 * zeros > self.entries().count();
        let is_by_name = self.pairing() == Pairing::ByName;
        let has_fit_names = is_by_name
            || could_be_names(self.row_names()) && could_be_names(self.column_names.iter());
        let is_large_enough = self.columns > 2 || is_by_name && is_hollow;
        let has_fit_entries = is_hollow || is_binary || is_sparse || self.is_full_and_symmetric();
        self.is_named_twice() || is_large_enough && has_fit_names && has_fit_entries
    }

    fn is_full_and_symmetric(&self) -> bool {
        let entry =
            |row: usize, column| self.body().get(row).map(|row| row.text(self.left + column));
        self.columns > 3
            && self.entries().all(|(row, column, _)| {
                entry(column, row).is_none_or(|it| Some(it) == entry(row, column))
            })
    }

    /// The entry that stands for no edge, where 0 does not.
    fn no_edge_mark(&self) -> Option<f64> {
        let others =
            self.entries().filter(|(row, column, _)| row != column).map(|(.., weight)| weight);
        let mark = others.clone().find(|&weight| may_mean_no_edge(weight))?;
        let is_extreme = others
            .clone()
            .all(|weight| weight == mark || weight > 0.0 && (mark < 0.0 || weight < mark));
        (is_extreme && others.filter(|&weight| weight == mark).count() > 1).then_some(mark)
    }

    pub fn read(&self, draft: &mut Draft) -> Result<()> {
        let (pairing, mark) = (self.pairing(), self.no_edge_mark());
        let totals = self.totals_column.map(|name| name.span.clone()).or(self.totals_row.clone());
        if let Some(name) = totals {
            draft.warn(name, ImportWarning::Totals);
        }
        self.declare_nodes(pairing, draft)?;
        let (mut rows, mut row) = (self.sample.all_rows(), Row::default());
        for _ in 0..self.skipped {
            rows.next(&mut row)?;
        }
        let mut index = 0;
        while rows.next(&mut row)? && !self.is_totals(&row) {
            let entries = row.cells.get(self.left..).unwrap_or_default();
            let may_be_short = self.has_row_names && !self.column_names.is_empty();
            if entries.len() > self.columns + usize::from(self.totals_column.is_some())
                || entries.len() < self.columns && !may_be_short
                || row.cells.len() < self.left
            {
                return Err(Located::new(row.span(), ImportError::MatrixRow(self.columns)));
            }
            let from = match pairing {
                Pairing::ByPosition => index,
                _ => draft
                    .node(row.cells[self.left - 1].name(), row.cells[self.left - 1].span.clone())?,
            };
            for (to, cell) in entries.iter().enumerate().take(self.columns) {
                match weight(cell)
                    .ok_or(Located::new(cell.span.clone(), ImportError::MatrixEntry))?
                {
                    0.0 => {}
                    weight if Some(weight) == mark => {
                        draft.warn_once(
                            cell.span.clone(),
                            ImportWarning::NoEdgeMark(weight.to_string()),
                        );
                    }
                    _ => draft.edge(from, to, cell.span.start)?,
                }
            }
            index += 1;
        }
        match pairing {
            Pairing::Apart => draft.warn(0..0, ImportWarning::Bipartite),
            _ => direct_unless_symmetric(draft),
        }
        Ok(())
    }

    /// Adds a node for each column.
    fn declare_nodes(&self, pairing: Pairing, draft: &mut Draft) -> Result<()> {
        // Rows that are only numbered say less than columns that have words.
        let has_words = |name: &Cell| !name.text.ends_with(char::is_numeric);
        let rows_say_less = self.row_names().all(Cell::is_number)
            && self.column_names.first().is_some_and(has_words);
        let prefers_columns =
            !self.has_row_names || pairing != Pairing::ByPosition || rows_say_less;
        let mut declare = |name: &Cell| {
            let (known, node) = (draft.nodes.len(), draft.node(name.name(), name.span.clone())?);
            let is_new = node == known;
            is_new.then_some(()).ok_or_else(|| {
                Located::new(name.span.clone(), ImportError::SameNode(draft.name(node)))
            })
        };
        if !prefers_columns {
            self.all_rows()
                .try_for_each(|row| declare(row.cells.get(self.left - 1).unwrap_or(&row.cells[0])))
        } else if self.column_names.is_empty() {
            draft.numbered_nodes(0..self.columns, 0..0)
        } else {
            self.column_names.iter().try_for_each(declare)
        }
    }
}

/// Whether `cells` are words, or else whole numbers in ascending order, as entries seldom are.
fn could_be_names<'c>(cells: impl Iterator<Item = &'c Cell<'c>> + Clone) -> bool {
    let values: Option<Vec<_>> = cells.clone().map(Cell::value).collect();
    match values {
        Some(values) => values.is_sorted_by(|a, b| a < b),
        None => !cells.into_iter().all(Cell::is_number),
    }
}

/// Makes the graph directed, or else keeps one edge of each pair.
pub fn direct_unless_symmetric(draft: &mut Draft) {
    let sorted = |order: [usize; 2]| {
        let mut keys: Vec<_> =
            draft.edges.iter().map(|edge| order.map(|end| edge.ends[end])).collect();
        keys.sort_unstable();
        keys
    };
    let is_symmetric = sorted([0, 1]) == sorted([1, 0]);
    if is_symmetric {
        draft.edges.retain(|edge| edge.ends[0] <= edge.ends[1]);
    }
    draft.directed = Some(!is_symmetric);
    draft.expects_repeats = true;
}
