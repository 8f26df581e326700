//! Cuts a code into cells, in one pass.

use std::mem;
use std::ops::Range;

use graphe_core::{Located, is_blank};

use super::messages::{ParseError, Warning};
use crate::Marks;

const MAX_WARNINGS: usize = 20;

type Reading<T> = Result<T, Located<ParseError>>;
type Node = (Vec<usize>, Marks);

/// How to read a line end after which the cell could go on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineEnds {
    Wrap,
    Separate,
}

/// Where a node was written.
#[derive(Default)]
pub(super) struct Spans {
    pub cell: Range<usize>,
    pub highest_child: Range<usize>,
}

/// The last thing that a cell holds, marks aside.
#[derive(Clone, Copy, Default, PartialEq)]
enum Tail {
    #[default]
    Nothing,
    Null,
    Number(usize),
    Slash,
}

#[derive(Default)]
struct Cell {
    children: Vec<usize>,
    highest_child: Option<usize>,
    marks: Marks,
    spans: Spans,
    tail: Tail,
}

pub(super) struct Reader<'a> {
    text: &'a str,
    at: usize,
    max_nodes: usize,
    line_ends: LineEnds,
    cell: Cell,
    cells: Vec<(Node, Spans)>,
    /// For each node, the last one that named it as a child.
    named_by: Vec<Option<usize>>,
    pub warnings: Vec<Located<Warning>>,
    /// Whether some line end could only be a separator.
    pub line_end_separated: bool,
    /// The first line end that was read as a wrap, and its node.
    pub first_wrap: Option<Located<usize>>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, start: usize, max_nodes: usize, line_ends: LineEnds) -> Self {
        Self {
            text,
            at: start,
            max_nodes,
            line_ends,
            cell: Cell::default(),
            cells: Vec::new(),
            named_by: Vec::new(),
            warnings: Vec::new(),
            line_end_separated: false,
            first_wrap: None,
        }
    }

    pub fn cells(&mut self) -> Reading<Vec<(Node, Spans)>> {
        while let Some(character) = self.rest().chars().next() {
            if is_blank(character) {
                self.blanks()?;
            } else if character == ',' {
                self.end_cell()?;
                self.at += 1;
            } else {
                self.token(character)?;
            }
        }
        self.end_cell()?;
        Ok(mem::take(&mut self.cells))
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn node(&self) -> usize {
        self.cells.len()
    }

    fn fail<T>(&self, start: usize, cause: ParseError) -> Reading<T> {
        Err(Located::new(start..self.at, cause))
    }

    fn warn(&mut self, start: usize, cause: Warning) {
        let cause = match self.warnings.len() {
            ..MAX_WARNINGS => cause,
            MAX_WARNINGS => Warning::More,
            _ => return,
        };
        self.warnings.push(Located::new(start..self.at, cause));
    }

    fn blanks(&mut self) -> Reading<()> {
        let start = self.at;
        let (blanks, next) = split_blanks(self.rest());
        self.at += blanks.len();
        let tail = self.cell.tail;
        if !blanks.contains(is_line_end) || self.cell.spans.cell.is_empty() || next.starts_with(',')
        {
            return Ok(());
        }
        let body = next.trim_start_matches(|c| is_mark(c) || (is_blank(c) && !is_line_end(c)));
        let cannot_wrap = (tail != Tail::Nothing && body.starts_with(['n', 'N']))
            || (tail == Tail::Null && body.starts_with(|c: char| c.is_ascii_digit()));
        self.line_end_separated |= cannot_wrap;
        if cannot_wrap || self.line_ends == LineEnds::Separate {
            return self.end_cell();
        }
        self.note_wrap(start);
        Ok(())
    }

    fn note_wrap(&mut self, at: usize) {
        let wrap = Located::new(at..at, self.node());
        self.first_wrap.get_or_insert(wrap);
    }

    fn end_cell(&mut self) -> Reading<()> {
        let Cell { children, marks, spans, tail, .. } = mem::take(&mut self.cell);
        if tail == Tail::Nothing {
            let span = if spans.cell.is_empty() { self.at..self.at } else { spans.cell };
            return Err(Located::new(span, ParseError::EmptyCell(self.node())));
        }
        if self.node() == self.max_nodes {
            return Err(Located::new(spans.cell, ParseError::TooManyNodes(self.max_nodes)));
        }
        self.cells.push(((children, marks), spans));
        Ok(())
    }

    fn token(&mut self, character: char) -> Reading<()> {
        let start = self.at;
        match character {
            '0'..='9' => self.child()?,
            '/' => self.slash()?,
            _ if is_mark(character) => self.mark(character)?,
            _ => self.null(character)?,
        }
        let span = &mut self.cell.spans.cell;
        *span = if span.end == 0 { start } else { span.start }..self.at;
        Ok(())
    }

    fn null(&mut self, first: char) -> Reading<()> {
        let start = self.at;
        for letter in ['n', 'u', 'l', 'l'] {
            let (blanks, next) = split_blanks(self.rest());
            if !next.starts_with([letter, letter.to_ascii_uppercase()]) {
                return Err(self.unknown(start, first));
            }
            self.at += blanks.len() + 1;
        }
        if mem::replace(&mut self.cell.tail, Tail::Null) != Tail::Nothing {
            return self.fail(start, ParseError::MissingComma(self.node()));
        }
        Ok(())
    }

    fn unknown(&self, start: usize, first: char) -> Located<ParseError> {
        let letters = self.text[start..].bytes().take_while(u8::is_ascii_alphabetic).count();
        if letters > 1 {
            return Located::new(start..start + letters, ParseError::UnknownWord(self.node()));
        }
        let cause = match lookalike(first) {
            Some(meant) => ParseError::Lookalike { found: first, meant },
            None => ParseError::UnknownCharacter(first),
        };
        Located::new(start..start + first.len_utf8(), cause)
    }

    fn slash(&mut self) -> Reading<()> {
        self.at += 1;
        match self.cell.tail {
            Tail::Number(_) => self.cell.tail = Tail::Slash,
            Tail::Null => {}
            Tail::Slash if self.rest().is_empty() => {}
            _ => return self.fail(self.at - 1, ParseError::MissingChild(self.node())),
        }
        Ok(())
    }

    fn mark(&mut self, mark: char) -> Reading<()> {
        let (start, node) = (self.at, self.node());
        self.at += 1;
        if mark == '-' && self.rest().starts_with(|c| matches!(c, '1'..='9')) {
            self.at += self.rest().bytes().take_while(u8::is_ascii_digit).count();
            return self.fail(start, ParseError::Negative);
        }
        let marks = &mut self.cell.marks;
        let flag = match mark {
            '@' => &mut marks.lit,
            '!' => &mut marks.spent,
            'x' | 'X' => &mut marks.crossed,
            _ => {
                let step = if mark == '+' { 1 } else { -1 };
                let cancels = marks.shift.signum() == -step;
                marks.shift = marks.shift.saturating_add(step);
                if cancels {
                    self.warn(start, Warning::OppositeShifts(node));
                }
                return Ok(());
            }
        };
        if mem::replace(flag, true) {
            self.warn(start, Warning::RepeatedMark { node, mark: mark.to_ascii_uppercase() });
        }
        Ok(())
    }

    fn child(&mut self) -> Reading<()> {
        let (start, node) = (self.at, self.node());
        let child = self.number()?;
        match mem::replace(&mut self.cell.tail, Tail::Number(child)) {
            Tail::Null => return self.fail(start, ParseError::MissingComma(node)),
            Tail::Number(first) => {
                return self.fail(start, ParseError::MissingSlash { first, second: child });
            }
            Tail::Nothing | Tail::Slash => {}
        }
        if Some(child) > self.cell.highest_child {
            self.cell.highest_child = Some(child);
            self.cell.spans.highest_child = start..self.at;
        }
        if self.is_repeat(child) {
            self.warn(start, Warning::RepeatedChild { node, child });
        } else {
            self.cell.children.push(child);
        }
        Ok(())
    }

    fn is_repeat(&mut self, child: usize) -> bool {
        // The level will be refused, so no room is made for such a number.
        if child >= self.max_nodes {
            return false;
        }
        self.named_by.resize(self.named_by.len().max(child + 1), None);
        let node = self.node();
        self.named_by[child].replace(node) == Some(node)
    }

    /// Digits, which a wrap may have cut in two.
    fn number(&mut self) -> Reading<usize> {
        let start = self.at;
        // 32 bits, so that every platform reports the same error.
        let mut number = Some(0_u32);
        let mut was_cut = false;
        loop {
            for digit in self.rest().bytes().take_while(u8::is_ascii_digit) {
                number = number.and_then(|n| n.checked_mul(10)?.checked_add((digit - b'0').into()));
                self.at += 1;
            }
            let (blanks, next) = split_blanks(self.rest());
            let goes_on = self.line_ends == LineEnds::Wrap
                && number != Some(0)
                && blanks.starts_with(is_line_end)
                && next.starts_with(|c: char| c.is_ascii_digit());
            if !goes_on {
                break;
            }
            self.note_wrap(self.at);
            self.at += blanks.len();
            was_cut = true;
        }
        let Some(number) = number else { return self.fail(start, ParseError::NumberTooLarge) };
        if was_cut {
            self.warn(start, Warning::WrappedNumber(number as usize));
        }
        Ok(number as usize)
    }
}

fn split_blanks(text: &str) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(is_blank).len())
}

fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_mark(character: char) -> bool {
    matches!(character, 'x' | 'X' | '@' | '!' | '+' | '-')
}

/// The character of the notation that another keyboard or a word processor turns into `found`.
fn lookalike(found: char) -> Option<char> {
    let ascii = |code: u32| char::from(code as u8);
    let meant = match found {
        ';' | '|' | '،' | '、' | '‚' => ',',
        '\\' | '⁄' | '∕' => '/',
        '×' | '✕' | 'х' | 'Х' => 'X',
        '‐'..='―' | '−' => '-',
        'o' | 'O' => '0',
        // Arabic, Persian, then full-width forms.
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => ascii(0x30 + found as u32 % 16),
        '！'..='～' => ascii(found as u32 - 0xfee0),
        _ => return None,
    };
    (is_mark(meant) || matches!(meant, '0'..='9' | ',' | '/')).then_some(meant)
}
