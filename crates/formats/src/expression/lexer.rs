//! The numbers, names and signs of an expression, however they were typed.

use std::ops::Range;

use graphe_core::{code_span, is_blank};
use graphe_levels::wording::short;

use super::terms::Operator;
use crate::error::ExpressionError;
use crate::error::Result;
use crate::text::LINE_ENDS;

const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Name,
    Operator(Operator),
    /// A raised exponent, such as `²` or `⁻¹`.
    Raised,
    /// With the sign that closes it.
    Open(&'static str),
    Close,
    Comma,
    Semicolon,
    Equals,
    LineEnd,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn ends_line(&self) -> bool {
        matches!(self.kind, Kind::Semicolon | Kind::LineEnd | Kind::End)
    }
}

/// A place in the text. A copy of it looks ahead.
#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    is_at_line_start: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        let span = code_span(text);
        Self { text: &text[..span.end], at: span.start, is_at_line_start: true }
    }

    pub fn peek(mut self) -> Result<Token<'a>> {
        self.next()
    }

    pub fn next(&mut self) -> Result<Token<'a>> {
        self.skip_blanks_and_comment();
        let (start, rest) = (self.at, &self.text[self.at..]);
        let Some(first) = rest.chars().next() else {
            return Ok(Token { kind: Kind::End, text: "", start });
        };
        let run =
            |belongs: fn(char) -> bool| rest.find(|next| !belongs(next)).unwrap_or(rest.len());
        let (kind, length) = match first {
            '0'..='9' | '.' => (Kind::Number, number_length(rest)),
            '⁻' | 'ⁿ' | '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' => {
                (Kind::Raised, run(is_raised))
            }
            '*' if rest.starts_with("**") => (Kind::Operator(Operator::Power), 2),
            ':' if rest.starts_with(":=") => (Kind::Equals, 2),
            '/' if rest.starts_with("//") => {
                return ExpressionError::DoubleSlash.at(start..start + 2);
            }
            '√' => (Kind::Name, first.len_utf8()),
            _ if first.is_alphabetic() || first == '_' => (Kind::Name, run(continues_name)),
            _ => match sign(first) {
                Some(kind) => (kind, first.len_utf8()),
                None => {
                    let sign = short(&first.escape_debug().to_string().replace("\\'", "'"));
                    let span = start..start + first.len_utf8();
                    return ExpressionError::UnknownSign(sign).at(span);
                }
            },
        };
        let token = Token { kind, text: &rest[..length], start };
        if kind == Kind::Number && (token.text.ends_with('.') || token.text.parse::<f64>().is_err())
        {
            return ExpressionError::StrayPoint.at(token.span());
        }
        (self.at, self.is_at_line_start) = (token.end(), token.ends_line());
        Ok(token)
    }

    fn skip_blanks_and_comment(&mut self) {
        let is_gap =
            |next: char| (is_blank(next) || next == '\u{1a}') && !LINE_ENDS.contains(&next);
        let mut rest = self.text[self.at..].trim_start_matches(is_gap);
        // After an operand, `//` may as well be Python's division.
        if rest.starts_with('#') || self.is_at_line_start && rest.starts_with("//") {
            rest = &rest[rest.find(LINE_ENDS).unwrap_or(rest.len())..];
        }
        self.at = self.text.len() - rest.len();
    }
}

/// Whether a raised exponent is negative, and what it is without its sign: a number, or `n`.
pub fn lowered(raised: &str) -> Option<(bool, String)> {
    let unsigned = raised.strip_prefix('⁻').unwrap_or(raised);
    let digit = |raised| RAISED_DIGITS.iter().zip('0'..).find(|it| *it.0 == raised).map(|it| it.1);
    let text = match unsigned {
        "" => return None,
        "ⁿ" => "n".to_owned(),
        _ => unsigned.chars().map(digit).collect::<Option<_>>()?,
    };
    Some((unsigned.len() < raised.len(), text))
}

fn sign(character: char) -> Option<Kind> {
    Some(match character {
        '+' => Kind::Operator(Operator::Add),
        // Word processors turn a minus into a dash.
        '-' | '−' | '–' | '‑' => Kind::Operator(Operator::Subtract),
        '*' | '×' | '·' | '⋅' | '∗' => Kind::Operator(Operator::Multiply),
        '/' | '÷' | '∕' => Kind::Operator(Operator::Divide),
        '^' => Kind::Operator(Operator::Power),
        '(' => Kind::Open(")"),
        '[' => Kind::Open("]"),
        '{' => Kind::Open("}"),
        ')' | ']' | '}' => Kind::Close,
        ',' => Kind::Comma,
        ';' => Kind::Semicolon,
        '=' | '←' => Kind::Equals,
        '\n' | '\r' => Kind::LineEnd,
        _ => return None,
    })
}

/// Digits and points, and a power of ten as in `6.02e23`.
fn number_length(text: &str) -> usize {
    let rest = text.trim_start_matches(|next: char| next.is_ascii_digit() || next == '.');
    let after_exponent = rest.strip_prefix(['e', 'E']).and_then(|exponent| {
        let digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
        let after = digits.trim_start_matches(|next: char| next.is_ascii_digit());
        (after.len() < digits.len()).then_some(after)
    });
    text.len() - after_exponent.unwrap_or(rest).len()
}

fn is_raised(character: char) -> bool {
    RAISED_DIGITS.contains(&character) || matches!(character, '⁻' | 'ⁿ')
}

fn continues_name(character: char) -> bool {
    let is_part = character.is_alphabetic() || character.is_ascii_digit();
    // Lowered digits, and accents that were typed apart from their letter.
    is_part && !is_raised(character) || matches!(character, '_' | '₀'..='₉' | '\u{300}'..='\u{36f}')
}
