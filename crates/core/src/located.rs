//! Errors and warnings that point at a place in the text that was read.

use std::fmt;
use std::ops::Range;

use graphe_words::Locale;

use crate::Localize;

/// An error or a warning, and the part of the text that it is about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Located<T> {
    /// Byte offsets into the text, on character boundaries. Empty where something is missing.
    pub span: Range<usize>,
    /// What is the matter.
    pub cause: T,
}

/// A line and a column, both counted from 1, the column in characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

/// What was read, and what was unusual about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Parsed<T, W> {
    /// What was read.
    pub value: T,
    /// What the author should know, such as an edge that was dropped.
    pub warnings: Vec<Located<W>>,
}

impl<T> Located<T> {
    /// Attaches `cause` to `span`.
    pub fn new(span: Range<usize>, cause: T) -> Self {
        Self { span, cause }
    }

    /// Converts the cause, and keeps the span.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Located<U> {
        Located { span: self.span, cause: convert(self.cause) }
    }

    /// Where the span starts in `text`, which is the text that was read.
    pub fn place(&self, text: &str) -> Place {
        let before = &text[..text.floor_char_boundary(self.span.start)];
        let mut place = Place { line: 1, column: 1 };
        let mut previous = '\0';
        for character in before.chars() {
            match character {
                '\u{feff}' => {}
                '\n' if previous == '\r' => {}
                '\n' | '\r' => place = Place { line: place.line + 1, column: 1 },
                _ => place.column += 1,
            }
            previous = character;
        }
        place
    }
}

impl<T: Localize> Localize for Located<T> {
    fn localize(&self, language: Locale) -> String {
        self.cause.localize(language)
    }
}

impl<T: Localize> fmt::Display for Located<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.localize(Locale::EN))
    }
}

impl<T: Localize + fmt::Debug> std::error::Error for Located<T> {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_count_characters_and_every_kind_of_line_end() {
        for text in ["a\nb\n« é?", "\u{feff}a\r\nb\r\n« é?", "a\rb\r« é?"] {
            let at = text.find('?').unwrap();
            assert_eq!(Located::new(at..at + 1, ()).place(text), Place { line: 3, column: 4 });
        }
    }
}
