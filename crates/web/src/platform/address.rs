//! The address bar, and the browser's history.

use graphe_play::{Event, Navigation, Route};
use wasm_bindgen::UnwrapThrowExt;

use super::dom::window;
use super::events::send;

const FIRST: &str = "first";
const LED_HERE: &str = "led here";

pub fn current() -> Route {
    Route::parse(&window().location().hash().unwrap_throw())
}

/// The page's own address.
pub fn base() -> String {
    let here = window().location().href().unwrap_throw();
    here.split('#').next().unwrap_or_default().to_owned()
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
