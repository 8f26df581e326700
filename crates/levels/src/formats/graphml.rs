//! GraphML. Nested graphs are flattened, and ports are ignored.

use std::ops::Range;

use graphe_core::{Located, is_blank};
use xmlparser::{ElementEnd, StrSpan, Token, Tokenizer};

use super::draft::Draft;
use super::names::is_among;
use super::{ImportError, MAX_DEPTH, Names, Result, xml};
use crate::GameKind;
use crate::wording::short;

/// The attributes that mean something here, on any element.
const ATTRIBUTES: [&str; 8] =
    ["id", "source", "target", "directed", "edgedefault", "key", "attr.name", "for"];

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let mut reader = Reader {
        draft,
        open: Vec::new(),
        attributes: Default::default(),
        keys: Names::default(),
        meanings: Vec::new(),
        default_marks: String::new(),
        content: String::new(),
        is_declared: Vec::new(),
        has_graph: false,
        has_edge: false,
    };
    // A declaration must come first, but a pasted text often has blanks before it.
    let start = text.len() - text.trim_start_matches(is_blank).len();
    let mut at = start;
    for token in Tokenizer::from(&text[start..]) {
        let token = token.map_err(|_| Located::new(at..at, ImportError::Xml))?;
        let span = token.span();
        at = start + span.end();
        reader.take(token, start + span.start()..at)?;
    }
    reader.finish()
}

struct Element<'a> {
    name: &'a str,
    span: Range<usize>,
    /// The node that it describes, or else the graph.
    node: Option<usize>,
    /// Whether edges within it are directed, unless they say otherwise.
    directed: bool,
    /// The attribute of levels that its text gives, or nothing.
    meaning: &'static str,
}

struct Reader<'a, 'd> {
    draft: &'d mut Draft,
    open: Vec<Element<'a>>,
    /// The values of [`ATTRIBUTES`] in the tag being read.
    attributes: [Option<Located<String>>; ATTRIBUTES.len()],
    /// The keys that mean something to a level.
    keys: Names,
    meanings: Vec<&'static str>,
    default_marks: String,
    content: String,
    is_declared: Vec<bool>,
    has_graph: bool,
    has_edge: bool,
}

