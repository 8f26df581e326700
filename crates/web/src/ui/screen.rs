//! What the app asks of a screen.

use std::cell::RefCell;
use std::rc::Rc;

use graphe_play::{BoardCue, View};

use crate::platform::dom::El;

pub trait Screen {
    fn root(&self) -> &El;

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

/// A screen that only ever changes by being built again.
pub fn still(root: El) -> SharedScreen {
    Rc::new(RefCell::new(root))
}
