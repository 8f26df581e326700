//! The lines between the nodes of a flowchart: `-->`, `-.-`, `== yes ==>`, `-->|no|` and so on.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Arrow,
    /// With an arrow at neither end, or at both.
    Line,
    /// `~~~`, which only steers the layout.
    Invisible,
}

pub struct Link<'a> {
    /// The name before `@`, by which later statements style it.
    pub id: Option<&'a str>,
    pub look: Look,
    /// What follows it and its label.
    pub rest: &'a str,
}

/// The link that `text` starts with.
pub fn link(text: &str) -> Option<Link<'_>> {
    let after_id = text.trim_start_matches(|sign: char| sign.is_alphanumeric() || sign == '_');
    let (id, text) = match after_id.strip_prefix('@') {
        Some(rest) => (Some(&text[..text.len() - after_id.len()]), rest),
        None => (None, text),
    };
    let tail = text.chars().next().filter(|tail| "<ox".contains(*tail));
    let shaft = &text[usize::from(tail.is_some())..];
    let (head, rest) = stroke(shaft).or_else(|| labelled_stroke(shaft))?;
    let look = match (tail, head) {
        _ if shaft.starts_with('~') => Look::Invisible,
        (_, None) | (Some('<'), Some('>')) => Look::Line,
        _ if tail == head => Look::Line,
        _ => Look::Arrow,
    };
    let rest = match rest.trim_start().strip_prefix('|') {
        Some(label) => after_quotes(label)?.split_once('|')?.1,
        None => rest,
    };
    Some(Link { id, look, rest })
}

/// The head of the whole stroke that `text` starts with, if it has one, and the rest.
fn stroke(text: &str) -> Option<(Option<char>, &str)> {
    let dots = text.strip_prefix('-').unwrap_or(text);
    let rest = if dots.starts_with('.') {
        dots.trim_start_matches('.').strip_prefix('-')?
    } else {
        text.trim_start_matches(text.chars().next().filter(|sign| "-=~".contains(*sign))?)
    };
    let head = rest.chars().next().filter(|head| ">ox".contains(*head) && !text.starts_with('~'));
    let rest = &rest[usize::from(head.is_some())..];
    (dots.starts_with('.') || text.len() - rest.len() > 2).then_some((head, rest))
}

/// The head of a stroke with a label in it, such as `-- yes -->`, and the rest.
fn labelled_stroke(text: &str) -> Option<(Option<char>, &str)> {
    let (opening, label) =
        text.split_at_checked(2).filter(|it| ["--", "==", "-."].contains(&it.0))?;
    let label = after_quotes(label)?;
    stroke(&label[label.find(if opening == "-." { ".-" } else { opening })?..])
}

/// `text` after the string in quotes that it may start with.
fn after_quotes(text: &str) -> Option<&str> {
    match text.trim_start().strip_prefix('"') {
        Some(inside) => Some(inside.split_once('"')?.1),
        None => Some(text),
    }
}
