//! Where the pins appear: the camera, and the glide from one drawing to the next.

use graphe_untangle::Point;

use crate::boards::camera::Camera;
use crate::boards::vector::{Bounds, Vector};
use crate::platform::dom::now;
use crate::platform::preferences::reduced_effects;

/// Pixels left around a fitted drawing, so that the outer pins have room to move.
const MARGIN: f64 = 34.0;
/// Pixels between a pin that is in view and the side of the board.
pub const RIM: f64 = 12.0;
/// Pixels for one unit at most, when the drawing is a speck.
const LARGEST_SCALE: f64 = 2.0;
/// The least pixels between the points of the grid.
const GRID_PIXELS: f64 = 20.0;
const GLIDE_MILLISECONDS: f64 = 420.0;

struct Glide {
    places: Vec<Vector>,
    camera: Camera,
    started: f64,
}

/// It holds no drawing of its own: `points` is always the present one.
#[derive(Default)]
pub struct View {
    pub camera: Camera,
    glide: Option<Glide>,
}

impl View {
    pub fn resize(&mut self, size: Vector, points: &[Point]) {
        self.camera.size = size;
        self.camera = self.whole(points);
        self.glide = None;
    }

    /// Starts a glide from what is shown now. Call it before the drawing or the camera changes.
    pub fn glide_from(&mut self, points: &[Point]) {
        if !reduced_effects() && self.is_ready() {
            let (camera, places) = self.shown(points);
            self.glide = Some(Glide { places, camera, started: now() });
        }
    }

    pub fn stop(&mut self) {
        self.glide = None;
    }

    /// Whether the board has been given a size.
    pub fn is_ready(&self) -> bool {
        self.camera.size != Vector::default()
    }

    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    pub fn fit(&mut self, points: &[Point]) {
        self.camera = self.whole(points);
    }

    pub fn steer(&mut self, around: Vector, factor: f64, by: Vector, points: &[Point]) {
        self.glide = None;
        self.camera.steer(around, factor, by, bounds(points), &self.whole(points));
    }

    pub fn is_visible(&self, point: Point) -> bool {
        self.camera.screen().contains(self.camera.project(point.into()))
    }

    /// The grid's spacing in the drawing. It halves as the camera closes in, so it keeps its points.
    pub fn grid_step(&self) -> f64 {
        f64::from(((GRID_PIXELS / self.camera.scale) as u32).min(1 << 30).next_power_of_two())
    }

    /// The point of the grid that is nearest to `place`.
    pub fn snapped(&self, place: Vector) -> Vector {
        let step = self.grid_step();
        Vector::new((place.x / step).round(), (place.y / step).round()) * step
    }

    /// The camera and each pin's pixel in this frame.
    pub fn frame(&mut self, points: &[Point]) -> (Camera, Vec<Vector>) {
        self.glide.take_if(|glide| now() - glide.started >= GLIDE_MILLISECONDS);
        let (camera, places) = self.shown(points);
        (camera, places.into_iter().map(|place| camera.project(place)).collect())
    }

    fn shown(&self, points: &[Point]) -> (Camera, Vec<Vector>) {
        let targets = points.iter().map(|&point| Vector::from(point));
        let Some(glide) = &self.glide else { return (self.camera, targets.collect()) };
        let left = (1.0 - (now() - glide.started) / GLIDE_MILLISECONDS).max(0.0);
        let eased = 1.0 - left * left * left;
        let places =
            glide.places.iter().zip(targets).map(|(from, to)| from.towards(to, eased)).collect();
        (glide.camera.towards(&self.camera, eased), places)
    }

    fn whole(&self, points: &[Point]) -> Camera {
        Camera::fitting(self.camera.size, bounds(points), MARGIN, LARGEST_SCALE)
    }
}

pub fn bounds(points: &[Point]) -> Bounds {
    Bounds::around(points.iter().map(|&point| point.into()))
}

/// The point of the drawing that is nearest to `place`.
pub fn to_point(place: Vector) -> Point {
    Point { x: place.x.round() as i32, y: place.y.round() as i32 }.clamped()
}
