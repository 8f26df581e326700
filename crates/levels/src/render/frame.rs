//! From a drawing's points to a figure's units.

use graphe_untangle::{Level, Point};

use super::captions::{self, Caption, Scene};
use super::names::Names;

pub struct Frame {
    low: [i64; 2],
    span: [i64; 2],
    /// The length in the figure of the drawing's longer side.
    side: i64,
}

impl Frame {
    pub fn around<'a>(points: impl IntoIterator<Item = &'a Point>, side: i64) -> Self {
        let (mut low, mut high) = ([i64::MAX; 2], [i64::MIN; 2]);
        for point in points {
            for (axis, value) in [point.x, point.y].map(i64::from).into_iter().enumerate() {
                (low[axis], high[axis]) = (low[axis].min(value), high[axis].max(value));
            }
        }
        Self { low, span: [high[0] - low[0], high[1] - low[1]], side }
    }

    pub fn size(&self) -> [i32; 2] {
        self.span.map(|span| self.fit(span))
    }

    pub fn place(&self, Point { x, y }: Point) -> [i32; 2] {
        [self.fit(i64::from(x) - self.low[0]), self.fit(i64::from(y) - self.low[1])]
    }

    pub fn place_all(&self, points: &[Point]) -> Vec<[i32; 2]> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    /// Grows until the long `names` fit beside nodes that take `reach` around their points, and
    /// gives their places.
    pub fn make_room<'a>(
        &mut self,
        level: &Level,
        points: &[Point],
        reach: i32,
        names: &'a Names,
    ) -> Option<Vec<Caption<'a>>> {
        let centres = self.place_all(points);
        let segments = || level.edges().map(|ends| ends.map(|end| centres[end])).collect();
        let scene = Scene { centres: &centres, reach, segments: &segments };
        let (spread, captions) = captions::place(&scene, names)?;
        self.side = self.side * i64::from(spread) / 100;
        Some(captions)
    }

    fn fit(&self, length: i64) -> i32 {
        (length * self.side / self.span[0].max(self.span[1]).max(1)) as i32
    }
}
