//! The star for par, when a win comes before the worker has found the par.

use std::cell::RefCell;
use std::rc::Rc;

use graphe_jobs::{Mend, Place};
use graphe_levels::save::Best;

use crate::engine::{self, Ticket};
use crate::progress;

thread_local! {
    static PENDING: RefCell<Vec<Ticket>> = const { RefCell::new(Vec::new()) };
}

/// Gives an unaided win in `moves` its third star if it proves within par, even once the player
/// has left the level.
pub fn award_later(key: String, moves: usize, from_start: &Mend) {
    let award = move |plan: Option<Vec<(usize, Place)>>| {
        if plan.is_some_and(|plan| moves <= plan.len()) {
            progress::update(&|progress| progress.record(&key, Best { stars: 3, unaided: None }));
        }
    };
    let ticket = engine::ask(from_start, Rc::new(award));
    PENDING.with_borrow_mut(|pending| pending.push(ticket));
}
