//! A node of a flowchart: its id, and the text in its shape.

use graphe_levels::LONGEST_LABEL;

use crate::markup::html_text;

/// What opens each shape and what closes it, the longest first.
const SHAPES: [(&str, &str); 12] = [
    ("(((", ")))"),
    ("((", "))"),
    ("([", "])"),
    ("[[", "]]"),
    ("[(", ")]"),
    ("[/", "]"),
    ("[\\", "]"),
    ("{{", "}}"),
    ("[", "]"),
    ("(", ")"),
    ("{", "}"),
    (">", "]"),
];

/// The id that `text` starts with, and the rest.
pub fn id(text: &str) -> (&str, &str) {
    let ends = |&(at, character): &(usize, char)| match character {
        '-' => text[at + 1..].starts_with(['-', '.', '>']),
        ':' => text[at + 1..].starts_with(':'),
        // `R&D` is one id, and only spaces make `&` join two.
        '&' => at == 0,
        '%' => text[at + 1..].starts_with('%'),
        _ => character.is_whitespace() || "[](){}<>|;=~\"@".contains(character),
    };
    text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at))
}

/// The text of the shape that `text` starts with, if it does, and the rest. The error is the sign
/// that should have closed it.
pub fn shape(text: &str) -> Result<(Option<&str>, &str), &'static str> {
    if let Some(properties) = text.strip_prefix("@{") {
        let end = outside_quotes(properties, "}").ok_or("}")?;
        return Ok((label_property(&properties[..end]), &properties[end + 1..]));
    }
    let spaced = text.trim_start_matches([' ', '\t']);
    let Some(&(opening, closing)) = SHAPES.iter().find(|shape| spaced.starts_with(shape.0)) else {
        return Ok((None, text));
    };
    let inside = &spaced[opening.len()..];
    let end = outside_quotes(inside, closing).ok_or(closing)?;
    // Otherwise a shape that is left open would swallow the links after it.
    let is_quoted = inside.trim_start().starts_with('"');
    if !is_quoted
        && outside_quotes(&inside[..end], &opening[..1]).is_some()
        && opening != ">"
        && inside[..end].contains("--")
    {
        return Err(closing);
    }
    let is_slanted = opening.ends_with(['/', '\\']);
    let label = inside[..end].strip_suffix(['/', '\\']).filter(|_| is_slanted);
    Ok((Some(label.unwrap_or(&inside[..end])), &inside[end + closing.len()..]))
}

/// Where `sign` first stands in `text`, other than between double quotes.
fn outside_quotes(text: &str, sign: &str) -> Option<usize> {
    let mut is_quoted = false;
    text.char_indices().find_map(|(at, character)| {
        is_quoted ^= character == '"';
        (!is_quoted && text[at..].starts_with(sign)).then_some(at)
    })
}

fn label_property(properties: &str) -> Option<&str> {
    let value = &properties[outside_quotes(properties, "label:")? + "label:".len()..];
    let end = outside_quotes(value, ",").unwrap_or(value.len());
    value[..end].trim().lines().next()
}

/// What Mermaid shows for the text of a shape.
pub fn shown(label: &str) -> String {
    let label = label.trim().trim_matches('"');
    let label = &label[..label.floor_char_boundary(20 * LONGEST_LABEL)];
    let markdown = label.strip_prefix('`').and_then(|label| label.strip_suffix('`'));
    let label = markdown.map_or(label.to_owned(), |markdown| markdown.replace('*', ""));
    let is_icon = |word: &&str| word.starts_with("fa") && word.contains(":fa-");
    let words: Vec<_> = label.split_whitespace().filter(|word| !is_icon(word)).collect();
    html_text(&with_html_entities(&words.join(" ").replace("\\n", " ")))
}

/// Mermaid writes `#quot;` and `#9829;` for HTML's `&quot;` and `&#9829;`.
fn with_html_entities(label: &str) -> String {
    let mut parts = label.split('#');
    let mut html = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part.split_once(';').map_or("", |(name, _)| name);
        let is_entity = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        html += match name.bytes().all(|byte| byte.is_ascii_digit()) {
            _ if !is_entity || html.ends_with('&') => "#",
            true => "&#",
            false => "&",
        };
        html += part;
    }
    html
}
