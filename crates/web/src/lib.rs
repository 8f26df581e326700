//! Graphe's page: screens, boards and input. It asks the engines and decides nothing itself.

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
mod panics;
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

use wasm_bindgen::prelude::wasm_bindgen;

/// Shows the first screen.
#[wasm_bindgen]
pub fn start() {
    app::start();
}
