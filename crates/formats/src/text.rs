//! What all readers need of a text: its lines, its comments, and the places of its parts.

use std::ops::Range;

use graphe_core::is_blank;

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// As much of `text` as detection looks at: whole lines, unless the first is very long.
pub fn head(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(1 << 16)];
    let last_line_end = head.rfind(LINE_ENDS).filter(|_| head.len() < text.len());
    last_line_end.map_or(head, |end| &head[..end])
}

/// The lines that show something, without the blanks around them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(LINE_ENDS).map(trimmed).filter(|line| !line.is_empty())
}

/// The lines that show something and are not comments, without the blanks around them.
pub fn uncommented_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).filter(|line| !line.starts_with(['#', '%']) && !line.starts_with("//"))
}

/// `text` without blanks around it, or the mark with which DOS ends a file.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|character| is_blank(character) || character == '\u{1a}')
}

/// Where `part`, which is a slice of `text`, stands in it.
pub fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Whether `word` is among `words`, which spaces separate, whatever its case in ASCII.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The words that follow `word` in the first comment at the top that starts with it.
pub fn comment<'a>(text: &'a str, word: &str) -> Option<impl Iterator<Item = &'a str>> {
    text[..after_comments(head(text))].split('#').find_map(|line| {
        let is_gap = |character: char| character.is_whitespace() || ":,;".contains(character);
        let mut words = line.split(is_gap).filter(|word| !word.is_empty());
        is_among(words.next()?, word).then_some(words)
    })
}

/// Whether a comment at the top starts with “directed”.
pub fn says_directed(text: &str) -> bool {
    comment(text, "directed orienté oriente").is_some()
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
