//! Timers and animation frames. Dropping one cancels it.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};

use super::globals::window;
use super::handle::Action;

// As `web_sys` has them, but for the ids: those of a test's fake clock do not fit an `i32`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(run: &Closure<dyn Fn()>, milliseconds: i32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_animation_frame(run: &Closure<dyn Fn()>) -> f64;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_animation_frame(id: f64);
}

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

/// Runs an action once, later.
pub struct Timer {
    id: f64,
    _closure: Closure<dyn Fn()>,
}

impl Timer {
    pub fn after(milliseconds: i32, action: Action) -> Self {
        let closure = Closure::<dyn Fn()>::wrap(Box::new(move || action()));
        let id = set_timeout(&closure, milliseconds);
        Self { id, _closure: closure }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        clear_timeout(self.id);
    }
}

/// Draws at most once a frame, and only when asked: an idle board costs nothing.
pub struct Frames {
    requested: Rc<Cell<Option<f64>>>,
    closure: Closure<dyn Fn()>,
}

impl Frames {
    pub fn new(draw: Action) -> Self {
        let requested = Rc::new(Cell::new(None));
        let served = Rc::clone(&requested);
        let closure = Closure::<dyn Fn()>::wrap(Box::new(move || {
            served.set(None);
            draw();
        }));
        Self { requested, closure }
    }

    pub fn request(&self) {
        if self.requested.get().is_none() {
            self.requested.set(Some(request_animation_frame(&self.closure)));
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        if let Some(id) = self.requested.get() {
            cancel_animation_frame(id);
        }
    }
}
