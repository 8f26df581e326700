//! A graph as a file gives it, on its way to being a level. Every reader fills one.

use std::ops::Range;

use graphe_core::{Limits, Located, Parsed};
use graphe_pebble::{LevelError, Marks};

use super::names::{self, Names};
use super::numbering::Numbering;
use super::{ImportError, ImportOptions, ImportWarning, Imported, Outcome, Result};
use crate::wording::short;
use crate::{GameKind, Level, Warning, Words};

/// How many loops, and how many repeated edges, are pointed at. The others are counted.
const MOST_WARNINGS: usize = 5;

/// A label is cut after this many bytes, since one line of DOT can give it to every node.
pub const LONGEST_LABEL: usize = 256;

/// Nodes are known here by their order of appearance.
pub struct Draft {
    pub options: ImportOptions,
    limits: Limits,
    /// Whether the edges have a direction. `None` where the format does not say.
    pub directed: Option<bool>,
    pub names: Names,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// Work that made no edge, and counts against the same limit.
    spent: usize,
    tokens: Option<usize>,
    title: String,
    /// The name of the root, if the file chooses one.
    root: Option<String>,
    warnings: Vec<Located<ImportWarning>>,
}

struct Node {
    /// Where it is first named.
    span: Range<usize>,
    label: String,
    marks: Marks,
}

struct Edge {
    ends: [u32; 2],
    at: u32,
}

impl Edge {
    fn span(&self) -> Range<usize> {
        self.at as usize..self.at as usize
    }
}

