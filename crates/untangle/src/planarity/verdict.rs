//! Planarity without its proof.

use super::adjacency::Adjacency;
use super::embedder::Embedder;
use super::tree::Tree;
use crate::Level;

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
