//! A hierarchy of bounding boxes, to find the edges that come near a segment.

use crate::geometry::side;
use crate::{Level, Point};

/// How many edges, or boxes of the layer below, a box holds.
const BRANCHING: usize = 8;

pub(super) struct BoxTree {
    /// The edges, in an order that keeps similar ones together.
    edges: Vec<u32>,
    /// From the boxes around edges up to a single box.
    layers: Vec<Vec<BoundingBox>>,
}

#[derive(Debug, Clone, Copy)]
struct BoundingBox {
    min: Point,
    max: Point,
}

impl BoxTree {
    pub fn new(level: &Level, points: &[Point]) -> Self {
        let bounds =
            |edge: u32| BoundingBox::of(level.edge(edge as usize).map(|node| points[node]));
        let mut edges: Vec<u32> = (0..level.edge_count() as u32).collect();
        edges.sort_by_cached_key(|&edge| bounds(edge).sort_key());
        let around_edges =
            |edges: &[u32]| edges.iter().map(|&e| bounds(e)).reduce(BoundingBox::union);
        let mut layers: Vec<Vec<_>> =
            vec![edges.chunks(BRANCHING).filter_map(around_edges).collect()];
        while let Some(top) = layers.last().filter(|top| top.len() > 1) {
            let around_boxes =
                |boxes: &[BoundingBox]| boxes.iter().copied().reduce(BoundingBox::union);
            layers.push(top.chunks(BRANCHING).filter_map(around_boxes).collect());
        }
        Self { edges, layers }
    }

    /// Visits, once each, every edge that meets `segment` and some that do not.
    pub fn for_each_near(&self, segment: [Point; 2], mut visit: impl FnMut(usize)) {
        let mut pending = vec![(self.layers.len() - 1, 0)];
        while let Some((layer, index)) = pending.pop() {
            if !self.layers[layer].get(index).is_some_and(|bounds| bounds.meets(segment)) {
                continue;
            }
            let first = index * BRANCHING;
            if layer == 0 {
                for &edge in self.edges[first..].iter().take(BRANCHING) {
                    visit(edge as usize);
                }
            } else {
                pending.extend((first..first + BRANCHING).map(|child| (layer - 1, child)));
            }
        }
    }
}

impl BoundingBox {
    fn of([a, b]: [Point; 2]) -> Self {
        Self { min: a, max: a }.union(Self { min: b, max: b })
    }

    fn union(self, other: Self) -> Self {
        Self {
            min: Point { x: self.min.x.min(other.min.x), y: self.min.y.min(other.min.y) },
            max: Point { x: self.max.x.max(other.max.x), y: self.max.y.max(other.max.y) },
        }
    }

    fn meets(self, [a, b]: [Point; 2]) -> bool {
        let (Self { min, max }, other) = (self, Self::of([a, b]));
        let corners = [min, Point { y: max.y, ..min }, Point { y: min.y, ..max }, max];
        (min.x <= other.max.x && other.min.x <= max.x)
            && (min.y <= other.max.y && other.min.y <= max.y)
            && corners.iter().map(|&corner| side(a, b, corner).signum()).sum::<i64>().abs() < 4
    }

    /// Size first, so that one long edge does not swell the boxes of short ones; then the Z-order.
    fn sort_key(self) -> (u32, u64) {
        let size = self.min.x.abs_diff(self.max.x).max(self.min.y.abs_diff(self.max.y));
        let spread = |coordinate: i32| spread_bits(coordinate.abs_diff(-Point::LIMIT));
        (size.leading_zeros() / 2, spread(self.min.x) << 1 | spread(self.min.y))
    }
}

/// Moves bit `i` to bit `2i`.
fn spread_bits(value: u32) -> u64 {
    let step = |bits: u64, shift: u32| (bits | bits << shift) & (u64::MAX / ((1 << shift) + 1));
    [16, 8, 4, 2, 1].into_iter().fold(value.into(), step)
}
