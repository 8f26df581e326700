//! Which number each node of a file gets in the level.

use super::Result;
use super::draft::Draft;
use super::names::number;

const NONE: usize = usize::MAX;

pub struct Numbering {
    /// The number of each node of the draft.
    pub of: Vec<usize>,
    /// How many nodes the level has. A number that the file skips is a node too.
    pub count: usize,
    /// Whether every node is named by its number.
    is_numeric: bool,
}

impl Numbering {
    /// Numbers keep their value. Among other names they do so only if that leaves no gap, so that
    /// a node named 2008 does not bring two thousand more.
    pub fn new(draft: &Draft) -> Result<Self> {
        let named = draft.names.len();
        let wishes: Vec<_> = (0..named).map(|node| number(draft.names.get(node))).collect();
        let is_numeric = !wishes.contains(&None);
        let mut count = named;
        if is_numeric {
            for (node, wish) in wishes.iter().flatten().enumerate() {
                count = count.max(wish.saturating_add(1));
                draft.allow_nodes(count, draft.span(node))?;
            }
        }
        let mut is_taken = vec![false; count];
        let mut grant =
            |wish: usize| (!std::mem::replace(is_taken.get_mut(wish)?, true)).then_some(wish);
        let mut of: Vec<_> =
            wishes.iter().map(|wish| wish.and_then(&mut grant).unwrap_or(NONE)).collect();
        let free = (0..count).filter(|&number| !is_taken[number]);
        for (number, free) in of.iter_mut().filter(|number| **number == NONE).zip(free) {
            *number = free;
        }
        Ok(Self { of, count, is_numeric })
    }

    /// The node of the draft that has each number.
    pub fn inverse(&self) -> Vec<usize> {
        let mut nodes = vec![NONE; self.count];
        self.of.iter().enumerate().for_each(|(node, &number)| nodes[number] = node);
        nodes
    }

    /// Gives `root` the last number, as A-Graphe wants. Says whether the file's numbers changed.
    pub fn make_last(&mut self, root: usize) -> bool {
        if self.of[root] == self.count - 1 {
            return false;
        }
        let mut order = self.inverse();
        order.retain(|&node| node != NONE);
        let place = order.iter().position(|&node| node == root).unwrap_or_default();
        self.count = order.len();
        if self.is_numeric {
            order.swap(place, self.count - 1);
        } else {
            order.remove(place);
            order.push(root);
        }
        order.iter().enumerate().for_each(|(number, &node)| self.of[node] = number);
        self.is_numeric
    }
}
