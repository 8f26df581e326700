//! Decides whether a number of tokens is enough, depth first from the root down.

use graphe_core::{Budget, Exhausted};

use super::frontier::{Frontier, Plan};
use super::memo::Memo;
use super::narrowest::Narrowest;
use super::task::ROOT;

/// The most untried openings and pending keys that are held, which only huge widths come near.
const MAX_PENDING: usize = if cfg!(target_family = "wasm") { 1 << 20 } else { 1 << 23 };

pub(super) struct Search<'a> {
    frontier: Frontier<'a>,
    memo: Memo,
    narrowest: Narrowest,
    tokens: usize,
    /// The choices that are still open, from the root down. Each is wider than the one before.
    forks: Vec<Fork>,
    /// The untried openings of every fork, best last: a rank above a node number.
    choices: Vec<u64>,
    /// The keys of the sets met on the way here.
    keys: Vec<u128>,
    ready: Vec<usize>,
    ready_parents: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Fork {
    depth: usize,
    width: usize,
    choices_start: usize,
    keys_end: usize,
}

impl<'a> Search<'a> {
    pub fn new(frontier: Frontier<'a>) -> Self {
        let node_count = frontier.task.len();
        Self {
            frontier,
            memo: Memo::new(),
            narrowest: Narrowest::new(node_count),
            tokens: 0,
            forks: Vec::new(),
            choices: Vec::new(),
            keys: Vec::new(),
            ready: Vec::new(),
            ready_parents: vec![0; node_count],
        }
    }

    /// A plan within `tokens`, if there is one. What a call learns serves the next ones.
    pub fn decide(
        &mut self,
        tokens: usize,
        budget: &mut Budget,
    ) -> Result<Option<Plan>, Exhausted> {
        self.tokens = tokens;
        self.forks.clear();
        self.choices.clear();
        self.keys.clear();
        self.frontier.rewind(0);
        if self.frontier.tokens_for(ROOT) > tokens {
            return Ok(None);
        }
        self.frontier.advance(ROOT);
        while !self.frontier.is_finished() {
            self.commit(budget)?;
            let is_new = !self.memo.loses(self.frontier.key, tokens);
            let has_moved = is_new && self.fork(budget)?;
            if !has_moved && !self.take_next_choice() {
                return Ok(None);
            }
        }
        let openings = self.frontier.trail.clone();
        Ok(Some(self.frontier.follow(&openings)))
    }

    /// Forgets every fork that was at least as wide as the frontier is now.
    ///
    /// Sound: let `N` be the narrowest set between a fork and here. For each step `S` of a win
    /// from the fork, `S ∩ N` lies between the two as well, so it is no narrower than `N`, and by
    /// submodularity `S ∪ N` is no wider than `S`. So if the fork wins, `N` does.
    fn commit(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        loop {
            let kept = self.forks.partition_point(|fork| fork.width < self.frontier.width);
            let Some(&fork) = self.forks.get(kept) else { return Ok(()) };
            self.forks.truncate(kept);
            self.choices.truncate(fork.choices_start);
            self.narrowest.settle(&mut self.frontier, fork.depth, budget)?;
        }
    }

    /// Tries each opening and lists those worth coming back to. Stops, and returns true, at one
    /// that ends no wider than it began.
    fn fork(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        if self.choices.len() + self.keys.len() > MAX_PENDING {
            return Err(Exhausted);
        }
        self.keys.push(self.frontier.key);
        let (depth, width) = (self.frontier.trail.len(), self.frontier.width);
        let choices_start = self.choices.len();
        self.forks.push(Fork { depth, width, choices_start, keys_end: self.keys.len() });
        self.list_openings();
        for &node in &self.ready {
            budget.spend(std::mem::take(&mut self.frontier.work))?;
            self.frontier.advance(node);
            if self.frontier.width <= width || self.frontier.is_finished() {
                return Ok(true);
            }
            if !self.memo.loses(self.frontier.key, self.tokens) {
                let widening = (self.frontier.width - width).min(0xffff) as u64;
                let progress = (self.frontier.trail.len() - depth).min(0xffff) as u64;
                self.choices
                    .push((0xffff - widening) << 48 | progress << 32 | u64::from(!(node as u32)));
            }
            self.frontier.rewind(depth);
        }
        self.choices[choices_start..].sort_unstable();
        Ok(false)
    }

    /// Lists the openings that fit and are *ripe*: one of their children has only ready parents
    /// left, or is fresh and has another ready parent.
    ///
    /// Sound: in a win, take the first opening that is a child of an earlier one or shares a fresh
    /// child with one. Those before it are all ready now and each adds its own width, so they can
    /// come in any order, and one of them is ripe. If there is no such opening, all are ripe.
    fn list_openings(&mut self) {
        let Self { frontier, ready, ready_parents, .. } = self;
        let task = frontier.task;
        frontier.list_ready(ready);
        for &node in ready.iter() {
            task.children(node).for_each(|child| ready_parents[child] = 0);
            frontier.work += task.children(node).len() as u64;
        }
        for &node in ready.iter() {
            task.children(node).for_each(|child| ready_parents[child] += 1);
        }
        let ripens = |child: usize| {
            ready_parents[child] + frontier.open_parents(child) == task.parents(child).len()
                || ready_parents[child] > 1 && frontier.is_fresh(child)
        };
        ready.retain(|&node| {
            frontier.tokens_for(node) <= self.tokens && task.children(node).any(ripens)
        });
    }

    /// Goes back to the last fork that has a choice left, and takes it. All that was met since
    /// loses: each set was searched in full, or follows from a fork that was committed to one.
    fn take_next_choice(&mut self) -> bool {
        while let Some(&fork) = self.forks.last() {
            for key in self.keys.drain(fork.keys_end..) {
                self.memo.record_loss(key, self.tokens);
            }
            if self.choices.len() > fork.choices_start
                && let Some(choice) = self.choices.pop()
            {
                self.frontier.rewind(fork.depth);
                self.frontier.advance(!(choice as u32) as usize);
                return true;
            }
            self.forks.pop();
        }
        false
    }
}
