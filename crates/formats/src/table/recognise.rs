//! Which format a text of rows is in.

use std::ops::Range;

use graphe_core::Located;
use graphe_levels::GameKind;

use super::adjacency::{self, Likeness};
use super::cell::Cell;
use super::colons::ColonList;
use super::header::KnownHeader;
use super::layout::Layout;
use super::matrix::{self, Matrix};
use super::rows::{Row, shared_names};
use super::sample::{Sample, is_signed};
use super::{counts, edges, sif};
use crate::arrows;
use crate::draft::Draft;
use crate::error::{ImportError, Result};
use crate::format::Format;
use crate::options::ImportOptions;
use crate::text::{comment, head, uncommented_lines};
use crate::warning::ImportWarning;

pub struct Table<'a> {
    sample: Sample<'a>,
    known_header: Option<KnownHeader>,
    /// What the user says about a header.
    has_header: Option<bool>,
    /// A comment that could have been an edge.
    doubtful_comment: Option<Range<usize>>,
}

impl<'a> Table<'a> {
    pub fn new(text: &'a str, options: &ImportOptions) -> Self {
        let find_header =
            |sample: &Sample| KnownHeader::find(sample).filter(|_| options.header != Some(false));
        let plain = Sample::new(text);
        let signed = plain.with_signed_names();
        let width = plain.rows.last().map_or(2, |row| row.cells.len());
        let has_names = !plain.rows.last().is_some_and(Row::is_numeric);
        let could_be_edge =
            |row: &&Row| has_names && row.cells.len() == width && is_signed(&row.cells[0]);
        let mut could_be_edges = signed.rows.iter().skip(1).filter(could_be_edge);
        let is_second_end =
            |row: &Row| row.cells.len() == width && row.get(1).is_some_and(is_signed);
        // A spreadsheet under its header has no comments.
        let is_spreadsheet = plain.dialect.separator != ' ' && find_header(&plain).is_some();
        let are_most = could_be_edges.clone().count() >= plain.rows.len().max(2);
        if signed.rows.iter().any(is_second_end) || are_most || is_spreadsheet && has_names {
            let known_header = find_header(&signed);
            return Self {
                sample: signed,
                known_header,
                has_header: options.header,
                doubtful_comment: None,
            };
        }
        let doubtful_comment =
            could_be_edges.next().map(Row::span).filter(|_| !plain.dialect.has_signed_names);
        Self {
            known_header: find_header(&plain),
            sample: plain,
            has_header: options.header,
            doubtful_comment,
        }
    }

    fn layout(&self) -> Layout<'_, 'a> {
        Layout::new(&self.sample, self.known_header, self.has_header)
    }

    /// Whether the text, which is not a valid code, is more like a faulty one than like rows.
    pub fn is_faulty_code(&self) -> bool {
        let (text, rows) = (self.sample.text, &self.sample.rows[..]);
        let is_part_of_code = |cell: &Cell| {
            let letters =
                cell.text.chars().filter(|&c| c.is_ascii_alphabetic() && !"xX".contains(c));
            match letters.count() {
                _ if cell.is_quoted => false,
                0 => cell.text.contains(['|', '/']),
                4 => GameKind::of_code(&cell.text) == GameKind::Pebble,
                _ => false,
            }
        };
        let starts_as_code = rows.first().is_some_and(|row| is_part_of_code(&row.cells[0]));
        let is_list = || {
            arrows::is_one(text) || ColonList::find(text).is_some_and(|list| list.is_convincing())
        };
        if self.known_header.is_some() || !starts_as_code && is_list() {
            return false;
        }
        let is_too_short = match rows {
            [] => comment(text, "nodes").is_none(),
            // A few words on one line could be anything.
            [row] => {
                let is_numeric = self.sample.dialect.separator != ',' && row.is_numeric();
                let is_edge = match &row.cells[..] {
                    [_, _] => is_numeric || head(text).contains(['{', '#', '\t']),
                    [_, _, weight] => is_numeric && weight.text.contains('.'),
                    _ => false,
                };
                !is_edge && !sif::is_certain(&self.sample)
            }
            _ => false,
        };
        let is_title_above_numbers = |index| index == 0 && rows.last().is_some_and(Row::is_numeric);
        let has_code = |(index, row): (usize, &Row)| {
            !is_title_above_numbers(index) && row.filled().take(2).any(is_part_of_code)
        };
        is_too_short
            || starts_as_code && uncommented_lines(text).nth(1).is_none()
            || rows.iter().enumerate().any(has_code) && self.matrix().is_none()
    }

    /// The first row, if it could be the counts of the nodes and edges below it.
    pub fn counts(&self) -> Option<Range<usize>> {
        counts::is_first_row(&self.sample).then(|| self.sample.rows[0].span())
    }

