//! Graphviz's DOT language.

mod lexer;

use std::ops::Range;

use graphe_core::Located;
use graphe_pebble::Marks;

use super::draft::{self, Draft};
use super::{ImportError, MAX_DEPTH, Names, Result, xml};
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
    };
    parser.header()?;
    while !parser.scopes.is_empty() {
        parser.statement()?;
    }
    parser.eat(";")?;
    match parser.next.kind {
        Kind::End => Ok(()),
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
struct Scope {
    opening: Range<usize>,
    /// Its number among the subgraphs that have a name.
    subgraph: Option<usize>,
    first_mention: usize,
    /// What `node [marks=…]` gives to new nodes.
    marks: Marks,
    /// The left side of the edge that leads to these braces.
    tails: Option<Side>,
}

struct Parser<'a, 'd> {
    lexer: Lexer<'a>,
    next: Token<'a>,
    draft: &'d mut Draft,
    scopes: Vec<Scope>,
    /// Each node named within a subgraph, each time.
    mentions: Vec<u32>,
    subgraphs: Names,
    /// The mentions in each named subgraph, which may be opened again, since it was last a side.
    members: Vec<(Vec<u32>, Vec<Range<usize>>)>,
}

impl<'a> Parser<'a, '_> {
    fn advance(&mut self) -> Result<Token<'a>> {
        Ok(std::mem::replace(&mut self.next, self.lexer.next()?))
    }

    fn eat(&mut self, words: &str) -> Result<bool> {
        Ok(self.next.is(words) && self.advance().map(|_| true)?)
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
        let directed = self.eat("digraph")?;
        if !directed {
            self.expect("graph")?;
        }
        self.draft.directed = Some(directed);
        self.open(None)
    }

    /// Reads a graph's or a subgraph's name, if it has one, and its opening brace.
    fn open(&mut self, tails: Option<Side>) -> Result<()> {
        let mut subgraph = None;
        if self.next.is_name() {
            let name = self.advance()?;
            subgraph = Some(self.subgraphs.add(&name.text).0);
            self.draft.allow_nodes(self.subgraphs.len() / 2, name.span)?;
            self.members.resize_with(self.subgraphs.len(), Default::default);
        }
        if self.scopes.len() > MAX_DEPTH {
            return Err(self.error(ImportError::TooDeep(MAX_DEPTH)));
        }
        let (opening, first_mention) = (self.next.span.clone(), self.mentions.len());
        self.scopes.push(Scope { opening, subgraph, first_mention, marks: self.marks(), tails });
        self.expect("{")
    }

    fn marks(&self) -> Marks {
        self.scopes.last().map(|scope| scope.marks).unwrap_or_default()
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
        } else if self.eat("graph")? {
            self.attributes(&mut Self::graph_attribute)
        } else if self.eat("node")? {
            self.attributes(&mut Self::default_attribute)
        } else if self.eat("edge")? {
            self.attributes(&mut |_, _, _| Ok(()))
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
            return self.graph_attribute(&name.text, value);
        }
        let side = self.nodes(name)?;
        if self.next.is("-- ->") {
            return self.edges(side);
        }
        // Only the last of each counts, and a list of nodes may be long.
        let (mut label, mut marks) = (None, None);
        self.attributes(&mut |_, key, value| {
            match key {
                "label" => label = Some(value),
                "marks" => marks = Some(draft::marks(&value.text, value.span)?),
                _ => {}
            }
            Ok(())
        })?;
        let copied = label.as_ref().map_or(0, |label| label.text.len().min(draft::LONGEST_LABEL));
        self.draft.spend((side.nodes.len() - 1).saturating_mul(copied / 8), side.at)?;
        for node in side.nodes.into_iter().map(|node| node as usize) {
            if let Some(label) = &label {
                let text = label_text(label, self.draft.names.get(node));
                self.draft.attribute(Some(node), "label", &text, label.span.clone())?;
            }
            marks.inspect(|&marks| self.draft.set_marks(node, marks));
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
                self.draft.set_marks(node, self.marks());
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
        while self.next.is("-- ->") {
            self.expect(if self.draft.directed == Some(true) { "->" } else { "--" })?;
            if self.eat("subgraph")? || self.next.is("{") {
                return self.open(Some(tails));
            }
            let name = self.name()?;
            let heads = self.nodes(name)?;
            self.join(&tails, &heads)?;
            tails = heads;
        }
        self.attributes(&mut |_, _, _| Ok(()))
    }

    fn join(&mut self, tails: &Side, heads: &Side) -> Result<()> {
        self.draft.allow_edges(tails.nodes.len().saturating_mul(heads.nodes.len()), tails.at)?;
        for &tail in &tails.nodes {
            for &head in &heads.nodes {
                self.draft.edge(tail as usize, head as usize, tails.at)?;
            }
        }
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
            return self.attributes(&mut |_, _, _| Ok(()));
        }
        let mut keys: Vec<u64> = nodes.iter().map(|&node| node.into()).collect();
        self.draft.spend(keys.len(), scope.opening.start)?;
        for range in pending.drain(..) {
            self.draft.spend(range.len(), scope.opening.start)?;
            keys.extend(self.mentions[range].iter().map(|&node| u64::from(node)));
        }
        keys.sort_unstable();
        keys.dedup();
        *nodes = keys.into_iter().map(|node| node as u32).collect();
        let side = Side { nodes: nodes.clone(), at: scope.opening.start };
        if let Some(tails) = scope.tails {
            self.join(&tails, &side)?;
        }
        self.edges(side)
    }

    fn attributes(
        &mut self,
        take: &mut dyn FnMut(&mut Self, &str, Token<'a>) -> Result<()>,
    ) -> Result<()> {
        while self.eat("[")? {
            while !self.eat("]")? {
                if !self.next.is_name() {
                    return Err(self.error(ImportError::Expected("]")));
                }
                let key = self.advance()?;
                if self.eat("=")? {
                    let value = self.name()?;
                    take(self, &key.text, value)?;
                }
                self.eat(", ;")?;
            }
        }
        Ok(())
    }

    fn graph_attribute(&mut self, key: &str, value: Token<'a>) -> Result<()> {
        match key {
            _ if self.scopes.len() > 1 => Ok(()),
            "label" => self.draft.attribute(None, key, &label_text(&value, ""), value.span),
            _ => self.draft.attribute(None, key, &value.text, value.span),
        }
    }

    fn default_attribute(&mut self, key: &str, value: Token<'a>) -> Result<()> {
        if let ("marks", Some(scope)) = (key, self.scopes.last_mut()) {
            scope.marks = draft::marks(&value.text, value.span)?;
        }
        Ok(())
    }
}

/// What a label shows, for the node of this name.
fn label_text(label: &Token, name: &str) -> String {
    let (mut text, mut is_in_tag) = (String::new(), false);
    let mut characters = label.text.chars().take(4 * draft::LONGEST_LABEL);
    while let Some(character) = characters.next() {
        match (label.kind, character) {
            (Kind::Html, '<' | '>') => is_in_tag = character == '<',
            _ if is_in_tag => {}
            (Kind::Quoted, '\\') => match characters.next() {
                Some('N') => text.push_str(draft::clipped(name)),
                Some('n' | 'l' | 'r') => text.push('\n'),
                escaped => text.extend(escaped),
            },
            _ => text.push(character),
        }
    }
    xml::unescape(&text).unwrap_or(text)
}
