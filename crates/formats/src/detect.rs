//! Telling a text's format from its first lines.

use graphe_core::code_span;

use super::format::Format;
use super::text::{after_comments, head, is_among, lines};
use super::{dimacs, dot, graph6, mermaid, untangle_id};

/// The format whose signature `text` bears. Codes and rows of cells have none.
pub fn format(text: &str) -> Option<Format> {
    let head = head(text);
    let first = &head[code_span(head)];
    Some(if untangle_id::is_one(first) {
        Format::Untangle
    } else if mermaid::is_one(head) {
        Format::Mermaid
    } else if dot::is_one(text) {
        Format::Dot
    } else if is_xml(first) {
        Format::GraphMl
    } else if is_pack(head) {
        Format::Pack
    } else if link_start(head).is_some() {
        Format::Link
    } else if dimacs::is_one(head) {
        Format::Dimacs
    } else if graph6::is_one(text) {
        Format::Graph6
    } else {
        return None;
    })
}

fn is_xml(text: &str) -> bool {
    text.starts_with("<?xml")
        || text.starts_with("<!")
        || text.starts_with('<') && text.contains("</")
        || text.starts_with("<graph")
}

fn is_pack(text: &str) -> bool {
    lines(text).any(|line| {
        let (key, value) = line.split_once('=').unwrap_or((line, ""));
        let key = key.trim_end();
        let key = key.strip_prefix('"').and_then(|key| key.strip_suffix('"')).unwrap_or(key);
        let header =
            line.strip_prefix('[').and_then(|rest| rest.trim_start_matches('[').split(']').next());
        line.starts_with("[[level")
            || header.is_some_and(|name| is_among(name.trim(), "level"))
            || is_among(key, "code") && !value.is_empty()
            || is_among(key, "level") && value.trim_start().starts_with('[')
            || is_among(key, "format") && value.contains("pack")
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

/// Whether the first line has nothing but what B-Graphe's codes are made of, a comma among it.
pub fn starts_like_a_code(text: &str) -> bool {
    let text = &text[after_comments(text)..];
    let line = text[code_span(text)].split(['\n', '\r']).next().unwrap_or_default();
    line.contains(',') && line.bytes().filter(u8::is_ascii_alphabetic).count() <= 1
}
