//! The few of Graphviz's attributes that matter to a level.

use std::rc::Rc;

use graphe_pebble::Marks;

use super::lexer::Token;
use crate::draft::Draft;
use crate::text::is_among;

/// What a statement says about nodes. `None` leaves things as they were.
#[derive(Clone, Default)]
pub struct NodeStyle<'a> {
    pub label: Option<Rc<Token<'a>>>,
    pub is_record: Option<bool>,
    pub marks: Option<Marks>,
}

impl<'a> NodeStyle<'a> {
    pub fn set(&mut self, key: &str, value: Token<'a>, draft: &mut Draft) {
        match key {
            "label" => self.label = Some(Rc::new(value)),
            "shape" => self.is_record = Some(is_among(&value.text, "record Mrecord")),
            "marks" => self.marks = Some(draft.read_marks(&value.text, value.span)),
            _ => {}
        }
    }

    pub fn update(&mut self, newer: &Self) {
        self.label = newer.label.clone().or(self.label.take());
        self.is_record = newer.is_record.or(self.is_record);
        self.marks = newer.marks.or(self.marks);
    }
}

/// What decides whether an edge shows, and whether it has an arrow.
#[derive(Clone, Copy)]
pub struct EdgeStyle {
    /// Whether `dir` puts an arrow at the tail, and at the head.
    directions: [bool; 2],
    /// Whether `arrowtail` and `arrowhead` give those arrows a shape.
    shapes: [bool; 2],
    pub is_invisible: bool,
}

impl Default for EdgeStyle {
    fn default() -> Self {
        Self { directions: [false, true], shapes: [true; 2], is_invisible: false }
    }
}

impl EdgeStyle {
    pub fn set(&mut self, key: &str, value: &str) {
        match (key, value) {
            ("dir", "none") => self.directions = [false, false],
            ("dir", "forward") => self.directions = [false, true],
            ("dir", "back") => self.directions = [true, false],
            ("dir", "both") => self.directions = [true, true],
            ("style", _) => self.is_invisible = value.contains("invis"),
            ("arrowtail", _) => self.shapes[0] = value != "none",
            ("arrowhead", _) => self.shapes[1] = value != "none",
            _ => {}
        }
    }

    /// An arrow at both ends gives no direction, as in the other formats.
    pub fn has_arrow(self) -> bool {
        (0..2).filter(|&end| self.directions[end] && self.shapes[end]).count() == 1
    }
}

/// What the outermost graph says about itself.
#[derive(Default)]
pub struct GraphStyle<'a> {
    pub label: Option<Token<'a>>,
    root: Option<Token<'a>>,
    /// Whether it asks for a layout that is centred on `root`.
    is_radial: bool,
}

impl<'a> GraphStyle<'a> {
    pub fn set(&mut self, key: &str, value: Token<'a>, draft: &mut Draft) {
        match key {
            "label" => self.label = Some(value),
            "root" => self.root = Some(value),
            "layout" => self.is_radial = is_among(&value.text, "twopi circo"),
            "tokens" => draft.set_tokens(&value.text, value.span),
            _ => {}
        }
    }

    /// The name of the level's root, unless `root` is Graphviz's: the centre of a layout.
    ///
    /// Graphe's own is the last of nodes that are numbered from 0 and all declared before the first
    /// edge. A person's is one of the nodes that no other needs.
    pub fn level_root(&self, draft: &Draft, declares_nodes_first: bool) -> Option<String> {
        let name = &self.root.as_ref()?.text;
        let (root, count) = (draft.find(name)?, draft.names.len());
        let is_as_written = declares_nodes_first
            && root == count - 1
            && draft.names.iter().enumerate().all(|(node, name)| **name == node.to_string());
        let is_needed = draft.edges.iter().any(|edge| edge.ends[1] as usize == root);
        (is_as_written || !self.is_radial && !is_needed).then(|| name.to_string())
    }
}
