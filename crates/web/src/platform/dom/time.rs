//! Timers and animation frames. Dropping one cancels it.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::Closure;
use wasm_bindgen::{JsCast, UnwrapThrowExt};

use super::globals::window;
use super::handle::Action;

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

/// Runs an action once, later.
pub struct Timer {
    id: i32,
    _closure: Closure<dyn Fn()>,
}

impl Timer {
    pub fn after(milliseconds: i32, action: Action) -> Self {
        let closure = Closure::<dyn Fn()>::wrap(Box::new(move || action()));
        let id = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(
                closure.as_ref().unchecked_ref(),
                milliseconds,
            )
            .unwrap_throw();
        Self { id, _closure: closure }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        window().clear_timeout_with_handle(self.id);
    }
}

/// Draws at most once a frame, and only when asked: an idle board costs nothing.
pub struct Frames {
    requested: Rc<Cell<Option<i32>>>,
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
            self.requested
                .set(window().request_animation_frame(self.closure.as_ref().unchecked_ref()).ok());
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        if let Some(id) = self.requested.get() {
            window().cancel_animation_frame(id).unwrap_throw();
        }
    }
}
