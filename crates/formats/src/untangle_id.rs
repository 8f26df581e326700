//! Games of Untangle, from Simon Tatham's puzzles: an ID such as `4:0-1,0-2,1-2,2-3`, the address
//! of the puzzle's page with that ID after `#`, or a saved game.

use std::ops::Range;

use graphe_core::{Located, code_span, is_blank};

use super::draft::Draft;
use super::error::{ImportError, Result};
use super::names::number;
use super::text::{lines, span_of};

const SAVE_SIGNATURE: &str = "SAVEFILE:41:Simon Tatham";

pub fn is_one(text: &str) -> bool {
    text.starts_with(SAVE_SIGNATURE) || fragment(text).is_some() || is_id(text)
}

/// What follows `#`, if `text` is an address of Untangle's page.
fn fragment(text: &str) -> Option<&str> {
    let (page, fragment) = lines(text).next()?.split_once('#')?;
    let is_address = page.contains('/') && !page.contains([' ', '\t', ',', ';']);
    let is_untangle = is_address && page.to_ascii_lowercase().contains("untangle");
    (is_untangle && fragment.starts_with(|first: char| first.is_ascii_digit()))
        .then(|| &text[span_of(fragment, text).start..])
}

/// Whether `text` starts with a count, then a seed or a list of edges.
fn is_id(text: &str) -> bool {
    fn after_number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
        Some((number(&text[..text.len() - rest.len()])?, rest))
    }
    let Some((count, rest)) = after_number(text) else { return false };
    let has_edges = || {
        let (low, rest) = after_number(rest.trim_start().strip_prefix(':')?.trim_start())?;
        let (high, after) = after_number(rest.trim_start().strip_prefix('-')?.trim_start())?;
        let goes_on = after.trim_start().starts_with([',', ';'])
            || after.trim_start().starts_with(|next: char| next.is_ascii_digit())
                && !text.contains(": ");
        // `20 : 5 - 1` is arithmetic, so a single edge must be written just as Untangle would.
        let is_exact = low < high && high < count && text == format!("{count}:{low}-{high}");
        let is_spaced = text[..text.len() - rest.len()].contains(" :");
        Some(is_exact || goes_on && !is_spaced)
    };
    rest.strip_prefix('#').and_then(after_number).is_some()
        || rest.trim() == ":"
        || has_edges() == Some(true)
}

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    draft.directed = Some(false);
    let game = &text[code_span(text)];
    if game.starts_with(SAVE_SIGNATURE) {
        return read_save(text, draft);
    }
    let id = fragment(game).unwrap_or(game);
    let mut reader = Reader::new(id, text);
    let (count, count_span) = reader.number()?;
    if reader.eat('#') {
        return Err(Located::new(span_of(id, text), ImportError::UntangleSeed));
    }
    reader.expect(':', ":")?;
    draft.numbered_nodes(0..count, count_span)?;
    read_edges(reader, count, draft)
}

/// A save has one field a line: `KEY:LENGTH:VALUE`.
fn read_save(text: &str, draft: &mut Draft) -> Result<()> {
    let field = |key: &'static str| {
        let value = lines(text).find_map(|line| {
            let (found, rest) = line.split_once(':')?;
            Some(rest.split_once(':').filter(|_| found.trim_end() == key)?.1)
        });
        value.ok_or(Located::new(0..0, ImportError::Expected(key)))
    };
    let game = field("GAME")?;
    if game != "Untangle" {
        return Err(Located::new(span_of(game, text), ImportError::Expected("Untangle")));
    }
    let parameters = field("CPARAMS").or_else(|_| field("PARAMS"))?;
    let (count, count_span) = Reader::new(parameters, text).number()?;
    draft.numbered_nodes(0..count, count_span)?;
    read_edges(Reader::new(field("DESC")?, text), count, draft)
}

fn read_edges(mut reader: Reader, count: usize, draft: &mut Draft) -> Result<()> {
    let node = |(node, span)| {
        if node < count {
            Ok(node)
        } else {
            Err(Located::new(span, ImportError::BeyondCount(count)))
        }
    };
    while !reader.rest().is_empty() {
        let (at, from) = (reader.at, reader.number()?);
        if reader.eat(':') {
            return Err(Located::new(at..reader.at, ImportError::SeveralGraphs));
        }
        reader.expect('-', "-")?;
        draft.edge(node(from)?, node(reader.number()?)?, at)?;
        reader.eat(',');
    }
    Ok(())
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    /// Reads `part`, and gives places in `text`.
    fn new(part: &str, text: &'a str) -> Self {
        let span = span_of(part, text);
        Self { text: &text[..span.end], at: span.start }
    }

    /// What follows the blanks that stand here.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start_matches(is_blank);
        self.at = self.text.len() - rest.len();
        rest
    }

    /// Passes `sign`, which an address may have escaped.
    fn eat(&mut self, sign: char) -> bool {
        let rest = self.rest();
        let escaped = || {
            let (digits, after) = rest.strip_prefix('%')?.split_at_checked(2)?;
            (u32::from_str_radix(digits, 16) == Ok(sign.into())).then_some(after)
        };
        let after = rest.strip_prefix(sign).or_else(escaped);
        self.at = self.text.len() - after.unwrap_or(rest).len();
        after.is_some()
    }

    fn expect(&mut self, sign: char, name: &'static str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.error(ImportError::Expected(name))) }
    }

    fn number(&mut self) -> Result<(usize, Range<usize>)> {
        let rest = self.rest();
        let length = rest.bytes().take_while(u8::is_ascii_digit).count();
        let value = number(&rest[..length]).ok_or_else(|| self.error(ImportError::NotANumber))?;
        self.at += length;
        Ok((value, self.at - length..self.at))
    }

    fn error(&self, cause: ImportError) -> Located<ImportError> {
        Located::new(self.at..self.text.ceil_char_boundary(self.at + 1), cause)
    }
}
