//! The pins that the player holds, from picking them up to putting them down.

use graphe_untangle::Point;

use super::view::to_point;
use crate::board::{Bounds, Vector};

pub type Move = Vec<(usize, Point)>;

pub struct Hand {
    /// Each pin, and where it was picked up.
    pins: Move,
    /// How far they have been carried.
    offset: Vector,
}

impl Hand {
    pub fn pick_up(nodes: &[usize], points: &[Point]) -> Self {
        Self {
            pins: nodes.iter().map(|&node| (node, points[node])).collect(),
            offset: Vector::default(),
        }
    }

    /// Where the pins came from.
    pub fn origins(&self) -> &Move {
        &self.pins
    }

    pub fn offset(&self) -> Vector {
        self.offset
    }

    /// The middle of the pins, where they were picked up.
    pub fn centre(&self) -> Vector {
        self.bounds().centre()
    }

    /// Carries the pins `offset` from their origins, or as near as keeps them in `area`.
    pub fn carry(&mut self, offset: Vector, area: Bounds) {
        let held = self.bounds();
        // Pins that were already outside may stay there, but go no farther.
        let allowed = Bounds {
            low: (area.low - held.low).min(Vector::default()),
            high: (area.high - held.high).max(Vector::default()),
        };
        self.offset = allowed.confine(offset);
    }

    /// Where the pins are now.
    pub fn places(&self) -> Move {
        self.pins
            .iter()
            .map(|&(node, origin)| (node, to_point(Vector::from(origin) + self.offset)))
            .collect()
    }

    fn bounds(&self) -> Bounds {
        Bounds::around(&mut self.pins.iter().map(|&(_, origin)| origin.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_stops_whole_at_the_side_of_the_board() {
        let points = [Point { x: 0, y: 0 }, Point { x: 30, y: 0 }];
        let mut hand = Hand::pick_up(&[0, 1], &points);
        hand.carry(Vector::new(500.0, 5.0), Bounds::default().grown(100.0));
        assert_eq!(hand.places(), [(0, Point { x: 70, y: 5 }), (1, Point { x: 100, y: 5 })]);
    }
}
