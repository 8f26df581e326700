//! The lines between the nodes of a flowchart: `-->`, `-.-`, `== yes ==>`, `-->|no|` and so on.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Arrow,
    /// With an arrow at neither end, or at both.
    Line,
    /// `~~~`, which only steers the layout.
    Invisible,
}

/// The link that `text` starts with, and what follows it and its label.
pub fn link(text: &str) -> Option<(Link, &str)> {
    let rest = without_id(text);
    let after_tail = rest.strip_prefix(['<', 'o', 'x']);
    let (opening, mut rest) = stroke(after_tail.unwrap_or(rest))?;
    if ["--", "==", "-."].contains(&opening) && head(rest).is_none() {
        rest = after_inner_label(rest, opening)?;
    }
    let after_head = head(rest);
    let link = match (after_tail, after_head) {
        _ if opening.starts_with('~') => Link::Invisible,
        (None, Some(_)) => Link::Arrow,
        _ => Link::Line,
    };
    let rest = after_head.unwrap_or(rest).trim_start();
    match rest.strip_prefix('|') {
        Some(label) => Some((link, after_quotes(label)?.split_once('|')?.1)),
        None => Some((link, rest)),
    }
}

/// `text` after the `name@` with which a link may start.
fn without_id(text: &str) -> &str {
    let after = text.trim_start_matches(|character: char| character.is_alphanumeric());
    after.strip_prefix('@').unwrap_or(text)
}

/// The dashes, dots or bars that `text` starts with, and the rest.
fn stroke(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(['-', '=', '.', '~']);
    let stroke = &text[..text.len() - rest.len()];
    (stroke.len() > 1).then_some((stroke, rest))
}

fn head(text: &str) -> Option<&str> {
    text.strip_prefix(['>', 'o', 'x'])
}

/// What follows the stroke that closes a label such as `-- yes --`.
fn after_inner_label<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    let text = after_quotes(text)?;
    let closing = if opening == "-." { ".-" } else { opening };
    Some(stroke(&text[text.find(closing)?..])?.1)
}

/// `text` after the string in quotes that it may start with.
fn after_quotes(text: &str) -> Option<&str> {
    match text.trim_start().strip_prefix('"') {
        Some(inside) => Some(inside.split_once('"')?.1),
        None => Some(text),
    }
}
