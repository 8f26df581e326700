//! Closes the gap between the best plan found and the fewest tokens that could do.

use graphe_core::Budget;

use super::frontier::{Frontier, Plan};
use super::memo::Memo;
use super::search::{Search, Verdict};
use super::task::{ROOT, Task};
use super::tree::plan_spanning_tree;

/// The work that the upper bound gets in the first round, for each node.
const FIRST_WORK: u64 = 512;
/// The lower bound gets this many times less: it only matters if the budget runs out, since the
/// last search from above proves the minimum anyway.
const LOWER_BOUND_DISCOUNT: u64 = 8;
/// A number of tokens that the caller asks about gets this many times more.
const WANTED_PREMIUM: u64 = 8;

#[derive(Clone, Copy)]
enum Side {
    Lower,
    Upper,
}

pub(super) struct Bounds<'a> {
    /// No win takes fewer tokens.
    pub lower: usize,
    pub best: Plan,
    task: &'a Task,
    memo: Memo,
    paused: Vec<Search<'a>>,
}

impl<'a> Bounds<'a> {
    /// What can be told without search, in a position where `lit_count` tokens are in use.
    pub fn new(task: &'a Task, lit_count: usize) -> Self {
        let tree = plan_spanning_tree(task);
        let mut frontier = Frontier::new(task);
        let mut lower = tree.tokens.max(lit_count).max(frontier.tokens_for(ROOT));
        for node in 0..task.len() {
            lower = lower.max(task.children(node).len() + 1);
        }
        let mut best = frontier.follow(&tree.openings);
        if best.tokens > lower {
            for order in [(0..task.len()).collect(), task.in_written_order()] {
                best = std::cmp::min_by_key(best, frontier.follow(&order), |plan| plan.tokens);
            }
        }
        best.tokens = best.tokens.max(lower);
        Self { lower, best, task, memo: Memo::new(), paused: Vec::new() }
    }

    /// Whether the bounds leave it open that `tokens` are enough.
    pub fn is_open(&self, tokens: usize) -> bool {
        (self.lower..self.best.tokens).contains(&tokens)
    }

    /// Gives some more `work` to whether `tokens` are enough, if that is open. Returns whether a
    /// bound moved.
    pub fn decide(&mut self, tokens: usize, work: u64, budget: &mut Budget) -> bool {
        if !self.is_open(tokens) || budget.spend(self.task.len() as u64).is_err() {
            return false;
        }
        let mut search = match self.paused.iter().position(|search| search.tokens == tokens) {
            Some(index) => self.paused.swap_remove(index),
            None => Search::new(self.task, tokens),
        };
        match search.resume(work, &mut self.memo, budget) {
            Ok(Verdict::Won(plan)) => {
                self.best = Plan { tokens: plan.tokens.max(self.lower), ..plan }
            }
            Ok(Verdict::Lost) => self.lower = tokens + 1,
            Ok(Verdict::Paused) => self.paused.push(search),
            Err(_) => {}
        }
        !self.is_open(tokens)
    }

    /// Works on both bounds in turn, with ever more work, and on `wanted` before either.
    pub fn close(
        &mut self,
        wanted: Option<usize>,
        budget: &mut Budget,
        report: &mut dyn FnMut(usize, usize),
    ) {
        let mut work = FIRST_WORK * self.task.len() as u64;
        while self.lower < self.best.tokens && budget.spend(1).is_ok() {
            if let Some(tokens) = wanted {
                self.decide(tokens, work.saturating_mul(WANTED_PREMIUM), budget);
            }
            for (side, work) in [(Side::Upper, work), (Side::Lower, work / LOWER_BOUND_DISCOUNT)] {
                self.push_bound(side, work, budget, report);
                let next = [Some(self.lower), Some(self.best.tokens - 1), wanted];
                self.paused.retain(|search| next.contains(&Some(search.tokens)));
            }
            work = work.saturating_add(work / 2);
        }
    }

    /// Moves one bound by growing steps, until a step of one takes more than `work`.
    fn push_bound(
        &mut self,
        side: Side,
        work: u64,
        budget: &mut Budget,
        report: &mut dyn FnMut(usize, usize),
    ) {
        let mut step = 1;
        while self.lower < self.best.tokens {
            report(self.lower, self.best.tokens);
            step = step.min((self.best.tokens - self.lower).div_ceil(2));
            let tokens = match side {
                Side::Lower => self.lower + step - 1,
                Side::Upper => self.best.tokens - step,
            };
            if self.decide(tokens, work, budget) {
                step *= 2;
            } else if step > 1 {
                self.paused.retain(|search| search.tokens != tokens);
                step = 1;
            } else {
                return;
            }
        }
    }
}
