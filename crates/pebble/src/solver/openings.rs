//! The openings that are worth trying: if any win goes on from a frontier, one starts with them.

use super::frontier::Frontier;
use super::task::Task;
use super::tree::{NOT_PLAIN, plain_tree_tokens};

pub(super) struct Openings {
    /// The highest in the level comes last.
    pub nodes: Vec<usize>,
    tree_tokens: Vec<u64>,
    ready_parents: Vec<usize>,
}

impl Openings {
    pub fn new(task: &Task) -> Self {
        Self {
            nodes: Vec::new(),
            tree_tokens: plain_tree_tokens(task),
            ready_parents: vec![0; task.len()],
        }
    }

    /// Lists them, for a frontier that has no free node.
    pub fn list(&mut self, frontier: &mut Frontier, tokens: usize) {
        frontier.list_ready(&mut self.nodes);
        if !self.choose_plain_tree(frontier, tokens) {
            self.keep_ripe(frontier);
            self.nodes.retain(|&node| frontier.tokens_for(node) <= tokens);
        }
        self.nodes.reverse();
    }

    /// Keeps only a plain tree that fits whole, if there is one, and else none of the plain trees.
    ///
    /// Sound: such a tree holds at least one token until it is finished, and shares none. So a win
    /// can open all of it at once, when the rest is at its narrowest, and then the sooner the better.
    fn choose_plain_tree(&mut self, frontier: &Frontier, tokens: usize) -> bool {
        let room = (tokens + 1 - frontier.width) as u64;
        let fitting = self.nodes.iter().copied().find(|&node| self.tree_tokens[node] <= room);
        self.nodes.retain(|&node| {
            fitting.map_or(self.tree_tokens[node] == NOT_PLAIN, |tree| node == tree)
        });
        fitting.is_some()
    }

    /// Keeps the *ripe* nodes: those with a child that has only ready parents left, or that is
    /// fresh and has another ready parent.
    ///
    /// Sound: in a win, take the first opening that is a child of an earlier one or shares a fresh
    /// child with one. Those before it are all ready now and each adds its own width, so they can
    /// come in any order, and one of them is ripe. If there is no such opening, all are ripe.
    fn keep_ripe(&mut self, frontier: &mut Frontier) {
        let Self { nodes, ready_parents, .. } = self;
        let task = frontier.task;
        for &node in nodes.iter() {
            for child in task.children(node) {
                ready_parents[child] = 0;
            }
            frontier.work += task.children(node).len() as u64;
        }
        for &node in nodes.iter() {
            for child in task.children(node) {
                ready_parents[child] += 1;
            }
        }
        let ripens = |child: usize| {
            ready_parents[child] + frontier.open_parents(child) == task.parents(child).len()
                || ready_parents[child] > 1 && frontier.is_fresh(child)
        };
        nodes.retain(|&node| task.children(node).any(ripens));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::solver::task::ROOT;

    /// The openings that are listed just under the root, by their number in the level.
    fn listed(code: &str, tokens: usize) -> Vec<usize> {
        let level = code.parse().unwrap();
        let task = Task::new(&level, &Position::start(&level)).unwrap();
        let (mut frontier, mut openings) = (Frontier::new(&task), Openings::new(&task));
        frontier.advance(ROOT);
        openings.list(&mut frontier, tokens);
        openings.nodes.iter().rev().map(|&node| task.nodes[node].number).collect()
    }

    #[test]
    fn a_node_whose_children_wait_for_others_is_ripe_only_in_company() {
        assert_eq!(listed("null,null,0/1/,null,2/3/,0/1/,4/5/", 9), [4]);
        assert_eq!(listed("null,null,0/1/,null,2/3/,0/1/,0/1/,4/5/6/", 9), [4, 5, 6]);
    }
}
