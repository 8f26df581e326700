//! As much of TOML's structure as packs need: sections of keys, with scalars or arrays of them.
//!
//! The grammar is `toml_parser`'s. A whole TOML document model would double the worker's weight.

use std::ops::Range;

use graphe_core::Located;
use toml_parser::decoder::ScalarKind;
use toml_parser::parser::{self, Event, EventKind, RecursionGuard, ValidateWhitespace};
use toml_parser::{Expected, ParseError, Source, Span};

use super::PackError;

/// A drawing in a level written as an inline table is four deep.
const MAX_DEPTH: u32 = 8;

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
    pub is_array: bool,
    pub scalars: Vec<Scalar>,
}

pub struct Scalar {
    /// Without quotes, escapes or underscores.
    pub text: String,
    pub span: Range<usize>,
    pub is_string: bool,
    /// In how many arrays it stands, and its index in the innermost.
    pub depth: usize,
    pub index: usize,
}

/// The sections of `text`, the top first.
pub fn sections(text: &str) -> Result<Vec<Section>, Located<PackError>> {
    let source = Source::new(text);
    let mut builder = Builder { sections: vec![Section::default()], ..Builder::default() };
    let (mut syntax_error, mut value_error) = (None, None);
    let mut receiver = |event| builder.take(event, source, &mut value_error);
    let mut validator = ValidateWhitespace::new(&mut receiver, source);
    let mut guard = RecursionGuard::new(&mut validator, MAX_DEPTH);
    parser::parse_document(&source.lex().into_vec(), &mut guard, &mut syntax_error);
    match [syntax_error, value_error]
        .into_iter()
        .flatten()
        .map(located)
        .min_by_key(|e| e.span.start)
    {
        Some(error) => {
            let span =
                text.floor_char_boundary(error.span.start)..text.ceil_char_boundary(error.span.end);
            Err(Located { span, ..error })
        }
        None => Ok(builder.sections),
    }
}

fn range(span: Span) -> Range<usize> {
    span.start()..span.end()
}

fn located(error: ParseError) -> Located<PackError> {
    let mut message = error.description().to_owned();
    for (index, expected) in error.expected().unwrap_or_default().iter().enumerate() {
        if let Expected::Literal(what) | Expected::Description(what) = expected {
            message.push_str(if index == 0 { ", expected " } else { " or " });
            message.push_str(if *what == "\n" { "a new line" } else { what });
        }
    }
    let span = error.unexpected().or(error.context()).map(range).unwrap_or_default();
    Located::new(span, PackError::Toml(message))
}

/// An array or an inline table that is open.
enum Open {
    Array {
        length: usize,
    },
    /// With what to restore at its end.
    Table {
        prefix: String,
        section: usize,
        arrays: usize,
    },
}

#[derive(Default)]
struct Builder {
    sections: Vec<Section>,
    current: usize,
    /// What the tables around put before a key.
    prefix: String,
    /// The key or header being read.
    key: String,
    key_span: Range<usize>,
    open: Vec<Open>,
    /// How many arrays are open within the innermost table.
    arrays: usize,
}

impl Builder {
    fn take(&mut self, event: Event, source: Source, error: &mut Option<ParseError>) {
        let (Some(raw), span) = (source.get(event), range(event.span())) else { return };
        let mut text = String::new();
        match event.kind() {
            EventKind::SimpleKey => {
                raw.decode_key(&mut text, error);
                if self.key.is_empty() {
                    self.key_span.start = span.start;
                }
                self.key_span.end = span.end;
                self.key.push_str(&text.to_ascii_lowercase());
            }
            EventKind::KeySep => self.key.push('.'),
            EventKind::KeyValSep => {
                let key = [&self.prefix, &std::mem::take(&mut self.key)[..]].concat();
                let (key, span) = (crate::wording::short(&key), self.key_span.clone());
                self.fields().push(Field { key, span, is_array: false, scalars: Vec::new() });
            }
            EventKind::Scalar => {
                let is_string = match raw.decode_scalar(&mut text, error) {
                    ScalarKind::Integer(radix) if radix.value() != 10 => {
                        text = i32::from_str_radix(&text, radix.value()).unwrap_or(-1).to_string();
                        false
                    }
                    kind => kind == ScalarKind::String,
                };
                let (depth, index) = (self.arrays, self.count_item());
                if let Some(field) = self.fields().last_mut() {
                    field.scalars.push(Scalar { text, span, is_string, depth, index });
                }
            }
            EventKind::ArrayTableClose => {
                let name = std::mem::take(&mut self.key);
                self.start_section(name, self.key_span.clone());
            }
            EventKind::StdTableClose => self.table_header(),
            EventKind::ArrayOpen => {
                self.count_item();
                self.fields().last_mut().into_iter().for_each(|field| field.is_array = true);
                self.open.push(Open::Array { length: 0 });
                self.arrays += 1;
            }
            EventKind::InlineTableOpen => self.inline_table(span),
            EventKind::ArrayClose | EventKind::InlineTableClose => match self.open.pop() {
                Some(Open::Table { prefix, section, arrays }) => {
                    (self.prefix, self.current, self.arrays) = (prefix, section, arrays);
                }
                _ => self.arrays = self.arrays.saturating_sub(1),
            },
            _ => {}
        }
    }

    fn fields(&mut self) -> &mut Vec<Field> {
        &mut self.sections[self.current].fields
    }

    /// The index that the next item has in its array.
    fn count_item(&mut self) -> usize {
        let Some(Open::Array { length }) = self.open.last_mut() else { return 0 };
        std::mem::replace(length, *length + 1)
    }

    fn start_section(&mut self, name: String, span: Range<usize>) {
        self.current = self.sections.len();
        self.prefix.clear();
        self.sections.push(Section { name, span, fields: Vec::new() });
    }

    /// `[title]` and `[level.title]` only group keys. `[level]` is taken for `[[level]]`.
    fn table_header(&mut self) {
        let header = crate::wording::short(&std::mem::take(&mut self.key));
        match header.split_once('.') {
            Some((name, rest)) if name == self.sections[self.current].name => {
                self.prefix = [rest, "."].concat();
            }
            _ if header == "title" => (self.current, self.prefix) = (0, header + "."),
            _ => self.start_section(header, self.key_span.clone()),
        }
    }

    /// A table in an array is a section, as in `level = [{ … }]`. Any other only groups keys.
    fn inline_table(&mut self, span: Range<usize>) {
        let key = self.fields().last().map(|field| field.key.clone()).unwrap_or_default();
        let (prefix, arrays) = (std::mem::take(&mut self.prefix), std::mem::take(&mut self.arrays));
        self.open.push(Open::Table { prefix, section: self.current, arrays });
        if arrays > 0 {
            self.start_section(key, span);
        } else {
            self.fields().pop();
            self.prefix = key + ".";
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
            None => &raw[usize::from(self.is_string)..],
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
