//! How events reach a screen's state.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::{El, keep};

/// What a button or a timer does.
pub type Action = Rc<dyn Fn()>;

pub fn action(run: impl Fn() + 'static) -> Action {
    Rc::new(run)
}

/// A way to a screen's state, for its listeners. It does nothing once the screen is left.
pub struct Handle<T>(Weak<RefCell<Option<T>>>);

impl<T: 'static> Handle<T> {
    /// Builds a screen's element and its state, which lives until the screen is left.
    pub fn screen(build: impl FnOnce(&Self) -> (El, T)) -> El {
        let slot = Rc::new(RefCell::new(None));
        let (element, state) = build(&Self(Rc::downgrade(&slot)));
        slot.replace(Some(state));
        keep(Box::new(slot));
        element
    }

    /// Runs `change` on the state. An event that the state itself causes while it changes, such
    /// as a move of the focus, tells it nothing new and is skipped.
    pub fn with(&self, change: impl FnOnce(&mut T)) {
        if let Some(slot) = self.0.upgrade()
            && let Ok(mut state) = slot.try_borrow_mut()
            && let Some(state) = state.as_mut()
        {
            change(state);
        }
    }

    /// An action that calls `method`.
    pub fn action(&self, method: fn(&mut T)) -> Action {
        let handle = self.clone();
        action(move || handle.with(method))
    }

    /// A callback that passes its argument to `method`.
    pub fn callback<A: 'static>(&self, method: fn(&mut T, A)) -> Rc<dyn Fn(A)> {
        let handle = self.clone();
        Rc::new(move |argument| handle.with(|state| method(state, argument)))
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
