//! Decides whether a number of tokens is enough, depth first from the root down.

use graphe_core::{Budget, Exhausted};

use super::frontier::{Frontier, Plan};
use super::memo::Memo;
use super::narrowest::Narrowest;
use super::openings::Openings;
use super::task::{ROOT, Task};

/// The most untried openings and pending keys that are held, which only huge widths come near.
const MAX_PENDING: usize = if cfg!(target_family = "wasm") { 1 << 19 } else { 1 << 21 };
/// A trial that opens fewer nodes is not worth a cut to spare the trials of its siblings.
const LONG_TRIAL: usize = 16;

pub(super) enum Verdict {
    Won(Plan),
    Lost,
    /// The search can be resumed.
    Paused,
}

pub(super) struct Search<'a> {
    pub tokens: usize,
    frontier: Frontier<'a>,
    narrowest: Narrowest,
    openings: Openings,
    /// The choices that are still open, from the root down. Each is wider than the one before.
    forks: Vec<Fork>,
    /// The untried openings of every fork, best last: a rank above a node number.
    choices: Vec<u64>,
    /// The keys of the sets met on the way here.
    keys: Vec<u128>,
}

#[derive(Clone, Copy)]
struct Fork {
    depth: usize,
    width: usize,
    choices_start: usize,
    keys_end: usize,
}

impl<'a> Search<'a> {
    /// `tokens` must be enough to light the root itself.
    pub fn new(task: &'a Task, tokens: usize) -> Self {
        let mut frontier = Frontier::new(task);
        frontier.advance(ROOT);
        Self {
            tokens,
            frontier,
            narrowest: Narrowest::new(task.len()),
            openings: Openings::new(task),
            forks: Vec::new(),
            choices: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Goes on for about `work` more units. After an error it cannot be resumed.
    pub fn resume(
        &mut self,
        work: u64,
        memo: &mut Memo,
        budget: &mut Budget,
    ) -> Result<Verdict, Exhausted> {
        let pause = self.frontier.work.saturating_add(work);
        while !self.frontier.is_finished() {
            self.frontier.charge(budget)?;
            if self.choices.len() + self.keys.len() > MAX_PENDING {
                return Err(Exhausted);
            }
            if self.frontier.work > pause {
                return Ok(Verdict::Paused);
            }
            self.commit(budget)?;
            let is_new = !memo.loses(self.frontier.key, self.tokens);
            let has_moved = is_new && self.fork(memo, budget)?;
            if !has_moved && !self.backtrack(memo, budget)? {
                return Ok(Verdict::Lost);
            }
        }
        let openings = self.frontier.trail.clone();
        Ok(Verdict::Won(self.frontier.follow(&openings)))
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

    /// Tries each opening and lists those worth coming back to. Stops, and returns true, on
    /// finding a set to commit to.
    ///
    /// A set just one wider than its fork *absorbs* the fork's other openings that it contains.
    /// Sound: either a set in between is no wider than the fork, and the search commits to that;
    /// or this one is the narrowest from any of those openings on, and wins if one of them does.
    fn fork(&mut self, memo: &Memo, budget: &mut Budget) -> Result<bool, Exhausted> {
        self.keys.push(self.frontier.key);
        let (depth, width) = (self.frontier.trail.len(), self.frontier.width);
        let choices_start = self.choices.len();
        self.forks.push(Fork { depth, width, choices_start, keys_end: self.keys.len() });
        self.openings.list(&mut self.frontier, self.tokens);
        while let Some(node) = self.openings.nodes.pop() {
            self.frontier.charge(budget)?;
            self.frontier.advance(node);
            if self.frontier.width <= width || self.frontier.is_finished() {
                return Ok(true);
            }
            let progress = self.frontier.trail.len() - depth;
            if !memo.loses(self.frontier.key, self.tokens) {
                self.choices.push(choice(node, self.frontier.width - width, progress));
            }
            if self.frontier.width == width + 1 && progress >= LONG_TRIAL {
                self.frontier.work += self.openings.nodes.len() as u64;
                self.openings.nodes.retain(|&other| self.frontier.is_ready(other));
                if self.narrowest.settle(&mut self.frontier, depth, budget)? {
                    return Ok(true);
                }
            }
            self.frontier.rewind(depth);
        }
        self.choices[choices_start..].sort_unstable();
        Ok(false)
    }

    /// Goes back to the last fork that has a choice left, and takes it. All that was met since
    /// loses: each set was searched in full, or follows from a fork that was committed to one.
    fn backtrack(&mut self, memo: &mut Memo, budget: &mut Budget) -> Result<bool, Exhausted> {
        while let Some(&fork) = self.forks.last() {
            for key in self.keys.drain(fork.keys_end..) {
                memo.record_loss(key, self.tokens);
            }
            if self.frontier.width == fork.width + 1
                && self.absorb_choices(fork)
                && self.narrowest.settle(&mut self.frontier, fork.depth, budget)?
            {
                return Ok(true);
            }
            self.frontier.rewind(fork.depth);
            if self.choices.len() > fork.choices_start
                && let Some(choice) = self.choices.pop()
            {
                self.frontier.advance(node_of(choice));
                return Ok(true);
            }
            self.forks.pop();
        }
        Ok(false)
    }

    /// Drops the choices of `fork` that are open here. Returns whether there were any.
    fn absorb_choices(&mut self, fork: Fork) -> bool {
        let frontier = &mut self.frontier;
        frontier.work += (self.choices.len() - fork.choices_start) as u64 / 4;
        let is_open = |choice: &mut u64| !frontier.is_ready(node_of(*choice));
        self.choices.extract_if(fork.choices_start.., is_open).count() > 0
    }
}

/// The best choice opens the most nodes for the width that it adds, then is highest in the level.
fn choice(node: usize, widening: usize, progress: usize) -> u64 {
    (64 * progress as u64 / widening as u64) << 32 | u64::from(!(node as u32))
}

fn node_of(choice: u64) -> usize {
    !(choice as u32) as usize
}
