//! What the app asks of a screen.

use std::cell::RefCell;
use std::rc::Rc;

use graphe_play::{BoardCue, View};

use crate::platform::dom::El;

/// The view of a screen, which can be turned into elements.
pub trait Build {
    fn build(&self) -> SharedScreen;
}

/// The view of a screen that only ever changes by being built again.
pub trait Draw {
    fn draw(&self) -> El;
}

impl<T: Draw> Build for T {
    fn build(&self) -> SharedScreen {
        Rc::new(RefCell::new(self.draw()))
    }
}

pub trait Screen {
    fn root(&self) -> &El;

    /// Whether it must be built again to show this view. A page `has_changed` if it was made again,
    /// and came out different.
    fn is_stale(&self, _: &View<'_>, has_changed: bool) -> bool {
        has_changed
    }

    /// Brings the elements up to date. It is called after every event.
    fn show(&mut self, _: &View<'_>) {}

    fn cue(&mut self, _: BoardCue) {}
}

pub type SharedScreen = Rc<RefCell<dyn Screen>>;

impl Screen for El {
    fn root(&self) -> &El {
        self
    }
}

/// A part of a screen that is built again when what it shows changes, and only then.
pub struct Part<T> {
    pub root: El,
    shown: Option<T>,
}

impl<T: Clone + PartialEq> Part<T> {
    pub fn new(root: El) -> Self {
        Self { root, shown: None }
    }

    pub fn show(&mut self, value: &T, build: impl FnOnce(&T) -> Vec<El>) {
        if self.shown.as_ref() == Some(value) {
            return;
        }
        let focused = self.root.focus_selector();
        self.root.clear();
        self.root.clone().children(build(self.shown.insert(value.clone())));
        if let Some(control) = focused.and_then(|selector| self.root.find(&selector)) {
            control.focus();
        }
    }
}
