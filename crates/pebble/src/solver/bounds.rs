//! Closes the gap between the best plan found and the fewest tokens that could do.

use graphe_core::Budget;

use super::frontier::{Frontier, Plan};
use super::search::Search;
use super::task::Task;
use super::tree::plan_spanning_tree;

/// The work that each question gets at first, for each node.
const FIRST_SHARE: u64 = 256;

pub(super) struct Bounds<'a> {
    /// No win takes fewer tokens.
    pub lower: usize,
    pub best: Plan,
    search: Search<'a>,
}

impl<'a> Bounds<'a> {
    /// What can be told without search, in a position where `lit_count` tokens are in use.
    pub fn new(task: &'a Task, lit_count: usize) -> Self {
        let tree = plan_spanning_tree(task);
        let widest = (0..task.len()).map(|node| task.children(node).len() + 1).max();
        let lower = tree.tokens.max(lit_count).max(widest.unwrap_or(0));
        let mut frontier = Frontier::new(task);
        let mut best = frontier.follow(&tree.openings);
        if best.tokens > lower {
            let by_rows = frontier.follow(&(0..task.len()).collect::<Vec<_>>());
            if by_rows.tokens < best.tokens {
                best = by_rows;
            }
        }
        best.tokens = best.tokens.max(lower);
        Self { lower, best, search: Search::new(frontier) }
    }

    /// Whether the bounds leave it open that `tokens` are enough.
    pub fn is_open(&self, tokens: usize) -> bool {
        (self.lower..self.best.tokens).contains(&tokens)
    }

    /// Searches whether `tokens` are enough, if that is open. Returns whether a bound moved.
    pub fn decide(&mut self, tokens: usize, budget: &mut Budget) -> bool {
        if !self.is_open(tokens) {
            return false;
        }
        match self.search.decide(tokens, budget) {
            Ok(Some(plan)) => self.best = Plan { tokens: plan.tokens.max(self.lower), ..plan },
            Ok(None) => self.lower = tokens + 1,
            Err(_) => return false,
        }
        true
    }

    /// Works on both bounds in turn, with ever more work, and on `wanted` before either.
    pub fn close(
        &mut self,
        wanted: Option<usize>,
        budget: &mut Budget,
        report: &mut dyn FnMut(usize, usize),
    ) {
        let mut share = FIRST_SHARE * self.best.openings.len() as u64;
        while self.lower < self.best.tokens && budget.spend(1).is_ok() {
            report(self.lower, self.best.tokens);
            if let Some(tokens) = wanted {
                budget.share(share.saturating_mul(4), |budget| self.decide(tokens, budget));
            }
            for from_above in [true, false] {
                let mut step = 1;
                while self.lower < self.best.tokens {
                    step = step.min((self.best.tokens - self.lower).div_ceil(2));
                    let tokens =
                        if from_above { self.best.tokens - step } else { self.lower + step - 1 };
                    if budget.share(share, |budget| self.decide(tokens, budget)) {
                        report(self.lower, self.best.tokens);
                        step *= 2;
                    } else if step > 1 {
                        step = 1;
                    } else {
                        break;
                    }
                }
            }
            share = share.saturating_mul(2);
        }
    }
}
