//! From a draft to a level of one of the games.

use graphe_core::{Located, Parsed};
use graphe_levels::{Entry, GameKind, Level, Translated, Warning};
use graphe_pebble::{LevelError, Marks};

use super::draft::{Draft, Edge, label_from};
use super::error::{ImportError, Result};
use super::format::Format;
use super::imported::{Imported, Summary};
use super::items::listed_names;
use super::names::{lookalikes, plain_number};
use super::numbering::{Naming, Numbering};
use super::star::{Root, Star};
use super::warning::ImportWarning;

/// How many dropped edges, and how many lookalikes, are pointed at. The others are counted.
const MOST_WARNINGS: usize = 5;

impl Draft {
    pub fn finish(mut self, format: Format) -> Result<Parsed<(Imported, Summary), ImportWarning>> {
        if self.nodes.is_empty() {
            return Err(Located::new(0..0, ImportError::NoEdges));
        }
        // The last edge may be what tells the game, and so the limit.
        if let Some(node) = self.nodes.get(self.node_limit()) {
            self.allow_nodes(self.nodes.len(), node.span.clone())?;
        }
        self.warn_of_lookalikes();
        if matches!(format, Format::Edges | Format::Adjacency | Format::Arrows | Format::Sif) {
            self.warn_of_compound_name();
        }
        let mut numbering = Numbering::new(&self.names);
        let level = match self.game() {
            GameKind::Pebble => Level::Pebble(self.pebble_level(&mut numbering)?),
            GameKind::Untangle => Level::Untangle(self.untangle_level(&numbering)?),
        };
        let star = (level.game() == GameKind::Pebble).then(|| self.star());
        let labels = self.take_labels(&numbering, level.node_count());
        let tokens = self.tokens.filter(|_| level.game() == GameKind::Pebble);
        let title = Translated::from(self.title.as_str());
        let value = Entry { labels, tokens, title, ..Entry::new(level) }.into();
        let summary = Summary::new(format, &value, star);
        Ok(Parsed { value: (value, summary), warnings: self.warnings })
    }

    fn star(&self) -> Star {
        let root_among = |nodes: &[usize]| match *nodes {
            [node] if self.nodes[node].label.is_empty() => {
                Root::Named(label_from(&self.names[node]))
            }
            [node] => Root::Named(self.nodes[node].label.clone()),
            _ => Root::Added,
        };
        let leaves = self.nodes_never_at(0);
        let is_open =
            !self.options.reverse && self.chosen_root().is_none() && !self.edges.is_empty();
        let is_level = leaves.len() == 1 || self.options.join_roots;
        Star {
            root: root_among(&self.roots()),
            other: (is_open && is_level).then(|| root_among(&leaves)),
            is_reversed: self.options.reverse,
        }
    }

    /// Nothing if every node would show its number anyway, or else a label for each of `count`.
    fn take_labels(&mut self, numbering: &Numbering, count: usize) -> Vec<String> {
        let shows_number = |node: usize| {
            let label = &self.nodes[node].label;
            let shown = if label.is_empty() { &*self.names[node] } else { label };
            plain_number(shown) == Some(numbering.of[node])
        };
        if (0..self.nodes.len()).all(shows_number) {
            return Vec::new();
        }
        let mut labels = vec![String::new(); count];
        for ((node, name), &number) in self.nodes.iter_mut().zip(&self.names).zip(&numbering.of) {
            if !node.label.is_empty() {
                labels[number] = std::mem::take(&mut node.label);
            } else if numbering.naming == Naming::Ids || plain_number(name) != Some(number) {
                labels[number] = label_from(name);
            }
        }
        labels
    }

    /// Warns of the first name that seems to hold other nodes: `Bo, Cy`, `Bo/Cy` or `Bo[Boris]`.
    fn warn_of_compound_name(&mut self) {
        let doubt = |(node, name): (usize, &str)| {
            let (start, _) = name.split_once(|sign: char| !sign.is_alphanumeric())?;
            let is_node = |part: &str| self.find(part).is_some();
            let has_note = name[start.len()..].trim_start().starts_with(['[', '(', '{']);
            if let Some(bare) =
                self.find(start).filter(|_| has_note && self.nodes[node].label.is_empty())
            {
                return Some((
                    node,
                    ImportWarning::Lookalikes([bare, node].map(|it| self.name(it))),
                ));
            }
            let is_list = name.contains('|')
                || listed_names(name).nth(1).is_some() && listed_names(name).any(is_node)
                || name.contains([' ', '/'])
                    && name.split([' ', '/']).all(|part| is_node(part.trim_end_matches(':')));
            is_list.then(|| (node, ImportWarning::ListInName(self.name(node))))
        };
        let first = self.names.iter().map(|name| &**name).enumerate().find_map(doubt);
        if let Some((node, warning)) = first {
            self.warn(self.span(node), warning);
        }
    }

    fn warn_of_lookalikes(&mut self) {
        let mut pairs = lookalikes(&self.names);
        // Nodes that both have a label were each meant.
        pairs.retain(|pair| pair.iter().any(|&node| self.nodes[node].label.is_empty()));
        for (rank, pair) in pairs.iter().enumerate().take(MOST_WARNINGS + 1) {
            let warning = match rank {
                MOST_WARNINGS => ImportWarning::MoreLookalikes(pairs.len() - MOST_WARNINGS),
                _ => ImportWarning::Lookalikes(pair.map(|node| self.name(node))),
            };
            self.warn(self.span(pair[1]), warning);
        }
    }

