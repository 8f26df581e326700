//! A pack file as sections of keys and values.
//!
//! People type packs, so more is taken than TOML allows: keys in any case, and `[level]` for
//! `[[level]]`, as often as they like. The `toml` crate would refuse such a file as a whole, so it
//! is given one statement at a time.

use std::ops::Range;

use graphe_core::Located;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::messages::PackError;
use crate::wording::short;

/// The top of the file, or one table of an array of tables.
#[derive(Default)]
pub struct Section {
    /// In lower case. The top has none.
    pub name: String,
    pub span: Range<usize>,
    pub fields: Vec<Field>,
}

pub struct Field {
    /// In lower case, with dots between its parts, whichever way the file nests them.
    pub key: String,
    pub span: Range<usize>,
    pub value: Value,
}

pub enum Value {
    Scalar(Scalar),
    Array(Vec<Value>),
}

/// A string, a number or a date: a pack takes `2` and `"2"` alike.
pub struct Scalar {
    /// Without quotes, escapes or underscores.
    pub text: String,
    pub span: Range<usize>,
}

/// The sections of `text`, the top first.
pub fn sections(text: &str) -> Result<Vec<Section>, Located<PackError>> {
    let mut sections = vec![Section::default()];
    // The section that keys go to, and what its latest header puts before them.
    let (mut current, mut prefix) = (0, String::new());
    for span in statements(text) {
        let statement = Statement { text: &text[span.clone()], start: span.start };
        let mut respelled = String::new();
        let table = statement.parse().or_else(|_| {
            respelled = statement.with_keys_apart();
            Statement { text: &respelled, start: span.start }.parse()
        })?;
        if !statement.text.starts_with('[') {
            statement.add_fields(&table, &prefix, current, &mut sections);
            continue;
        }
        let (path, span) = statement.header(&table);
        let is_array = statement.text.starts_with("[[");
        // `[title]` and `[level.title]` only group keys.
        (current, prefix) = match path.split_once('.') {
            Some((name, rest)) if !is_array && name == sections[current].name => {
                (current, format!("{rest}."))
            }
            _ if !is_array && path == "title" => (0, "title.".to_owned()),
            _ => {
                sections.push(Section { name: path, span, fields: Vec::new() });
                (sections.len() - 1, String::new())
            }
        };
    }
    Ok(sections)
}

/// Where each header or key starts, up to the line end that no bracket or string holds open.
fn statements(text: &str) -> Vec<Range<usize>> {
    let (mut spans, mut start, mut depth) = (Vec::new(), None, 0_usize);
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::Whitespace => continue,
            TokenKind::Newline if depth == 0 => {
                spans.extend(start.take().map(|start| start..token.span().start()));
                continue;
            }
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1);
            }
            _ => {}
        }
        start.get_or_insert(token.span().start());
    }
    spans.extend(start.map(|start| start..text.len()));
    spans
}

struct Statement<'a> {
    text: &'a str,
    /// Where it starts in the file.
    start: usize,
}

