//! Splitting a text into rows and cells.

use std::ops::Range;

use graphe_core::{Limits, Located, is_blank};

use super::cell::Cell;
use crate::error::{ImportError, Result};
use crate::text::{LINE_ENDS, is_failed_formula};

/// No format has a longer row: a node, a relation and every other node.
const MOST_CELLS: usize = Limits::COMMAND_LINE.untangle_nodes + 1;

const PADDING: [char; 2] = [',', ';'];

/// How a text is cut into cells.
#[derive(Debug, Clone, Copy)]
pub struct Dialect {
    /// A space stands for any run of blanks.
    pub separator: char,
    /// Whether `#rust` and `%eax` are names. With a space after the sign, they are still comments.
    pub has_signed_names: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Row<'a> {
    /// Up to the last cell that is not empty.
    pub cells: Vec<Cell<'a>>,
    /// Whether a separator follows that cell.
    pub ends_empty: bool,
}

impl<'a> Row<'a> {
    pub fn span(&self) -> Range<usize> {
        let end = self.cells.last().map_or(0, |cell| cell.span.end);
        self.cells.first().map_or(0, |cell| cell.span.start)..end
    }

    pub fn filled(&self) -> impl Iterator<Item = &Cell<'a>> + Clone {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }

    /// The cell in this column, unless it is empty.
    pub fn get(&self, column: usize) -> Option<&Cell<'a>> {
        self.cells.get(column).filter(|cell| !cell.text.is_empty())
    }

    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// How many empty cells it starts with.
    pub fn indent(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.text.is_empty()).count()
    }

    /// Whether it is a comment in quotes, as a spreadsheet saves one, or the rule of a typed table.
    fn is_decoration(&self) -> bool {
        let is_rule = |cell: &Cell| {
            cell.text.len() > 2 && cell.text.bytes().all(|byte| b"-=:+".contains(&byte))
        };
        matches!(&self.cells[..], [cell] if cell.text.starts_with('#') && !is_failed_formula(&cell.text))
            || self.filled().all(|cell| !cell.is_quoted && is_rule(cell))
    }

    /// Whether its first two cells with anything in them are numbers.
    pub fn is_numeric(&self) -> bool {
        self.filled().take(2).filter(|cell| cell.is_number()).count() == 2
    }
}

/// How many names stand in both of these columns.
pub fn shared_names(rows: &[Row], columns: [usize; 2]) -> usize {
    let names = |column| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells
            .map(|cell| cell.whole().unwrap_or(cell.text.clone()))
            .collect::<foldhash::HashSet<_>>()
    };
    names(columns[0]).intersection(&names(columns[1])).count()
}