impl Draft {
    pub fn new(options: &ImportOptions, limits: Limits) -> Self {
        Self {
            options: *options,
            limits,
            directed: None,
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

    fn game(&self) -> GameKind {
        let natural =
            if self.directed == Some(true) { GameKind::Pebble } else { GameKind::Untangle };
        self.options.game.unwrap_or(natural)
    }

    /// Refuses a level of `count` nodes if that is too many.
    pub fn allow_nodes(&self, count: usize, span: Range<usize>) -> Result<()> {
        let limit = match self.game() {
            GameKind::Pebble => self.limits.pebble_nodes,
            GameKind::Untangle => self.limits.untangle_nodes,
        };
        if count > limit {
            Err(Located::new(span, ImportError::TooManyNodes(limit)))
        } else {
            Ok(())
        }
    }

    /// Refuses `count` more edges if that is too many. Some formats spend a bit or less on each.
    pub fn allow_edges(&self, count: usize, at: usize) -> Result<()> {
        let limit = self.limits.input_bytes / 8;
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

    /// The node of this name, which is added if it is new.
    pub fn node(&mut self, name: &str, span: Range<usize>) -> Result<usize> {
        let (node, is_new) = self.names.add(name);
        if is_new {
            self.allow_nodes(node + 1, span.clone())?;
            self.nodes.push(Node { span, label: String::new(), marks: Marks::default() });
        }
        Ok(node)
    }

    /// Adds the nodes named 0 to `count` - 1.
    pub fn numbered_nodes(&mut self, count: usize, span: Range<usize>) -> Result<()> {
        self.allow_nodes(count, span.clone())?;
        (0..count).try_for_each(|node| self.node(&node.to_string(), span.clone()).map(drop))
    }

    pub fn edge(&mut self, from: usize, to: usize, at: usize) -> Result<()> {
        self.allow_edges(1, at)?;
        let ends = if self.options.reverse { [to, from] } else { [from, to] };
        self.edges.push(Edge { ends: ends.map(|end| end as u32), at: at as u32 });
        Ok(())
    }

    /// Takes in an attribute of a node, or of the graph, if it is one that levels have.
    pub fn attribute(
        &mut self,
        node: Option<usize>,
        key: &str,
        value: &str,
        span: Range<usize>,
    ) -> Result<()> {
        match (node, key) {
            (Some(node), "label") => self.nodes[node].label = one_line(value),
            (Some(node), "marks") => self.nodes[node].marks = marks(value, span)?,
            (None, "label") => self.title = one_line(value),
            (None, "root") => self.root = Some(value.to_owned()),
            (None, "tokens") if !value.is_empty() => {
                let tokens = names::number(value.trim()).filter(|&k| k < u32::MAX as usize);
                self.tokens = Some(tokens.ok_or(Located::new(span, ImportError::Tokens))?);
            }
            _ => {}
        }
        Ok(())
    }

    pub fn set_marks(&mut self, node: usize, marks: Marks) {
        self.nodes[node].marks = marks;
    }

    pub fn warn(&mut self, span: Range<usize>, warning: ImportWarning) {
        self.warnings.push(Located::new(span, warning));
    }

    pub fn span(&self, node: usize) -> Range<usize> {
        self.nodes[node].span.clone()
    }

    fn name(&self, node: usize) -> String {
        short(self.names.get(node))
    }

    pub fn finish(mut self) -> Outcome {
        if self.nodes.is_empty() {
            return Err(Located::new(0..0, ImportError::NoEdges));
        }
        let (level, numbering) = match self.game() {
            GameKind::Pebble => self.pebble()?,
            GameKind::Untangle => self.untangle()?,
        };
        let mut labels = Vec::new();
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let (name, number) = (self.names.get(index), numbering.of[index]);
            let label = std::mem::take(&mut node.label);
            let label = if label.is_empty() { one_line(name) } else { label };
            if names::number(&label) != Some(number) {
                labels.resize(numbering.count, String::new());
                labels[number] = label;
            }
        }
        let tokens = self.tokens.filter(|_| level.game() == GameKind::Pebble);
        let title = Words::from(self.title.as_str());
        let value = Imported::Level { level, labels, tokens, title };
        Ok(Parsed { value, warnings: self.warnings })
    }

    fn untangle(&mut self) -> Result<(Level, Numbering)> {
        let numbering = Numbering::new(self)?;
        let ends = |edge: &Edge| edge.ends.map(|end| numbering.of[end as usize]);
        let level = graphe_untangle::Level::new(numbering.count, self.edges.iter().map(ends))
            .map_err(|_| Located::new(0..0, ImportError::NoEdges))?;
        let dropped = self.edges.len() - level.edge_count();
        let mut is_seen = vec![false; if dropped > 0 { level.edge_count() } else { 0 }];
        self.warn_of_dropped(dropped, &mut |edge| {
            let [a, b] = ends(edge);
            level.edge_between(a, b).is_none_or(|edge| std::mem::replace(&mut is_seen[edge], true))
        });
        if self.options.reverse {
            self.warn(0..0, ImportWarning::NoArrows);
        }
        Ok((Level::Untangle(level), numbering))
    }

    fn warn_of_dropped(&mut self, count: usize, is_dropped: &mut dyn FnMut(&Edge) -> bool) {
        let dropped = self.edges.iter().filter(|edge| is_dropped(edge));
        for (rank, edge) in dropped.take(count.min(MOST_WARNINGS + 1)).enumerate() {
            let [from, to] = edge.ends.map(|end| self.name(end as usize));
            let warning = match rank {
                MOST_WARNINGS => ImportWarning::MoreDropped(count - MOST_WARNINGS),
                _ if edge.ends[0] == edge.ends[1] => ImportWarning::Loop(from),
                _ => ImportWarning::Repeated([from, to]),
            };
            self.warnings.push(Located::new(edge.span(), warning));
        }
    }

    fn pebble(&mut self) -> Result<(Level, Numbering)> {
        if self.directed == Some(false) {
            return Err(Located::new(0..0, ImportError::Undirected));
        }
        let roots = self.roots();
        let mut numbering = Numbering::new(self)?;
        if let [root] = roots[..]
            && numbering.make_last(root)
        {
            self.warn(
                self.span(root),
                ImportWarning::RootMoved(self.name(root), numbering.of[root]),
            );
        }
        let mut cells = vec![(Vec::new(), Marks::default()); numbering.count];
        for (node, &number) in self.nodes.iter().zip(&numbering.of) {
            cells[number].1 = node.marks;
        }
        for edge in &self.edges {
            let [parent, child] = edge.ends.map(|end| numbering.of[end as usize]);
            cells[parent].0.push(child);
        }
        if roots.len() > 1 {
            cells.push((roots.iter().map(|&root| numbering.of[root]).collect(), Marks::default()));
            numbering.count += 1;
        }
        let level =
            graphe_pebble::Level::new(cells).map_err(|error| self.explain(error, &numbering))?;
        if roots.len() > 1 && !self.options.join_roots {
            let names = roots.iter().map(|&root| self.name(root)).collect();
            return Err(Located::new(self.span(roots[1]), ImportError::SeveralRoots(names)));
        }
        self.allow_nodes(numbering.count, 0..0)?;
        self.remark_on(&level, &numbering);
        Ok((Level::Pebble(level), numbering))
    }

    /// The root that the file chooses, or else the nodes that no other needs.
    fn roots(&self) -> Vec<usize> {
        let chosen = self.root.as_ref().and_then(|name| self.names.find(name));
        if let Some(root) = chosen.filter(|_| !self.options.reverse) {
            return vec![root];
        }
        let mut is_needed = vec![false; self.nodes.len()];
        self.edges.iter().for_each(|edge| is_needed[edge.ends[1] as usize] = true);
        (0..self.nodes.len()).filter(|&node| !is_needed[node]).collect()
    }

    fn explain(&self, error: LevelError, numbering: &Numbering) -> Located<ImportError> {
        let LevelError::Cycle(cycle) = error else {
            return Located::new(0..0, ImportError::Marks);
        };
        let nodes = numbering.inverse();
        let first = [cycle[0], cycle[1 % cycle.len()]].map(|number| nodes[number] as u32);
        let span = self.edges.iter().find(|edge| edge.ends == first).map_or(0..0, Edge::span);
        let names = cycle.iter().map(|&number| self.name(nodes[number])).collect();
        Located::new(span, ImportError::Cycle(names))
    }

    fn remark_on(&mut self, level: &graphe_pebble::Level, numbering: &Numbering) {
        // Children keep their written order, so an edge that is not the next child is a repeat.
        let mut seen = vec![0; level.node_count()];
        let mut is_repeat = |edge: &Edge| {
            let [parent, child] = edge.ends.map(|end| numbering.of[end as usize]);
            let is_next = level.children(parent).get(seen[parent]) == Some(&child);
            seen[parent] += usize::from(is_next);
            !is_next
        };
        let kept: usize = numbering.of.iter().map(|&node| level.children(node).len()).sum();
        self.warn_of_dropped(self.edges.len() - kept, &mut is_repeat);
        let unneeded = level.unneeded();
        if !unneeded.is_empty() {
            let warning = Warning::Pebble(graphe_pebble::Warning::Unneeded(unneeded));
            self.warn(0..0, ImportWarning::Code(warning));
        }
    }
}

/// Reads marks as a code writes them.
pub fn marks(text: &str, span: Range<usize>) -> Result<Marks> {
    let level = graphe_pebble::Level::parse(&["null", text].concat(), Limits::BROWSER).ok();
    let single = level.filter(|parsed| parsed.value.node_count() == 1);
    single.map(|parsed| parsed.value.marks(0)).ok_or(Located::new(span, ImportError::Marks))
}

/// `text` with a space for each run of line ends, tabs and other controls.
fn one_line(text: &str) -> String {
    let parts = clipped(text.trim()).split(char::is_control).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}

pub fn clipped(label: &str) -> &str {
    &label[..label.floor_char_boundary(LONGEST_LABEL)]
}