impl<'a> Statement<'a> {
    fn parse(&self) -> Result<DeTable<'a>, Located<PackError>> {
        let (table, errors) = DeTable::parse_recoverable(self.text);
        let located = errors.iter().map(|error| {
            let span = error.span().unwrap_or_default();
            (
                self.text.floor_char_boundary(span.start)..self.text.ceil_char_boundary(span.end),
                error.message(),
            )
        });
        // TOML takes `id = 1-2` for a faulty date. Its text will do.
        let mut faults = located.filter(|(span, message)| {
            !message.contains("date") && !message.contains("time") || span.is_empty()
        });
        match faults.next() {
            Some((span, message)) => {
                Err(Located::new(self.in_file(span), PackError::Toml(message.to_owned())))
            }
            None => Ok(table.into_inner()),
        }
    }

    /// TOML refuses `{ title = "a", title.fr = "b" }`, and a pack does not. Changing the case of
    /// the second key makes it another key to TOML, and the same to us.
    fn with_keys_apart(&self) -> String {
        let mut text = self.text.to_owned();
        for error in DeTable::parse_recoverable(self.text).1 {
            let clashes = ["cannot extend", "duplicate key"].map(|it| error.message().contains(it));
            match error.span().and_then(|span| text.get_mut(span)) {
                Some(key) if clashes.contains(&true) => key.make_ascii_uppercase(),
                _ => {}
            }
        }
        text
    }

    fn in_file(&self, span: Range<usize>) -> Range<usize> {
        self.start + span.start..self.start + span.end
    }

    /// The dotted name in a header, and its place.
    fn header(&self, mut table: &DeTable) -> (String, Range<usize>) {
        let (mut parts, mut span) = (Vec::new(), None::<Range<usize>>);
        while let Some((key, value)) = table.iter().next() {
            parts.push(key.get_ref().to_ascii_lowercase());
            span = Some(span.map_or(key.span().start, |span| span.start)..key.span().end);
            let DeValue::Table(inner) = value.get_ref() else { break };
            table = inner;
        }
        (short(&parts.join(".")), self.in_file(span.unwrap_or_default()))
    }

    /// Adds the keys of `table` to a section. The parser bounds the depth of this recursion.
    fn add_fields(
        &self,
        table: &DeTable,
        prefix: &str,
        section: usize,
        sections: &mut Vec<Section>,
    ) {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, value) in entries {
            let span = self.in_file(key.span());
            let key = short(&[prefix, &key.get_ref().to_ascii_lowercase()].concat());
            match value.get_ref() {
                DeValue::Table(inner) => self.add_fields(inner, &(key + "."), section, sections),
                _ => {
                    let value = self.value(value, &key, sections);
                    sections[section].fields.extend(value.map(|value| Field { key, span, value }));
                }
            }
        }
    }

    /// A table in an array is no value but a section, as in `level = [{ … }]`.
    fn value(
        &self,
        value: &Spanned<DeValue>,
        key: &str,
        sections: &mut Vec<Section>,
    ) -> Option<Value> {
        let span = self.in_file(value.span());
        let text = match value.get_ref() {
            DeValue::Table(table) => {
                sections.push(Section {
                    name: key.to_owned(),
                    span: span.start..span.start + 1,
                    fields: Vec::new(),
                });
                self.add_fields(table, "", sections.len() - 1, sections);
                return None;
            }
            DeValue::Array(items) => {
                let items = items.iter().filter_map(|item| self.value(item, key, sections));
                let is_empty =
                    |item: &Value| matches!(item, Value::Array(items) if items.is_empty());
                return Some(Value::Array(items.filter(|item| !is_empty(item)).collect()));
            }
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(integer) if integer.radix() != 10 => {
                i32::from_str_radix(integer.as_str(), integer.radix()).unwrap_or(-1).to_string()
            }
            _ => self.text[value.span()].replace('_', ""),
        };
        Some(Value::Scalar(Scalar { text, span }))
    }
}

impl Value {
    pub fn scalar(&self) -> Option<&Scalar> {
        match self {
            Self::Scalar(scalar) => Some(scalar),
            Self::Array(_) => None,
        }
    }

    /// What `read` makes of each item, if this is an array and it takes them all.
    pub fn items<T>(&self, read: impl FnMut(&Self) -> Option<T>) -> Option<Vec<T>> {
        match self {
            Self::Scalar(_) => None,
            Self::Array(items) => items.iter().map(read).collect(),
        }
    }
}

impl Scalar {
    /// Where the byte at `offset` of the string's value is written in `file`.
    pub fn place_of(&self, offset: usize, file: &str) -> usize {
        let raw = &file[self.span.clone()];
        let has_escapes = raw.starts_with('"');
        let mut rest = match raw.strip_prefix("\"\"\"").or(raw.strip_prefix("'''")) {
            Some(rest) => rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).unwrap_or(rest),
            None => &raw[usize::from(raw.starts_with(['"', '\'']))..],
        };
        let mut before = self.text[..offset].chars();
        loop {
            let escape = rest.strip_prefix('\\').filter(|_| has_escapes);
            if let Some(blanks) = escape.filter(|after| after.starts_with(char::is_whitespace)) {
                rest = blanks.trim_start();
                continue;
            }
            let Some(character) = before.next() else { return self.span.end - rest.len() };
            let length = match escape.and_then(|after| after.bytes().next()) {
                None => character.len_utf8(),
                Some(b'x') => 4,
                Some(b'u') => 6,
                Some(b'U') => 10,
                Some(_) => 2,
            };
            rest = &rest[rest.ceil_char_boundary(length)..];
        }
    }
}
