//! A graph as a file gives it, on its way to being a level. Every reader fills one.

use std::ops::Range;

use graphe_core::{Limits, Located};
use graphe_levels::wording::short;
use graphe_levels::{GameKind, clean_label};
use graphe_pebble::Marks;

use super::error::{ImportError, Result};
use super::names::{self, Names, composed};
use super::options::ImportOptions;
use super::warning::ImportWarning;

/// How deep subgraphs and elements may be nested.
pub const MAX_DEPTH: usize = 64;

/// How many edges a file may have. Some formats spend a bit or less on each.
pub fn edge_limit(limits: Limits) -> usize {
    limits.input_bytes / 8
}

/// Nodes are known here by their order of appearance.
pub struct Draft {
    pub options: ImportOptions,
    limits: Limits,
    /// Whether the edges have a direction. `None` where the format does not say.
    pub directed: Option<bool>,
    /// Whether the format may give an edge from both of its ends, so that a repeat is no slip.
    pub expects_repeats: bool,
    /// Where the first edge without an arrow stands, and the first with one.
    first_drawn: [Option<usize>; 2],
    pub names: Names,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// Work that made no edge, and counts against the same limit.
    spent: usize,
    pub tokens: Option<usize>,
    pub title: String,
    /// The name of the root, if the file chooses one.
    pub root: Option<String>,
    pub warnings: Vec<Located<ImportWarning>>,
}

pub struct Node {
    /// Where it is first named.
    pub span: Range<usize>,
    /// What the file shows in place of its name, or nothing.
    pub label: String,
    pub marks: Marks,
}

pub struct Edge {
    pub ends: [u32; 2],
    at: u32,
}

impl Edge {
    pub fn span(&self) -> Range<usize> {
        self.at as usize..self.at as usize
    }
}

impl Draft {
    pub fn new(options: &ImportOptions, limits: Limits) -> Self {
        Self {
            options: *options,
            limits,
            directed: None,
            expects_repeats: false,
            first_drawn: [None; 2],
            names: Names::default(),
            nodes: Vec::new(),
            edges: Vec::new(),
            spent: 0,
            tokens: None,
            title: String::new(),
            root: None,
            warnings: Vec::new(),
        }
    }

    /// The game, as far as the text has been read.
    pub fn game(&self) -> GameKind {
        let natural =
            if self.directed == Some(true) { GameKind::Pebble } else { GameKind::Untangle };
        self.options.game.unwrap_or(natural)
    }

    pub fn node_limit(&self) -> usize {
        match self.game() {
            GameKind::Pebble => self.limits.pebble_nodes,
            GameKind::Untangle => self.limits.untangle_nodes,
        }
    }

    /// Refuses a level of `count` nodes if that is too many.
    pub fn allow_nodes(&self, count: usize, span: Range<usize>) -> Result<()> {
        if count > self.node_limit() {
            return Err(Located::new(span, ImportError::TooManyNodes(self.node_limit())));
        }
        Ok(())
    }

    /// Refuses `count` more edges if that is too many.
    pub fn allow_edges(&self, count: usize, at: usize) -> Result<()> {
        let limit = edge_limit(self.limits);
        if count > limit - self.edges.len() - self.spent {
            return Err(Located::new(at..at, ImportError::TooManyEdges(limit)));
        }
        Ok(())
    }

    /// Counts work that a short text can repeat at will as that many edges.
    pub fn spend(&mut self, work: usize, at: usize) -> Result<()> {
        self.allow_edges(work, at)?;
        self.spent += work;
        Ok(())
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.get_index_of(&*composed(name))
    }

    /// The node of this name, which is added if it is new.
    pub fn node(&mut self, name: &str, span: Range<usize>) -> Result<usize> {
        if let Some(node) = self.find(name) {
            return Ok(node);
        }
        self.allow_nodes(self.nodes.len() + 1, span.clone())?;
        self.nodes.push(Node { span, label: String::new(), marks: Marks::default() });
        Ok(self.names.insert_full(composed(name).into()).0)
    }

