//! Names in a list that a person typed: `eggs, "salt, fine", flour (200)`.

use super::text::trimmed;

/// The characters of `text` that are not between double quotes, with their places.
pub fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_quoted = false;
    text.char_indices().filter(move |&(_, character)| {
        is_quoted ^= character == '"';
        !is_quoted && character != '"'
    })
}

/// The characters of `text` that are neither in double quotes nor in brackets, with their places.
pub fn outermost(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0_usize;
    unquoted(text).filter(move |&(_, character)| {
        depth += usize::from("([{".contains(character));
        depth = depth.saturating_sub(usize::from(")]}".contains(character)));
        depth == 0
    })
}

pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '\t' | '、' | '，')
}

/// `part` cut at its last separator, if that stands between two names.
pub fn split_last(part: &str) -> Option<(&str, &str)> {
    let part = part.trim_matches(is_separator);
    let last = |is_one: fn(char) -> bool| outermost(part).filter(|it| is_one(it.1)).last();
    let (at, separator) = last(|character| character == ';').or_else(|| last(is_separator))?;
    Some((trimmed(&part[..at]), trimmed(&part[at + separator.len_utf8()..])))
}

/// The items of `part`, which may be a list in brackets. They keep their quotes.
pub fn items(part: &str) -> impl Iterator<Item = &str> {
    let inside = |opening, closing| part.strip_prefix(opening)?.strip_suffix(closing);
    let braced = inside('{', '}');
    let list = braced.or(inside('[', ']')).unwrap_or(part);
    // As in DOT, spaces are enough between braces.
    let spaces_separate = braced.is_some() && !list.contains(is_separator);
    let separators = outermost(list).filter(move |&(_, character)| {
        is_separator(character) || spaces_separate && character == ' '
    });
    let mut start = 0;
    let ends = separators.map(|(at, sign)| (at, at + sign.len_utf8())).chain([(list.len(), 0)]);
    ends.map(move |(end, next)| trimmed(&list[std::mem::replace(&mut start, next)..end]))
        .filter(|item| !item.is_empty())
}

/// Whether `name` has half a pair of brackets or of double quotes, as one does that was cut at the
/// wrong place.
pub fn is_torn(name: &str) -> bool {
    let count = |sign| name.bytes().filter(|&byte| byte == sign).count();
    count(b'"') % 2 == 1
        || [b"()", b"[]", b"{}"].iter().any(|pair| count(pair[0]) != count(pair[1]))
}

/// The names that `name` would hold if it were a list, whatever joins them.
pub fn listed_names(name: &str) -> impl Iterator<Item = &str> {
    let is_tuple = name.starts_with('(');
    let parts = name.split(move |sign| !is_tuple && (is_separator(sign) || "|&\n".contains(sign)));
    let parts = parts.flat_map(|part| part.split(" and ")).flat_map(|part| part.split(" et "));
    let parts = parts.flat_map(|part| part.split(" / ")).flat_map(|part| part.split(" + "));
    parts
        .map(|part| part.trim_matches([' ', '[', ']', '{', '}', '\'']))
        .filter(|part| !part.is_empty())
}

/// `item` without its quotes.
pub fn name(item: &str) -> &str {
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('«', '»')];
    let inside =
        |&(opening, closing)| item.strip_prefix::<char>(opening)?.strip_suffix::<char>(closing);
    pairs.iter().find_map(inside).map_or(item, trimmed)
}

/// `part` cut before a note such as `[label=x]`, `: yes`, `= 2` or `(5)`, if it has one.
pub fn split_note(part: &str) -> Option<(&str, &str)> {
    let starts_note = |&(at, character): &(usize, char)| {
        let after = || part[at + 1..].trim_start();
        let is_numeric = || after().starts_with(|first: char| first.is_ascii_digit());
        at > 0
            && match character {
                '[' => part[..at].ends_with(' ') || is_numeric() && part.ends_with(']'),
                '(' => part[..at].ends_with(' ') && is_numeric(),
                ':' => part[at + 1..].starts_with(' ') || part[..at].ends_with(' '),
                '=' => is_numeric(),
                _ => false,
            }
    };
    let (at, _) = unquoted(part).find(starts_note)?;
    Some((trimmed(&part[..at]), &part[at..]))
}
