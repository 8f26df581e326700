//! Edge lists, as scripts and spreadsheets save them.

mod rows;
mod shape;

use graphe_core::Located;

use super::detect::{after_comments, head, is_failed_formula};
use super::draft::Draft;
use super::names::{is_among, number};
use super::{ImportError, ImportWarning, Result};
use crate::GameKind;
pub use rows::is_digit;
use rows::{Cell, Row, Rows};
use shape::Shape;

/// The words of the first comment at the top that starts with `word`.
fn comment<'a>(text: &'a str, word: &str) -> Option<impl Iterator<Item = &'a str>> {
    text[..after_comments(head(text))].split('#').find_map(|line| {
        let is_gap = |character: char| character.is_whitespace() || ":,".contains(character);
        let mut words = line.split(is_gap).filter(|word| !word.is_empty());
        is_among(words.next()?, word).then_some(words)
    })
}

/// Whether a comment at the top starts with “directed”.
pub fn says_directed(text: &str) -> bool {
    comment(text, "directed").is_some()
}

/// Whether `text`, which is not a valid code, is more like an edge list than like a faulty code.
pub fn is_plausible(text: &str) -> bool {
    let shape = Shape::new(text);
    let is_part_of_code = |cell: &Cell| {
        let letters =
            || cell.text.chars().filter(|&c| c.is_ascii_alphabetic() && c != 'x' && c != 'X');
        let is_null = GameKind::of_code(&cell.text) == GameKind::Pebble && letters().count() == 4;
        !cell.is_quoted && (is_null || cell.text.contains(['|', '/']) && letters().count() == 0)
    };
    let is_long_enough = match shape.edges() {
        _ if shape.has_header || says_directed(text) => return true,
        [] => comment(text, "nodes").is_some(),
        // A few words on one line could be anything.
        [row] if shape.skipped == 0 => {
            let is_pair = shape.separator != ',' && row.cells.len() == 2 && row.is_numeric();
            let has_weight = shape.separator != ',' && row.cells.len() == 3 && row.is_numeric();
            is_pair
                || row.has_arrow
                || has_weight && row.cells[2].text.contains('.')
                || row.cells.len() == 2 && head(text).contains(['{', '#', '\t'])
        }
        rows => rows.iter().any(|row| row.cells.len() > 1 || row.cells[0].is_quoted),
    };
    let has_code = shape.sample[..shape.skipped].iter().flat_map(Row::filled).any(is_part_of_code);
    is_long_enough && !shape.ends().any(is_part_of_code) && (shape.is_numeric() || !has_code)
}

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let shape = Shape::new(text);
    let has_arrow = shape.edges().iter().any(|row| row.has_arrow);
    draft.directed = (has_arrow || shape.says_directed() || says_directed(text)).then_some(true);
    let mut reader = Reader {
        is_numeric: shape.is_numeric(),
        takes_any_name: shape.has_header || draft.options.format.is_some(),
        shape: &shape,
        draft,
        has_short_row: false,
        long_row: None,
        has_extra: false,
        has_name: false,
    };
    reader.comments(text)?;
    let (mut rows, mut row) = (Rows::new(text, shape.separator), Row::default());
    for _ in 0..shape.skipped {
        rows.next(&mut row)?;
        if !shape.has_header && row.filled().count() > 1 {
            reader.draft.warn(row.span(), ImportWarning::Title);
        }
    }
    let mut is_under_header = shape.has_header;
    while rows.next(&mut row)? {
        // Words between a header and numbers are more of the header, such as units.
        is_under_header &= shape.edges().last().is_some_and(Row::is_numeric)
            && !row.filled().any(Cell::is_number)
            && shape.edges().iter().skip(1).all(Row::is_numeric);
        if std::mem::take(&mut is_under_header) {
            reader.draft.warn(row.span(), ImportWarning::Title);
        } else {
            reader.row(&row)?;
        }
    }
    Ok(())
}

struct Reader<'a> {
    shape: &'a Shape<'a>,
    draft: &'a mut Draft,
    is_numeric: bool,
    /// Whether the text is an edge list for certain, so that an odd name is no slip in a code.
    takes_any_name: bool,
    has_short_row: bool,
    /// The first row with what may be a third node.
    long_row: Option<std::ops::Range<usize>>,
    has_extra: bool,
    has_name: bool,
}

