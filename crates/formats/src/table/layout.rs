//! Where the edges of an edge list stand: under which rows, and in which columns.

use std::ops::Range;

use foldhash::HashSet;
use graphe_core::Located;
use graphe_levels::wording::short;

use super::cell::Cell;
use super::counts::{self, Counts};
use super::header::{FirstRow, KnownHeader, judge_first_row};
use super::headings::{Headings, Relation, words};
use super::rows::{Row, shared_names};
use super::sample::Sample;
use super::titles;
use crate::text::is_among;
use crate::warning::ImportWarning;

/// Without a header, the ends are looked for among this many columns.
const MOST_COLUMNS: usize = 8;

const MEASURES: &str = "weight poids cost cout distance length longueur year annee date time";

const IDENTITIES: &str = "id node vertex sommet noeud nœud name nom label key";
const ATTRIBUTES: &str = "x y lat lon lng latitude longitude age size taille group groupe \
                          class classe type color colour couleur degree degre";

/// Whether `row` is the header again, as happens when files are joined.
pub fn repeats(header: &Row, row: &Row, ends: [usize; 2]) -> bool {
    ends.iter().all(|&column| header.text(column) == row.text(column)) && !row.is_numeric()
}

pub struct Layout<'s, 'a> {
    pub sample: &'s Sample<'a>,
    /// How many rows come before the edges.
    pub skipped: usize,
    /// Whether the last of those is a header, in known words or not.
    pub has_header: bool,
    pub is_header_known: bool,
    /// Whether the rows start with a name or a number for which the header has no cell.
    has_unnamed_first_column: bool,
    /// The columns of an edge's two ends.
    pub ends: [usize; 2],
    /// The columns of their labels.
    pub labels: [Option<usize>; 2],
    pub relation: Relation,
    /// How many headings, from the second end on, stand above a list.
    pub list_width: usize,
    /// The numbers that a line of counts makes nodes.
    pub declared: Range<usize>,
    /// What was assumed.
    pub warnings: Vec<Located<ImportWarning>>,
}

impl<'s, 'a> Layout<'s, 'a> {
    /// `has_header` is what the user says, if anything.
    pub fn new(
        sample: &'s Sample<'a>,
        known: Option<KnownHeader>,
        has_header: Option<bool>,
    ) -> Self {
        let mut layout = Self {
            sample,
            skipped: 0,
            has_header: false,
            is_header_known: false,
            has_unnamed_first_column: false,
            ends: [0, 1],
            labels: [None; 2],
            relation: Relation::Edge,
            list_width: 1,
            declared: 0..0,
            warnings: Vec::new(),
        };
        match known {
            Some(known) => layout.follow(known, has_header.is_some()),
            None => layout.guess(has_header),
        }
        layout
    }

