//! Telling a text's format from its first lines.

use std::ops::Range;

use graphe_core::{code_span, is_blank};

use super::{Format, dot, graph6, untangle_id};
use crate::GameKind;

/// The format of `text`, unless it is a code or an edge list, which have no signature.
pub fn format(text: &str) -> Option<Format> {
    let head = head(text);
    let first = &head[code_span(head)];
    Some(if untangle_id::is_one(first) {
        Format::Untangle
    } else if dot::is_one(text) {
        Format::Dot
    } else if is_xml(first) {
        Format::GraphMl
    } else if is_pack(head) {
        Format::Pack
    } else if link_start(head).is_some() {
        Format::Link
    } else if graph6::is_one(text) {
        Format::Graph6
    } else {
        return None;
    })
}

/// As much of `text` as detection looks at.
pub fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 16)]
}

fn is_xml(text: &str) -> bool {
    text.starts_with("<?xml")
        || text.starts_with("<!")
        || text.starts_with('<') && text.contains("</")
        || text.starts_with("<graph")
}

fn is_pack(text: &str) -> bool {
    text.split(['\n', '\r']).any(|line| {
        let line = line.trim_start_matches(is_blank);
        let is_key =
            |key| line.strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with('='));
        line.starts_with("[[level") || is_key("code") || is_key("format") && line.contains("pack")
    })
}

/// Where the fragment of one of our links starts, if the first line holds one.
pub fn link_start(text: &str) -> Option<usize> {
    let start = code_span(text).start;
    let line = text[start..].split(['\n', '\r']).next()?;
    let at = line.as_bytes().windows(6).position(|window| window == b"/link/")?;
    let before = &line[..at];
    (before.is_empty() || before.ends_with('#') || before.ends_with("%23")).then_some(start + at)
}

/// Where `text` goes on after the `#` comments at its top.
pub fn after_comments(text: &str) -> usize {
    let mut rest = text;
    while let comment = rest.trim_start_matches(is_blank)
        && comment.starts_with('#')
        && !is_failed_formula(comment)
    {
        rest = &comment[comment.find(['\n', '\r']).unwrap_or(comment.len())..];
    }
    text.len() - rest.len()
}

/// Whether `text` starts with what a spreadsheet shows for an error, which is no comment.
pub fn is_failed_formula(text: &str) -> bool {
    let errors = "#N/A #DIV/0! #REF! #VALUE! #VALEUR! #NAME? #NOM? #NUM! #NOMBRE! #NULL!";
    matches!(text.as_bytes(), [b'#', b'A'..=b'Z', ..])
        && errors.split(' ').any(|error| text.starts_with(error))
}

/// What stands inside the fence of a block of Markdown, or else all of `text`.
pub fn unfenced(text: &str) -> Range<usize> {
    let inside = || {
        let (_, body) = text.trim_start_matches(is_blank).strip_prefix("```")?.split_once('\n')?;
        let start = text.len() - body.len();
        let opening = text[..start].trim_matches(is_blank).trim_start_matches('`');
        let is_language = opening.bytes().all(|byte| byte.is_ascii_alphabetic())
            && GameKind::of_code(opening) != GameKind::Pebble;
        is_language.then_some(start..start + body.trim_end().strip_suffix("```")?.len())
    };
    inside().unwrap_or(0..text.len())
}

/// Whether the first line has nothing but what B-Graphe's codes are made of, a comma among it.
pub fn starts_like_a_code(text: &str) -> bool {
    let text = &text[after_comments(text)..];
    let line = text[code_span(text)].split(['\n', '\r']).next().unwrap_or_default();
    line.contains(',') && line.bytes().filter(u8::is_ascii_alphabetic).count() <= 1
}