impl Reader<'_> {
    /// Reads `# nodes: 7` and `# root: 6`, which say what edges cannot.
    fn comments(&mut self, text: &str) -> Result<()> {
        let value = |word| comment(text, word)?.next();
        if let Some(count) = value("nodes").and_then(number).filter(|_| self.is_numeric)
            && comment(text, "nodes").is_some_and(|words| words.count() == 1)
        {
            self.draft.numbered_nodes(count, 0..0)?;
        }
        value("root").map_or(Ok(()), |root| self.draft.attribute(None, "root", root, 0..0))
    }

    fn row(&mut self, row: &Row) -> Result<()> {
        let cell = |column: usize| row.cells.get(column).filter(|cell| !cell.text.is_empty());
        let (from, to) = match self.shape.columns.map(cell) {
            [Some(from), Some(to)] => (from, to),
            // pandas numbers even its empty rows.
            [None, None] if self.shape.has_header && row.filled().count() == 1 => return Ok(()),
            _ => return self.odd_row(row),
        };
        if self.repeats_header(row) {
            return Ok(());
        }
        if !self.shape.has_header {
            self.check_width(row, cell(self.shape.columns[1] + 1))?;
        }
        let ends = (self.node(from)?, self.node(to)?);
        self.draft.edge(ends.0, ends.1, from.span.start)
    }

    /// As happens when files are joined.
    fn repeats_header(&self, row: &Row) -> bool {
        let text =
            |row: &Row, column: usize| row.cells.get(column).map(|cell| cell.text.to_string());
        self.shape.has_header && !row.is_numeric() && {
            let header = &self.shape.sample[self.shape.skipped - 1];
            self.shape.columns.iter().all(|&column| text(header, column) == text(row, column))
        }
    }

    /// A row without two cells may be a pair of numbers with another separator.
    fn odd_row(&mut self, row: &Row) -> Result<()> {
        let half = || Located::new(row.span(), ImportError::HalfRow);
        let [cell] = &row.cells[..] else { return Err(half()) };
        let [from, to] = cell.pair().ok_or_else(half)?;
        let part = |text: &str| Cell { text: text.to_owned().into(), ..cell.clone() };
        let ends = (self.node(&part(from))?, self.node(&part(to))?);
        self.draft.edge(ends.0, ends.1, cell.span.start)
    }

    /// Extra columns are ignored, unless only some rows have one and it could be a node.
    fn check_width(&mut self, row: &Row, third: Option<&Cell>) -> Result<()> {
        let could_be_node = |cell: &&Cell| match self.is_numeric {
            true => cell.whole().is_some(),
            false => self.shape.separator == ' ' && !cell.is_number(),
        };
        if let Some(third) = third
            && !std::mem::replace(&mut self.has_extra, true)
        {
            self.draft.warn(third.span.start..row.span().end, ImportWarning::ExtraColumns);
        }
        if third.filter(could_be_node).is_some() {
            self.long_row.get_or_insert(row.span());
        }
        self.has_short_row |= third.is_none();
        let ragged = self.long_row.clone().filter(|_| self.has_short_row);
        ragged.map_or(Ok(()), |span| Err(Located::new(span, ImportError::CrowdedRow)))
    }

    fn node(&mut self, cell: &Cell) -> Result<usize> {
        if let Some(digits) = cell.whole() {
            return self.draft.node(digits, cell.span.clone());
        }
        let text = &*cell.text;
        let is_garbled = text.chars().all(|c| c.is_ascii_digit() || " ,;|/-".contains(c));
        let is_slip =
            self.is_numeric && (text.len() == 1 || text.contains(|c: char| c.is_ascii_digit()));
        let is_suspect = !cell.is_quoted && is_garbled || is_slip;
        let is_wrong = self.is_numeric && cell.is_number() || is_failed_formula(text);
        if is_wrong || is_suspect && !self.takes_any_name {
            return Err(Located::new(cell.span.clone(), ImportError::NotANumber));
        }
        if self.is_numeric && !std::mem::replace(&mut self.has_name, true) {
            self.draft.warn(cell.span.clone(), ImportWarning::NameAmongNumbers);
        }
        // An apostrophe keeps a spreadsheet from taking a name for a formula.
        let name = text.strip_prefix('\'').filter(|name| needs_apostrophe(name));
        self.draft.node(name.unwrap_or(text), cell.span.clone())
    }
}

/// Whether `name` starts as a formula does, or as one that already has its apostrophe.
pub fn needs_apostrophe(name: &str) -> bool {
    name.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}
