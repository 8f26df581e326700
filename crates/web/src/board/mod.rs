//! What the boards of both games share: a camera, gestures and keyboard travel.

mod camera;
mod gestures;
mod keys;
mod surface;
mod vector;

pub use camera::Camera;
pub use gestures::Gesture;
pub use keys::Key;
pub use surface::{Input, Surface};
pub use vector::{Bounds, Vector};

/// The node nearest to `at`, if one is within `reach`.
pub fn nearest(places: &mut dyn Iterator<Item = Vector>, at: Vector, reach: f64) -> Option<usize> {
    let mut best = (None, reach);
    for (node, place) in places.enumerate() {
        let distance = (place - at).length();
        if distance <= best.1 {
            best = (Some(node), distance);
        }
    }
    best.0
}
