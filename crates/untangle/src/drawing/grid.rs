//! The drawing that cannot fail: de Fraysseix, Pach and Pollack's shift method, in linear time.
//! It puts a triangulation of n nodes on a grid 2n − 4 wide, and is hard to read.

use super::map::Map;
use crate::Point;

/// A node, and its neighbours on the outline when it is put on top of the nodes before it.
struct Layer {
    node: usize,
    left: usize,
    right: usize,
}

/// A point for each node of `map`, whose faces are all triangles. That of `base` is outside.
pub(super) fn draw(map: &Map, base: usize) -> Vec<Point> {
    let layers = Outline::peel(map, base);
    // Each `x` counts from the node's anchor: its left neighbour, or the node that covers it.
    let mut points = vec![Point::default(); map.node_count];
    let mut anchors = vec![map.tail(base); map.node_count];
    let mut rights = vec![map.head(base); map.node_count];
    for &Layer { node, left, right } in layers.iter().rev() {
        points[rights[left]].x += 1;
        points[right].x += 1;
        let (mut covered, mut width) = (rights[left], 0);
        while covered != right {
            width += points[covered].x;
            points[covered].x = width;
            covered = rights[covered];
        }
        width += points[right].x;
        let x = (width + points[right].y - points[left].y) / 2;
        points[node] = Point { x, y: points[left].y + x };
        points[right].x = width - x;
        covered = rights[left];
        while covered != right {
            points[covered].x -= x;
            anchors[covered] = node;
            covered = rights[covered];
        }
        (rights[left], rights[node]) = (node, right);
    }
    for &Layer { node, .. } in &layers {
        points[node].x += points[anchors[node]].x;
    }
    points[map.head(base)].x += points[layers[0].node].x;
    points
}

/// The upper boundary of what remains of a triangulation.
struct Outline<'a> {
    map: &'a Map,
    is_on: Vec<bool>,
    to_left: Vec<usize>,
    rights: Vec<usize>,
    /// How many edges join each node to a part of the outline that is not next to it.
    chords: Vec<i32>,
    candidates: Vec<usize>,
}

impl<'a> Outline<'a> {
    /// Takes off, from the top down, every node but the two ends of `base`.
    fn peel(map: &'a Map, base: usize) -> Vec<Layer> {
        let (count, slope) = (map.node_count, map.next(map.next(base)));
        let mut outline = Self {
            map,
            is_on: vec![false; count],
            to_left: vec![slope; count],
            rights: vec![map.head(base); count],
            chords: vec![0; count],
            candidates: vec![map.tail(slope)],
        };
        for dart in map.walk(base) {
            outline.is_on[map.tail(dart)] = true;
        }
        let mut layers = Vec::with_capacity(count);
        while let Some(node) = outline.candidates.pop() {
            let is_base = node == map.tail(base) || node == map.head(base);
            if outline.is_on[node] && outline.chords[node] == 0 && !is_base {
                layers.push(outline.remove(node));
            }
        }
        layers
    }

    fn remove(&mut self, node: usize) -> Layer {
        let map = self.map;
        let mut dart = self.to_left[node];
        let (left, right) = (map.head(dart), self.rights[node]);
        self.is_on[node] = false;
        while map.head(dart) != right {
            self.rights[map.head(dart)] = map.head(map.turn(dart));
            dart = map.turn(dart);
            self.to_left[map.head(dart)] = map.next(dart);
        }
        let mut uncovered = self.rights[left];
        if uncovered == right {
            self.chords[left] -= 1;
            self.chords[right] -= 1;
            self.candidates.extend([left, right]);
        }
        while uncovered != right {
            self.add(uncovered);
            uncovered = self.rights[uncovered];
        }
        Layer { node, left, right }
    }

    fn add(&mut self, node: usize) {
        self.is_on[node] = true;
        self.candidates.push(node);
        let mut dart = self.map.turn(self.to_left[node]);
        while dart != self.to_left[node] {
            let other = self.map.head(dart);
            if self.is_on[other] && other != self.rights[node] {
                self.chords[node] += 1;
                self.chords[other] += 1;
            }
            dart = self.map.turn(dart);
        }
    }
}
