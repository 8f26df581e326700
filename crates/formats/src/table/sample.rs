//! The first rows of a text, and the dialect that they suggest.

use super::cell::Cell;
use super::rows::{Dialect, Row, Rows};
use crate::text::{head, is_failed_formula, uncommented_lines};

const SAMPLE_ROWS: usize = 200;

pub struct Sample<'a> {
    /// The whole text.
    pub text: &'a str,
    pub dialect: Dialect,
    pub rows: Vec<Row<'a>>,
    /// Whether the text has no other row.
    pub is_whole: bool,
}

impl<'a> Sample<'a> {
    /// Takes the separator that gives the most pairs of numbers, or else the first to split most
    /// rows.
    pub fn new(text: &'a str) -> Self {
        let first_line = uncommented_lines(head(text)).next();
        let has_signed_names = first_line.is_none();
        // Between pairs of numbers, a bar belongs to a code.
        let may_have_bars = first_line.is_some_and(|line| {
            let has_pairs =
                line.split('|').any(|cell| cell.trim().contains([',', ' ', ':', '-', '/', ';']));
            line.starts_with('|')
                || line.contains('|') && (line.contains(char::is_alphabetic) || !has_pairs)
        });
        // Under a header with commas, semicolons make lists within the cells.
        let starts_with_comma = |line: &str| line.matches([',', ';']).next() == Some(",");
        let has_lists = first_line
            .is_some_and(|line| !line.contains(';') && line.contains(char::is_alphabetic))
            && uncommented_lines(head(text)).all(starts_with_comma);
        let separators = ['\t', ';', ',', '|', ' ']
            .into_iter()
            .filter(|&it| (it != '|' || may_have_bars) && (it != ';' || !has_lists));
        let samples =
            separators.map(|separator| Self::with(text, Dialect { separator, has_signed_names }));
        let scored = samples.map(|sample| (sample.score(), sample));
        let best =
            scored.reduce(|best, next| if next.0 > best.0 || best.0 == 0 { next } else { best });
        best.expect("there are separators").1
    }

    pub fn with(text: &'a str, dialect: Dialect) -> Self {
        let rows: Vec<_> = Rows::new(head(text), dialect).iter().take(SAMPLE_ROWS).collect();
        let is_whole = head(text).len() == text.len() && rows.len() < SAMPLE_ROWS;
        Self { text, dialect, rows, is_whole }
    }

    /// Cuts the text again, with `#rust` as a name and not as a comment.
    pub fn with_signed_names(&self) -> Self {
        Self::with(self.text, Dialect { has_signed_names: true, ..self.dialect })
    }

    /// All the rows of the text, from the first.
    pub fn all_rows(&self) -> Rows<'a> {
        Rows::new(self.text, self.dialect)
    }

    fn score(&self) -> usize {
        let is_pair = |row: &&Row| row.filled().take(2).filter_map(Cell::whole).count() == 2;
        let pairs = self.rows.iter().filter(is_pair).count();
        let is_split = |row: &Row| {
            let second_is_empty = row.ends_empty && self.dialect.separator != ' ';
            let whole_cells = row.filled().take(2).filter(|cell| !cell.is_torn()).count();
            whole_cells == 2 || whole_cells == 1 && row.cells.len() == 1 && second_is_empty
        };
        let split = self.rows.iter().filter(|row| is_split(row)).count();
        let ends_split = self.rows.last().is_some_and(is_split);
        let has_pair = self.rows.iter().any(|row| row.filled().nth(1).is_some());
        let splits_most = has_pair && 2 * split + usize::from(ends_split) > self.rows.len();
        if splits_most { 2 + pairs } else { usize::from(has_pair && split > 0) }
    }
}

/// Whether `cell` starts as a comment does.
pub fn is_signed(cell: &Cell) -> bool {
    !cell.is_quoted && cell.text.starts_with(['#', '%']) && !is_failed_formula(&cell.text)
}
