//! A thin layer over the browser's DOM.

mod element;
mod handle;
mod scope;
mod time;

pub use element::{El, by_id, el, svg};
pub use handle::{Action, Handle, action};
pub use scope::{Listener, keep, leave_screen, listen, listen_forever, on_resize};
pub use time::{Frames, Timer, now};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Document, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// A seed that differs at each call.
pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}
