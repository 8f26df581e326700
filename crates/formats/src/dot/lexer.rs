//! The words and signs of DOT.

use std::borrow::Cow;
use std::ops::Range;

use graphe_core::{Located, is_blank};

use crate::error::{ImportError, Result};
use crate::text::is_among;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A name or a number without quotes, which may be a keyword.
    Word,
    Quoted,
    Html,
    /// Punctuation, or an edge's `--` or `->`.
    Sign,
    End,
}

#[derive(Debug, Clone)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Without its quotes.
    pub text: Cow<'a, str>,
    pub span: Range<usize>,
}

impl Token<'_> {
    /// Whether it is one of these signs or keywords, which spaces separate.
    pub fn is(&self, words: &str) -> bool {
        matches!(self.kind, Kind::Word | Kind::Sign) && is_among(&self.text, words)
    }

    pub fn is_name(&self) -> bool {
        !matches!(self.kind, Kind::Sign | Kind::End)
            && !self.is("node edge graph digraph subgraph strict")
    }
}

pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub fn next(&mut self) -> Result<Token<'a>> {
        self.skip_comments()?;
        let (start, rest) = (self.at, self.rest());
        let (kind, text) = match rest.as_bytes() {
            [] => (Kind::End, rest.into()),
            [b'"', ..] => (Kind::Quoted, self.joined_strings()?),
            [b'<', ..] => (Kind::Html, self.html()?.into()),
            [b'-', b'-' | b'>', ..] => (Kind::Sign, self.take(2).into()),
            [b'-' | b'.', b'0'..=b'9' | b'.', ..] | [b'0'..=b'9', ..] => {
                (Kind::Word, self.numeral()?.into())
            }
            _ => match rest.find(|character| !is_letter(character)).unwrap_or(rest.len()) {
                0 => (Kind::Sign, self.take(1).into()),
                length => (Kind::Word, self.take(length).into()),
            },
        };
        // Graphviz splits `x-1` and `v1.2` into two nodes, which is never what was meant.
        if kind == Kind::Word && matches!(self.rest().as_bytes(), [b'-' | b'.', b'0'..=b'9', ..]) {
            let after = self.rest()[1..].trim_start_matches(is_letter);
            return Err(Located::new(
                start..self.text.len() - after.len(),
                ImportError::NeedsQuotes,
            ));
        }
        Ok(Token { kind, text, span: start..self.at })
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take(&mut self, length: usize) -> &'a str {
        self.at += length;
        &self.text[self.at - length..self.at]
    }

    fn unclosed(&self, closer: &'static str) -> Located<ImportError> {
        Located::new(self.at..self.at + closer.len(), ImportError::Unclosed(closer))
    }

    fn skip_comments(&mut self) -> Result<()> {
        loop {
            let rest = self.rest().trim_start_matches(is_blank);
            self.at = self.text.len() - rest.len();
            self.at += match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => rest.find(['\n', '\r']).unwrap_or(rest.len()),
                [b'/', b'*', inside @ ..] => {
                    let end = inside.windows(2).position(|pair| pair == b"*/");
                    end.ok_or_else(|| self.unclosed("*/"))? + 4
                }
                _ => return Ok(()),
            };
        }
    }

    /// Graphviz splits `2a` into two nodes, with a warning. That is never what was meant.
    fn numeral(&mut self) -> Result<&'a str> {
        let rest = &self.rest()[1..];
        let after = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
        let beyond = after.trim_start_matches(is_letter);
        if beyond.len() < after.len() {
            let span = self.at..self.text.len() - beyond.len();
            return Err(Located::new(span, ImportError::NeedsQuotes));
        }
        Ok(self.take(1 + rest.len() - after.len()))
    }

    fn joined_strings(&mut self) -> Result<Cow<'a, str>> {
        let mut text = self.string()?;
        loop {
            let end = self.at;
            self.skip_comments()?;
            if self.rest().starts_with('+') {
                self.at += 1;
                self.skip_comments()?;
                if self.rest().starts_with('"') {
                    text.to_mut().push_str(&self.string()?);
                    continue;
                }
            }
            self.at = end;
            return Ok(text);
        }
    }

    /// Only a quote and a line end are escaped here. Labels give a meaning to other backslashes.
    fn string(&mut self) -> Result<Cow<'a, str>> {
        let inside = &self.rest()[1..];
        let (mut unescaped, mut copied, mut at) = (String::new(), 0, 0);
        loop {
            let dropped = match inside.as_bytes()[at..] {
                [] => return Err(self.unclosed("\"")),
                [b'"', ..] => break,
                [b'\\', b'"', ..] => 1,
                [b'\\', b'\r', b'\n', ..] => 3,
                [b'\\', b'\n' | b'\r', ..] => 2,
                [b'\\', b'\\', ..] => {
                    at += 2;
                    continue;
                }
                _ => {
                    at += 1;
                    continue;
                }
            };
            unescaped.push_str(&inside[copied..at]);
            copied = at + dropped;
            at += dropped.max(2);
        }
        self.at += at + 2;
        Ok(if copied == 0 { inside[..at].into() } else { (unescaped + &inside[copied..at]).into() })
    }

    fn html(&mut self) -> Result<&'a str> {
        let mut depth = 0;
        let closes = |byte| {
            depth += i32::from(byte == b'<') - i32::from(byte == b'>');
            depth == 0
        };
        let end = self.rest().bytes().position(closes).ok_or_else(|| self.unclosed(">"))?;
        Ok(&self.take(end + 1)[1..end])
    }
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || character == '_'
        || !character.is_ascii() && !is_blank(character)
}
