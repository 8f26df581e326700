//! B-Graphe on the page: threads and pins.

mod board;
mod hand;
mod pins;
mod play;
mod shapes;
mod view;

pub use play::screen;
pub use shapes::thumbnail;
