//! Tools for large boards.

use graphe_play::Command;
use graphe_untangle::Point;

use super::board::{Board, Search};
use super::view::{gap, to_point};
use crate::boards::camera::TARGET;
use crate::boards::vector::{Bounds, Vector, nearest};

/// How many conflicts "next crossing" goes through before it starts again.
const MOST_VISITED: usize = 250;
/// "Next crossing" zooms until about this many pins are around the crossing.
const PINS_IN_VIEW: usize = 30;
/// Pixels for one unit past which it zooms no more: a crossing is known to the nearest unit.
const CLOSEST_SCALE: f64 = 2.0;

impl Board {
    /// Makes the next press pick pins out, or ends that.
    pub fn toggle_selecting(&mut self) {
        self.selecting = !self.selecting;
        self.frames.request();
    }

    /// Marks the next conflict from left to right, going round, and brings it into view.
    pub fn find_crossing(&mut self) {
        let spots = self.conflicts.spots(&self.level, MOST_VISITED);
        let (points, camera, last) = (self.conflicts.points(), self.view.camera, self.search);
        // The zoom that the last crossing took is not the player's own.
        let own_scale = last.filter(|last| last.scale == camera.scale);
        let own_scale = own_scale.map_or(camera.scale, |last| last.own_scale);
        let marked_with_it = TARGET / 2.0 / own_scale.max(CLOSEST_SCALE);
        let Some(found) = next(&spots, last.map(|last| last.found), marked_with_it) else { return };
        let (spot, mut scale) = (Vector::from(found), own_scale);
        if points.len() > 2 * PINS_IN_VIEW {
            let within = |radius: f64| {
                points.iter().filter(|&&point| (spot - point.into()).length() < radius).count()
            };
            let room = gap(found, &spots);
            while scale < CLOSEST_SCALE
                && (room * scale < TARGET
                    || within(camera.shorter_side() / 2.0 / scale) > PINS_IN_VIEW)
            {
                scale *= 1.25;
            }
        }
        if scale > camera.scale || !self.view.is_fitted() {
            self.view.glide_from(points);
            self.view.look_at(spot, scale);
        }
        self.search = Some(Search { found, scale, own_scale });
        self.annotations.found = Some(spot);
        if let Some(node) = nearest(self.places().into_iter(), spot, f64::MAX) {
            self.move_cursor(node, false);
        }
        self.frames.request();
    }

    /// Asks for room around the selection, or in the middle of the board.
    pub fn make_room(&self) -> Command {
        let (points, camera) = (self.conflicts.points(), self.view.camera);
        let selected = Bounds::around(self.selection.iter().map(|&node| points[node].into()));
        let centre = if self.selection.is_empty() { camera.centre } else { selected.centre() };
        // A drawing that is shown whole stays on the board.
        let pixels = camera.shorter_side() * if self.view.is_fitted() { 0.5 } else { 1.2 };
        Command::MakeRoom { centre: to_point(centre), radius: (pixels / camera.scale) as u32 }
    }
}

/// The first of the ordered `spots` after `last` and over `radius` from it, going round.
fn next(spots: &[Point], last: Option<Point>, radius: f64) -> Option<Point> {
    let is_next =
        |spot: &&Point| last.is_none_or(|last| **spot > last && gap(last, &[**spot]) > radius);
    spots.iter().find(is_next).or(spots.first()).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_comes_in_turn_and_then_the_first_again() {
        let spots = [(0, 0), (0, 50), (3, 52), (90, -7)].map(|(x, y)| Point { x, y });
        let tour =
            std::iter::successors(next(&spots, None, 10.0), |&at| next(&spots, Some(at), 10.0));
        assert_eq!(tour.take(5).collect::<Vec<_>>(), [0, 1, 3, 0, 1].map(|index| spots[index]));
        assert_eq!(next(&[], Some(spots[0]), 10.0), None);
    }
}
