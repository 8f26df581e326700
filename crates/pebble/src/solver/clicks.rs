//! Turns a plan into clicks that are natural to watch.

use super::frontier::Plan;
use super::task::Task;
use crate::{Level, Position, State};

/// The clicks that carry out `plan`, which must fit in `tokens`.
///
/// A lamp is put out as soon as nothing needs it, until there are tokens enough for all the rest.
pub(super) fn clicks(
    level: &Level,
    position: &Position,
    task: &Task,
    plan: &Plan,
    tokens: usize,
) -> Vec<usize> {
    let mut is_in_task = vec![false; level.node_count()];
    for node in &task.nodes {
        is_in_task[node.number] = true;
    }
    let is_idle = |&node: &usize| {
        position.state(node) == State::Lit && !is_in_task[node] && !level.marks(node).crossed
    };
    let mut clicker = Clicker {
        task,
        tokens,
        clicks: Vec::new(),
        idle: (0..level.node_count()).filter(is_idle).collect(),
        lit_count: position.lit_count(),
        dark_count: task.dark_count,
        is_dark: task.nodes.iter().map(|node| !node.lit).collect(),
        dark_parents: (0..task.len()).map(|node| task.parents(node).len()).collect(),
        dark_children: (0..task.len())
            .map(|node| task.children(node).filter(|&child| !task.nodes[child].lit).count())
            .collect(),
        eager: Vec::new(),
    };
    clicker.eager.extend((0..task.len()).filter(|&node| clicker.dark_children[node] == 0));
    for &node in plan.openings.iter().rev() {
        clicker.light_what_frees_a_token();
        clicker.light(node);
    }
    clicker.clicks
}

struct Clicker<'a> {
    task: &'a Task,
    tokens: usize,
    clicks: Vec<usize>,
    /// Lit nodes that nothing needs, by their number in the level.
    idle: Vec<usize>,
    lit_count: usize,
    dark_count: usize,
    is_dark: Vec<bool>,
    dark_parents: Vec<usize>,
    dark_children: Vec<usize>,
    /// Nodes whose children have just become all lit.
    eager: Vec<usize>,
}

impl Clicker<'_> {
    /// A plan made backwards lights these as late as it can, where a person would go straight on.
    ///
    /// Sound: the node takes over the token of the child that it frees, so no later step of the
    /// plan has more lit.
    fn light_what_frees_a_token(&mut self) {
        while let Some(node) = self.eager.pop() {
            let is_freed =
                |child: usize| self.dark_parents[child] == 1 && !self.task.nodes[child].crossed;
            if self.lit_count - self.idle.len() < self.tokens
                && self.task.children(node).any(is_freed)
            {
                self.light(node);
            }
        }
    }

    fn light(&mut self, node: usize) {
        if !std::mem::take(&mut self.is_dark[node]) {
            return;
        }
        while self.lit_count + self.dark_count > self.tokens
            && let Some(idle) = self.idle.pop()
        {
            self.clicks.push(idle);
            self.lit_count -= 1;
        }
        self.clicks.push(self.task.nodes[node].number);
        self.lit_count += 1;
        self.dark_count -= 1;
        for child in self.task.children(node) {
            self.dark_parents[child] -= 1;
            if self.dark_parents[child] == 0 && !self.task.nodes[child].crossed {
                self.idle.push(self.task.nodes[child].number);
            }
        }
        for parent in self.task.parents(node) {
            self.dark_children[parent] -= 1;
            if self.dark_children[parent] == 0 {
                self.eager.push(parent);
            }
        }
    }
}