    /// Adds the nodes that these numbers name.
    pub fn numbered_nodes(&mut self, numbers: Range<usize>, span: Range<usize>) -> Result<()> {
        self.allow_nodes(numbers.len(), span.clone())?;
        for number in numbers {
            self.node(&number.to_string(), span.clone())?;
        }
        Ok(())
    }

    pub fn edge(&mut self, from: usize, to: usize, at: usize) -> Result<()> {
        self.allow_edges(1, at)?;
        let ends = if self.options.reverse { [to, from] } else { [from, to] };
        self.edges.push(Edge { ends: ends.map(|end| end as u32), at: at as u32 });
        Ok(())
    }

    /// Adds an edge from each of `tails` to each of `heads`.
    pub fn join(&mut self, tails: &[u32], heads: &[u32], at: usize) -> Result<()> {
        self.allow_edges(tails.len().saturating_mul(heads.len()), at)?;
        for &tail in tails {
            for &head in heads {
                self.edge(tail as usize, head as usize, at)?;
            }
        }
        Ok(())
    }

    /// Notes how an edge is drawn, in a format where each may have an arrow or not.
    pub fn note_drawn(&mut self, has_arrow: bool, at: usize) {
        self.first_drawn[usize::from(has_arrow)].get_or_insert(at);
    }

    /// Makes the graph directed if all its edges were drawn with arrows. Otherwise A-Graphe can
    /// still be asked for, and follows the edges as they are written.
    pub fn direct_as_drawn(&mut self) {
        match self.first_drawn {
            [None, None] => {}
            [None, Some(_)] => self.directed = Some(true),
            [Some(at), arrow] => {
                self.directed = None;
                if arrow.is_some() && self.options.game.is_none() {
                    self.warn(at..at, ImportWarning::MixedEdges);
                }
            }
        }
    }

    pub fn set_label(&mut self, node: usize, label: &str) {
        self.nodes[node].label = label_from(label);
    }

    pub fn set_title(&mut self, title: &str) {
        self.title = label_from(title);
    }

    /// Takes in the value of an attribute `tokens`, which another program may use for its own ends.
    pub fn set_tokens(&mut self, value: &str, span: Range<usize>) {
        self.tokens = names::number(value.trim()).filter(|&count| count < u32::MAX as usize);
        if self.tokens.is_none() && !value.is_empty() {
            self.warn_once(span, ImportWarning::ForeignTokens);
        }
    }

    /// Reads the value of an attribute `marks`, which another program may use for its own ends.
    pub fn read_marks(&mut self, value: &str, span: Range<usize>) -> Marks {
        let level = graphe_pebble::Level::parse(&["null", value].concat(), Limits::BROWSER).ok();
        let single = level.filter(|parsed| parsed.value.node_count() == 1);
        if single.is_none() {
            self.warn_once(span, ImportWarning::ForeignMarks);
        }
        single.map(|parsed| parsed.value.marks(0)).unwrap_or_default()
    }

    pub fn warn(&mut self, span: Range<usize>, warning: ImportWarning) {
        self.warnings.push(Located::new(span, warning));
    }

    /// Warns, unless a warning of this kind was already given.
    pub fn warn_once(&mut self, span: Range<usize>, warning: ImportWarning) {
        let kind = std::mem::discriminant(&warning);
        if !self.warnings.iter().any(|given| std::mem::discriminant(&given.cause) == kind) {
            self.warn(span, warning);
        }
    }

    pub fn span(&self, node: usize) -> Range<usize> {
        self.nodes[node].span.clone()
    }

    /// The name of `node`, as messages give it.
    pub fn name(&self, node: usize) -> String {
        short(&self.names[node])
    }
}

pub fn label_from(text: &str) -> String {
    clean_label(&composed(text))
}
