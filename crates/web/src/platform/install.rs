//! Installing the site as an app.

use js_sys::{Function, Reflect};
use wasm_bindgen::JsValue;

use super::dom::window;

/// Accepts the browser's offer to install the site, which the loader has kept.
pub fn accept_offer() {
    if let Ok(install) = Reflect::get(&window(), &"install".into()) {
        // The browser says why, if it no longer wants to.
        let _ = Function::from(install).call0(&JsValue::NULL);
    }
}
