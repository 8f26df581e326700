//! How input reaches what a screen keeps of its own, such as a board's camera.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::turns::in_turn;

/// What a button or a timer does.
pub type Action = Rc<dyn Fn()>;

pub fn action(run: impl Fn() + 'static) -> Action {
    Rc::new(run)
}

/// A way to a screen, for its listeners. It does nothing once the screen is left.
pub struct Handle<T>(Weak<RefCell<T>>);

impl<T: 'static> Handle<T> {
    /// Builds a screen whose listeners lead back to it.
    pub fn create(build: impl FnOnce(&Self) -> T) -> Rc<RefCell<T>> {
        Rc::new_cyclic(|screen| RefCell::new(build(&Self(screen.clone()))))
    }

    /// An action that calls `method`.
    pub fn action(&self, method: fn(&mut T)) -> Action {
        let screen = self.0.clone();
        action(move || call(screen.clone(), method))
    }

    /// A callback that passes its argument to `method`.
    pub fn callback<A: 'static>(&self, method: fn(&mut T, A)) -> Rc<dyn Fn(A)> {
        let screen = self.0.clone();
        Rc::new(move |argument| call(screen.clone(), move |screen| method(screen, argument)))
    }
}

fn call<T: 'static>(screen: Weak<RefCell<T>>, method: impl FnOnce(&mut T) + 'static) {
    in_turn(move || {
        if let Some(screen) = screen.upgrade() {
            method(&mut screen.borrow_mut());
        }
    });
}
