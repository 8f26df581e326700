//! One thing at a time.
//!
//! The browser can call a listener in the middle of another, as when a change moves the focus.
//! Such a call waits here for its turn: it is neither lost, nor let in on a half-made change.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

thread_local! {
    static WAITING: RefCell<VecDeque<Box<dyn FnOnce()>>> = const { RefCell::new(VecDeque::new()) };
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
}

/// Runs `task` now, or after those that are running or waiting.
pub fn in_turn(task: impl FnOnce() + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(Box::new(task)));
    run_waiting();
}

fn run_waiting() {
    if IS_BUSY.replace(true) {
        return;
    }
    while let Some(task) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        task();
    }
    IS_BUSY.set(false);
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn a_task_that_another_causes_runs_after_it() {
        let log = Rc::new(RefCell::new(Vec::new()));
        let outer = Rc::clone(&log);
        in_turn(move || {
            let (mut held, inner) = (outer.borrow_mut(), Rc::clone(&outer));
            in_turn(move || inner.borrow_mut().push("inner"));
            held.push("outer");
        });
        assert_eq!(*log.borrow(), ["outer", "inner"]);
    }
}
