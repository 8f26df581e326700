//! An untangled drawing in the making.

use super::spot::{Bounds, Spot};

#[derive(Clone)]
pub(super) struct Sketch {
    pub spots: Vec<Spot>,
    /// No gap is narrower.
    pub gap: f64,
}

impl Sketch {
    pub fn clearance(&self) -> f64 {
        self.gap / Bounds::of(&self.spots).longer_side()
    }

    /// The clearance, as a share of that of as many nodes on a square grid.
    pub fn evenness(&self) -> f64 {
        self.clearance() * (self.spots.len() as f64).sqrt()
    }

    /// Centres it on the origin, with a longer side of `side`.
    pub fn rescale(&mut self, side: f64) {
        let bounds = Bounds::of(&self.spots);
        let scale = side / bounds.longer_side();
        for spot in &mut self.spots {
            *spot = (*spot - bounds.centre()) * scale;
        }
        self.gap *= scale;
    }

    pub fn keep_if_clearer(&mut self, other: Self, factor: f64) {
        if other.clearance() > self.clearance() * factor {
            *self = other;
        }
    }
}
