//! What nodes are called on paper. An answer gives all of them by name, or all by number.

use std::collections::HashSet;

use crate::label::{clean_label, isolate_label};
use crate::{Entry, GameKind};

/// The most characters of a name within a disc.
const LONGEST_INSIDE: usize = 4;
/// A figure with more nodes or more edges has no room for names beside its discs.
const MOST_ITEMS: [usize; 2] = [120, 400];

pub struct Names {
    /// One for each node, or none at all.
    labels: Vec<String>,
    /// Whether the labels tell all nodes apart, so that numbers are not needed.
    are_enough: bool,
    /// Whether the labels go in a list, for lack of room in the figure.
    is_listed: bool,
}

impl Names {
    /// Names that stand in the figure, unless it is far too crowded.
    pub fn of(entry: &Entry) -> Self {
        let mut labels: Vec<_> = entry.labels.iter().map(|label| clean_label(label)).collect();
        if !labels.is_empty() {
            labels.resize(entry.level.node_count(), String::new());
        }
        // Among a file's own numbers, a node that kept its number has no label.
        if labels.iter().all(|label| label.bytes().all(|byte| byte.is_ascii_digit())) {
            let unnamed = labels.iter_mut().enumerate().filter(|(_, label)| label.is_empty());
            unnamed.for_each(|(node, label)| *label = node.to_string());
        }
        let mut seen = HashSet::new();
        // A pin is copied by hand, so it keeps a number unless its name is as short.
        let is_handy = |label: &str| entry.level.game() == GameKind::Pebble || fits(label);
        let are_enough = !labels.is_empty()
            && labels
                .iter()
                .all(|label| !label.is_empty() && is_handy(label) && seen.insert(label));
        let names = Self { labels, are_enough, is_listed: false };
        let is_crowded = || {
            let level = entry.level.clone();
            level.node_count() > MOST_ITEMS[0] || level.edge_count() > MOST_ITEMS[1]
        };
        if names.captions().next().is_some() && is_crowded() { names.listed() } else { names }
    }

    /// Numbers in the figure, and names in a list.
    pub fn listed(self) -> Self {
        Self { are_enough: false, is_listed: true, ..self }
    }

    /// What stands in the node's disc, which may be nothing.
    pub fn inside(&self, node: usize) -> String {
        match self.labels.get(node).filter(|_| self.are_enough) {
            Some(label) if fits(label) => label.clone(),
            Some(_) => String::new(),
            None => node.to_string(),
        }
    }

    /// The names that stand beside their discs.
    pub fn captions(&self) -> impl Iterator<Item = (usize, &str)> {
        let is_inside = |label: &str| self.are_enough && fits(label);
        self.labelled().filter(move |(_, label)| !self.is_listed && !is_inside(label))
    }

    /// What a sentence calls these nodes.
    pub fn mention(&self, nodes: &[usize]) -> String {
        let name = |&node: &usize| match self.labels.get(node).filter(|_| self.are_enough) {
            Some(label) => isolate_label(label).into_owned(),
            None => node.to_string(),
        };
        nodes.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    /// The list that gives each number its name, if the figure does not.
    pub fn list(&self) -> Option<String> {
        let item = |(node, label)| format!("[{node}]\u{a0}{}", isolate_label(label));
        self.is_listed.then(|| self.labelled().map(item).collect::<Vec<_>>().join(", "))
    }

    fn labelled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.labels.iter().map(String::as_str).enumerate().filter(|(_, label)| !label.is_empty())
    }
}

fn fits(label: &str) -> bool {
    label.chars().count() <= LONGEST_INSIDE
}
