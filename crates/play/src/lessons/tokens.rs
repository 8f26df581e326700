//! The fewest tokens of the levels that ask for them, which a table scores its wins against.

use std::collections::HashMap;

use graphe_jobs::CountTokens;
use graphe_levels::{Level, Pack, Question};

use crate::tab::context::Context;
use crate::tab::queue::Pending;

/// Levels are known by the ids of their rules.
#[derive(Default)]
pub struct LeastTokens {
    /// A count that failed is `None` too, and is not asked for again and again.
    counted: HashMap<u32, Option<usize>>,
    counting: HashMap<u32, Pending<CountTokens>>,
}

impl LeastTokens {
    /// The fewest tokens that win `level`, once they are proven.
    pub fn of(&self, level: u32) -> Option<usize> {
        *self.counted.get(&level)?
    }

    /// Has the worker count those of `pack` that are not known yet.
    pub fn count(&mut self, pack: &Pack, cx: &mut Context) {
        for entry in pack.entries.iter().filter(|entry| entry.question == Question::FewestTokens) {
            if let (Level::Pebble(lamps), level) = (&entry.level, entry.rules_id())
                && !self.counted.contains_key(&level)
            {
                self.counting.entry(level).or_insert_with(|| cx.ask(&CountTokens(lamps.clone())));
            }
        }
    }

    /// Takes in the counts that have come, and tells whether the last one is among them.
    pub fn take_replies(&mut self) -> bool {
        let had_some = !self.counting.is_empty();
        self.counting.retain(|&level, job| {
            let Some(reply) = job.take_reply() else { return true };
            self.counted.insert(level, reply.and_then(|bounds| bounds.proven()));
            false
        });
        had_some && self.counting.is_empty()
    }

    pub fn cancel(&mut self) {
        self.counting.clear();
    }
}
