//! Which part of a drawing is on the screen.

use super::vector::{Bounds, Vector, nearest};

/// How far one can zoom out from the whole drawing, and in.
const WIDEST: f64 = 0.25;
const CLOSEST: f64 = 400.0;
/// Pixels across the target that a finger needs.
pub const TARGET: f64 = 44.0;
/// Pixels that a zoom puts between two nodes to tell them apart, and the most that one tap zooms.
const APART: f64 = 60.0;
const MOST_TAP_ZOOM: f64 = 5.0;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Camera {
    /// The board's size, in pixels.
    pub size: Vector,
    /// The point of the drawing that is in the middle of the board.
    pub centre: Vector,
    /// Pixels for one unit of the drawing.
    pub scale: f64,
}

impl Camera {
    /// Shows all of `drawing`, with `margin` pixels to spare and at most at `largest_scale`.
    pub fn fitting(size: Vector, drawing: Bounds, margin: f64, largest_scale: f64) -> Self {
        let room = (size - Vector::splat(2.0 * margin)).max(Vector::splat(1.0));
        let extent = drawing.size();
        let scale = (room.x / extent.x).min(room.y / extent.y).min(largest_scale);
        Self { size, centre: drawing.centre(), scale }
    }

    pub fn project(&self, point: Vector) -> Vector {
        (point - self.centre) * self.scale + self.size * 0.5
    }

    pub fn unproject(&self, pixel: Vector) -> Vector {
        (pixel - self.size * 0.5) * (1.0 / self.scale) + self.centre
    }

    pub fn shorter_side(&self) -> f64 {
        self.size.x.min(self.size.y)
    }

    /// The zoom that parts two nodes, if `pixel` is in the targets of both.
    pub fn zoom_to_part(&self, places: &[Vector], pixel: Vector) -> Option<f64> {
        let (at, reach) = (self.unproject(pixel), TARGET / 2.0 / self.scale);
        let first = places[nearest(places.iter().copied(), at, reach)?];
        // No zoom parts nodes that share a spot.
        let others = || places.iter().copied().filter(|&place| place != first);
        let second = others().nth(nearest(others(), at, reach)?)?;
        Some((APART / ((first - second).length() * self.scale)).min(MOST_TAP_ZOOM))
    }

    /// The board, in pixels.
    pub fn screen(&self) -> Bounds {
        Bounds { low: Vector::default(), high: self.size }
    }

    /// What is on the board, in the drawing's units.
    pub fn visible(&self) -> Bounds {
        Bounds { low: self.unproject(Vector::default()), high: self.unproject(self.size) }
    }

    /// Zooms by `factor` about the pixel `around`, then pans `by` some pixels. The middle of the
    /// board stays over the drawing, so that it cannot be lost; `whole` is the camera that fits it.
    pub fn steer(
        &mut self,
        around: Vector,
        factor: f64,
        by: Vector,
        drawing: Bounds,
        whole: &Self,
    ) {
        let anchor = self.unproject(around);
        let (widest, closest) =
            ((whole.scale * WIDEST).min(self.scale), (whole.scale * CLOSEST).max(self.scale));
        self.scale = (self.scale * factor).max(widest).min(closest);
        let centre = self.centre + anchor - self.unproject(around + by);
        self.centre = drawing.grown(self.shorter_side() * 0.3 / self.scale).confine(centre);
    }

    /// Pans just enough to have `point` on the board, `margin` pixels from its sides.
    pub fn reveal(&mut self, point: Vector, margin: f64) {
        let (pixel, margin) = (self.project(point), margin.min(self.shorter_side() / 2.0));
        self.centre = self.centre
            + (pixel - self.screen().grown(-margin).confine(pixel)) * (1.0 / self.scale);
    }

    /// A camera part of the way from this one to `other`.
    pub fn towards(&self, other: &Self, fraction: f64) -> Self {
        // Blending the widths, and not the scales, keeps every point on a straight path.
        let width = 1.0 / self.scale + (1.0 / other.scale - 1.0 / self.scale) * fraction;
        Self {
            size: other.size,
            centre: self.centre.towards(other.centre, fraction),
            scale: 1.0 / width,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DRAWING: Bounds = Bounds { low: Vector::splat(-100.0), high: Vector::splat(100.0) };

    fn whole() -> Camera {
        Camera::fitting(Vector::new(400.0, 800.0), DRAWING, 0.0, f64::MAX)
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let (mut camera, pointer) = (whole(), Vector::new(300.0, 500.0));
        camera.steer(pointer, 2.0, Vector::default(), DRAWING, &whole());
        assert_eq!((camera.scale, camera.unproject(pointer)), (4.0, whole().unproject(pointer)));
    }

    #[test]
    fn only_a_touch_in_two_targets_zooms() {
        let places = [0.0, 0.0, 15.0].map(|x| Vector::new(x, 0.0));
        let zoom = |x| whole().zoom_to_part(&places, Vector::new(200.0 + x, 400.0));
        assert_eq!([0.0, 7.0, 9.0, 21.0, 23.0].map(zoom), [None, None, Some(2.0), Some(2.0), None]);
    }

    #[test]
    fn no_pan_takes_the_drawing_off_the_screen() {
        let mut camera = whole();
        camera.steer(Vector::default(), 1.0, Vector::splat(1e9), DRAWING, &whole());
        assert!(camera.visible().contains(DRAWING.low));
    }
}
