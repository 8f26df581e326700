//! The numbers, names and signs of an expression, however they were typed.

use std::ops::Range;

use graphe_core::{code_span, is_blank};
use graphe_levels::wording::short;
use unicode_normalization::UnicodeNormalization;

use super::terms::Operator;
use crate::error::ExpressionError;
use crate::error::Result;
use crate::text::LINE_ENDS;

/// The signs of several characters, each before any that it starts with.
const LONG_SIGNS: [(&str, Kind); 10] = [
    ("**", Kind::Operator(Operator::Power)),
    (":=", Kind::Equals),
    ("//", Kind::Unknown),
    ("->", Kind::Arrow),
    ("–>", Kind::Arrow),
    ("—>", Kind::Arrow),
    ("=>", Kind::Arrow),
    ("<->", Kind::Arrow),
    ("<--", Kind::Arrow),
    ("<-", Kind::Equals),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Name,
    Operator(Operator),
    /// A raised exponent, such as `²`, `⁻¹` or `ᵏ`.
    Raised,
    /// With the sign that closes it.
    Open(&'static str),
    Close,
    Comma,
    Semicolon,
    Colon,
    Equals,
    /// An arrow of a graph, such as `->`.
    Arrow,
    /// Any other sign, or a number with a stray point.
    Unknown,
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

    /// Whether no blank stands between it and `next`.
    pub fn touches(&self, next: &Token) -> bool {
        self.end() == next.start
    }

    pub fn starts_operand(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Number | Kind::Open(_))
    }

    pub fn ends_operand(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Number | Kind::Close | Kind::Raised)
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
        let span = formula_span(text);
        Self { text: &text[..span.end], at: span.start, is_at_line_start: true }
    }

    /// Starts on one line of a text, with any quotes that it has.
    pub fn of_line(text: &'a str) -> Self {
        Self { text, at: 0, is_at_line_start: true }
    }

    pub fn peek(mut self) -> Result<Token<'a>> {
        self.next()
    }

    /// Gives the next token, and refuses one that no expression has.
    pub fn next(&mut self) -> Result<Token<'a>> {
        let token = self.scan();
        let cause = match token.kind {
            Kind::Unknown if token.text == "//" => ExpressionError::DoubleSlash,
            Kind::Unknown if token.text.contains('.') => ExpressionError::StrayPoint,
            Kind::Unknown | Kind::Arrow => {
                let shown = token.text.escape_debug().to_string();
                ExpressionError::UnknownSign(short(&shown.replace("\\'", "'").replace(r"\\", r"\")))
            }
            _ => return Ok(token),
        };
        cause.at(token.span())
    }

    /// Gives the next token, whatever it is.
    pub fn scan(&mut self) -> Token<'a> {
        self.skip_blanks_and_comment();
        let (start, rest) = (self.at, &self.text[self.at..]);
        let Some(first) = rest.chars().next() else {
            return Token { kind: Kind::End, text: "", start };
        };
        let (kind, length) = match first {
            '0'..='9' | '.' => {
                let number = &rest[..number_length(rest)];
                let is_whole = !number.ends_with('.') && number.parse::<f64>().is_ok();
                (if is_whole { Kind::Number } else { Kind::Unknown }, number.len())
            }
            _ if is_raised(first) => (Kind::Raised, run(rest, is_raised)),
            _ if continues_name(first) && (first.is_alphabetic() || first == '_') => {
                (Kind::Name, name_length(rest))
            }
            _ => match LONG_SIGNS.iter().find(|(sign, _)| rest.starts_with(sign)) {
                Some(&(sign, kind)) => (kind, sign.len()),
                None => (sign(first), first.len_utf8()),
            },
        };
        let token = Token { kind, text: &rest[..length], start };
        (self.at, self.is_at_line_start) = (token.end(), token.ends_line());
        token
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

/// Where the formula stands in `text`: inside any blanks and quotes, before any full stop.
pub fn formula_span(text: &str) -> Range<usize> {
    let span = code_span(text);
    let is_quoted = !text[..span.start].chars().all(is_blank);
    // A quote that closes nothing is a prime, as in `x*x'`.
    let primes = run(&text[span.end..], |sign| !is_quoted && matches!(sign, '\'' | '’'));
    span.start..span.end + primes
}

/// Whether a raised exponent is negative, and the number or the letter that follows its sign.
pub fn lowered(raised: &str) -> Option<(bool, String)> {
    let unsigned = raised.strip_prefix('⁻').unwrap_or(raised);
    let text: String = unsigned.nfkc().collect();
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_letter = text.chars().count() == 1 && text.chars().all(char::is_alphabetic);
    (is_number || is_letter).then_some((unsigned.len() < raised.len(), text))
}

fn sign(character: char) -> Kind {
    match character {
        '+' | '＋' => Kind::Operator(Operator::Add),
        // Word processors turn a minus into a dash.
        '-' | '−' | '‐'..='—' | '－' => Kind::Operator(Operator::Subtract),
        '*' | '×' | '·' | '⋅' | '∙' | '∗' | '✕' | '＊' => {
            Kind::Operator(Operator::Multiply)
        }
        '/' | '÷' | '∕' | '⁄' => Kind::Operator(Operator::Divide),
        '^' | 'ˆ' => Kind::Operator(Operator::Power),
        '√' => Kind::Name,
        '(' => Kind::Open(")"),
        '[' => Kind::Open("]"),
        '{' => Kind::Open("}"),
        ')' | ']' | '}' => Kind::Close,
        ',' => Kind::Comma,
        ';' => Kind::Semicolon,
        ':' | '∶' => Kind::Colon,
        '=' | '←' => Kind::Equals,
        '↑'..='⇿' | '➔'..='➾' | '⟵'..='⟿' | '⬅' => Kind::Arrow,
        '\n' | '\r' => Kind::LineEnd,
        _ => Kind::Unknown,
    }
}

/// The length of the characters at the start of `text` that `belongs` accepts.
fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|next| !belongs(next)).unwrap_or(text.len())
}

/// Beside Latin letters, as in `2πr`, π is a name of its own.
fn name_length(text: &str) -> usize {
    let name = &text[..run(text, continues_name)];
    match name.split_once('π') {
        Some(("", rest)) if rest.starts_with(|next: char| next.is_ascii_alphabetic()) => {
            'π'.len_utf8()
        }
        Some((start, _)) if start.ends_with(|last: char| last.is_ascii_alphabetic()) => start.len(),
        _ => name.len(),
    }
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
    matches!(character, '¹' | '²' | '³' | 'ª' | 'º' | '⁰'..='ⁿ' | 'ʰ'..='ʸ' | 'ˠ'..='ˤ' | 'ᴬ'..='ᵡ' | 'ᶛ'..='ᶿ' | 'ⱽ')
}

fn continues_name(character: char) -> bool {
    let is_part = character.is_alphabetic() && character != 'ˆ' || character.is_ascii_digit();
    // Lowered digits, and accents that were typed apart from their letter.
    is_part && !is_raised(character) || matches!(character, '_' | '₀'..='₉' | '\u{300}'..='\u{36f}')
}