    fn untangle_level(&mut self, numbering: &Numbering) -> Result<graphe_untangle::Level> {
        let ends = |edge: &Edge| edge.ends.map(|end| numbering.of[end as usize]);
        let level = graphe_untangle::Level::new(self.nodes.len(), self.edges.iter().map(ends))
            .map_err(|_| Located::new(0..0, ImportError::NoEdges))?;
        self.warnings.retain(|warning| {
            !matches!(warning.cause, ImportWarning::ForeignMarks | ImportWarning::ForeignTokens)
        });
        if self.expects_repeats {
            let is_loop = |edge: &Edge| edge.ends[0] == edge.ends[1];
            self.warn_of_dropped(self.edges.iter().filter(|edge| is_loop(edge)).count(), is_loop);
        } else {
            let mut is_seen = vec![false; level.edge_count()];
            self.warn_of_dropped(self.edges.len() - level.edge_count(), |edge| {
                let [a, b] = ends(edge);
                let kept = level.edge_between(a, b);
                kept.is_none_or(|edge| std::mem::replace(&mut is_seen[edge], true))
            });
        }
        if self.options.reverse {
            self.warn(0..0, ImportWarning::NoArrows);
        }
        Ok(level)
    }

    /// Points at the first few of the `count` edges that were dropped.
    fn warn_of_dropped(&mut self, count: usize, mut is_dropped: impl FnMut(&Edge) -> bool) {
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

    fn pebble_level(&mut self, numbering: &mut Numbering) -> Result<graphe_pebble::Level> {
        if self.directed == Some(false) {
            return Err(Located::new(0..0, ImportError::Undirected));
        }
        let roots = self.roots();
        if let [root] = roots[..]
            && numbering.make_last(root)
        {
            let warning = ImportWarning::RootMoved(self.name(root), numbering.of[root]);
            self.warn(self.span(root), warning);
        }
        let mut cells = vec![(Vec::new(), Marks::default()); self.nodes.len()];
        for (node, &number) in self.nodes.iter().zip(&numbering.of) {
            cells[number].1 = node.marks;
        }
        for edge in &self.edges {
            let [parent, child] = edge.ends.map(|end| numbering.of[end as usize]);
            cells[parent].0.push(child);
        }
        if roots.len() > 1 {
            cells.push((roots.iter().map(|&root| numbering.of[root]).collect(), Marks::default()));
        }
        let level =
            graphe_pebble::Level::new(cells).map_err(|error| self.locate(error, numbering))?;
        if roots.len() > 1 && !self.options.join_roots {
            if let Some(error) = self.misspelt_root(&roots) {
                return Err(error);
            }
            let names = roots.iter().map(|&root| self.name(root)).collect();
            return Err(Located::new(self.span(roots[1]), ImportError::SeveralRoots(names)));
        }
        self.allow_nodes(level.node_count(), 0..0)?;
        self.warn_of_repeats_and_unneeded(&level, numbering);
        Ok(level)
    }

    /// A slip in a name makes a node that no other needs, and is then the cause to name.
    fn misspelt_root(&self, roots: &[usize]) -> Option<Located<ImportError>> {
        let is_root = |node: &usize| roots.binary_search(node).is_ok();
        let pair = lookalikes(&self.names).into_iter().find(|pair| pair.iter().any(is_root))?;
        let cause = ImportError::LookalikeRoot(pair.map(|node| self.name(node)));
        Some(Located::new(self.span(pair[1]), cause))
    }

    /// The root that the file chooses, or else the nodes that no other needs.
    fn roots(&self) -> Vec<usize> {
        self.chosen_root().map_or_else(|| self.nodes_never_at(1), |root| vec![root])
    }

    fn chosen_root(&self) -> Option<usize> {
        self.find(self.root.as_ref()?).filter(|_| !self.options.reverse)
    }

    /// The nodes at which no edge starts, for the end 0, or at which none ends, for the end 1.
    fn nodes_never_at(&self, end: usize) -> Vec<usize> {
        let mut is_at_end = vec![false; self.nodes.len()];
        for edge in &self.edges {
            is_at_end[edge.ends[end] as usize] = true;
        }
        (0..self.nodes.len()).filter(|&node| !is_at_end[node]).collect()
    }

    /// The level's error in the file's names, at its place.
    fn locate(&self, error: LevelError, numbering: &Numbering) -> Located<ImportError> {
        let LevelError::Cycle(cycle) = error else {
            return Located::new(0..0, ImportError::Marks);
        };
        let nodes = numbering.nodes();
        let first = [cycle[0], cycle[1 % cycle.len()]].map(|number| nodes[number] as u32);
        let span = self.edges.iter().find(|edge| edge.ends == first).map_or(0..0, Edge::span);
        let names = cycle.iter().map(|&number| self.name(nodes[number])).collect();
        Located::new(span, ImportError::Cycle(names))
    }

    fn warn_of_repeats_and_unneeded(
        &mut self,
        level: &graphe_pebble::Level,
        numbering: &Numbering,
    ) {
        // Children keep their written order, so an edge that is not the next child is a repeat.
        let mut seen = vec![0; level.node_count()];
        let is_repeat = |edge: &Edge| {
            let [parent, child] = edge.ends.map(|end| numbering.of[end as usize]);
            let is_next = level.children(parent).get(seen[parent]) == Some(&child);
            seen[parent] += usize::from(is_next);
            !is_next
        };
        let kept: usize = numbering.of.iter().map(|&node| level.children(node).len()).sum();
        self.warn_of_dropped(self.edges.len() - kept, is_repeat);
        let unneeded = level.unneeded();
        if !unneeded.is_empty() {
            let warning = Warning::Pebble(graphe_pebble::Warning::Unneeded(unneeded));
            self.warn(0..0, ImportWarning::Code(warning));
        }
    }
}
