//! A game played backwards, from the root down.
//!
//! To *open* a node is to take back its lighting, which is possible once all its parents are open.
//! The *frontier* is what must be lit at that moment: the nodes that are not open and are crossed
//! or have an open parent. Lighting a node takes one token more than the width of the frontier
//! that opening it leaves.
//!
//! The width is a count of covered nodes less a count of open ones, so for two sets of open nodes
//! `w(A ∪ B) + w(A ∩ B) ≤ w(A) + w(B)`. The solver's rules rest on this *submodularity*.

use graphe_core::{Budget, Exhausted, Rng};

use super::task::{ROOT, Task};

/// The dark nodes of a task in the order of their opening, and the tokens that this takes.
pub(super) struct Plan {
    pub openings: Vec<usize>,
    pub tokens: usize,
}

pub(super) struct Frontier<'a> {
    pub task: &'a Task,
    counts: Vec<Counts>,
    /// One bit for each node that can be opened.
    ready: Vec<u64>,
    /// The open nodes, in order.
    pub trail: Vec<usize>,
    /// Nodes whose opening has been seen not to widen the frontier.
    free: Vec<usize>,
    pub width: usize,
    /// Names the set of open nodes: the exclusive or of their `keys`.
    pub key: u128,
    keys: Vec<u128>,
    /// Nodes and edges visited.
    pub work: u64,
    charged: u64,
}

#[derive(Clone, Copy)]
struct Counts {
    /// Parents that are not open, and one more if the node is lit, so that it is never ready.
    waiting: u32,
    /// Open parents, and one more if the node is crossed.
    covers: u32,
    /// Children that are not in the frontier yet.
    fresh: u32,
}

impl<'a> Frontier<'a> {
    /// With nothing open.
    pub fn new(task: &'a Task) -> Self {
        let mut rng = Rng::new(0);
        let (mut counts, mut keys) = (Vec::new(), Vec::new());
        for (index, node) in task.nodes.iter().enumerate() {
            counts.push(Counts {
                waiting: task.parents(index).len() as u32 + u32::from(node.lit),
                covers: node.crossed.into(),
                fresh: task.children(index).filter(|&child| !task.nodes[child].crossed).count()
                    as u32,
            });
            keys.push(u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64()));
        }
        let mut ready = vec![0; task.len().div_ceil(64)];
        ready[0] = 1 << ROOT;
        let (trail, free, width) = (Vec::new(), Vec::new(), task.crossed_count + 1);
        Self { task, counts, ready, trail, free, width, key: 0, keys, work: 0, charged: 0 }
    }

    /// Takes the work done since the last time out of `budget`.
    pub fn charge(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(self.work - std::mem::replace(&mut self.charged, self.work))
    }

    pub fn is_finished(&self) -> bool {
        self.trail.len() == self.task.dark_count
    }

    pub fn is_ready(&self, node: usize) -> bool {
        self.ready[node / 64] >> (node % 64) & 1 == 1
    }

    /// Replaces the contents of `nodes` with those that can be opened.
    pub fn list_ready(&mut self, nodes: &mut Vec<usize>) {
        nodes.clear();
        for (index, mut word) in self.ready.iter().copied().enumerate() {
            while word != 0 {
                nodes.push(index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
        self.work += (self.ready.len() / 8 + nodes.len()) as u64;
    }

    /// How many of the parents of `node` are open.
    pub fn open_parents(&self, node: usize) -> usize {
        self.counts[node].covers as usize - usize::from(self.task.nodes[node].crossed)
    }

    /// Whether `node` is yet to enter the frontier.
    pub fn is_fresh(&self, node: usize) -> bool {
        self.counts[node].covers == 0
    }

    /// The tokens that lighting a ready node takes, if it is the next to be opened.
    pub fn tokens_for(&self, node: usize) -> usize {
        self.width + self.counts[node].fresh as usize
    }

    /// Opens a ready node, and then every node that does not widen the frontier.
    ///
    /// Sound: by submodularity, a node that adds no width now adds none to any later set either,
    /// so moving it to the front of a winning order widens none of its steps.
    pub fn advance(&mut self, node: usize) {
        self.open(node);
        self.open_free_nodes();
    }

    pub fn open_free_nodes(&mut self) {
        while let Some(node) = self.free.pop() {
            if self.is_ready(node) {
                self.open(node);
            }
        }
    }

    /// Opens a ready node.
    #[inline]
    pub fn open(&mut self, node: usize) {
        let task = self.task;
        self.width = self.tokens_for(node) - 1;
        self.toggle(node);
        self.trail.push(node);
        for child in task.children(node) {
            let counts = &mut self.counts[child];
            counts.covers += 1;
            counts.waiting -= 1;
            let Counts { waiting, covers, fresh } = *counts;
            if waiting == 0 {
                self.ready[child / 64] ^= 1 << (child % 64);
                if fresh <= 1 {
                    self.free.push(child);
                }
            }
            if covers == 1 {
                self.work += task.parents(child).len() as u64;
                for parent in task.parents(child) {
                    let counts = &mut self.counts[parent];
                    counts.fresh -= 1;
                    if counts.fresh == 1 && counts.waiting == 0 && parent != node {
                        self.free.push(parent);
                    }
                }
            }
        }
        self.work += 1 + task.children(node).len() as u64;
    }

    /// Takes back all but the first `depth` openings.
    pub fn rewind(&mut self, depth: usize) {
        let task = self.task;
        while self.trail.len() > depth
            && let Some(node) = self.trail.pop()
        {
            self.toggle(node);
            self.width += 1;
            for child in task.children(node) {
                let counts = &mut self.counts[child];
                self.ready[child / 64] &= !(1 << (child % 64));
                counts.waiting += 1;
                counts.covers -= 1;
                if counts.covers == 0 {
                    self.width -= 1;
                    for parent in task.parents(child) {
                        self.counts[parent].fresh += 1;
                    }
                }
            }
        }
    }

    /// Opens everything, keeping as close to `order` as the edges and the free nodes allow.
    pub fn follow(&mut self, order: &[usize]) -> Plan {
        self.rewind(0);
        let mut is_due = vec![false; self.task.len()];
        let (mut pending, mut tokens) = (Vec::new(), 0);
        for &next in order {
            is_due[next] = true;
            pending.push(next);
            while let Some(node) = pending.pop() {
                if is_due[node] && self.is_ready(node) {
                    tokens = tokens.max(self.tokens_for(node));
                    let depth = self.trail.len();
                    self.advance(node);
                    for &opened in &self.trail[depth..] {
                        pending.extend(self.task.children(opened));
                    }
                }
            }
        }
        Plan { openings: self.trail.clone(), tokens }
    }

    #[inline]
    fn toggle(&mut self, node: usize) {
        self.ready[node / 64] ^= 1 << (node % 64);
        self.key ^= self.keys[node];
    }
}
