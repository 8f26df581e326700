//! Cutting a line at its arrows.

use crate::items::unquoted;
use crate::text::trimmed;

/// A note within an arrow has fewer bytes than this.
const LONGEST_NOTE: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    Forward,
    Backward,
    /// With a head at neither end, or at both.
    Line,
}

/// The text up to an arrow, and that arrow unless the line ends there.
pub type Part<'a> = (&'a str, Option<Arrow>);

/// The parts of `line`. A hyphen between two letters is a line only if `hyphen_joins`.
pub fn parts(line: &str, hyphen_joins: bool) -> impl Iterator<Item = Part<'_>> {
    let mut rest = Some(without_decoration(line));
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let found = unquoted(text).find_map(|(at, _)| Some((at, arrow(text, at, hyphen_joins)?)));
        let Some((at, (arrow, length))) = found else { return Some((trimmed(text), None)) };
        rest = Some(&text[at + length..]);
        Some((trimmed(&text[..at]), Some(arrow)))
    })
}

/// Whether `name` holds what is left of another notation's arrow or comment, such as `->>`.
pub fn has_piece_of_arrow(name: &str) -> bool {
    let is_piece = |word: &str| word.chars().all(|sign| "<>|~*.=-–—".contains(sign));
    let mut words = name.split(' ');
    let has_loose_piece =
        name.contains(' ') && [words.next(), words.next_back()].into_iter().flatten().any(is_piece);
    let is_in_angles = name.contains('<') && name.contains('>');
    has_loose_piece
        || name.contains('|')
        || name.contains(['<', '>']) && !is_in_angles
        || ["~~", ":::", " %%", " /*"].iter().any(|piece| name.contains(piece))
        || name.ends_with("-.")
}

/// `line` without a bullet in front, a comment or a semicolon behind, or braces around it.
fn without_decoration(line: &str) -> &str {
    let line = ["- ", "* ", "• "].iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line);
    let is_comment = |&(at, _): &(usize, char)| {
        line[at..].starts_with(" # ")
            || line[at..].starts_with(" // ")
            || line[at..].starts_with("\t#")
    };
    let end = unquoted(line).find(is_comment).map_or(line.len(), |(at, _)| at);
    let line = line[..end].trim_end_matches([';', ',', ' ', '\t']);
    let inside = line.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    inside.filter(|inside| !inside.contains(['{', '}'])).unwrap_or(line)
}

/// The length of the arrow with a note, such as `-5->`, `--likes-->` or `-->|yes|`, that starts
/// `rest`.
fn noted_arrow(rest: &str) -> Option<usize> {
    let near = &rest[..rest.floor_char_boundary(LONGEST_NOTE)];
    if let Some(note) = near.strip_prefix("-->|") {
        return Some(near.len() - note.split_once('|')?.1.len());
    }
    let (shaft, _) = near.strip_prefix('-')?.split_once("->")?;
    let note = shaft.trim_matches('-');
    let is_bracketed = note.starts_with(['[', '(']) && note.ends_with([']', ')']);
    let is_word = !note.is_empty() && !note.contains([' ', '\t', '>', '<', ',']);
    (is_word || is_bracketed).then_some(shaft.len() + "-->".len())
}

/// The arrow that starts at `at`, and its length.
fn arrow(text: &str, at: usize, hyphen_joins: bool) -> Option<(Arrow, usize)> {
    let (before, rest) = text.split_at(at);
    let first = rest.chars().next()?;
    if first == '-'
        && (rest.starts_with("-->|") || before.ends_with(' ') && !before.trim_end().is_empty())
        && let Some(length) = noted_arrow(rest)
    {
        return Some((Arrow::Forward, length));
    }
    let whole = match first {
        '→' | '⇒' | '⟶' | '⟹' | '➔' | '➜' | '➝' | '➞' | '➡' | '⇨' | '↦' => {
            Some(Arrow::Forward)
        }
        '←' | '⇐' | '⟵' | '⬅' => Some(Arrow::Backward),
        '↔' | '⇔' | '⟷' | '⇄' | '⇆' => Some(Arrow::Line),
        '<' | '>' | '-' | '=' | '–' | '—' => None,
        _ => return None,
    };
    if let Some(arrow) = whole {
        let emoji_mark = if rest[first.len_utf8()..].starts_with('\u{fe0f}') { 3 } else { 0 };
        return Some((arrow, first.len_utf8() + emoji_mark));
    }
    let strokes = ['-', '=', '–', '—'];
    // Within a stroke that was no arrow from its start.
    if before.ends_with(strokes) && first != '<' {
        return None;
    }
    let after_tail = rest.strip_prefix('<');
    let stroke_start = after_tail.unwrap_or(rest);
    let after_stroke = stroke_start.trim_start_matches(strokes);
    let stroke = &stroke_start[..stroke_start.len() - after_stroke.len()];
    let after_head = after_stroke.strip_prefix('>');
    let after = after_head.unwrap_or(after_stroke);
    let is_spaced = before.ends_with(char::is_whitespace) && after.starts_with(char::is_whitespace);
    let arrow = match (after_tail.is_some(), stroke, after_head.is_some()) {
        (false, "", true) if is_spaced => Arrow::Forward,
        (_, "", _) => return None,
        (false, _, true) => Arrow::Forward,
        (true, _, true) => Arrow::Line,
        (true, _, false) => Arrow::Backward,
        _ if stroke.contains('=') => return None,
        _ if is_spaced || hyphen_joins || stroke.chars().count() > 1 => Arrow::Line,
        _ => return None,
    };
    Some((arrow, rest.len() - after.len()))
}