    /// The rows of the sample that hold edges.
    pub fn edges(&self) -> &'s [Row<'a>] {
        &self.sample.rows[self.skipped..]
    }

    pub fn header(&self) -> Option<&'s Row<'a>> {
        self.has_header.then(|| &self.sample.rows[self.skipped - 1])
    }

    /// How many columns the header accounts for.
    pub fn width(&self) -> usize {
        let headings = self.header().map_or(0, |header| header.cells.len());
        (headings + usize::from(self.has_unnamed_first_column))
            .max(self.ends[0].max(self.ends[1]) + 1)
    }

    /// Whether the header is that of a table in which each row describes one node: `id,label,group`.
    pub fn describes_nodes(&self) -> bool {
        let header = self.header().or(self.edges().first());
        let Some(header) = header.filter(|_| !self.is_header_known) else { return false };
        let is_named = |column: usize, known| {
            let words = words(header.text(column));
            !words.is_empty() && words.iter().all(|word| is_among(word, known))
        };
        let is_attribute = |&end: &usize| {
            is_named(end, ATTRIBUTES)
                || is_named(end, IDENTITIES) && shared_names(self.edges(), self.ends) == 0
        };
        let is_apart = shared_names(self.edges(), self.ends) == 0 && self.is_distinct(self.ends[0]);
        is_named(header.indent(), IDENTITIES)
            && self.is_distinct(header.indent())
            && (self.has_header && is_apart || self.ends.iter().all(is_attribute))
    }

    /// The cells of the sample that name nodes.
    pub fn end_cells(&self) -> impl Iterator<Item = &'s Cell<'a>> + Clone {
        let ends = self.ends;
        let header = self.header();
        let is_edge = move |row: &&Row| header.is_none_or(|header| !repeats(header, row, ends));
        let rows = self.edges().iter().filter(is_edge);
        rows.flat_map(move |row| ends.map(|column| row.get(column))).flatten()
    }

    /// Whether the sample has only numbers in this column.
    pub fn is_numeric(&self, column: usize) -> bool {
        self.edges().iter().filter_map(|row| row.get(column)).all(Cell::is_number)
    }

    /// Whether no two rows of the sample have the same cell in this column.
    pub fn is_distinct(&self, column: usize) -> bool {
        let mut seen = HashSet::default();
        self.edges().iter().all(|row| seen.insert(row.text(column)))
    }

    fn follow(&mut self, KnownHeader { row, headings, is_doubtful }: KnownHeader, is_told: bool) {
        (self.skipped, self.has_header, self.is_header_known) = (row + 1, true, true);
        let Headings { ends, labels, relation, list_width, .. } = headings;
        self.has_unnamed_first_column = relation != Relation::Neighbours && self.has_row_names();
        let shift = usize::from(self.has_unnamed_first_column);
        let (above, header) = (&self.sample.rows[..row], &self.sample.rows[row]);
        let could_be_edges = above.iter().filter(|row| {
            ends.iter().all(|&end| row.get(end).is_some()) && row.cells.len() == header.cells.len()
        });
        self.warnings
            .extend(could_be_edges.map(|row| Located::new(row.span(), ImportWarning::Title)));
        self.ends = ends.map(|column| column + shift);
        self.labels = labels.map(|label| label.map(|column| column + shift));
        (self.relation, self.list_width) = (relation, list_width);
        if is_doubtful && !is_told {
            self.warn_about_row(row, ImportWarning::Header);
        }
    }

    /// Whether each row starts with a name of its own that the header lacks, as R writes them.
    fn has_row_names(&self) -> bool {
        let (Some(header), rows @ [first, ..]) = (self.header(), self.edges()) else {
            return false;
        };
        let is_wider = rows.iter().all(|row| row.cells.len() == header.cells.len() + 1);
        if !is_wider || !self.is_distinct(0) {
            return false;
        }
        let counts_from =
            |start| rows.iter().zip(start..).all(|(row, n)| row.cells[0].value() == Some(n));
        let is_spaced = matches!(self.sample.dialect.separator, ' ' | '\t');
        let is_index = self.is_numeric(0)
            && (first.cells[0].is_quoted
                || !self.is_numeric(1)
                || is_spaced && (counts_from(0) || counts_from(1)));
        // The other reading is a last column without a heading, which would hold weights.
        is_index
            || !self.is_numeric(2)
                && shared_names(rows, [0, 1]) == 0
                && shared_names(rows, [1, 2]) > 0
    }

    fn guess(&mut self, has_header: Option<bool>) {
        self.skipped = titles::count(self.sample, has_header.is_none());
        let wide_titles =
            self.sample.rows[..self.skipped].iter().filter(|row| row.filled().count() > 1);
        self.warnings.extend(wide_titles.map(|row| Located::new(row.span(), ImportWarning::Title)));
        let is_counted = has_header != Some(false) && self.skip_counts(has_header.is_some());
        let indent = self.edges().iter().map(Row::indent).min().unwrap_or(0);
        let verdict = match (has_header, self.edges().first()) {
            (Some(false), _) | (_, None) => FirstRow::Edge,
            _ if is_counted => FirstRow::Edge,
            (Some(true), _) => FirstRow::LikelyHeader,
            // pandas and R write an index first, under an empty heading.
            (_, Some(row)) if row.indent() == indent + 1 && row.filled().count() > 1 => {
                FirstRow::LikelyHeader
            }
            _ => judge_first_row(self.sample, self.skipped, self.choose_columns(indent)),
        };
        match verdict {
            FirstRow::LikelyHeader if has_header.is_none() => {
                self.warn_about_row(self.skipped, ImportWarning::Header)
            }
            FirstRow::LikelyEdge => self.warn_about_row(self.skipped, ImportWarning::NoHeader),
            _ => {}
        }
        self.has_header = verdict == FirstRow::LikelyHeader;
        self.skipped += usize::from(self.has_header);
        self.has_unnamed_first_column = self.has_row_names();
        if !self.has_header && self.warnings.is_empty() {
            // With no header under it, a lone word may as well be an isolated node.
            let is_word = |row: &&Row| matches!(&row.cells[..], [cell] if !cell.is_number() && !cell.text.contains(' '));
            let word = self.sample.rows[..self.skipped].iter().find(is_word);
            self.warnings.extend(word.map(|row| Located::new(row.span(), ImportWarning::Title)));
        }
        let first = indent + usize::from(self.has_unnamed_first_column || self.has_index(indent));
        self.ends = self.choose_columns(first);
        if self.ends != [first, first + 1] {
            let warning = ImportWarning::Columns(self.ends.map(|column| column + 1));
            self.warnings.push(Located::new(self.edges()[0].span(), warning));
        }
    }

    /// Takes in the counts of nodes and edges, and says whether it passed a row for that.
    fn skip_counts(&mut self, is_told: bool) -> bool {
        let rows = &self.sample.rows[..];
        let lone_count = |row: &'s Row| {
            Some((row.span(), row.filled().next()?.value()?)).filter(|_| row.filled().count() == 1)
        };
        let mut lone_counts = rows[..self.skipped].iter().filter_map(lone_count);
        if let Some((span, count)) = lone_counts.next() {
            match counts::single(self.sample, count, self.skipped, lone_counts.next().is_none()) {
                Some(declared) => self.declared = declared,
                None => self.warnings.push(Located::new(span, ImportWarning::Title)),
            }
            return false;
        }
        let Some(counts) = counts::pair(self.sample, self.skipped) else { return false };
        let (row, next) = (&rows[self.skipped], &rows[self.skipped + 1]);
        let may_be_edge = row.cells.len() == next.cells.len() && next.is_numeric() && !is_told;
        match counts {
            Counts::Match(declared) => {
                self.declared = declared;
                self.warnings
                    .extend(may_be_edge.then(|| Located::new(row.span(), ImportWarning::Counts)));
            }
            Counts::EdgesDiffer(_) if may_be_edge => {
                self.warn_about_row(self.skipped, ImportWarning::NoHeader);
                return false;
            }
            Counts::EdgesDiffer(counts) => {
                self.warnings.push(Located::new(row.span(), ImportWarning::EdgeCount(counts)));
            }
        }
        self.skipped += 1;
        true
    }

    /// Whether the header calls this column an index or a measure.
    fn has_index(&self, column: usize) -> bool {
        self.header().is_some_and(|header| {
            let is_index = |word: &String| {
                is_among(word, "id index no n num number numero edge row unnamed 0")
            };
            let words = words(header.text(column));
            let is_measure = matches!(&words[..], [word] if is_among(word, MEASURES));
            header.cells.len() > column + 2
                && (is_measure || words.iter().all(is_index) && self.is_distinct(column))
        })
    }

    /// The two columns from `first` on, unless they share no name and two others do.
    fn choose_columns(&self, first: usize) -> [usize; 2] {
        let rows = self.edges();
        let width =
            rows.iter().map(|row| row.cells.len()).min().unwrap_or(0).min(first + MOST_COLUMNS);
        let is_numeric =
            |column| rows.iter().skip(1).filter_map(|row| row.get(column)).all(Cell::is_number);
        let usual = [first, first + 1];
        let is_constant = |column| rows.iter().all(|row| row.text(column) == rows[0].text(column));
        let may_be_ends = |&[from, to]: &[usize; 2]| match [from, to].map(is_numeric) {
            [false, false] => true,
            // As in `1 likes 2` or `edge 1 2`.
            [true, true] => {
                let between = if from == first { first + 1 } else { first };
                to == first + 2 && !is_numeric(between) && (from == first || is_constant(first))
            }
            _ => false,
        };
        if shared_names(rows, usual) > 0 {
            return usual;
        }
        let pairs = (first..width).flat_map(|from| (from + 1..width).map(move |to| [from, to]));
        let scored = pairs.filter(may_be_ends).map(|pair| (shared_names(rows, pair), pair));
        scored
            .filter(|&(shared, _)| shared > 0)
            .rev()
            .max_by_key(|&(shared, _)| shared)
            .map_or(usual, |best| best.1)
    }

    fn warn_about_row(&mut self, index: usize, warning: fn(String) -> ImportWarning) {
        let row = &self.sample.rows[index];
        let cells: Vec<_> = row.filled().take(4).map(|cell| &*cell.text).collect();
        self.warnings.push(Located::new(row.span(), warning(short(&cells.join(", ")))));
    }
}
