//! Nested triangles.

use graphe_core::Rng;

use super::parts::Edges;

/// A tube of triangles. Each is tied to the one before by three struts and up to three diagonals,
/// and the one or two nodes left over cap its ends.
pub(super) fn triangles(nodes: usize, rng: &mut Rng) -> Edges {
    let in_rings = nodes - nodes % 3;
    let mut edges = Edges::new();
    for node in 0..in_rings {
        let beside = node - node % 3 + (node + 1) % 3;
        edges.push([node, beside]);
        if node >= 3 {
            edges.push([node, node - 3]);
            match rng.below(4) {
                0 => edges.push([node, beside - 3]),
                1 => edges.push([beside, node - 3]),
                _ => {}
            }
        }
    }
    for cap in in_rings..nodes {
        let ring = if cap == in_rings { 0 } else { in_rings - 3 };
        for corner in ring..ring + 3 {
            edges.push([cap, corner]);
        }
    }
    edges
}
