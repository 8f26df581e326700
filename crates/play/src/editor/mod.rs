//! The level editors' model. They work straight on a level of "My levels".

mod edits;
mod history;
mod interface;
mod model;
mod setup;
mod source;
mod typing;
mod verdict;

pub use edits::Mark;
pub use interface::{EditorCommand, EditorView};
pub use model::Editor;
pub use setup::GoalKind;
pub use verdict::{Grade, Remedy};
