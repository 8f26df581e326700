//! Splitting a text into rows and cells.

use std::borrow::Cow;
use std::ops::Range;

use graphe_core::{Located, is_blank};

use crate::formats::detect::is_failed_formula;
use crate::formats::names::number;
use crate::formats::{ImportError, Result};

/// Cells beyond this many in a row are not kept.
const MOST_CELLS: usize = 64;
const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// What may stand between cells, the likeliest first. A space stands for any run of blanks.
pub const SEPARATORS: [char; 4] = ['\t', ';', ',', ' '];

#[derive(Debug, Clone, Default)]
pub struct Cell<'a> {
    /// Without its quotes, or the blanks around it.
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
    pub is_quoted: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Row<'a> {
    /// Up to the last cell that is not empty.
    pub cells: Vec<Cell<'a>>,
    /// Whether `->` stood between its first two cells.
    pub has_arrow: bool,
}

impl Cell<'_> {
    /// The digits of a whole number, however a spreadsheet has dressed it: `07`, `7.0`, `7,00`.
    pub fn whole(&self) -> Option<&str> {
        let text = self.text.trim_start_matches(['\'', '+']);
        let (digits, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
        // `1,000` may be a thousand, and `1,0` a pair.
        let is_round = decimals.bytes().all(|digit| digit == b'0')
            && decimals.len() != 3
            && !(decimals.len() == 1 && text.contains(','));
        number(digits).filter(|_| is_round)?;
        Some(&digits[digits.bytes().take(digits.len() - 1).take_while(|&d| d == b'0').count()..])
    }

    /// The two numbers in it, if it is a whole edge such as `1 2` or `(1, 2)`.
    pub fn pair(&self) -> Option<[&str; 2]> {
        let mut parts =
            self.text.split([' ', '\t', ',', ';', '(', ')']).filter(|it| !it.is_empty());
        let mut next = || parts.next().filter(|part| number(part).is_some());
        Some([next()?, next()?]).filter(|_| parts.next().is_none())
    }

    /// Whether the wrong separator seems to have cut it out of quotes or brackets.
    pub fn is_torn(&self) -> bool {
        let count = |sign| self.text.bytes().filter(|&byte| byte == sign).count();
        !self.is_quoted && (count(b'"') % 2 == 1 || count(b'(') != count(b')'))
    }

    /// Whether it is any kind of number.
    pub fn is_number(&self) -> bool {
        let text = self.text.trim_start_matches(['\'', '+', '-', '−']);
        let is_digits = |part: &str| !part.is_empty() && part.chars().all(is_digit);
        let (text, exponent) = text.split_once(['+', '-']).unwrap_or((text, ""));
        let mantissa = text.strip_suffix(['e', 'E']).filter(|_| is_digits(exponent));
        let text = if exponent.is_empty() { text } else { mantissa.unwrap_or_default() };
        text.splitn(2, ['.', ',']).all(is_digits) || self.whole().is_some()
    }
}

/// Full-width digits too, which East Asian keyboards type.
pub fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '０'..='９')
}

impl<'a> Row<'a> {
    pub fn span(&self) -> Range<usize> {
        let end = self.cells.last().map_or(0, |cell| cell.span.end);
        self.cells.first().map_or(0, |cell| cell.span.start)..end
    }

    pub fn filled(&self) -> impl Iterator<Item = &Cell<'a>> {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }

    /// Whether its first two cells with anything in them are numbers.
    pub fn is_numeric(&self) -> bool {
        self.filled().take(2).filter(|cell| cell.is_number()).count() == 2
    }
}

#[derive(Clone)]
pub struct Rows<'a> {
    text: &'a str,
    at: usize,
    separator: char,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: char) -> Self {
        Self { text, at: 0, separator }
    }

    /// Fills `row` with the next row that has something in it, if there is one.
    pub fn next(&mut self, row: &mut Row<'a>) -> Result<bool> {
        row.cells.clear();
        while row.cells.is_empty() && self.at < self.text.len() {
            row.has_arrow = false;
            self.line(row)?;
            while row.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
            // A spreadsheet puts quotes around a comment that has a comma.
            if matches!(&row.cells[..], [cell] if cell.is_quoted && cell.text.starts_with('#')) {
                row.cells.clear();
            }
            let rest = self.rest();
            self.at += rest.find(LINE_ENDS).map_or(rest.len(), |end| end + 1);
        }
        Ok(!row.cells.is_empty())
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_blanks(&mut self) {
        let is_padding = |character| {
            (is_blank(character) || character == '\u{1a}')
                && !LINE_ENDS.contains(&character)
                && (character != self.separator || character == ' ')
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
                [b'#' | b'%', ..] | [b'/', b'/', ..] if is_first => return Ok(()),
                [b'#' | b'{', ..] | [b'/', b'/', ..] if row.cells.len() > 1 => return Ok(()),
                _ => {}
            }
            let cell = self.cell()?;
            if row.cells.len() == 1 && !cell.is_quoted && ["->", "→", "--"].contains(&&*cell.text)
            {
                row.has_arrow = cell.text != "--";
            } else if row.cells.len() < MOST_CELLS {
                row.cells.push(cell);
            }
            self.skip_blanks();
            self.at += usize::from(self.rest().starts_with(self.separator));
        }
    }

    fn ends_cell(&self, character: char) -> bool {
        character == self.separator
            || LINE_ENDS.contains(&character)
            || self.separator == ' ' && character.is_whitespace()
    }

    /// Quotes that do not enclose a whole cell are part of its text.
    fn is_at_cell_end(&self, rest: &str) -> bool {
        let next = if self.separator == ' ' { rest } else { rest.trim_start_matches(' ') };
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
