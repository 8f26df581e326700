//! Mermaid's flowcharts. Subgraphs are flattened, and styles are ignored.

mod chart;
mod links;
mod shapes;

use foldhash::HashSet;
use graphe_core::Located;

use super::draft::Draft;
use super::error::{ImportError, Result};
use super::format::Format;
use super::items::{is_torn, outermost};
use super::text::{LINE_ENDS, lines, span_of};
use super::warning::ImportWarning;
use chart::{Chart, after_comments};
use links::Look;

pub fn is_one(text: &str) -> bool {
    Chart::all(text).next().is_some()
}

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let mut charts = Chart::all(text);
    let chart = charts.next().ok_or(Located::new(0..0, ImportError::Expected("flowchart")))?;
    draft.set_title(chart.title.unwrap_or_default().trim().trim_matches(['"', '\'']));
    let (link_ids, subgraphs) = (HashSet::default(), HashSet::default());
    let mut parser =
        Parser { text, rest: chart.body, draft, link_ids, subgraphs, styled: Vec::new() };
    while parser.next_statement() {
        parser.statement()?;
    }
    parser.finish()?;
    if let Some(other) = charts.next() {
        let first_line = lines(other.body).next().unwrap_or(other.body);
        draft.warn(span_of(first_line, text), ImportWarning::OtherChart);
    }
    draft.direct_as_drawn();
    Ok(())
}

struct Parser<'a, 'd> {
    text: &'a str,
    rest: &'a str,
    draft: &'d mut Draft,
    link_ids: HashSet<&'a str>,
    subgraphs: HashSet<&'a str>,
    /// The ids that `style` statements name.
    styled: Vec<&'a str>,
}

impl<'a> Parser<'a, '_> {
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
        let argument = after.trim_start_matches([' ', '\t']);
        // People call a node `class` or `end`, although Mermaid does not let them.
        let is_node =
            argument.starts_with(['-', '=', '&', '~']) || after.starts_with(['[', '(', '{', '@']);
        match word.split(':').next().unwrap_or(word) {
            "accDescr" if argument.starts_with('{') => {
                let unclosed = Located::new(span_of(word, self.text), ImportError::Unclosed("}"));
                self.rest = argument.split_once('}').ok_or(unclosed)?.1;
            }
            "accTitle" | "accDescr" => {
                self.rest = self.rest.trim_start_matches(|sign| !LINE_ENDS.contains(&sign));
            }
            _ if is_node => self.chain()?,
            "end" => self.rest = after,
            "subgraph" => {
                self.subgraphs.insert(shapes::id(argument).0);
                self.skip_statement()?;
            }
            "style" => {
                self.styled.push(shapes::id(argument).0);
                self.skip_style()?;
            }
            "classDef" | "linkStyle" => self.skip_style()?,
            "class" | "click" | "direction"
                if argument.starts_with(|sign| !"\r\n;".contains(sign)) =>
            {
                self.skip_statement()?
            }
            _ => self.chain()?,
        }
        Ok(())
    }

    /// Reads nodes, and the links between them.
    fn chain(&mut self) -> Result<()> {
        let at = span_of(self.rest, self.text).start;
        let mut tails = self.nodes()?;
        while let Some(link) = links::link(self.rest.trim_start()) {
            self.rest = link.rest;
            self.link_ids.extend(link.id);
            let heads = self.nodes()?;
            if link.look != Look::Invisible {
                self.draft.note_drawn(link.look == Look::Arrow, at);
                self.draft.join(&tails, &heads, at)?;
            }
            tails = heads;
        }
        let rest = self.rest.trim_start_matches([' ', '\t']);
        let is_over =
            rest.is_empty() || rest.starts_with(['\n', '\r', ';']) || rest.starts_with("%%");
        if is_over { Ok(()) } else { Err(self.stray(rest)) }
    }

    /// Goes to a line's end or a semicolon that is neither in quotes nor in brackets.
    fn skip_statement(&mut self) -> Result<()> {
        let (statement, mut is_over) = (self.rest, false);
        let mut end = statement.len();
        for (at, sign) in outermost(statement) {
            let rest = &statement[at..];
            if LINE_ENDS.contains(&sign) || sign == ';' || rest.starts_with("%%") {
                (end, is_over) = (at, true);
                break;
            } else if ["-->", "---", "==>", "===", "-.-"].iter().any(|link| rest.starts_with(link))
            {
                return Err(self.stray(statement));
            }
        }
        if !is_over && is_torn(statement) {
            return Err(self.stray(statement));
        }
        self.rest = &statement[end..];
        Ok(())
    }

    /// Skips a statement of styles, which may go on after a semicolon: `fill:#f9f;stroke:#333`.
    fn skip_style(&mut self) -> Result<()> {
        loop {
            self.skip_statement()?;
            let Some(next) = self.rest.strip_prefix(';') else { return Ok(()) };
            let value = next.trim_start_matches(|sign: char| {
                sign.is_ascii_alphabetic() || " -,".contains(sign)
            });
            if !value.starts_with(':')
                || value.starts_with(":::")
                || next.trim_start().starts_with("acc")
                || next[..next.len() - value.len()].trim().contains(' ')
            {
                return Ok(());
            }
            self.rest = next;
        }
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
        if after.starts_with('@') && (self.link_ids.contains(id) || self.subgraphs.contains(id)) {
            return Ok(None);
        }
        let node = self.draft.node(id, span)?;
        if let Some(label) = label {
            self.draft.set_label(node, &shapes::shown(label));
        }
        Ok(Some(node as u32))
    }

    /// Mermaid draws a node that only a style names, and a link to a subgraph.
    fn finish(self) -> Result<()> {
        let Self { text, draft, link_ids, subgraphs, styled, .. } = self;
        if let Some(node) = draft.names.iter().position(|name| subgraphs.contains(&**name)) {
            draft.warn(draft.span(node), ImportWarning::Subgraph(draft.name(node)));
        }
        for id in styled {
            let is_other = id.is_empty() || link_ids.contains(id) || subgraphs.contains(id);
            if !is_other && draft.find(id).is_none() {
                let node = draft.node(id, span_of(id, text))?;
                draft.warn_once(span_of(id, text), ImportWarning::LoneNode(draft.name(node)));
            }
        }
        Ok(())
    }

    fn stray(&self, rest: &str) -> Located<ImportError> {
        let line = rest.split(LINE_ENDS).next().unwrap_or(rest);
        Located::new(span_of(line, self.text), ImportError::StrayLine(Format::Mermaid))
    }
}
