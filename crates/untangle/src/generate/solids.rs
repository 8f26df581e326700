//! Graphs of convex solids: those with triangles for faces, and those with few edges.

use graphe_core::{Budget, Exhausted, Rng};

use super::map::Map;
use super::parts::Edges;

/// Nodes dropped into random triangles, then stirred by flips, without which every level would
/// peel apart one node of degree 3 at a time.
pub(super) fn maximal(
    nodes: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Edges, Exhausted> {
    const STIRS: usize = 4;
    let mut map = Map::triangle();
    while map.node_count() < nodes {
        budget.spend(4)?;
        let face = rng.below(map.dart_count());
        stack(&mut map, face);
    }
    for _ in 0..STIRS {
        for edge in 0..map.dart_count() / 2 {
            budget.spend(1)?;
            if rng.below(2) == 0 && can_flip(&map, 2 * edge) {
                map.flip(2 * edge);
            }
        }
    }
    Ok(map.edges())
}

/// Joins a new node to the three corners of the face of `dart`.
fn stack(map: &mut Map, dart: usize) {
    let [second, third] = [map.next(dart), map.previous(dart)];
    let spoke = map.sprout(dart);
    let spoke = map.join(spoke, second);
    map.join(spoke, third);
}

/// Whether the corners that face `dart` are distinct and not yet joined. Turning around both at
/// once costs only the lower of their degrees.
fn can_flip(map: &Map, dart: usize) -> bool {
    let starts = [map.previous(dart), map.previous(dart ^ 1)];
    let corners = [map.origin(starts[0]), map.origin(starts[1])];
    let mut spokes = starts;
    let mut side = 0;
    while map.origin(spokes[side] ^ 1) != corners[side ^ 1] {
        spokes[side] = map.next(spokes[side] ^ 1);
        if spokes[side] == starts[side] {
            return corners[0] != corners[1];
        }
        side ^= 1;
    }
    false
}

/// A tetrahedron whose faces are cut in half again and again, from the middle of a side to the
/// middle of another or to a corner. Both cuts keep a graph 3-connected, and so a polyhedron.
pub(super) fn polyhedron(
    nodes: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Edges, Exhausted> {
    let mut map = Map::triangle();
    stack(&mut map, 0);
    while map.node_count() < nodes {
        budget.spend(4)?;
        let (side, length) = large_face(&map, rng);
        let mut opposite = side;
        for _ in 0..length.div_ceil(2) {
            opposite = map.next(opposite);
        }
        let middle = map.subdivide(side);
        if map.node_count() < nodes && rng.below(4) != 0 {
            opposite = map.subdivide(opposite);
        }
        map.join(middle, opposite);
    }
    Ok(map.edges())
}

/// A dart and the length of its face, the longest of a few, so that the solid stays round.
fn large_face(map: &Map, rng: &mut Rng) -> (usize, usize) {
    let mut largest = (0, 0);
    for _ in 0..2 {
        let side = rng.below(map.dart_count());
        let (mut dart, mut length) = (map.next(side), 1);
        while dart != side {
            (dart, length) = (map.next(dart), length + 1);
        }
        if length > largest.1 {
            largest = (side, length);
        }
    }
    largest
}
