//! B-Graphe, under each of its goals.

mod guide;
mod helper;
mod mode;
pub mod planarity;
mod room;
mod score;
mod start;
pub mod state;
mod survey;
mod view;