    fn matrix(&self) -> Option<Matrix<'_, 'a>> {
        let is_edge_list = self.known_header.is_some_and(|header| header.headings.is_firm);
        Matrix::find(&self.sample, |it| {
            if is_edge_list { it.is_named_twice() } else { it.is_convincing() }
        })
    }

    /// The format, with a warning if it is a guess.
    pub fn recognise(&self) -> Result<(Format, Option<Located<ImportWarning>>)> {
        let sample = &self.sample;
        let refuse = |cause| Err(Located::new(0..0, cause));
        let guess = |format| Ok((format, Some(Located::new(0..0, ImportWarning::Guessed(format)))));
        let colons =
            ColonList::find(sample.text).map(|list| (list.is_numeric, list.is_convincing()));
        let is_headed = self.known_header.is_some_and(|header| header.headings.is_firm);
        let has_arrows = arrows::is_one(sample.text);
        let likeness = adjacency::likeness(sample);
        let format = if is_headed && self.matrix().is_none() && !arrows::heads_arrows(sample.text) {
            Format::Edges
        } else if colons
            .is_some_and(|(is_numeric, is_convincing)| is_numeric || is_convincing && !has_arrows)
        {
            Format::Adjacency
        } else if self.matrix().is_some() || matrix::is_compact(sample) {
            Format::Matrix
        } else if has_arrows {
            Format::Arrows
        } else if self.known_header.is_some() || self.has_header.is_some() {
            Format::Edges
        } else if matrix::is_attempted(sample) {
            return Err(matrix::fault(sample));
        } else if likeness != Likeness::Certain && self.layout().describes_nodes() {
            return refuse(ImportError::NodeTable);
        } else if sif::is_certain(sample) {
            Format::Sif
        } else if adjacency::is_metis(sample) {
            return refuse(ImportError::Foreign("METIS"));
        } else if counts::is_first_row(sample) {
            Format::Edges
        } else if likeness == Likeness::Certain {
            Format::Adjacency
        } else if likeness == Likeness::Likely {
            return guess(Format::Adjacency);
        } else if sif::is_likely(sample) {
            return guess(Format::Sif);
        } else if likeness == Likeness::Unclear {
            return refuse(ImportError::UnclearRows);
        } else if colons.is_none_or(|_| !head(sample.text).contains(": "))
            && is_edge_list(&self.layout())
        {
            Format::Edges
        } else {
            return refuse(ImportError::NotAGraph);
        };
        Ok((format, None))
    }

    /// Reads the rows in `format`, which is one of those that they can be in.
    pub fn read(&self, format: Format, draft: &mut Draft) -> Result<()> {
        let sample = &self.sample;
        if let Some(span) = self.doubtful_comment.clone() {
            draft.warn(span, ImportWarning::Comment);
        }
        match format {
            Format::Matrix if matrix::is_compact(sample) => matrix::read_compact(sample, draft),
            Format::Matrix => {
                let matrix = self.matrix().or_else(|| Matrix::find(sample, |_| true));
                matrix.ok_or_else(|| matrix::fault(sample))?.read(draft)
            }
            Format::Adjacency => match ColonList::find(sample.text) {
                Some(list) => list.read(draft),
                None => adjacency::read(sample, draft),
            },
            Format::Sif if self.known_header.is_none() => sif::read(sample, draft),
            _ => edges::read(&self.layout(), draft),
        }
    }
}

/// Whether two columns that no header names can be taken for the ends of edges.
fn is_edge_list(layout: &Layout) -> bool {
    let (rows, [from, to]) = (layout.edges(), layout.ends);
    let Some(middle) = rows.get(rows.len() / 2) else {
        return comment(layout.sample.text, "nodes").is_some();
    };
    let width = middle.cells.len();
    let most =
        |test: &dyn Fn(&Row) -> bool| 2 * rows.iter().filter(|row| test(row)).count() >= rows.len();
    let has_columns = most(&|row| row.cells.len() > to || row.cells[0].pair().is_some())
        && most(&|row| [1, to + 1, width].contains(&row.cells.len()) || row.is_numeric());
    let is_measures = layout.has_header && width > to + 4 && layout.is_numeric(from);
    if !has_columns || is_measures {
        return false;
    } else if rows.iter().any(|row| row.cells[0].pair().is_some())
        || shared_names(rows, layout.ends) > 0
        || !layout.sample.is_whole
    {
        return true;
    }
    // No name is in both columns, which is rarer in a graph than in other texts.
    let is_prose = most(&|row| row.text(from).split(' ').count() > 4);
    let is_records = width > to + 2 && (to + 1..width).any(|column| !layout.is_numeric(column));
    // As in `id,name` or `name,age`.
    let describes_nodes = rows.len() > 1
        && layout.is_numeric(from) != layout.is_numeric(to)
        && layout.is_distinct(from);
    !(is_prose || is_records || describes_nodes)
}
