//! What nodes are called on paper. An answer gives all of them by name, or all by number.

use std::collections::HashSet;

use super::text::width;
use crate::label::{clean_label, isolate_label};
use crate::{Entry, GameKind};

/// The widest name within a disc, in hundredths of its font's size: four ordinary letters on paper,
/// and three in a picture, where a name beside its node costs nothing.
const WIDEST_INSIDE: i32 = 260;
const WIDEST_INSIDE_A_PICTURE: i32 = 215;
/// With more nodes or more edges, a page or a picture has no room for names beside its discs.
const MOST_ITEMS: [usize; 2] = [120, 400];
const MOST_ITEMS_IN_A_PICTURE: [usize; 2] = [5_000, 20_000];

pub struct Names {
    /// One for each node, or none at all.
    labels: Vec<String>,
    /// Whether discs do without numbers.
    are_enough: bool,
    /// A label that is no wider stands in its disc, if that has no number.
    widest_inside: i32,
    /// Whether the labels go in a list, for lack of room in the figure.
    is_listed: bool,
}

impl Names {
    /// The names of an exercise. They stand in the figure, unless it is far too crowded.
    pub fn of(entry: &Entry) -> Self {
        let (labels, mut seen) = (labels(entry), HashSet::new());
        // A pin is copied by hand, so it keeps a number unless its name is as short.
        let is_handy = |label: &str| {
            entry.level.game() == GameKind::Pebble || width(label, 100) <= WIDEST_INSIDE
        };
        let are_enough = !labels.is_empty()
            && labels
                .iter()
                .all(|label| !label.is_empty() && is_handy(label) && seen.insert(label));
        Self { labels, are_enough, widest_inside: WIDEST_INSIDE, is_listed: false }
            .listed_past(MOST_ITEMS, entry)
    }

    /// The names in a picture. All stand in their discs, or else all beside them.
    pub fn for_picture(entry: &Entry) -> Self {
        let labels = labels(entry);
        let all_fit = labels.iter().all(|label| width(label, 100) <= WIDEST_INSIDE_A_PICTURE);
        let widest_inside = if all_fit { WIDEST_INSIDE_A_PICTURE } else { -1 };
        Self { are_enough: !labels.is_empty(), labels, widest_inside, is_listed: false }
            .listed_past(MOST_ITEMS_IN_A_PICTURE, entry)
    }

    fn listed_past(self, [nodes, edges]: [usize; 2], entry: &Entry) -> Self {
        let is_crowded = entry.level.node_count() > nodes || entry.level.edge_count() > edges;
        if is_crowded && self.captions().next().is_some() { self.listed() } else { self }
    }

    /// Puts numbers in the figure, and the names in a list.
    pub fn listed(self) -> Self {
        Self { are_enough: false, is_listed: true, ..self }
    }

    /// What stands in the node's disc, which may be nothing.
    pub fn inside(&self, node: usize) -> String {
        match self.labels.get(node).filter(|_| self.are_enough) {
            Some(label) if self.fits(label) => label.clone(),
            Some(_) => String::new(),
            None => node.to_string(),
        }
    }

    /// The names that stand beside their discs.
    pub fn captions(&self) -> impl Iterator<Item = (usize, &str)> {
        let is_inside = |label: &str| self.are_enough && self.fits(label);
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

    fn fits(&self, label: &str) -> bool {
        width(label, 100) <= self.widest_inside
    }
}

/// A clean label for each node, or none at all.
fn labels(entry: &Entry) -> Vec<String> {
    let mut labels: Vec<_> = entry.labels.iter().map(|label| clean_label(label)).collect();
    if !labels.is_empty() {
        labels.resize(entry.level.node_count(), String::new());
    }
    // Among a file's own numbers, a node that kept its number has no label.
    if labels.iter().all(|label| label.bytes().all(|byte| byte.is_ascii_digit())) {
        let unnamed = labels.iter_mut().enumerate().filter(|(_, label)| label.is_empty());
        unnamed.for_each(|(node, label)| *label = node.to_string());
    }
    labels
}
