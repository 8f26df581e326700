//! Adjacency matrices.

mod compact;
mod entry;
mod faulty;
mod framed;

pub use compact::{is_compact, read_compact};
pub use faulty::{fault, is_attempted};
pub use framed::Matrix;
