//! Which row each node is drawn on.

use crate::Level;

/// A node lies one row under its lowest parent, then moves by its own shift. A shift moves no
/// other node, so an edge may end up level, or even rising.
pub(super) fn assign(level: &Level) -> Vec<usize> {
    let root = level.root();
    let mut depths = vec![1; level.node_count()];
    depths[root] = 0;
    for &node in level.top_down() {
        for &child in level.children(node).iter().filter(|&&child| child != root) {
            depths[child] = depths[child].max(depths[node] + 1);
        }
    }
    sink_towards_children(level, &mut depths);

    let shifted = |node: usize| depths[node] + i32::from(level.marks(node).shift);
    let top = shifted(root).min(1);
    let row = |node: usize| if node == root { 0 } else { shifted(node).max(1) - top };
    (0..level.node_count()).map(|node| row(node) as usize).collect()
}

/// Lowers the nodes for which that shortens at least as many edges as it lengthens. Links of a
/// chain stay with their parent.
fn sink_towards_children(level: &Level, depths: &mut [i32]) {
    for &node in level.top_down().iter().rev() {
        let children = level.children(node);
        let is_loose = level.parents(node).is_empty();
        if node != level.root() && (is_loose || children.len() >= level.parents(node).len().max(2))
        {
            let highest = children.iter().map(|&child| depths[child]).min().unwrap_or(0);
            depths[node] = depths[node].max(highest - 1);
        }
    }
}
