//! Messages that belong to no screen.

use std::cell::RefCell;

use crate::platform::dom::{Timer, action, by_id, el};

thread_local! {
    static DISMISSAL: RefCell<Option<Timer>> = const { RefCell::new(None) };
}

/// Shows `message` over the page for as long as it takes to read, unless it is empty.
pub fn toast(message: &str) {
    if message.is_empty() {
        return;
    }
    let holder = by_id("toast");
    holder.clear();
    holder.append(&el("p").text(message));
    let milliseconds = 2500 + 60 * message.len() as i32;
    DISMISSAL.set(Some(Timer::after(milliseconds, action(move || holder.clear()))));
}

/// Tells screen readers what the board shows to others.
pub fn announce(message: &str) {
    let region = by_id("announcer");
    region.clear();
    region.append(&el("p").text(message));
}
