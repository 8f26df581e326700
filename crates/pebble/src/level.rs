//! A level: an acyclic graph of marked nodes.

use graphe_core::{Localize, english_errors};
use graphe_words::Locale;

use crate::wording::list;

/// What a level says of a node besides its children.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks {
    /// `X`: it cannot be put out.
    pub crossed: bool,
    /// `@`: it is lit at the start, and takes a token.
    pub lit: bool,
    /// `!`: it is spent at the start.
    pub spent: bool,
    /// How many rows lower it is drawn: 1 for each `+`, -1 for each `-`.
    pub shift: i8,
}

impl Marks {
    /// The most rows by which a node can be shifted, either way.
    pub const MAX_SHIFT: i8 = 9;
}

/// A directed acyclic graph of at least one node, the last of which is the root.
///
/// Methods that take a node panic if there is no such node.
///
/// ```
/// use graphe_pebble::{Level, Marks};
///
/// let crossed = Marks { crossed: true, ..Marks::default() };
/// let level = Level::new(vec![(vec![], crossed), (vec![0], Marks::default())])?;
/// assert_eq!(level.to_string(), "nullX,0/");
/// assert_eq!(level.parents(0), [level.root()]);
/// # Ok::<(), graphe_pebble::LevelError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    nodes: Vec<(Vec<usize>, Marks)>,
    parents: Vec<Vec<usize>>,
    top_down: Vec<usize>,
}

/// Why some nodes do not make a level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LevelError {
    /// There is no node at all.
    NoNodes,
    /// A node names a child that does not exist.
    NoSuchChild {
        /// The parent.
        node: usize,
        /// The highest number that it names.
        child: usize,
        /// The last node of the level.
        last: usize,
    },
    /// Each of these nodes has the next as a child, and the last has the first.
    Cycle(Vec<usize>),
    /// This node starts both lit and spent.
    LitAndSpent(usize),
    /// This node is shifted by more than [`Marks::MAX_SHIFT`] rows.
    ShiftTooLarge(usize),
}

impl Level {
    /// A level from each node's children and marks. A child named twice counts once.
    pub fn new(mut nodes: Vec<(Vec<usize>, Marks)>) -> Result<Self, LevelError> {
        let last = nodes.len().checked_sub(1).ok_or(LevelError::NoNodes)?;
        let mut parents = vec![Vec::new(); nodes.len()];
        for (node, (children, marks)) in nodes.iter_mut().enumerate() {
            if let Some(&child) = children.iter().max().filter(|&&child| child > last) {
                return Err(LevelError::NoSuchChild { node, child, last });
            }
            if marks.lit && marks.spent {
                return Err(LevelError::LitAndSpent(node));
            }
            if !(-Marks::MAX_SHIFT..=Marks::MAX_SHIFT).contains(&marks.shift) {
                return Err(LevelError::ShiftTooLarge(node));
            }
            children.retain(|&child| {
                let is_new = parents[child].last() != Some(&node);
                if is_new {
                    parents[child].push(node);
                }
                is_new
            });
        }
        let mut level = Self { nodes, parents, top_down: Vec::new() };
        level.top_down = level.sort_top_down().map_err(LevelError::Cycle)?;
        Ok(level)
    }

    /// How many nodes there are. They are numbered from 0.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The node to light: the last one.
    pub fn root(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The nodes that must be lit to light `node`, in their written order.
    pub fn children(&self, node: usize) -> &[usize] {
        &self.nodes[node].0
    }

    /// The nodes that have `node` as a child, in ascending order.
    pub fn parents(&self, node: usize) -> &[usize] {
        &self.parents[node]
    }

    /// The marks of `node`.
    pub fn marks(&self, node: usize) -> Marks {
        self.nodes[node].1
    }

    /// Every node, each before all of its children.
    pub fn top_down(&self) -> &[usize] {
        &self.top_down
    }

    /// The children of `node`, their children and so on, in ascending order.
    pub fn descendants(&self, node: usize) -> Vec<usize> {
        let below = self.is_below(node);
        (0..self.node_count()).filter(|&other| below[other]).collect()
    }

    /// The nodes that are neither the root nor its descendants, in ascending order.
    pub fn unneeded(&self) -> Vec<usize> {
        let below = self.is_below(self.root());
        (0..self.root()).filter(|&node| !below[node]).collect()
    }

    fn is_below(&self, top: usize) -> Vec<bool> {
        let mut below = vec![false; self.node_count()];
        let mut pending = vec![top];
        while let Some(node) = pending.pop() {
            for &child in self.children(node) {
                if !std::mem::replace(&mut below[child], true) {
                    pending.push(child);
                }
            }
        }
        below
    }

    /// Kahn's algorithm. Fails with a cycle.
    fn sort_top_down(&self) -> Result<Vec<usize>, Vec<usize>> {
        let mut waiting: Vec<usize> = self.parents.iter().map(Vec::len).collect();
        let mut order: Vec<usize> = (0..waiting.len()).filter(|&node| waiting[node] == 0).collect();
        let mut done = 0;
        while let Some(&node) = order.get(done) {
            done += 1;
            for &child in self.children(node) {
                waiting[child] -= 1;
                if waiting[child] == 0 {
                    order.push(child);
                }
            }
        }
        if order.len() == waiting.len() { Ok(order) } else { Err(self.cycle_among(&waiting)) }
    }

    /// Every node still waiting has a parent that waits too, so climbing them comes full circle.
    fn cycle_among(&self, waiting: &[usize]) -> Vec<usize> {
        let mut step_of = vec![None; waiting.len()];
        let mut climb = Vec::new();
        let mut next = waiting.iter().position(|&parents| parents > 0);
        while let Some(node) = next {
            if let Some(step) = step_of[node].replace(climb.len()) {
                climb.drain(..step);
                break;
            }
            climb.push(node);
            next = self.parents(node).iter().copied().find(|&parent| waiting[parent] > 0);
        }
        let lowest = (0..climb.len()).min_by_key(|&step| climb[step]).unwrap_or(0);
        (0..climb.len()).map(|back| climb[(lowest + climb.len() - back) % climb.len()]).collect()
    }
}

impl Localize for LevelError {
    fn localize(&self, language: Locale) -> String {
        match *self {
            Self::NoNodes => language.limit_no_nodes().into(),
            Self::NoSuchChild { node, child, last } => {
                language.pebble_no_such_child(node, child, last)
            }
            Self::Cycle(ref nodes) if nodes.len() == 1 => language.pebble_own_child(nodes[0]),
            Self::Cycle(ref nodes) => language.pebble_cycle(&list(nodes, language)),
            Self::LitAndSpent(node) => language.pebble_lit_and_spent(node),
            Self::ShiftTooLarge(node) => {
                language.pebble_shift_too_large(node, Marks::MAX_SHIFT as u32)
            }
        }
    }
}

english_errors!(LevelError);
