//! What `worker.js` calls.

use wasm_bindgen::prelude::wasm_bindgen;

/// Throws each panic's message and place, which `worker.js` logs, instead of a bare trap.
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

#[wasm_bindgen]
pub fn answer(message: &[u8]) -> Vec<u8> {
    crate::answer(message, &js_sys::Date::now)
}
