//! The lengths that several steps of a layout agree on.

pub(super) const RADIUS: i32 = 20;
pub(super) const ROOT_RADIUS: i32 = 26;

/// A drawing that needs a view no higher than this can be tapped on a phone.
pub(super) const LEGIBLE_HEIGHT: f64 = 708.0;
