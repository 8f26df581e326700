//! nauty's graph6, sparse6 and digraph6: six bits a character, one graph a line.

mod bits;
mod read;

pub use bits::BitWriter;
pub use read::{complete_sparse6, is_one, read};
