//! Game IDs of Untangle, from Simon Tatham's puzzles: `4:0-1,0-2,1-2,2-3`.

use graphe_core::{Located, code_span, is_blank};

use super::draft::Draft;
use super::names::number;
use super::{ImportError, Result};

/// Whether `text` starts with a count, then a seed or a list of edges.
pub fn is_one(text: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    let rest = text.trim_start_matches(is_digit);
    let edges = rest.trim_start().strip_prefix(':').map(str::trim_start);
    let has_dash = |edges: &str| edges.trim_start_matches(is_digit).trim_start().starts_with('-');
    let has_seed = rest.strip_prefix('#').is_some_and(|seed| seed.starts_with(is_digit));
    rest.len() < text.len()
        && (has_seed || edges.is_some_and(|edges| edges.is_empty() || has_dash(edges)))
}

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let span = code_span(text);
    let mut reader = Reader { text: &text[..span.end], at: span.start };
    draft.directed = Some(false);
    let (count, count_span) = reader.number()?;
    if reader.eat('#') {
        return Err(Located::new(span, ImportError::UntangleSeed));
    }
    reader.expect(':', ":")?;
    draft.numbered_nodes(count, count_span)?;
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
    /// What follows the blanks that stand here.
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start_matches(is_blank);
        self.at = self.text.len() - rest.len();
        rest
    }

    fn eat(&mut self, sign: char) -> bool {
        let is_there = self.rest().starts_with(sign);
        self.at += usize::from(is_there);
        is_there
    }

    fn expect(&mut self, sign: char, name: &'static str) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.error(ImportError::Expected(name))) }
    }

    fn number(&mut self) -> Result<(usize, std::ops::Range<usize>)> {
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