impl<'a> Reader<'a, '_> {
    fn take(&mut self, token: Token<'a>, span: Range<usize>) -> Result<()> {
        let is_wanted = self.open.last().is_some_and(|element| !element.meaning.is_empty());
        match token {
            Token::EntityDeclaration { .. } => return Err(Located::new(span, ImportError::Entity)),
            Token::ElementStart { local, .. } => self.start(local.as_str(), span)?,
            Token::Attribute { prefix, local, value, .. } if prefix.is_empty() => {
                if let Some(index) = ATTRIBUTES.iter().position(|&name| name == local.as_str()) {
                    self.attributes[index] = Some(Located::new(span.clone(), plain(value, span)?));
                }
            }
            Token::ElementEnd { end: ElementEnd::Open, .. } => self.enter()?,
            Token::ElementEnd { end: ElementEnd::Empty, .. } => {
                self.enter()?;
                self.leave()?;
            }
            Token::ElementEnd { end: ElementEnd::Close(_, name), .. } => match self.open.last() {
                Some(element) if element.name != name.as_str() => return Err(unclosed(element)),
                _ => self.leave()?,
            },
            Token::Text { text } if is_wanted => self.content.push_str(&plain(text, span)?),
            Token::Cdata { text, .. } if is_wanted => self.content.push_str(&text),
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, name: &'a str, span: Range<usize>) -> Result<()> {
        if self.open.len() > MAX_DEPTH {
            return Err(Located::new(span, ImportError::TooDeep(MAX_DEPTH)));
        }
        if self.open.is_empty() && !is_among(name, "graphml graph") {
            return Err(Located::new(span, ImportError::Expected("<graphml>")));
        }
        let (node, directed) =
            self.open.last().map_or((None, false), |parent| (parent.node, parent.directed));
        self.open.push(Element { name, span, node, directed, meaning: "" });
        self.attributes = Default::default();
        Ok(())
    }

    fn attribute(&self, name: &str) -> Option<&Located<String>> {
        self.attributes[ATTRIBUTES.iter().position(|&known| known == name)?].as_ref()
    }

    fn value(&self, name: &str) -> &str {
        self.attribute(name).map_or("", |value| &value.cause)
    }

    /// Acts on a start tag, now that its attributes are known.
    fn enter(&mut self) -> Result<()> {
        let Some(mut element) = self.open.pop() else { return Ok(()) };
        let parent = self.open.last().map_or("graphml", |parent| parent.name);
        match (parent, element.name) {
            ("graphml", "key") => self.key(),
            ("key", "default") if self.open.last().is_some_and(|key| key.meaning == "marks") => {
                element.meaning = "default";
            }
            ("graphml" | "node" | "edge", "graph") => self.graph(&mut element, parent)?,
            ("graph", "node") => element.node = Some(self.declare(&element)?),
            ("graph", "edge") => self.edge(&element)?,
            ("graph", "hyperedge") => {
                return Err(Located::new(element.span, ImportError::Hyperedge));
            }
            ("graph" | "node", "data") if parent == "node" || element.node.is_none() => {
                element.meaning = self.meaning("key");
            }
            // yEd keeps labels in its own elements.
            (_, "NodeLabel") if element.node.is_some() => element.meaning = "label",
            _ => {}
        }
        if element.name == "key" {
            element.meaning = self.meaning("id");
        }
        self.open.push(element);
        Ok(())
    }

    fn leave(&mut self) -> Result<()> {
        let gives_text = |element: &Element| !element.meaning.is_empty();
        let Some(Element { name, node, meaning, span, .. }) = self.open.pop().filter(gives_text)
        else {
            return Ok(());
        };
        let content = std::mem::take(&mut self.content);
        match (name, meaning) {
            ("key", _) => {}
            (_, "default") => self.default_marks = content,
            (_, "label") if content.trim().is_empty() => {}
            _ => self.draft.attribute(node, meaning, &content, span)?,
        }
        Ok(())
    }

    /// The meaning of the key that this attribute names.
    fn meaning(&self, attribute: &str) -> &'static str {
        self.keys.find(self.value(attribute)).map_or("", |key| self.meanings[key])
    }

    fn key(&mut self) {
        let name = self.attribute("attr.name").map_or(self.value("id"), |name| &name.cause);
        let name = if is_among(name, "name") { "label" } else { name };
        let meaning = ["label", "marks", "tokens", "root"].into_iter().find(|m| is_among(name, m));
        let id = self.value("id").to_owned();
        if let Some(meaning) = meaning
            && self.value("for") != "edge"
            && self.keys.add(&id).1
        {
            self.meanings.push(meaning);
        }
    }

    fn graph(&mut self, element: &mut Element, parent: &str) -> Result<()> {
        if self.attribute("edgedefault").is_some() {
            element.directed = self.value("edgedefault") == "directed";
        }
        if parent == "graphml" {
            if std::mem::replace(&mut self.has_graph, true) {
                return Err(Located::new(element.span.clone(), ImportError::SeveralGraphs));
            }
            self.draft.directed = Some(element.directed);
        }
        Ok(())
    }

    /// The node that an attribute names.
    fn node(&mut self, attribute: &'static str, element: &Element) -> Result<usize> {
        let missing = || Located::new(element.span.clone(), ImportError::Expected(attribute));
        let name = self.attribute(attribute).ok_or_else(missing)?.clone();
        let node = self.draft.node(&name.cause, name.span)?;
        self.is_declared.resize(self.draft.names.len(), false);
        Ok(node)
    }

    fn declare(&mut self, element: &Element) -> Result<usize> {
        let node = self.node("id", element)?;
        if std::mem::replace(&mut self.is_declared[node], true) {
            let cause = ImportError::SameNode(short(self.value("id")));
            return Err(Located::new(element.span.clone(), cause));
        }
        if !self.default_marks.is_empty() {
            let marks = super::draft::clipped(&self.default_marks);
            self.draft.attribute(Some(node), "marks", marks, element.span.clone())?;
        }
        Ok(node)
    }

    fn edge(&mut self, element: &Element) -> Result<()> {
        let own = self.attribute("directed").map(|value| is_among(&value.cause, "true 1"));
        let directed = Some(own.unwrap_or(element.directed));
        let is_mixed =
            std::mem::replace(&mut self.has_edge, true) && self.draft.directed != directed;
        if is_mixed && self.draft.options.game != Some(GameKind::Untangle) {
            return Err(Located::new(element.span.clone(), ImportError::MixedEdges));
        }
        self.draft.directed = directed;
        let (source, target) = (self.node("source", element)?, self.node("target", element)?);
        self.draft.edge(source, target, element.span.start)
    }

    fn finish(self) -> Result<()> {
        if let Some(element) = self.open.last() {
            return Err(unclosed(element));
        }
        self.is_declared.iter().position(|is_declared| !is_declared).map_or(Ok(()), |node| {
            let cause = ImportError::UnknownNode(short(self.draft.names.get(node)));
            Err(Located::new(self.draft.span(node), cause))
        })
    }
}

fn unclosed(element: &Element) -> Located<ImportError> {
    Located::new(element.span.clone(), ImportError::UnclosedElement(short(element.name)))
}

fn plain(text: StrSpan, span: Range<usize>) -> Result<String> {
    xml::unescape(&text).ok_or(Located::new(span, ImportError::Entity))
}
