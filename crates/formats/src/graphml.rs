//! GraphML. Nested graphs are flattened, and ports are ignored.
//!
//! It is read as a stream: a tree of the largest file allowed would not fit in a gigabyte.

use std::borrow::Cow;
use std::ops::Range;

use foldhash::HashMap;
use graphe_core::{Located, is_blank};
use graphe_levels::GameKind;
use graphe_levels::wording::short;
use graphe_pebble::Marks;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::draft::{Draft, MAX_DEPTH};
use super::error::{ImportError, Result};
use super::foreign;
use super::format::Format;
use super::markup::html_text;
use super::text::{is_among, span_of};

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let mut reader = Reader {
        text,
        draft,
        open: Vec::new(),
        keys: HashMap::default(),
        default_marks: Marks::default(),
        content: String::new(),
        nodes: Vec::new(),
        has_graph: false,
        is_directed_by_default: false,
        edges_are_directed: None,
    };
    let start = text.len() - text.trim_start_matches(is_blank).len();
    let mut events = quick_xml::Reader::from_str(&text[start..]);
    // End tags are checked here, to point at the element that is left open.
    let config = events.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    config.allow_dangling_amp = true;
    loop {
        let at = text.floor_char_boundary(start + events.buffer_position() as usize);
        match events.read_event().map_err(|_| Located::new(at..at, ImportError::Xml))? {
            Event::Eof => return reader.finish(),
            event => reader.take(event, at)?,
        }
    }
}

/// What a key's data is to a level.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Label,
    /// A label, where there is no other.
    Name,
    Title,
    Marks,
    Tokens,
    Root,
}

/// A start tag.
struct Tag<'a> {
    name: &'a str,
    span: Range<usize>,
    /// The name and the raw value of each attribute that means something here.
    attributes: Vec<(&'a str, &'a str)>,
}

struct Element<'a> {
    name: &'a str,
    span: Range<usize>,
    /// The node that it describes, or else the graph.
    node: Option<usize>,
    /// Whether edges within it are directed, unless they say otherwise.
    directed: bool,
    /// What its text gives, or for a key what its data will give.
    meaning: Option<Meaning>,
    /// Whether it is an edge that yEd draws without arrows.
    is_plain_line: bool,
}

#[derive(Clone, Default)]
struct NodeState {
    is_declared: bool,
    has_label: bool,
}

struct Reader<'a, 'd> {
    text: &'a str,
    draft: &'d mut Draft,
    open: Vec<Element<'a>>,
    /// The keys that mean something to a level.
    keys: HashMap<String, Meaning>,
    default_marks: Marks,
    /// The text so far of the element that has a meaning.
    content: String,
    nodes: Vec<NodeState>,
    has_graph: bool,
    is_directed_by_default: bool,
    edges_are_directed: Option<bool>,
}

