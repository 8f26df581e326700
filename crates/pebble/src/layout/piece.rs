//! The geometry of one piece of an edge.

pub(super) type Point = [i32; 2];

/// A cubic Bézier curve: start, two controls, end. In a line, the controls lie on the ends.
pub(super) type Piece = [Point; 4];

pub(super) fn line(from: Point, to: Point) -> Piece {
    [from, from, to, to]
}

/// Where a piece that goes downwards is at the height `y`.
pub(super) fn x_at(piece: Piece, y: f64) -> f64 {
    let (mut t, mut step) = (0.5, 0.25);
    while step > 1e-4 {
        t += if point_on(piece, t)[1] < y { step } else { -step };
        step /= 2.0;
    }
    point_on(piece, t)[0]
}

pub(super) fn as_floats(point: Point) -> [f64; 2] {
    point.map(f64::from)
}

pub(super) fn point_on(piece: Piece, t: f64) -> [f64; 2] {
    let ([a, b, c, d], s) = (piece.map(as_floats), 1.0 - t);
    [0, 1].map(|i| s * s * (s * a[i] + 3.0 * t * b[i]) + t * t * (3.0 * s * c[i] + t * d[i]))
}

/// From `point` to the segment between `from` and `to`.
pub(super) fn distance(point: [f64; 2], from: [f64; 2], to: [f64; 2]) -> f64 {
    let ([x, y], [dx, dy]) = ([0, 1].map(|i| point[i] - from[i]), [0, 1].map(|i| to[i] - from[i]));
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
    let (x, y) = (x - along * dx, y - along * dy);
    (x * x + y * y).sqrt()
}
