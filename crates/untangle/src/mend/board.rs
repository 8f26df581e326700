//! A drawing under repair: the nodes that are on the board, and what it costs to lift each.

use super::scene::Scene;
use crate::Point;

/// What it costs to evict a node that the player placed, and one that has moved anyway.
pub(super) const HOME_PRICE: u32 = 12;
const MOVED_PRICE: u32 = 2;
const NAIL_PRICE: u32 = 1_000;

pub(super) struct Board<'a> {
    pub scene: &'a Scene<'a>,
    /// For a lifted node, a guess.
    pub points: Vec<Point>,
    pub is_placed: Vec<bool>,
    /// Each eviction makes the next one dearer, which breaks cycles.
    pub surcharges: Vec<u32>,
}

impl<'a> Board<'a> {
    /// With every node placed at `points`.
    pub fn new(scene: &'a Scene<'a>, points: &[Point]) -> Self {
        let (is_placed, surcharges) = (vec![true; points.len()], vec![0; points.len()]);
        Self { scene, points: points.to_vec(), is_placed, surcharges }
    }

    #[inline(always)]
    pub fn is_home(&self, node: usize) -> bool {
        self.points[node] == self.scene.home[node]
    }

    pub fn eviction_price(&self, node: usize) -> u32 {
        let price = match self.is_home(node) {
            true if self.scene.is_nailed(node) => NAIL_PRICE,
            true => HOME_PRICE,
            false => MOVED_PRICE,
        };
        price + self.surcharges[node]
    }

    pub fn placed_neighbours(&self, node: usize) -> Vec<usize> {
        self.scene.level.neighbours(node).filter(|&other| self.is_placed[other]).collect()
    }
}
