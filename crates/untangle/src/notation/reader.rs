//! Reads the pairs of a code, one at a time.

use std::ops::Range;

use graphe_core::{Limits, Located, code_span, is_blank};

use super::messages::ParseError;

type Result<T> = std::result::Result<T, Located<ParseError>>;

pub(super) struct Pair {
    /// The lower node first.
    pub ends: [usize; 2],
    pub span: Range<usize>,
    /// Whether a line break fell inside one of its numbers.
    pub is_wrapped: bool,
}

#[derive(Clone)]
pub(super) struct Reader<'a> {
    /// The text up to the end of the code.
    text: &'a str,
    at: usize,
    node_limit: usize,
    /// The number of the pair being read, from 1.
    pair: usize,
    /// Whether `|` separates pairs, in which case a line break may fall anywhere.
    has_bars: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, limits: Limits) -> Result<Self> {
        if text.len() > limits.input_bytes {
            return Err(Located::new(0..0, ParseError::TooLong { limit: limits.input_bytes }));
        }
        let span = code_span(text);
        let code = text[span.clone()].trim_end_matches(is_blank);
        let code = code
            .strip_suffix(|last| "|,;".contains(plain(last)) || "．。".contains(last))
            .unwrap_or(code);
        if code.is_empty() {
            return Err(Located::new(span, ParseError::Empty));
        }
        Ok(Self {
            text: &text[..span.start + code.len()],
            at: span.start,
            node_limit: limits.untangle_nodes.min(Limits::COMMAND_LINE.untangle_nodes),
            pair: 0,
            has_bars: code.chars().any(|character| plain(character) == '|'),
        })
    }

    #[inline]
    pub fn next_pair(&mut self) -> Result<Option<Pair>> {
        self.pair += 1;
        match self.clean_pair() {
            Some(pair) => Ok(Some(pair)),
            None => self.typed_pair(),
        }
    }

    /// Reads `a,b|` or a line `a,b`, which is all that programs write. Leaves anything else.
    #[inline]
    fn clean_pair(&mut self) -> Option<Pair> {
        let bytes = self.text.as_bytes();
        let (a, comma) = clean_number(bytes, self.at)?;
        let (b, end) = clean_number(bytes, comma + 1)?;
        let next = match bytes[end..] {
            [b'|', ..] => end + 1,
            [b'\n', b'0'..=b'9', ..] if !self.has_bars => end + 1,
            [b'\r', b'\n', b'0'..=b'9', ..] if !self.has_bars => end + 2,
            _ => return None,
        };
        if bytes[comma] != b',' || a.max(b) >= self.node_limit {
            return None;
        }
        let start = std::mem::replace(&mut self.at, next);
        Some(Pair { ends: [a.min(b), a.max(b)], span: start..end, is_wrapped: false })
    }

    fn typed_pair(&mut self) -> Result<Option<Pair>> {
        match self.skip_blanks() {
            None => return Ok(None),
            Some('|') => return Err(self.error_here(ParseError::EmptyPair { pair: self.pair })),
            Some(_) => {}
        }
        let start = self.at;
        let mut is_wrapped = false;
        let a = self.number(start, false, &mut is_wrapped)?;
        self.comma(start, a)?;
        let b = self.number(start, true, &mut is_wrapped)?;
        let span = start..self.at;
        self.end_of_pair(start)?;
        Ok(Some(Pair { ends: [a.min(b), a.max(b)], span, is_wrapped }))
    }

    fn number(
        &mut self,
        pair_start: usize,
        is_second: bool,
        is_wrapped: &mut bool,
    ) -> Result<usize> {
        let before = self.at;
        match self.skip_blanks() {
            Some('0'..='9') => {}
            None | Some('|') => return Err(self.one_node(pair_start..before)),
            Some(',') if !is_second => {
                self.advance();
                self.digits(0);
                return Err(self.one_node(pair_start..self.at));
            }
            Some(_) => return Err(self.unexpected()),
        }
        let start = self.at;
        let mut value = self.digits(0);
        while let Some(continued) = self.after_wrap(is_second) {
            *self = continued;
            *is_wrapped = true;
            value = self.digits(value);
        }
        if value >= self.node_limit {
            let cause = ParseError::TooManyNodes { limit: self.node_limit };
            return Err(Located::new(start..self.at, cause));
        }
        Ok(value)
    }

    /// Appends the digits that stand here to `value`. Marks without a width do not part them.
    fn digits(&mut self, mut value: usize) -> usize {
        while let Some(character) = self.peek() {
            match character.to_digit(10) {
                Some(digit) => value = value.saturating_mul(10).saturating_add(digit as usize),
                None if is_blank(character) && !character.is_whitespace() => {}
                None => break,
            }
            self.advance();
        }
        value
    }

    /// The reader at the rest of a number that a line break has cut, if that is the only reading.
    fn after_wrap(&self, is_second: bool) -> Option<Self> {
        let rest = &self.text[self.at..];
        let line_break = if rest.starts_with("\r\n") { 2 } else { 1 };
        if !self.has_bars || !rest.starts_with(['\n', '\r']) {
            return None;
        }
        let ahead = Self { at: self.at + line_break, ..self.clone() };
        (ahead.peek()?.is_ascii_digit() && !(is_second && ahead.starts_pair())).then_some(ahead)
    }

    fn starts_pair(&self) -> bool {
        let mut ahead = self.clone();
        ahead.digits(0);
        matches!(ahead.skip_blanks(), Some(',' | '-'))
    }

    /// Reads what stands between the two nodes of a pair.
    fn comma(&mut self, pair_start: usize, first: usize) -> Result<()> {
        let end = self.at;
        let found = self.skip_blanks();
        let mut ahead = self.clone();
        ahead.advance();
        // `1-2` and `1 - 2` are pairs, but `1 -2` holds a negative number.
        let is_sign = self.at > end && ahead.peek().is_some_and(|next| next.is_ascii_digit());
        match found {
            Some(',') => {}
            Some('-') if !is_sign => {}
            None | Some('|') => return Err(self.one_node(pair_start..end)),
            Some('0'..='9') if self.text[end..self.at].contains(['\n', '\r']) => {
                return Err(self.one_node(pair_start..end));
            }
            Some('0'..='9') => return Err(self.clone().missing_comma(pair_start, first)),
            Some('.' | ';' | ':' | '/')
                if ahead.skip_blanks().is_some_and(|c| c.is_ascii_digit()) =>
            {
                return Err(ahead.missing_comma(pair_start, first));
            }
            Some(_) => return Err(self.unexpected()),
        }
        self.advance();
        Ok(())
    }

    fn end_of_pair(&mut self, pair_start: usize) -> Result<()> {
        let end = self.at;
        match self.skip_blanks() {
            None => Ok(()),
            Some('|') => {
                self.advance();
                Ok(())
            }
            Some('0'..='9')
                if self.starts_pair() || self.text[end..self.at].contains(['\n', '\r']) =>
            {
                Ok(())
            }
            Some('0'..='9' | ',' | '-') => Err(self.crowded(pair_start)),
            Some(';' | '/') => Err(self.error_here(ParseError::MissingBar)),
            Some(_) => Err(self.unexpected()),
        }
    }

    /// The error for a pair that goes on after its second node.
    fn crowded(&mut self, pair_start: usize) -> Located<ParseError> {
        let extra = self.clone();
        let (mut nodes, mut end) = (2, self.at);
        while let Some(character @ ('0'..='9' | ',' | '-' | ' ')) = self.peek() {
            if character.is_ascii_digit() {
                self.digits(0);
                (nodes, end) = (nodes + 1, self.at);
            } else {
                self.advance();
            }
        }
        if nodes == 2 {
            return extra.error_here(ParseError::MissingBar);
        }
        Located::new(pair_start..end, ParseError::CrowdedPair { pair: self.pair, nodes })
    }

    fn one_node(&self, span: Range<usize>) -> Located<ParseError> {
        Located::new(span, ParseError::HalfPair { pair: self.pair })
    }

    /// The error for two numbers without a comma, given the reader at the second.
    fn missing_comma(mut self, pair_start: usize, first: usize) -> Located<ParseError> {
        let second = self.digits(0);
        let cause = if second < self.node_limit {
            ParseError::MissingComma([first, second])
        } else {
            ParseError::TooManyNodes { limit: self.node_limit }
        };
        Located::new(pair_start..self.at, cause)
    }

    fn unexpected(&self) -> Located<ParseError> {
        let mut ahead = self.clone();
        ahead.advance();
        ahead.digits(0);
        let found = self.text[self.at..].chars().next().unwrap_or_default();
        let has_digits = ahead.at > self.at + found.len_utf8();
        match plain(found) {
            '-' if has_digits => Located::new(self.at..ahead.at, ParseError::Negative),
            '.' if has_digits => Located::new(self.at..ahead.at, ParseError::Fraction),
            _ => self.error_here(ParseError::Unexpected(found)),
        }
    }

    fn error_here(&self, cause: ParseError) -> Located<ParseError> {
        Located::new(self.at..self.text.ceil_char_boundary(self.at + 1), cause)
    }

    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next().map(plain)
    }

    fn advance(&mut self) {
        self.at = self.text.ceil_char_boundary(self.at + 1);
    }

    /// Goes to the next character that shows, and gives it.
    fn skip_blanks(&mut self) -> Option<char> {
        while self.peek().is_some_and(is_blank) {
            self.advance();
        }
        self.peek()
    }
}

/// The number of one to seven digits at `start`, and the place of the byte that follows it.
#[inline]
fn clean_number(bytes: &[u8], start: usize) -> Option<(usize, usize)> {
    let mut value = 0;
    for at in start..start + 8 {
        match bytes.get(at)?.wrapping_sub(b'0') {
            digit @ 0..=9 => value = value * 10 + usize::from(digit),
            _ => return (at > start).then_some((value, at)),
        }
    }
    None
}

/// The ASCII character that another keyboard or a word processor has replaced with `character`.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '、' | '،' => ',',
        '¦' | '│' | '∣' => '|',
        '‐'..='—' | '−' => '-',
        _ => character,
    }
}
