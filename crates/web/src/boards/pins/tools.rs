//! Tools for large boards.

use super::board::Board;
use super::hand::Move;
use super::view::to_point;
use crate::boards::vector::{Bounds, Vector};

/// How many conflicts "find the next crossing" goes through before it starts again.
const MOST_VISITED: usize = 100;
/// It zooms until about this many pins are around the crossing.
const PINS_IN_VIEW: usize = 30;
/// The radius that "make room" clears, and the one past which nothing moves, against the board's
/// shorter side.
const CLEARED: f64 = 0.14;
const UNDISTURBED: f64 = 0.9;

impl Board {
    /// Makes the next press pick pins out, or ends that.
    pub fn toggle_selecting(&mut self) {
        self.selecting = !self.selecting;
        self.frames.request();
    }

    /// Marks the conflict numbered `turn`, going round, and brings it to the middle of the board.
    pub fn find_crossing(&mut self, turn: usize) {
        let spots = self.conflicts.spots(&self.level, turn % MOST_VISITED + 1);
        let Some(index) = (turn % MOST_VISITED).checked_rem(spots.len()) else { return };
        let (spot, points) = (Vector::from(spots[index]), self.conflicts.points());
        let within = |radius: f64| {
            points.iter().filter(|&&point| (spot - point.into()).length() < radius).count()
        };
        self.view.glide_from(points);
        self.view.fit(points);
        let camera = &mut self.view.camera;
        if points.len() > 2 * PINS_IN_VIEW {
            let half_side = camera.size.x.min(camera.size.y) / 2.0;
            while camera.scale < 1.0 && within(half_side / camera.scale) > PINS_IN_VIEW {
                camera.scale *= 1.25;
            }
            camera.centre = spot;
        }
        self.annotations.found = Some(spot);
        self.frames.request();
    }

    /// The move that pushes the other pins away from the selection, or from the middle of the board.
    pub fn make_room(&self) -> Move {
        let (points, camera) = (self.conflicts.points(), self.view.camera);
        let selected = Bounds::around(self.selection.iter().map(|&node| points[node].into()));
        let centre = if self.selection.is_empty() { camera.centre } else { selected.centre() };
        let side = camera.size.x.min(camera.size.y) / camera.scale;
        let push = |(node, &point): (usize, &graphe_untangle::Point)| {
            let away = Vector::from(point) - centre;
            let distance = away.length().max(1.0);
            let shift = CLEARED * (side - distance / UNDISTURBED);
            (shift >= 1.0 && !self.selection.contains(&node))
                .then(|| (node, to_point(centre + away * (1.0 + shift / distance))))
        };
        points.iter().enumerate().filter_map(push).collect()
    }
}
