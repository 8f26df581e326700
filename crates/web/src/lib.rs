//! Graphe's page: the shell around `graphe-play`, which decides everything.
//!
//! `app` holds the tab's state. It hands it each event, builds or updates the screen from its
//! view, and carries out its effects. The `screens` turn views into elements and clicks into
//! events; none knows another. They are made of `boards`, which report gestures and know no rule,
//! and of the small parts in `ui`. `platform` is the browser: the DOM, storage, the worker, sound.
//! Imports point that way, from `app` down to `platform`.

mod app;
mod boards;
mod platform;
mod screens;
mod ui;

use wasm_bindgen::prelude::wasm_bindgen;

/// Shows the first screen.
#[wasm_bindgen]
pub async fn start() {
    app::start().await;
}
