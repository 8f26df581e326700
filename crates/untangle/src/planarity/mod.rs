//! Planarity with proof, in linear time: Boyer and Myrvold's edge addition method.
//!
//! [`tree`] ranks the nodes and [`embedder`] adds the edges. If it is blocked, [`isolate`] gathers
//! the paths to blame, [`subdivision`] pares them down and [`tighten`] shortens them.

mod adjacency;
mod embedder;
mod embedding;
mod isolate;
mod paths;
mod picture;
mod port;
mod rotations;
mod search;
mod subdivision;
mod tighten;
mod tree;
mod witness;

use crate::Level;
use adjacency::Adjacency;
use embedder::Embedder;
pub use embedding::Embedding;
use tree::Tree;
pub use witness::{Obstruction, Witness};

/// No node, or the end of a list. It compares above every node.
const NONE: u32 = u32::MAX;

/// Whether the level can be won.
///
/// ```
/// use graphe_untangle::is_planar;
///
/// assert!(is_planar(&"0,1|0,2|0,3|1,2|1,3|2,3".parse()?));
/// assert!(!is_planar(&"0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,5".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn is_planar(level: &Level) -> bool {
    // Euler's formula allows fewer.
    if level.edge_count() > 3 * level.node_count() {
        return false;
    }
    let tree = Tree::new(&Adjacency::new(level), 0);
    Embedder::for_verdict(&tree).run().is_ok()
}

/// A way to draw the level without a crossing, or the proof that there is none.
///
/// ```
/// use graphe_untangle::{Obstruction, embed};
///
/// let embedding = embed(&"0,1|0,2|0,3|1,2".parse()?).unwrap();
/// assert_eq!(embedding.around(0).len(), 3);
///
/// let witness = embed(&"0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,6|5,6".parse()?).unwrap_err();
/// assert_eq!(witness.kind(), Obstruction::K33);
/// assert!(witness.paths().any(|path| path == [2, 6, 5]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn embed(level: &Level) -> Result<Embedding, Witness> {
    let tree = Tree::new(&Adjacency::new(level), 0);
    match search::prove(&tree) {
        Ok(rotations) => Ok(Embedding::new(&tree, &rotations)),
        Err(paths) => Err(search::smallest(level, paths)),
    }
}

/// The witness that [`embed`] gives. A level without one costs no more than in [`is_planar`].
pub fn find_witness(level: &Level) -> Option<Witness> {
    let tree = Tree::new(&Adjacency::new(level), 0);
    Embedder::for_verdict(&tree).run().err()?;
    search::prove(&tree).err().map(|paths| search::smallest(level, paths))
}
