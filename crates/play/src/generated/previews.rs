//! Levels made from a seed ahead of time, for their pictures.

use graphe_jobs::{Generate, Measure};
use graphe_levels::Entry;

use crate::address::recipe::Recipe;
use crate::tab::context::Context;
use crate::tab::queue::Pending;

/// How many are remembered.
const KEPT: usize = 12;
/// A level of more nodes has no picture, and would keep the worker from the game.
const LARGEST: usize = 150;

#[derive(Default)]
pub struct Previews {
    made: Vec<(Recipe, Entry)>,
    asked: Vec<(Recipe, Pending<Generate>)>,
}

impl Previews {
    /// Asks for those of `recipes` that are not made yet, and gives up on any other.
    pub fn want(&mut self, recipes: &[Recipe], cx: &mut Context) {
        self.asked.retain(|(asked, _)| recipes.contains(asked));
        for &recipe in recipes {
            let is_known =
                self.get(recipe).is_some() || self.asked.iter().any(|(it, _)| *it == recipe);
            if !is_known && !matches!(recipe.0.measure, Measure::Nodes(nodes) if nodes > LARGEST) {
                self.asked.push((recipe, cx.ask(&recipe.0)));
            }
        }
    }

    pub fn cancel(&mut self) {
        self.asked.clear();
    }

    pub fn take_replies(&mut self) {
        self.asked.retain_mut(|(recipe, job)| {
            let Some(reply) = job.take_reply() else { return true };
            self.made.extend(reply.and_then(Result::ok).map(|entry| (*recipe, entry)));
            false
        });
        self.made.drain(..self.made.len().saturating_sub(KEPT));
    }

    pub fn get(&self, recipe: Recipe) -> Option<Entry> {
        self.made.iter().find(|(made, _)| *made == recipe).map(|(_, entry)| entry.clone())
    }
}
