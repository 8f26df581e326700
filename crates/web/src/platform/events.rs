//! How anything in the page tells the app what has happened.

use std::cell::OnceCell;

use graphe_play::Event;

use super::dom::{Action, action, in_turn};

thread_local! {
    static HANDLER: OnceCell<fn(Event)> = const { OnceCell::new() };
}

/// Names the function that takes every event.
pub fn deliver_to(handler: fn(Event)) {
    HANDLER.with(|slot| _ = slot.set(handler));
}

/// Sends `event`, after any that is being handled.
pub fn send(event: impl Into<Event>) {
    let event = event.into();
    in_turn(move || HANDLER.with(|handler| handler.get().expect("the app has started")(event)));
}

/// An action that sends `event`.
pub fn sending(event: impl Into<Event>) -> Action {
    let event = event.into();
    action(move || send(event.clone()))
}
