//! The address bar, and the browser's history.

use graphe_play::{Event, Navigation, Route};
use wasm_bindgen::UnwrapThrowExt;

use super::dom::{document, window};
use super::events::send;

const FIRST: &str = "first";
const LED_HERE: &str = "led here";

/// Where the address leads. If it does not say, a single file opens on its lesson.
pub fn current() -> Route {
    let opening = || document().get_element_by_id("opening")?.get_attribute("content");
    Route::of_address(&window().location().href().unwrap_throw())
        .unwrap_or_else(|| Route::parse(&opening().unwrap_or_default()))
}

/// The page's address for others, without the query that a tracker may have added. A page that is
/// on a disk has none.
pub fn base() -> Option<String> {
    let here = window().location().href().unwrap_throw();
    here.split(['?', '#']).next().filter(|base| base.starts_with("http")).map(str::to_owned)
}

/// Shows an address, with no event.
pub fn show(Navigation { route, replaces }: &Navigation) {
    let (history, address) = (window().history().unwrap_throw(), route.href());
    // Browsers refuse these when they are done too often. The next change mends the address.
    let _ = match replaces {
        true => history.replace_state_with_url(&history.state().unwrap_throw(), "", Some(&address)),
        false => history.push_state_with_url(&LED_HERE.into(), "", Some(&address)),
    };
}

/// Returns to the screen before this one, or home if the visit began here.
pub fn go_back() {
    let history = window().history().unwrap_throw();
    if history.state().is_ok_and(|state| state == LED_HERE) {
        history.back().unwrap_throw();
    } else {
        send(Event::Go(Route::Home));
    }
}

/// Notes whether the present entry of the history is the visit's first, unless that is known.
pub fn mark_entry(is_first: bool) {
    let history = window().history().unwrap_throw();
    if history.state().is_ok_and(|state| state.is_null()) {
        // If the browser refuses, the way back is the home screen.
        let _ = history.replace_state(&if is_first { FIRST } else { LED_HERE }.into(), "");
    }
}

/// Whether the page's address leads only this computer to it.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    host.starts_with("127.")
        || host.ends_with("localhost")
        || ["[::1]", "0.0.0.0"].contains(&&*host)
}
