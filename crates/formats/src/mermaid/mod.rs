//! Mermaid's flowcharts. Subgraphs are flattened, and styles are ignored.

mod links;
mod shapes;

use graphe_core::{Located, is_blank};

use super::draft::Draft;
use super::error::{ImportError, Result};
use super::format::Format;
use super::text::{LINE_ENDS, is_among, lines, span_of};
use links::Link;

/// Statements that say nothing about the graph.
const IGNORED: [&str; 9] = [
    "subgraph",
    "end",
    "direction",
    "style",
    "classDef",
    "class",
    "linkStyle",
    "click",
    "accTitle",
];

pub fn is_one(text: &str) -> bool {
    Chart::find(text).is_some()
}

struct Chart<'a> {
    title: Option<&'a str>,
    /// What follows `flowchart LR`.
    body: &'a str,
}

impl<'a> Chart<'a> {
    /// The flowchart that `text` is, or the first that it holds as a block of Markdown.
    fn find(text: &'a str) -> Option<Self> {
        Self::new(text).or_else(|| {
            let is_fence = |line: &&str| line.starts_with("```") && line.ends_with("mermaid");
            let block = &text[span_of(lines(text).find(is_fence)?, text).end..];
            Self::new(block.split("```").next()?)
        })
    }

    fn new(text: &'a str) -> Option<Self> {
        let (mut rest, mut title) = (after_comments(text), None);
        if let Some(matter) = rest.strip_prefix("---") {
            let (matter, after) = matter.split_once("---")?;
            title = lines(matter).find_map(|line| line.strip_prefix("title:"));
            rest = after_comments(after);
        }
        let header = rest.split(['\n', '\r', ';']).next()?;
        if is_statement(header) {
            return Some(Self { title, body: rest });
        }
        let mut words = header.split_whitespace();
        let keyword = words.next()?;
        let direction = words.next().filter(|word| !word.starts_with("%%"));
        let body = &rest[span_of(direction.unwrap_or(keyword), rest).end..];
        // `graph LR {` is DOT, and `graph` alone may be GML or a title.
        let is_other = body.trim_start().starts_with(['{', '[']);
        let is_chart = match direction {
            Some(direction) => is_among(direction, "TB TD BT RL LR > < ^ v"),
            None => keyword != "graph" || body.contains("-->") || body.contains("---"),
        };
        let is_keyword = ["graph", "flowchart", "flowchart-elk"].contains(&keyword);
        (is_keyword && is_chart && !is_other).then_some(Self { title, body })
    }
}

/// Whether `line` is like `a[Tea] --> b`, which starts a chart that was copied without its header.
fn is_statement(line: &str) -> bool {
    let Some((id, rest)) = line.split_once('[') else { return false };
    let Some((label, rest)) = rest.split_once(']') else { return false };
    !id.is_empty()
        && id.chars().all(char::is_alphanumeric)
        && label.chars().filter(|it| it.is_alphabetic()).count() > 2
        && ["-->", "---"].iter().any(|link| rest.trim_start().starts_with(link))
}

/// `text` after blanks, comments and directives.
fn after_comments(mut text: &str) -> &str {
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

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let chart = Chart::find(text).ok_or(Located::new(0..0, ImportError::Expected("flowchart")))?;
    draft.set_title(chart.title.unwrap_or_default().trim().trim_matches(['"', '\'']));
    let mut parser = Parser { text, rest: chart.body, draft };
    while parser.next_statement() {
        parser.statement()?;
    }
    draft.direct_as_drawn();
    Ok(())
}

struct Parser<'a, 'd> {
    text: &'a str,
    rest: &'a str,
    draft: &'d mut Draft,
}

impl Parser<'_, '_> {
    /// Goes to the start of the next statement, and says whether there is one.
    fn next_statement(&mut self) -> bool {
        self.rest = after_comments(self.rest);
        while let Some(rest) = self.rest.strip_prefix(';') {
            self.rest = after_comments(rest);
        }
        !self.rest.is_empty()
    }

    fn statement(&mut self) -> Result<()> {
        let (word, after) = shapes::id(self.rest);
        let (word, is_linked) =
            (word.split(':').next(), after.trim_start_matches(' ').starts_with(['-', '=', '&']));
        if word.is_some_and(|word| IGNORED.contains(&word))
            && !is_linked
            && !after.starts_with(['[', '(', '{'])
        {
            self.skip_statement();
            return Ok(());
        } else if word == Some("accDescr") {
            match after.trim_start().strip_prefix('{') {
                Some(block) => {
                    self.rest = &block[block.find('}').map_or(block.len(), |end| end + 1)..]
                }
                None => self.skip_statement(),
            }
            return Ok(());
        }
        let at = self.at();
        let mut tails = self.nodes()?;
        while let Some((link, rest)) = links::link(self.rest.trim_start()) {
            self.rest = rest;
            let heads = self.nodes()?;
            if link != Link::Invisible {
                self.draft.note_drawn(link == Link::Arrow, at);
                self.draft.join(&tails, &heads, at)?;
            }
            tails = heads;
        }
        let rest = self.rest.trim_start_matches([' ', '\t']);
        let is_over =
            rest.is_empty() || rest.starts_with(['\n', '\r', ';']) || rest.starts_with("%%");
        if is_over { Ok(()) } else { Err(self.stray(rest)) }
    }

    /// Goes to the end of the line, or to a semicolon outside quotes.
    fn skip_statement(&mut self) {
        let mut is_quoted = false;
        let ends = |character| {
            is_quoted ^= character == '"';
            LINE_ENDS.contains(&character) || character == ';' && !is_quoted
        };
        self.rest = &self.rest[self.rest.find(ends).unwrap_or(self.rest.len())..];
    }

    /// Reads nodes that `&` separates.
    fn nodes(&mut self) -> Result<Vec<u32>> {
        let mut nodes = Vec::new();
        loop {
            nodes.extend(self.node()?);
            match self.rest.trim_start_matches([' ', '\t']).strip_prefix('&') {
                Some(rest) => self.rest = rest,
                None => return Ok(nodes),
            }
        }
    }

    /// Reads a node, or nothing where `e1@{ animate: true }` styles a link.
    fn node(&mut self) -> Result<Option<u32>> {
        let (id, after) = shapes::id(self.rest.trim_start());
        if id.is_empty() {
            return Err(self.stray(after));
        }
        let span = span_of(id, self.text);
        let unclosed = |sign| Located::new(span.clone(), ImportError::Unclosed(sign));
        let (label, rest) = shapes::shape(after).map_err(unclosed)?;
        self.rest = rest.strip_prefix(":::").map_or(rest, |class| shapes::id(class).1);
        let shape = &after[..after.len() - rest.len()];
        if shape.starts_with('@')
            && label.is_none()
            && (shape.contains("animat") || shape.contains("curve"))
        {
            return Ok(None);
        }
        let node = self.draft.node(id, span)?;
        if let Some(label) = label {
            self.draft.set_label(node, &shapes::shown(label));
        }
        Ok(Some(node as u32))
    }

    fn at(&self) -> usize {
        span_of(self.rest, self.text).start
    }

    fn stray(&self, rest: &str) -> Located<ImportError> {
        let line = rest.split(LINE_ENDS).next().unwrap_or(rest);
        Located::new(span_of(line, self.text), ImportError::StrayLine(Format::Mermaid))
    }
}
