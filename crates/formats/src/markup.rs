//! The text of a label that is written in HTML.

use graphe_levels::LONGEST_LABEL;

use super::text::is_among;

/// The start of what a fragment of HTML shows, with single spaces between its lines and cells.
pub fn html_text(html: &str) -> String {
    let (mut text, mut rest) = (String::new(), html);
    // An entity is up to ten times as long as its character.
    while !rest.is_empty() && text.len() < 10 * LONGEST_LABEL {
        let (shown, after) = match tag(rest) {
            Some((name, after)) if is_among(name, "br td tr hr vr p div li") => (" ", after),
            Some((_, after)) => ("", after),
            None => rest.split_at(rest.ceil_char_boundary(1)),
        };
        if !shown.starts_with(char::is_whitespace) {
            text.push_str(shown);
        } else if !text.ends_with(' ') {
            text.push(' ');
        }
        rest = after;
    }
    html_escape::decode_html_entities(&text).into_owned()
}

/// The name of the tag or comment that `html` starts with, and what follows that.
fn tag(html: &str) -> Option<(&str, &str)> {
    if let Some(comment) = html.strip_prefix("<!--") {
        return Some(("", comment.split_once("-->").map_or("", |(_, after)| after)));
    }
    let inside = html.strip_prefix('<')?;
    let inside = inside.strip_prefix('/').unwrap_or(inside);
    let name = inside.split(|character: char| !character.is_ascii_alphabetic()).next()?;
    let end = inside.find(['<', '>']).filter(|_| !name.is_empty())?;
    Some((name, inside[end..].strip_prefix('>')?))
}
