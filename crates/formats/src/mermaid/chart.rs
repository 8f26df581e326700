//! Finding a flowchart in a text.

use foldhash::HashMap;
use graphe_core::is_blank;

use super::{links, shapes};
use crate::markdown;
use crate::text::{LINE_ENDS, head, is_among, lines, span_of};

pub struct Chart<'a> {
    pub title: Option<&'a str>,
    /// What follows `flowchart LR`.
    pub body: &'a str,
}

impl<'a> Chart<'a> {
    /// The flowcharts in the blocks of a text of Markdown, or else the one that `text` is.
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let blocks = markdown::blocks(text).filter(|block| is_among(block.language, "mermaid"));
        let mut charts = blocks.filter_map(|block| Self::new(block.body)).peekable();
        let whole = charts.peek().is_none().then(|| Self::new(text));
        charts.chain(whole.flatten())
    }

    fn new(text: &'a str) -> Option<Self> {
        let (mut rest, mut title) = (after_comments(text), None);
        if let Some(matter) = rest.strip_prefix("---") {
            let (matter, after) = matter.split_once("---")?;
            title = lines(matter).find_map(|line| line.strip_prefix("title:"));
            rest = after_comments(after);
        }
        let header = rest.split(['\n', '\r', ';']).next()?;
        let mut words = header.split_whitespace();
        let keyword = words.next()?;
        let direction = words.next().filter(|word| !word.starts_with("%%"));
        let body = &rest[span_of(direction.unwrap_or(keyword), rest).end..];
        // `graph LR {` is DOT, and `graph` alone may be GML or a title.
        let is_other = body.trim_start().starts_with(['{', '[']);
        let is_chart = match direction {
            Some(direction) => is_among(direction, "TB TD BT RL LR > < ^ v"),
            None => keyword.starts_with("flow") || body.contains("-->") || body.contains("---"),
        };
        let is_keyword = is_among(keyword, "graph flowchart flowchart-elk");
        if is_keyword && is_chart {
            return (!is_other).then_some(Self { title, body });
        }
        is_headless(rest).then_some(Self { title, body: rest })
    }
}

/// Whether `text` is a chart that was copied without its first line. It then has links, and
/// something that a plain list of arrows has not: a shape, a dotted link, or `&`.
fn is_headless(text: &str) -> bool {
    let (mut has_link, mut has_own_sign) = (false, false);
    let mut labels = HashMap::default();
    for line in lines(head(text)).take(200) {
        let (mut rest, mut is_linked) = (line, false);
        loop {
            let (id, after) = shapes::id(rest.trim_start());
            let Ok((label, after)) = shapes::shape(after) else { return false };
            // `a[0]` and `a[1]` are two names, and `Nice (06)` is one.
            let label =
                label.filter(|_| !id.is_empty() && !rest.trim_start()[id.len()..].starts_with(' '));
            if label.is_some_and(|label| *labels.entry(id).or_insert(label) != label) {
                return false;
            }
            let after = after.trim_start();
            let link = links::link(after);
            let stroke = link.as_ref().map_or("", |link| &after[..after.len() - link.rest.len()]);
            is_linked |= !id.is_empty() && stroke.contains(['-', '=']);
            has_own_sign |= label.is_some()
                || after.starts_with([':', '&']) && !after.starts_with(": ")
                || stroke.starts_with(['~', 'o', 'x'])
                || stroke.starts_with("-.")
                || stroke.starts_with("-- ") && !stroke.ends_with('-')
                || stroke.ends_with(['o', 'x']) && after[stroke.len()..].starts_with(' ');
            let Some(next) = link.map(|link| link.rest).or(after.strip_prefix('&')) else { break };
            rest = next;
        }
        has_own_sign |= line.starts_with("subgraph ");
        has_link |= is_linked;
        // Other rows may have anything in their cells.
        if !has_link && !has_own_sign {
            return false;
        }
    }
    has_link && has_own_sign
}

/// `text` after blanks, comments and directives.
pub fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_blank);
        text = match text.strip_prefix("%%") {
            Some(directive) if directive.starts_with('{') => {
                &directive[directive.find("}%%").map_or(directive.len(), |end| end + 3)..]
            }
            Some(comment) => comment.trim_start_matches(|sign| !LINE_ENDS.contains(&sign)),
            None => return text,
        };
    }
}