#[derive(Clone)]
pub struct Rows<'a> {
    text: &'a str,
    at: usize,
    dialect: Dialect,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        Self { text, at: 0, dialect }
    }

    /// Fills `row` with the next row that has something in it, if there is one.
    pub fn next(&mut self, row: &mut Row<'a>) -> Result<bool> {
        row.cells.clear();
        while row.cells.is_empty() && self.at < self.text.len() {
            self.line(row)?;
            while row.cells.pop_if(|cell| cell.text.is_empty()).is_some() {
                row.ends_empty = true;
            }
            if row.is_decoration() {
                row.cells.clear();
            }
            let rest = self.rest();
            self.at += rest.find(LINE_ENDS).map_or(rest.len(), |end| end + 1);
        }
        Ok(!row.cells.is_empty())
    }

    /// The rows that are left, until one cannot be read.
    pub fn iter(mut self) -> impl Iterator<Item = Row<'a>> {
        std::iter::from_fn(move || {
            let mut row = Row::default();
            (self.next(&mut row) == Ok(true)).then_some(row)
        })
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_blanks(&mut self) {
        let is_padding = |character| {
            (is_blank(character) || character == '\u{1a}')
                && !LINE_ENDS.contains(&character)
                && (character != self.dialect.separator || character == ' ')
        };
        self.at = self.text.len() - self.rest().trim_start_matches(is_padding).len();
    }

    /// Reads cells up to the end of the line, a comment, or the attributes that NetworkX adds.
    fn line(&mut self, row: &mut Row<'a>) -> Result<()> {
        loop {
            self.skip_blanks();
            let is_first = row.cells.is_empty();
            match self.rest().as_bytes() {
                [] | [b'\n' | b'\r', ..] | [b'#', b' ', ..] => return Ok(()),
                [b'#', ..] if is_failed_formula(self.rest()) => {}
                [b'#' | b'%', next, ..]
                    if self.dialect.has_signed_names && !b"#% \t\r\n".contains(next) => {}
                [b'#' | b'%', ..] | [b'/', b'/', ..] if is_first => return Ok(()),
                [b'#' | b'{', ..] | [b'/', b'/', ..] if row.cells.len() > 1 => return Ok(()),
                _ => {}
            }
            if self.is_padding(self.rest()) {
                row.ends_empty |= self.rest().starts_with(self.dialect.separator);
                return Ok(());
            }
            let cell = self.cell()?;
            if row.cells.len() == MOST_CELLS {
                return Err(Located::new(cell.span, ImportError::TooManyNodes(MOST_CELLS - 1)));
            }
            row.cells.push(cell);
            self.skip_blanks();
            row.ends_empty = self.rest().starts_with(self.dialect.separator);
            self.at += usize::from(row.ends_empty);
        }
    }

    fn ends_cell(&self, character: char) -> bool {
        character == self.dialect.separator
            || LINE_ENDS.contains(&character)
            || self.dialect.separator == ' ' && character.is_whitespace()
    }

    /// Whether the line has only separators left. A spreadsheet that took a whole row for one cell
    /// saves its empty columns so, with a separator that is not the row's: `a,b;;`.
    fn is_padding(&self, rest: &str) -> bool {
        rest.starts_with(PADDING)
            && rest
                .trim_start_matches(PADDING)
                .chars()
                .take(1)
                .all(|next| LINE_ENDS.contains(&next))
    }

    /// Quotes that do not enclose a whole cell are part of its text.
    fn is_at_cell_end(&self, rest: &str) -> bool {
        if self.is_padding(rest) {
            return true;
        }
        let next = if self.dialect.separator == ' ' { rest } else { rest.trim_start_matches(' ') };
        next.chars().take(1).all(|character| self.ends_cell(character) || character == '#')
    }

    fn cell(&mut self) -> Result<Cell<'a>> {
        let (start, rest) = (self.at, self.rest());
        if let Some(inside) = rest.strip_prefix('=').unwrap_or(rest).strip_prefix('"') {
            let text = self.quoted(self.text.len() - inside.len())?;
            if self.is_at_cell_end(self.rest()) {
                return Ok(Cell { text: text.into(), span: start..self.at, is_quoted: true });
            }
            self.at = start;
        }
        if let Some(cell) = self.enclosed() {
            self.at = cell.span.end;
            return Ok(cell);
        }
        let ends = |&(at, character): &(usize, char)| {
            self.ends_cell(character) || character == ' ' && rest[at..].starts_with(" # ")
        };
        let text = &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)];
        let bare = text.trim_end_matches(PADDING);
        let text = if self.is_padding(&rest[bare.len()..]) { bare } else { text };
        self.at += text.len();
        let text = text.trim_end_matches(is_blank);
        Ok(Cell { text: text.into(), span: start..start + text.len(), is_quoted: false })
    }

    /// Reads a cell in double quotes, where two stand for one and a line may end.
    fn quoted(&mut self, inside: usize) -> Result<String> {
        let (opening, mut text) = (self.at, String::new());
        self.at = inside;
        loop {
            let unclosed = || Located::new(opening..inside, ImportError::Unclosed("\""));
            let (part, rest) = self.rest().split_once('"').ok_or_else(unclosed)?;
            text.push_str(part);
            self.at += part.len() + 1;
            if !rest.starts_with('"') {
                return Ok(text.trim_matches(is_blank).to_owned());
            }
            text.push('"');
            self.at += 1;
        }
    }

    /// A short cell in other quotes, or a tuple such as `(0, 1)`, which keeps its brackets.
    fn enclosed(&self) -> Option<Cell<'a>> {
        let rest = self.rest();
        let opening = rest.chars().next()?;
        let pairs = [('\'', '\''), ('“', '”'), ('‘', '’'), ('«', '»'), ('(', ')')];
        let (_, closing) = pairs.into_iter().find(|pair| pair.0 == opening)?;
        let near = &rest[opening.len_utf8()..rest.floor_char_boundary(80)];
        let (inside, after) = near.split(LINE_ENDS).next()?.split_once(closing)?;
        let length = opening.len_utf8() + inside.len() + closing.len_utf8();
        let text = if opening == '(' { &rest[..length] } else { inside.trim_matches(is_blank) };
        self.is_at_cell_end(after).then(|| Cell {
            text: text.into(),
            span: self.at..self.at + length,
            is_quoted: true,
        })
    }
}
