//! The fenced blocks of Markdown, in which chats and READMEs hold code.

use std::ops::Range;

use graphe_levels::GameKind;

use super::text::{lines, span_of, trimmed};

pub struct Block<'a> {
    /// The line that opens it.
    pub opening: &'a str,
    /// The word after the opening fence, such as `mermaid`.
    pub language: &'a str,
    pub body: &'a str,
    /// What follows its closing fence.
    rest: &'a str,
}

/// The blocks of `text`. One that is never closed runs to the end.
pub fn blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    std::iter::successors(first_block(text), |block| first_block(block.rest))
}

fn first_block(text: &str) -> Option<Block<'_>> {
    let (opening, fence) = lines(text).find_map(|line| Some((line, fence(line)?)))?;
    let mut words =
        opening[fence.len()..].split(|sign: char| sign.is_whitespace() || "{}".contains(sign));
    let language = words.find(|word| !word.is_empty()).unwrap_or_default();
    let inside = &text[span_of(opening, text).end..];
    let closing = lines(inside).find(|line| line.ends_with(fence));
    let (body, rest) = closing.map_or((inside, ""), |line| {
        let (before, rest) = inside.split_at(span_of(line, inside).end);
        (before.trim_end_matches(['`', '~']), rest)
    });
    Some(Block { opening, language, body, rest })
}

/// The three or more backticks or tildes that open a block on this line.
fn fence(line: &str) -> Option<&str> {
    let sign = line.chars().next().filter(|sign| matches!(sign, '`' | '~'))?;
    let rest = line.trim_start_matches(sign);
    let fence = &line[..line.len() - rest.len()];
    // A code may be quoted on one line, and graph6 may start with tildes.
    let is_word =
        rest.chars().all(|sign| sign.is_ascii_alphanumeric() || " \t{}-=\"".contains(sign));
    (fence.len() > 2 && is_word && GameKind::of_code(rest) != GameKind::Pebble).then_some(fence)
}

/// Where the body stands, if `text` is one block and nothing else, or else all of `text`.
pub fn unfenced(text: &str) -> Range<usize> {
    let block = lines(text).next().and_then(fence).and_then(|_| first_block(text));
    let is_whole =
        |block: &Block| trimmed(block.rest).is_empty() && !trimmed(block.body).is_empty();
    block.filter(is_whole).map_or(0..text.len(), |block| span_of(block.body, text))
}