impl<'a> Reader<'a, '_> {
    fn take(&mut self, event: Event<'a>, at: usize) -> Result<()> {
        let is_wanted = self.open.last().is_some_and(|element| element.meaning.is_some());
        match event {
            Event::Start(start) => self.enter(&self.tag(&start, at)?)?,
            Event::Empty(start) => {
                self.enter(&self.tag(&start, at)?)?;
                self.leave();
            }
            Event::End(end) => match self.open.last() {
                Some(element) if element.name != end.local_name().into_inner() => {
                    return Err(unclosed(element));
                }
                _ => self.leave(),
            },
            Event::Text(text) if is_wanted => self.content.push_str(&text),
            Event::CData(text) if is_wanted => self.content.push_str(&text),
            Event::GeneralRef(name) if is_wanted => {
                let reference = &self.text[at..at + name.len() + 2];
                self.content.push_str(&self.unescaped(reference)?);
            }
            Event::DocType(doctype) => {
                let uncommented = doctype.split("-->").filter_map(|part| part.split("<!--").next());
                let mut declarations = uncommented.flat_map(|part| part.split_inclusive('>'));
                if let Some(entity) = declarations.find_map(|it| Some(&it[it.find("<!ENTITY")?..]))
                {
                    return Err(Located::new(span_of(entity, self.text), ImportError::Entity));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn tag(&self, start: &BytesStart, at: usize) -> Result<Tag<'a>> {
        // The same text, borrowed from the file so that its parts know their places.
        let own = |part: &str| &self.text[span_of(part, self.text)];
        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|_| Located::new(at..at, ImportError::Xml))?;
            let key = attribute.key.into_inner();
            if let "id" | "source" | "target" | "directed" | "edgedefault" | "key" | "for"
            | "attr.name" = key
            {
                attributes.retain(|(earlier, _)| *earlier != key);
                attributes.push((own(key), own(&attribute.value)));
            }
        }
        let name = own(start.local_name().into_inner());
        Ok(Tag { name, span: at..span_of(name, self.text).end, attributes })
    }

    fn unescaped(&self, raw: &'a str) -> Result<Cow<'a, str>> {
        // XML forbids a null, but programs write one, and a label drops it anyway.
        let without_nulls = |_| {
            unescape(&raw.replace("&#0;", " ").replace("&#x0;", " "))
                .map(|it| it.into_owned().into())
        };
        let text = unescape(raw).or_else(without_nulls);
        text.map_err(|_| Located::new(span_of(raw, self.text), ImportError::Entity))
    }

    fn enter(&mut self, tag: &Tag<'a>) -> Result<()> {
        let fail = |cause| Err(Located::new(tag.span.clone(), cause));
        if self.open.len() > MAX_DEPTH {
            return fail(ImportError::TooDeep(MAX_DEPTH));
        }
        if self.open.is_empty() && !is_among(tag.name, "graphml graph") {
            let foreign = foreign::name_of_xml(tag.name).map(ImportError::Foreign);
            return fail(foreign.unwrap_or(ImportError::Expected("<graphml>")));
        }
        let parent = self.open.last();
        let mut element = Element {
            name: tag.name,
            span: tag.span.clone(),
            node: parent.and_then(|parent| parent.node),
            directed: parent.is_some_and(|parent| parent.directed),
            meaning: None,
            is_plain_line: false,
        };
        let is_key_of_marks = parent.is_some_and(|key| key.meaning == Some(Meaning::Marks));
        match (parent.map_or("graphml", |parent| parent.name), tag.name) {
            ("graphml", "key") => element.meaning = self.key(tag),
            ("key", "default") if is_key_of_marks => element.meaning = Some(Meaning::Marks),
            (parent @ ("graphml" | "node" | "edge"), "graph") => {
                element.directed =
                    tag.get("edgedefault").map_or(element.directed, |it| is_among(it, "directed"));
                if parent == "graphml" && std::mem::replace(&mut self.has_graph, true) {
                    return fail(ImportError::SeveralGraphs);
                } else if parent == "graphml" {
                    self.is_directed_by_default = element.directed;
                }
            }
            ("graph", "node") => element.node = Some(self.declare(tag)?),
            ("graph", "edge") => element.directed = self.edge(tag, element.directed)?,
            ("graph", "hyperedge") => return fail(ImportError::Hyperedge),
            (parent @ ("graph" | "node"), "data") if parent == "node" || element.node.is_none() => {
                element.meaning = tag.get("key").and_then(|key| self.keys.get(key)).copied();
            }
            ("graph", "data" | "desc" | "key" | "locator") => {}
            // Nodes or edges would be lost without a word.
            ("graph", _) | ("graphml" | "node" | "edge", "node" | "edge" | "hyperedge") => {
                return fail(ImportError::StrayLine(Format::GraphMl));
            }
            // yEd keeps labels and arrows in its own elements.
            (_, "NodeLabel") if element.node.is_some() => element.meaning = Some(Meaning::Label),
            (_, "Arrows") => {
                let is_plain = ["source", "target"].iter().all(|end| tag.get(end) == Some("none"));
                if let Some(edge) = self.open.iter_mut().rfind(|open| open.name == "edge") {
                    edge.is_plain_line = is_plain;
                }
            }
            _ => {}
        }
        self.open.push(element);
        Ok(())
    }

    fn leave(&mut self) {
        let Some(element) = self.open.pop() else { return };
        if element.name == "edge" && element.directed {
            self.draft.note_drawn(!element.is_plain_line, element.span.start);
        }
        let Some(meaning) = element.meaning else { return };
        let content = std::mem::take(&mut self.content);
        let content = content.trim();
        match (element.name, element.node, meaning) {
            ("key", ..) => {}
            ("default", ..) => self.default_marks = self.draft.read_marks(content, element.span),
            (_, Some(node), Meaning::Marks) => {
                self.draft.nodes[node].marks = self.draft.read_marks(content, element.span);
            }
            _ if content.is_empty() => {}
            (_, Some(node), Meaning::Label | Meaning::Name) if !self.nodes[node].has_label => {
                self.nodes[node].has_label = meaning == Meaning::Label;
                let is_html = element.name == "NodeLabel" && content.starts_with("<html");
                self.draft
                    .set_label(node, &if is_html { html_text(content) } else { content.into() });
            }
            (_, None, Meaning::Label | Meaning::Name | Meaning::Title) => {
                self.draft.set_title(content)
            }
            (_, None, Meaning::Tokens) => self.draft.set_tokens(content, element.span),
            (_, None, Meaning::Root) => self.draft.root = Some(content.to_owned()),
            _ => {}
        }
    }

    fn key(&mut self, tag: &Tag) -> Option<Meaning> {
        let id = tag.get("id").filter(|_| tag.get("for") != Some("edge"))?;
        let meaning = match tag.get("attr.name").unwrap_or(id).to_ascii_lowercase().as_str() {
            "label" => Meaning::Label,
            "name" => Meaning::Name,
            "title" => Meaning::Title,
            "marks" => Meaning::Marks,
            "tokens" => Meaning::Tokens,
            "root" => Meaning::Root,
            _ => return None,
        };
        Some(*self.keys.entry(id.to_owned()).or_insert(meaning))
    }

    /// The node that an attribute names.
    fn node(&mut self, tag: &Tag<'a>, attribute: &'static str) -> Result<usize> {
        let missing = || Located::new(tag.span.clone(), ImportError::Expected(attribute));
        let &(key, raw) = tag.attributes.iter().find(|it| it.0 == attribute).ok_or_else(missing)?;
        let span = span_of(key, self.text).start..span_of(raw, self.text).end + 1;
        let node = self.draft.node(&self.unescaped(raw)?, span)?;
        self.nodes.resize(self.draft.names.len(), NodeState::default());
        Ok(node)
    }

    fn declare(&mut self, tag: &Tag<'a>) -> Result<usize> {
        let node = self.node(tag, "id")?;
        if std::mem::replace(&mut self.nodes[node].is_declared, true) {
            return Err(Located::new(
                tag.span.clone(),
                ImportError::SameNode(self.draft.name(node)),
            ));
        }
        self.draft.nodes[node].marks = self.default_marks;
        Ok(node)
    }

    /// Adds an edge, and says whether it is directed.
    fn edge(&mut self, tag: &Tag<'a>, by_default: bool) -> Result<bool> {
        let directed = tag.get("directed").map_or(by_default, |value| is_among(value, "true 1"));
        let is_mixed = self.edges_are_directed.replace(directed) == Some(!directed);
        if is_mixed && self.draft.options.game != Some(GameKind::Untangle) {
            return Err(Located::new(tag.span.clone(), ImportError::MixedEdges));
        }
        let (source, target) = (self.node(tag, "source")?, self.node(tag, "target")?);
        self.draft.edge(source, target, tag.span.start)?;
        Ok(directed)
    }

    fn finish(self) -> Result<()> {
        if let Some(element) = self.open.last() {
            return Err(unclosed(element));
        }
        if let Some(node) = self.nodes.iter().position(|node| !node.is_declared) {
            let cause = ImportError::UnknownNode(self.draft.name(node));
            return Err(Located::new(self.draft.span(node), cause));
        }
        self.draft.directed = Some(self.edges_are_directed.unwrap_or(self.is_directed_by_default));
        self.draft.direct_as_drawn();
        Ok(())
    }
}

impl<'a> Tag<'a> {
    fn get(&self, attribute: &str) -> Option<&'a str> {
        self.attributes.iter().find(|(name, _)| *name == attribute).map(|(_, value)| *value)
    }
}

fn unclosed(element: &Element) -> Located<ImportError> {
    Located::new(element.span.clone(), ImportError::UnclosedElement(short(element.name)))
}
