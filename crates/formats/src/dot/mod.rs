//! Graphviz's DOT language.

mod attributes;
mod label;
mod lexer;

use std::borrow::Cow;
use std::ops::Range;

use graphe_core::Located;

use super::draft::{Draft, MAX_DEPTH};
use super::error::{ImportError, Result};
use super::names::Names;
use super::warning::ImportWarning;
use attributes::{EdgeStyle, GraphStyle, NodeStyle};
use label::Owner;
use lexer::{Kind, Lexer, Token};

/// Whether `text` opens as a graph does. A title such as “Graph 1” has no brace.
pub fn is_one(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    let mut tokens =
        std::iter::from_fn(|| lexer.next().ok()).skip_while(|token| token.is("strict"));
    tokens.next().is_some_and(|first| {
        first.is("digraph") && !text.contains(['\n', '\r'])
            || first.is("graph digraph") && tokens.take(6).any(|token| token.is("{"))
    })
}

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let mut lexer = Lexer::new(text);
    let mut parser = Parser {
        next: lexer.next()?,
        lexer,
        draft,
        scopes: Vec::new(),
        mentions: Vec::new(),
        subgraphs: Names::default(),
        members: Vec::new(),
        is_digraph: false,
        graph_name: Cow::default(),
        graph_style: GraphStyle::default(),
        node_styles: Vec::new(),
        nodes_before_edges: None,
    };
    parser.header()?;
    while !parser.scopes.is_empty() {
        parser.statement()?;
    }
    parser.eat(";")?;
    match parser.next.kind {
        Kind::End => parser.apply_styles(),
        _ if parser.next.is("strict graph digraph") => {
            Err(parser.error(ImportError::SeveralGraphs))
        }
        _ => Err(parser.error(ImportError::Unexpected)),
    }
}

/// One side of an edge: some nodes, and where they are written.
struct Side {
    nodes: Vec<u32>,
    at: usize,
}

/// The inside of a pair of braces.
struct Scope<'a> {
    opening: Range<usize>,
    /// Its number among the subgraphs that have a name.
    subgraph: Option<usize>,
    first_mention: usize,
    /// What `node […]` gives to new nodes.
    node_style: NodeStyle<'a>,
    /// What `edge […]` gives to new edges.
    edge_style: EdgeStyle,
    /// The left side of the edge that leads to these braces.
    tails: Option<Side>,
}

struct Parser<'a, 'd> {
    lexer: Lexer<'a>,
    next: Token<'a>,
    draft: &'d mut Draft,
    scopes: Vec<Scope<'a>>,
    /// Each node named within a subgraph, each time.
    mentions: Vec<u32>,
    subgraphs: Names,
    /// The mentions in each named subgraph, which may be opened again, since it was last a side.
    members: Vec<(Vec<u32>, Vec<Range<usize>>)>,
    is_digraph: bool,
    graph_name: Cow<'a, str>,
    graph_style: GraphStyle<'a>,
    /// A label can only be read once its node's shape is known, which may be given later.
    node_styles: Vec<NodeStyle<'a>>,
    /// How many nodes there were when the first edge began.
    nodes_before_edges: Option<usize>,
}

