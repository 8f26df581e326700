//! Graphe's page: screens, boards and input. It asks the engines and decides nothing itself.
//!
//! The page and its worker are one module, which the bundler cuts in two: whatever only the
//! exports named `later_…` lead to goes in a second file, which the first move does without.

#[macro_use]
mod text;

mod app;
mod board;
mod collection;
mod dom;
mod duel;
mod editor;
mod engine;
mod files;
mod generated;
mod library;
mod pebble;
mod play;
mod players;
mod preferences;
mod progress;
mod route;
mod screens;
mod sound;
mod store;
mod untangle;
mod widgets;

use js_sys::Function;
use wasm_bindgen::prelude::wasm_bindgen;

/// Shows the first screen. `load_rest` fetches the rest of the module, then calls [`later_arrived`].
#[wasm_bindgen]
pub fn start(load_rest: Function) {
    app::start(load_rest);
}

/// Opens the screens that the first move does without.
#[wasm_bindgen]
pub fn later_arrived() {
    app::open_rest();
}

/// The worker's answer to one of the page's messages.
#[wasm_bindgen]
pub fn later_answer(message: &[u8]) -> Vec<u8> {
    graphe_worker::answer(message)
}
