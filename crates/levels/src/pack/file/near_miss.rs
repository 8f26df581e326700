//! Saying what to mend in a file that is not TOML.
//!
//! The `toml` crate gives the place of a fault, and a reason in English only. So the cause is
//! worked out here, from the tokens of the statement at that place. Nothing is repaired.

use std::ops::Range;

use graphe_core::Located;
use toml::de::DeTable;
use toml_parser::Source;
use toml_parser::lexer::TokenKind::{self, *};

use super::error::PackError;
use super::keys;
use crate::wording::short;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

struct Token<'a> {
    kind: TokenKind,
    text: &'a str,
    span: Range<usize>,
}

/// A header, or a key and its value, without blanks and comments. It is never empty.
struct Statement<'a> {
    file: &'a str,
    tokens: Vec<Token<'a>>,
    /// The index of each bracket that is never closed.
    open: Vec<usize>,
}

/// The fault of a `file` that the `toml` crate refused at `span`.
pub fn explain(file: &str, span: Range<usize>) -> Located<PackError> {
    let span = file.floor_char_boundary(span.start)..file.ceil_char_boundary(span.end);
    if file.contains('\r') && !file.contains('\n') {
        return Located::new(span, PackError::LineEnds);
    }
    let mut statements = statements(file).take_while(|it| it.span().start <= span.start);
    let mut last = None;
    // TOML refuses `[level]` only when it is repeated, but the first one is to be mended too.
    let cause = statements.find_map(|statement| last.insert(statement).header());
    cause.or_else(|| last?.fault(&span)).unwrap_or(Located::new(span, PackError::Syntax))
}

/// The statements of `file`. Each ends at the first line end that no value's bracket holds open.
fn statements(file: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut lexer = Source::new(file).lex();
    std::iter::from_fn(move || {
        let (mut tokens, mut open) = (Vec::new(), Vec::new());
        for token in lexer.by_ref() {
            let (kind, span) = (token.kind(), token.span().start()..token.span().end());
            match kind {
                Newline if !tokens.is_empty() && open.first().is_none_or(|&at| at == 0) => break,
                Whitespace | Comment | Newline | Eof => continue,
                LeftSquareBracket | LeftCurlyBracket => open.push(tokens.len()),
                RightSquareBracket | RightCurlyBracket => _ = open.pop(),
                _ => {}
            }
            // A string that is never closed takes in half of a Windows line end.
            let text = file[span.clone()].trim_end_matches('\r');
            tokens.push(Token { kind, text, span: span.start..span.start + text.len() });
        }
        (!tokens.is_empty()).then_some(Statement { file, tokens, open })
    })
}

impl Token<'_> {
    fn at(&self, cause: PackError) -> Located<PackError> {
        Located::new(self.span.clone(), cause)
    }

    /// What is wrong with the token, whatever stands around it.
    fn fault(&self) -> Option<Located<PackError>> {
        let text = self.text;
        let is_closed = |quote| text.strip_prefix(quote).is_some_and(|rest| rest.ends_with(quote));
        let is_open = match self.kind {
            Atom => text.contains(['"', '\'']),
            BasicString => !is_closed("\""),
            LiteralString => !is_closed("'"),
            MlBasicString => !is_closed("\"\"\""),
            MlLiteralString => !is_closed("'''"),
            _ => false,
        };
        let is_curly = text.starts_with(CURLY_QUOTES) || text.trim_end().ends_with(CURLY_QUOTES);
        Some(self.at(match self.kind {
            _ if is_curly => PackError::CurlyQuotes,
            Atom if text.contains(char::is_whitespace) => PackError::OddSpace,
            _ if is_open => PackError::MissingQuote,
            _ => return None,
        }))
    }
}

impl Statement<'_> {
    fn span(&self) -> Range<usize> {
        self.tokens[0].span.start..self.tokens[self.tokens.len() - 1].span.end
    }

    /// The fault of a statement that is meant for `[[level]]` or `[[chapter]]`, and is not that.
    fn header(&self) -> Option<Located<PackError>> {
        let written: String = self.tokens.iter().map(|token| token.text).collect();
        let name = written.trim_matches(['[', ']', ':']);
        let name = keys::SECTIONS.into_iter().find(|known| known.eq_ignore_ascii_case(name))?;
        (written != format!("[[{name}]]"))
            .then(|| Located::new(self.span(), PackError::Header(name)))
    }

    /// What is wrong with the statement, which the `toml` crate refused at `refused`.
    fn fault(&self, refused: &Range<usize>) -> Option<Located<PackError>> {
        let first = &self.tokens[0];
        if DeTable::parse(&self.file[self.span()]).is_ok() {
            // It is right by itself, so it clashes with an earlier statement.
            let key = short(&self.file[refused.clone()]);
            let cause = match self.tokens.iter().find(|token| token.span.start == refused.end) {
                _ if refused.is_empty() || refused.end > self.span().end => return None,
                Some(Token { kind: Dot, .. }) => PackError::TextAndTable(key),
                _ => PackError::SameKey(key),
            };
            return Some(Located::new(refused.clone(), cause));
        }
        let equals = self.tokens.iter().position(|token| token.kind == Equals);
        let mut key = self.tokens[..equals.unwrap_or(self.tokens.len())].iter();
        if first.kind == Atom && key.any(|it| it.kind == Atom && it.text.contains(':')) {
            return Some(first.at(PackError::NoEquals));
        }
        let unclosed = || Some(self.tokens[*self.open.first()?].at(PackError::Unclosed));
        self.tokens.iter().find_map(Token::fault).or_else(unclosed).or_else(|| match equals {
            Some(equals) => self.value_fault(equals, refused),
            None => (first.kind == Atom).then(|| first.at(PackError::NoEquals)),
        })
    }

    /// What is wrong with the value that follows the token at `equals`.
    fn value_fault(&self, equals: usize, refused: &Range<usize>) -> Option<Located<PackError>> {
        let Some(value) = self.tokens.get(equals + 1) else {
            return Some(self.tokens[equals].at(PackError::NoValue));
        };
        if refused.start < value.span.start {
            return None;
        }
        let culprit = self.tokens.iter().rfind(|token| token.span.start <= refused.start)?;
        let (key, whole) = (self.tokens[0].text, value.span.start..self.span().end);
        let cause = match (value.kind, culprit.kind) {
            (_, BasicString | MlBasicString)
                if culprit.span.start < refused.start && culprit.text.contains('\\') =>
            {
                return Some(culprit.at(PackError::Backslash));
            }
            _ if keys::COUNTS.contains(&key) => PackError::NotACount,
            _ if keys::FLAGS.contains(&key) => PackError::NotTrueOrFalse,
            (LeftCurlyBracket, _) => return Some(culprit.at(PackError::InlineTable)),
            (LeftSquareBracket, _) => return Some(culprit.at(PackError::Array)),
            _ if keys::ARRAYS.contains(&key) => PackError::Array,
            (Atom, _) => PackError::Unquoted,
            _ => return None,
        };
        Some(Located::new(whole, cause))
    }
}
