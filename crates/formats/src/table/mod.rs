//! Texts that are only rows of names and numbers: edge lists, matrices, adjacency lists and SIF.
//!
//! None has a signature, so a [`Table`] first takes a `sample` of its `rows`, and asks each format
//! whether the sample looks like it, the most distinctive first. An edge list comes last, and is
//! then taken only if its `layout` makes sense of two columns.

mod adjacency;
mod aligned;
mod brackets;
mod cell;
mod colons;
mod counts;
mod edges;
mod header;
mod headings;
mod ids;
mod layout;
mod listing;
mod lists;
mod matrix;
mod recognise;
mod rows;
mod sample;
mod sif;
mod titles;

pub use aligned::with_tabs;
pub use brackets::unbracketed;
pub use cell::{Cell, needs_apostrophe};
pub use edges::NOTHING;
pub use recognise::Table;
