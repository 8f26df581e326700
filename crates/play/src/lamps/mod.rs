//! A-Graphe for one player.

pub mod fewest_tokens;
pub mod lighting;
mod mode;
pub mod state;
mod tutorial;
mod view;
