//! B-Graphe on the page: threads and pins.

mod board;
mod coverage;
mod editing;
mod guide;
mod hand;
mod impossible;
mod input;
mod par;
mod pins;
mod play;
mod raster;
mod shapes;
mod tools;
mod view;

pub use board::Board;
pub use guide::{places, points};
pub use play::screen;
pub use shapes::thumbnail;
