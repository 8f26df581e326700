//! What the searches for few moves and for few crossings share: moving one node at a time to a
//! good place. [`walls`] tells how its crossings vary along any line, [`slide`] draws a place on
//! that line, and [`weights`] makes the crossings that linger count for more.

mod slide;
mod walls;
mod weights;

use graphe_core::{Budget, Exhausted, Rng};

use crate::Level;
use crate::drawing::{Bounds, Spot};
pub(crate) use slide::Odds;
use slide::Slider;
use walls::Walls;
pub(crate) use weights::{Pace, Weights};

/// How many lines a node tries each time that it is picked up.
const SLIDES: usize = 2;

/// A drawing whose nodes move one at a time.
pub(crate) struct Annealer<'a> {
    pub level: &'a Level,
    pub spots: Vec<Spot>,
    pub rng: Rng,
    walls: Walls,
    slider: Slider,
}

impl<'a> Annealer<'a> {
    /// No slide takes a node out of `room`.
    pub fn new(level: &'a Level, spots: Vec<Spot>, room: Bounds, rng: Rng) -> Self {
        Self { level, spots, rng, walls: Walls::default(), slider: Slider::new(room) }
    }

    /// Prepares to move `node`, with `weights` as in [`Walls::survey`].
    pub fn pick_up<'w>(
        &mut self,
        node: usize,
        weights: impl Fn(usize) -> &'w [i32],
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let size = self.level.edge_count() + self.spots.len();
        budget.spend(((self.level.incident(node).len() + 1) * size / 4) as u64)?;
        self.walls.survey(self.level, &self.spots, node, weights);
        budget.spend((SLIDES * (8 + (self.walls.len() + self.spots.len()) / 4)) as u64)
    }

    /// What going from `from` to `to` adds to the crossings of the node that was picked up.
    pub fn change_between(&mut self, from: Spot, to: Spot) -> i32 {
        self.walls.change_between(&self.spots, from, to)
    }

    /// Where a few slides take `node`, which was picked up, and what that adds to its crossings.
    pub fn wander(&mut self, node: usize, odds: &Odds) -> (Spot, i32) {
        let (mut spot, mut change) = (self.spots[node], 0);
        for _ in 0..SLIDES {
            let line = [spot, self.random_step(node, spot)];
            let (to, added) =
                self.slider.slide(&mut self.walls, &self.spots, line, odds, &mut self.rng);
            (spot, change) = (to, change + added);
        }
        (spot, change)
    }

    /// A neighbour of `node`, or any node if it has none.
    pub fn random_neighbour(&mut self, node: usize) -> usize {
        let mut neighbours = self.level.neighbours(node);
        let rank = self.rng.below(neighbours.len());
        neighbours.nth(rank).unwrap_or_else(|| self.rng.below(self.spots.len()))
    }

    /// A step on the scale of the node's edges. Good places often lie in thin wedges that point at
    /// a neighbour, so half of the steps do too, nearly.
    fn random_step(&mut self, node: usize, spot: Spot) -> Spot {
        let neighbour = self.random_neighbour(node);
        let way = (self.spots[neighbour] - spot) * 0.5;
        let stray = Spot::random(&mut self.rng) * way.length().max(1.0);
        if self.rng.below(2) == 0 {
            return stray;
        }
        let stretch = 0.5 + self.rng.below(1024) as f64 / 1024.0;
        way * stretch + stray * (0.5 / f64::from(1 << self.rng.below(8)))
    }
}
