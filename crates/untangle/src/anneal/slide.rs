//! Slides a node along a line, to a place drawn at random with odds that favour few crossings.

use graphe_core::Rng;

use super::walls::Walls;
use crate::drawing::{Bounds, Spot};

/// How many places of a line are compared, on each side of the node.
const HALF: usize = 24;
const PLACES: usize = 2 * HALF + 1;

/// A place that has this many more crossings than the best has no chance.
const HOPELESS: usize = 63;

/// The odds of a place, by how many more crossings it has than the best.
pub(crate) struct Odds([f32; HOPELESS + 1]);

impl Odds {
    /// Each crossing multiplies the odds by `factor`, which plays the part of a temperature. Powers,
    /// unlike `exp`, are the same on every platform.
    pub fn new(factor: f64) -> Self {
        let mut odds = [0.0; HOPELESS + 1];
        let mut power = 1.0;
        for entry in &mut odds[..HOPELESS] {
            *entry = if power > 1e-20 { power as f32 } else { 0.0 };
            power *= factor;
        }
        Self(odds)
    }

    #[inline(always)]
    pub fn of(&self, excess: i32) -> f32 {
        self.0[(excess as usize).min(HOPELESS)]
    }
}

/// The places are close together near the node, and ever further apart: place `HALF + k` is at
/// `k / (HALF + 1 - |k|)` times the step.
pub(crate) struct Slider {
    room: Bounds,
    distances: [f64; PLACES],
    /// What each place weighs before its crossings are counted.
    shares: [f32; PLACES],
}

impl Slider {
    pub fn new(room: Bounds) -> Self {
        let rank = |place: usize| place as f64 - HALF as f64;
        let remoteness = |place: usize| 1.0 / (HALF as f64 + 1.0 - rank(place).abs());
        // The length that a place stands for is the square of this. A little less keeps nodes
        // from drifting to the edges of the room.
        let share = |place: usize| (remoteness(place) * remoteness(place).sqrt()) as f32;
        Self {
            room,
            distances: std::array::from_fn(|place| rank(place) * remoteness(place)),
            shares: std::array::from_fn(share),
        }
    }

    /// Where a node at `origin` goes on the line of `step`, and what that adds to its crossings.
    /// Half of the places are within a step of it.
    pub fn slide(
        &self,
        walls: &mut Walls,
        spots: &[Spot],
        [origin, step]: [Spot; 2],
        odds: &Odds,
        rng: &mut Rng,
    ) -> (Spot, i32) {
        let mut counts = [0; PLACES + 2];
        walls.along(spots, origin, step, |reached, whole, jump| {
            counts[first_place_past(reached, whole)] += jump;
        });
        for place in 1..PLACES {
            counts[place] += counts[place - 1];
        }
        let places = self.places_in_room(origin, step);
        let least = counts[places.clone()].iter().copied().min().unwrap_or_default();
        let (mut totals, mut total) = ([0.0; PLACES], 0.0);
        for place in places.clone() {
            total += self.shares[place] * odds.of(counts[place] - least);
            totals[place] = total;
        }
        let drawn = total * (rng.below(1 << 20) as f32 / (1 << 20) as f32);
        let place = places.start + totals[places].iter().filter(|&&sum| sum <= drawn).count();
        (origin + step * self.distances[place], counts[place] - counts[HALF])
    }

    /// The places that are found always include the node's own.
    fn places_in_room(&self, origin: Spot, step: Spot) -> std::ops::Range<usize> {
        let (low, high) = (self.room.low - origin, self.room.high - origin);
        let (x, y) = ([low.x / step.x, high.x / step.x], [low.y / step.y, high.y / step.y]);
        let back = x[0].min(x[1]).max(y[0].min(y[1]));
        let ahead = x[0].max(x[1]).min(y[0].max(y[1]));
        first_place_past(back, 1.0).min(HALF)..first_place_past(ahead, 1.0).clamp(HALF + 1, PLACES)
    }
}

/// The first place that is more than `reached / whole` steps ahead.
#[inline(always)]
fn first_place_past(reached: f64, whole: f64) -> usize {
    ((HALF + 1) as f64 * (1.0 + reached / (reached.abs() + whole))) as u8 as usize
}
