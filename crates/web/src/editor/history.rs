//! The editor's undo and redo, and the saving of each state.

use std::cell::RefCell;

use graphe_core::Rules;
use graphe_levels::save::Draft;
use graphe_levels::{Challenge, Solution};
use graphe_untangle::{Conflicts, Puzzle};

use super::edits::Work;
use crate::dom::now;
use crate::library::{self, draft_key};
use crate::store;

/// Keys typed within this many milliseconds of each other are undone together.
const TYPING_PAUSE: f64 = 800.0;
const LONGEST: usize = 300;

thread_local! {
    /// The history of the editor that was last left, so that a test-play does not cost it.
    static PARKED: RefCell<(Vec<Work>, usize)> = const { RefCell::new((Vec::new(), 0)) };
}

pub struct History {
    states: Vec<Work>,
    cursor: usize,
    last_typed: Option<f64>,
}

impl History {
    /// Opens the level of "My levels" that has this `id`.
    pub fn open(id: &str) -> Option<Self> {
        let entry = library::load().entries.into_iter().find(|entry| entry.id == id)?;
        let mut work = Work { entry, draft: store::load(&draft_key(id)) };
        work.place_pins();
        let (states, cursor) = PARKED.take();
        let is_resumed = states.get(cursor).is_some_and(|parked| {
            (&parked.entry.id, &parked.entry.title, &parked.entry.challenge)
                == (&work.entry.id, &work.entry.title, &work.entry.challenge)
        });
        let (states, cursor) = if is_resumed { (states, cursor) } else { (vec![work], 0) };
        Some(Self { states, cursor, last_typed: None })
    }

    pub fn work(&self) -> &Work {
        &self.states[self.cursor]
    }

    /// Whether undo and redo are possible.
    pub fn ways(&self) -> [bool; 2] {
        [self.cursor > 0, self.cursor + 1 < self.states.len()]
    }

    pub fn step(&mut self, forward: bool) {
        self.cursor = if forward {
            (self.cursor + 1).min(self.states.len() - 1)
        } else {
            self.cursor.saturating_sub(1)
        };
        self.last_typed = None;
        self.save();
    }

    /// Adds a state that can be undone. One that is `typed` may join the one before.
    pub fn push(&mut self, work: Work, typed: bool) {
        let joins = typed && self.last_typed.is_some_and(|last| now() - last < TYPING_PAUSE);
        self.last_typed = typed.then(now);
        self.states.truncate(self.cursor + 1);
        if !joins {
            self.states.push(work.clone());
            self.states.drain(..self.states.len().saturating_sub(LONGEST));
            self.cursor = self.states.len() - 1;
        }
        self.amend(work);
    }

    /// Replaces the present state, as when the worker completes it.
    pub fn amend(&mut self, mut work: Work) {
        work.place_pins();
        self.states[self.cursor] = work;
        self.save();
    }

    fn save(&self) {
        let Work { entry, draft } = self.work();
        store::save::<Draft>(&draft_key(&entry.id), draft);
        library::update(
            &mut |pack| match pack.entries.iter_mut().find(|known| known.id == entry.id) {
                Some(known) => *known = entry.clone(),
                None => pack.entries.push(entry.clone()),
            },
        );
    }
}

impl Drop for History {
    fn drop(&mut self) {
        PARKED.set((std::mem::take(&mut self.states), self.cursor));
    }
}

/// Whether a typed change in the number of nodes leaves it the same level, rather than a new one.
pub fn is_retouch(before: usize, after: usize) -> bool {
    before.abs_diff(after) <= 1
}

impl Work {
    /// Gives each pin a place, and the level the drawing as its solution if it is one.
    fn place_pins(&mut self) {
        let Challenge::Untangle(level) = &self.entry.challenge else { return };
        // New pins start on top of an old one, until the worker finds them a place.
        if let Some(&first) = self
            .draft
            .points
            .first()
            .filter(|_| is_retouch(self.draft.points.len(), level.node_count()))
        {
            self.draft.points.resize(level.node_count(), first);
        } else if self.draft.points.len() != level.node_count() {
            self.draft.points = match self.entry.solution.take() {
                Some(Solution::Drawing(points)) if points.len() == level.node_count() => points,
                _ => Puzzle::shuffled(level.clone(), 0).start(),
            };
        }
        let is_solved = Conflicts::new(level, &self.draft.points).is_solved();
        self.entry.solution = is_solved.then(|| Solution::Drawing(self.draft.points.clone()));
    }
}
