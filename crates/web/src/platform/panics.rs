//! Making a panic say what went wrong, and where.

use wasm_bindgen::prelude::wasm_bindgen;

/// Throws each panic's message and place, which the loader shows, instead of a bare trap.
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