impl<'a> Parser<'a, '_> {
    fn advance(&mut self) -> Result<Token<'a>> {
        Ok(std::mem::replace(&mut self.next, self.lexer.next()?))
    }

    fn eat(&mut self, words: &str) -> Result<bool> {
        Ok(self.next.is(words) && self.advance().map(|_| true)?)
    }

    /// Passes `keyword`, which must then have a list of attributes.
    fn eat_before_attributes(&mut self, keyword: &str) -> Result<bool> {
        let is_there = self.eat(keyword)?;
        if is_there && !self.next.is("[") {
            return Err(self.error(ImportError::Expected("[")));
        }
        Ok(is_there)
    }

    fn expect(&mut self, sign: &'static str) -> Result<()> {
        if self.eat(sign)? { Ok(()) } else { Err(self.error(ImportError::Expected(sign))) }
    }

    fn name(&mut self) -> Result<Token<'a>> {
        if self.next.is_name() {
            self.advance()
        } else {
            Err(self.error(ImportError::ExpectedName))
        }
    }

    fn error(&self, cause: ImportError) -> Located<ImportError> {
        Located::new(self.next.span.clone(), cause)
    }

    fn header(&mut self) -> Result<()> {
        self.eat("strict")?;
        self.is_digraph = self.eat("digraph")?;
        if !self.is_digraph {
            self.expect("graph")?;
            self.draft.directed = Some(false);
        }
        if self.next.is_name() {
            self.graph_name = self.next.text.clone();
        }
        self.open(None)
    }

    /// Reads a graph's or a subgraph's name, if it has one, and its opening brace.
    fn open(&mut self, tails: Option<Side>) -> Result<()> {
        let mut subgraph = None;
        if self.next.is_name() {
            let name = self.advance()?;
            subgraph = Some(self.subgraphs.insert_full(name.text.into()).0);
            self.draft.allow_nodes(self.subgraphs.len() / 2, name.span)?;
            self.members.resize_with(self.subgraphs.len(), Default::default);
        }
        if self.scopes.len() > MAX_DEPTH {
            return Err(self.error(ImportError::TooDeep(MAX_DEPTH)));
        }
        let (opening, first_mention) = (self.next.span.clone(), self.mentions.len());
        let (node_style, edge_style) = self.default_styles();
        self.scopes.push(Scope { opening, subgraph, first_mention, node_style, edge_style, tails });
        self.expect("{")
    }

    fn default_styles(&self) -> (NodeStyle<'a>, EdgeStyle) {
        self.scopes.last().map(|it| (it.node_style.clone(), it.edge_style)).unwrap_or_default()
    }

    /// Reads a statement, or as much of it as comes before a brace.
    fn statement(&mut self) -> Result<()> {
        if self.eat(";")? {
            Ok(())
        } else if self.next.kind == Kind::End {
            let opening = self.scopes.pop().map(|scope| scope.opening).unwrap_or_default();
            Err(Located::new(opening, ImportError::Unclosed("}")))
        } else if self.eat("}")? {
            self.close()
        } else if self.eat_before_attributes("graph")? {
            self.attributes(Self::graph_attribute)
        } else if self.eat_before_attributes("node")? {
            self.attributes(|parser, key, value| {
                // One label for every node would hide their names.
                if let Some(scope) = parser.scopes.last_mut().filter(|_| key != "label") {
                    scope.node_style.set(key, value, parser.draft);
                }
            })
        } else if self.eat_before_attributes("edge")? {
            self.attributes(|parser, key, value| {
                if let Some(scope) = parser.scopes.last_mut() {
                    scope.edge_style.set(key, &value.text);
                }
            })
        } else if self.eat("subgraph")? || self.next.is("{") {
            self.open(None)
        } else {
            self.named_statement()
        }
    }

    fn named_statement(&mut self) -> Result<()> {
        let name = self.name()?;
        if self.eat("=")? {
            let value = self.name()?;
            self.graph_attribute(&name.text, value);
            return Ok(());
        }
        let side = self.nodes(name)?;
        if self.next.is("-- ->") {
            return self.edges(side);
        }
        let mut style = NodeStyle::default();
        self.attributes(|parser, key, value| style.set(key, value, parser.draft))?;
        // A list of nodes may be long, and each will read the label.
        let length = style.label.as_ref().map_or(0, |label| label.text.len());
        self.draft.spend((side.nodes.len() - 1).saturating_mul(length / 8), side.at)?;
        for node in side.nodes {
            self.node_styles[node as usize].update(&style);
        }
        Ok(())
    }

    /// Reads nodes that commas separate, from the first one's name. Ports only matter to drawing.
    fn nodes(&mut self, mut name: Token<'a>) -> Result<Side> {
        let mut side = Side { nodes: Vec::new(), at: name.span.start };
        loop {
            let known = self.draft.names.len();
            let node = self.draft.node(&name.text, name.span)?;
            if node == known {
                self.node_styles.push(self.default_styles().0);
            }
            side.nodes.push(node as u32);
            if self.scopes.len() > 1 {
                self.mentions.push(node as u32);
            }
            while self.eat(":")? {
                self.name()?;
            }
            if !self.eat(",")? {
                return Ok(side);
            }
            name = self.name()?;
        }
    }

    /// Reads the rest of a chain of edges, or as much of it as comes before a brace.
    fn edges(&mut self, mut tails: Side) -> Result<()> {
        self.nodes_before_edges.get_or_insert(self.draft.names.len());
        while self.next.is("-- ->") {
            self.expect(if self.is_digraph { "->" } else { "--" })?;
            if self.eat("subgraph")? || self.next.is("{") {
                return self.open(Some(tails));
            }
            let name = self.name()?;
            let heads = self.nodes(name)?;
            self.draft.join(&tails.nodes, &heads.nodes, tails.at)?;
            tails = heads;
        }
        let mut style = self.default_styles().1;
        self.attributes(|_, key, value| style.set(key, &value.text))?;
        if style.is_invisible {
            self.draft.warn_once(tails.at..tails.at, ImportWarning::InvisibleEdge);
        }
        self.draft.note_drawn(style.has_arrow(), tails.at);
        Ok(())
    }

    /// Ends a scope, which may be a side of an edge.
    fn close(&mut self) -> Result<()> {
        let Some(scope) = self.scopes.pop().filter(|_| !self.scopes.is_empty()) else {
            return Ok(());
        };
        let mut unnamed = Default::default();
        let (nodes, pending) =
            scope.subgraph.map_or(&mut unnamed, |named| &mut self.members[named]);
        pending.push(scope.first_mention..self.mentions.len());
        if scope.tails.is_none() && !self.next.is("-- ->") {
            return self.attributes(|_, _, _| {});
        }
        self.draft.spend(nodes.len(), scope.opening.start)?;
        for range in pending.drain(..) {
            self.draft.spend(range.len(), scope.opening.start)?;
            nodes.extend(&self.mentions[range]);
        }
        nodes.sort_unstable();
        nodes.dedup();
        let side = Side { nodes: nodes.clone(), at: scope.opening.start };
        if let Some(tails) = scope.tails {
            self.draft.join(&tails.nodes, &side.nodes, tails.at)?;
        }
        self.edges(side)
    }

    fn attributes(&mut self, mut take: impl FnMut(&mut Self, &str, Token<'a>)) -> Result<()> {
        while self.eat("[")? {
            while !self.eat("]")? {
                if !self.next.is_name() {
                    return Err(self.error(ImportError::Expected("]")));
                }
                let key = self.advance()?;
                self.expect("=")?;
                let value = self.name()?;
                take(self, &key.text, value);
                self.eat(", ;")?;
            }
        }
        Ok(())
    }

    fn graph_attribute(&mut self, key: &str, value: Token<'a>) {
        if self.scopes.len() == 1 {
            self.graph_style.set(key, value, self.draft);
        }
    }

    /// Gives the draft its labels, marks, title, direction and root.
    fn apply_styles(self) -> Result<()> {
        let (draft, graph) = (self.draft, &*self.graph_name);
        for (node, style) in self.node_styles.into_iter().enumerate() {
            draft.nodes[node].marks = style.marks.unwrap_or_default();
            if let Some(label) = style.label {
                let is_record = style.is_record == Some(true);
                let text =
                    label::text(&label, &Owner { node: &draft.names[node], graph, is_record });
                draft.set_label(node, &text);
            }
        }
        if let Some(label) = &self.graph_style.label {
            draft.set_title(&label::text(label, &Owner { node: "", graph, is_record: false }));
        }
        if self.is_digraph {
            draft.directed = Some(true);
            draft.direct_as_drawn();
        }
        let declares_nodes_first = self.nodes_before_edges.is_none_or(|n| n == draft.names.len());
        draft.root = self.graph_style.level_root(draft, declares_nodes_first);
        Ok(())
    }
}
