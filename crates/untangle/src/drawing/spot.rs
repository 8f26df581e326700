//! Points with fractions, for drawings in the making. Only operations that IEEE 754 defines
//! exactly are used, so every platform computes the same drawing.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use crate::Point;

/// Rounding moves a node and an edge by at most √½ each, so it cannot close a gap this wide.
pub(crate) const ROUNDING_GAP: f64 = 1.5;

/// A place, or the way from one place to another.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    #[inline(always)]
    pub fn of(point: Point) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }

    pub fn all(points: &[Point]) -> Vec<Self> {
        points.iter().map(|&point| Self::of(point)).collect()
    }

    /// Anywhere within 1 of the origin, both ways.
    pub fn random(rng: &mut graphe_core::Rng) -> Self {
        let mut coordinate = || rng.below(1 << 30) as f64 / f64::from(1 << 29) - 1.0;
        Self { x: coordinate(), y: coordinate() }
    }

    /// The nearest point of the board.
    pub fn rounded(self) -> Point {
        Point { x: (self.x + 0.5).floor() as i32, y: (self.y + 0.5).floor() as i32 }.clamped()
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The way here from the nearest place on a segment, and how far along the segment that is.
    #[inline(always)]
    pub fn offset_from(self, start: Self, end: Self) -> (Self, f64) {
        let (way, along) = (self - start, end - start);
        let (reached, whole) = (way.dot(along), along.dot(along));
        if reached <= 0.0 {
            (way, 0.0)
        } else if reached >= whole {
            (self - end, 1.0)
        } else {
            (way - along * (reached / whole), reached / whole)
        }
    }
}

impl Add for Spot {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Spot {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Spot {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

impl AddAssign for Spot {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Spot {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// The dot product of two drawings, seen as vectors.
pub(crate) fn dot(first: &[Spot], second: &[Spot]) -> f64 {
    first.iter().zip(second).map(|(a, &b)| a.dot(b)).sum()
}

/// Adds `factor` times `way` to `spots`.
pub(crate) fn advance(spots: &mut [Spot], way: &[Spot], factor: f64) {
    for (spot, &way) in spots.iter_mut().zip(way) {
        *spot += way * factor;
    }
}

/// An upright rectangle.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bounds {
    pub low: Spot,
    pub high: Spot,
}

impl Bounds {
    /// The least that holds `spots`, of which there is at least one.
    pub fn of(spots: &[Spot]) -> Self {
        let (mut low, mut high) = (spots[0], spots[0]);
        for spot in spots {
            low = Spot { x: low.x.min(spot.x), y: low.y.min(spot.y) };
            high = Spot { x: high.x.max(spot.x), y: high.y.max(spot.y) };
        }
        Self { low, high }
    }

    pub fn around(centre: Spot, size: Spot) -> Self {
        Self { low: centre - size * 0.5, high: centre + size * 0.5 }
    }

    pub fn size(self) -> Spot {
        self.high - self.low
    }

    pub fn longer_side(self) -> f64 {
        self.size().x.max(self.size().y)
    }

    pub fn centre(self) -> Spot {
        (self.low + self.high) * 0.5
    }

    /// Anywhere within.
    pub fn random_spot(self, rng: &mut graphe_core::Rng) -> Spot {
        let (Spot { x, y }, half) = (Spot::random(rng), self.size() * 0.5);
        self.centre() + Spot { x: x * half.x, y: y * half.y }
    }

    /// Widened to at least `side` both ways, then slid back onto the board.
    pub fn at_least(self, side: f64) -> Self {
        let limit = f64::from(Point::LIMIT);
        let widen = |length: f64| length.max(side).min(2.0 * limit);
        let size = Spot { x: widen(self.size().x), y: widen(self.size().y) };
        let centres = Self::around(Spot::default(), Spot { x: limit, y: limit } * 2.0 - size);
        Self::around(centres.nearest(self.centre()), size)
    }

    /// The nearest place within.
    #[inline(always)]
    pub fn nearest(self, spot: Spot) -> Spot {
        Spot {
            x: spot.x.max(self.low.x).min(self.high.x),
            y: spot.y.max(self.low.y).min(self.high.y),
        }
    }
}
