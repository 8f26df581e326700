//! Points and boxes, on the screen or in a drawing.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Vector {
    pub x: f64,
    pub y: f64,
}

impl Vector {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub const fn splat(both: f64) -> Self {
        Self::new(both, both)
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn towards(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    pub fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }
}

impl From<[i32; 2]> for Vector {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x.into(), y.into())
    }
}

impl From<graphe_untangle::Point> for Vector {
    fn from(point: graphe_untangle::Point) -> Self {
        [point.x, point.y].into()
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// `x y`, as SVG reads them.
impl fmt::Display for Vector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Decimal(self.x), Decimal(self.y))
    }
}

/// A number for SVG or CSS, in the single precision that browsers draw with.
pub struct Decimal(pub f64);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(ryu::Buffer::new().format(self.0 as f32))
    }
}

/// The node nearest to `at`, if one is within `reach`.
pub fn nearest(places: impl Iterator<Item = Vector>, at: Vector, reach: f64) -> Option<usize> {
    let distances = places.map(|place| (place - at).length()).enumerate();
    distances
        .filter(|&(_, distance)| distance <= reach)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(node, _)| node)
}

/// A box with upright sides.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    pub low: Vector,
    pub high: Vector,
}

impl Bounds {
    pub fn around(mut points: impl Iterator<Item = Vector>) -> Self {
        let first = points.next().unwrap_or_default();
        points.fold(Self { low: first, high: first }, |bounds, point| Self {
            low: bounds.low.min(point),
            high: bounds.high.max(point),
        })
    }

    pub fn centre(self) -> Vector {
        self.low.towards(self.high, 0.5)
    }

    pub fn size(self) -> Vector {
        self.high - self.low
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { low: self.low - Vector::splat(margin), high: self.high + Vector::splat(margin) }
    }

    /// The point of the box that is nearest to `point`.
    pub fn confine(self, point: Vector) -> Vector {
        point.max(self.low).min(self.high)
    }

    pub fn contains(self, point: Vector) -> bool {
        self.confine(point) == point
    }

    /// The box as an SVG `viewBox`.
    pub fn view_box(self) -> String {
        format!("{} {}", self.low, self.size())
    }
}
