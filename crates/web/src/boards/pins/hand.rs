//! The pins that the player holds, from picking them up to putting them down.

use graphe_untangle::Point;

use super::view::to_point;
use crate::boards::vector::{Bounds, Vector};

pub type Move = Vec<(usize, Point)>;

pub struct Hand {
    /// Each pin, and where it was picked up.
    pins: Move,
    /// How far they have been carried.
    offset: Vector,
}

impl Hand {
    /// Picks up `leader`, and `others` with it.
    pub fn pick_up(leader: usize, others: &[usize], points: &[Point]) -> Self {
        let nodes =
            [leader].into_iter().chain(others.iter().copied().filter(|&node| node != leader));
        Self { pins: nodes.map(|node| (node, points[node])).collect(), offset: Vector::default() }
    }

    /// Where the pins came from.
    pub fn origins(&self) -> &Move {
        &self.pins
    }

    pub fn offset(&self) -> Vector {
        self.offset
    }

    /// The pin that the others follow, and where it was picked up.
    pub fn leader(&self) -> (usize, Vector) {
        (self.pins[0].0, self.pins[0].1.into())
    }

    /// Carries the pins `offset` from their origins, or as near as keeps the leader in `area`.
    pub fn carry(&mut self, offset: Vector, area: Option<Bounds>) {
        let (_, origin) = self.leader();
        self.offset = area.map_or(offset, |area| area.confine(origin + offset) - origin);
    }

    /// Where the pins are now.
    pub fn places(&self) -> Move {
        self.pins
            .iter()
            .map(|&(node, origin)| (node, to_point(Vector::from(origin) + self.offset)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_stops_whole_at_the_side_of_the_board() {
        let points = [Point { x: 0, y: 0 }, Point { x: 30, y: 0 }];
        let mut hand = Hand::pick_up(1, &[0, 1], &points);
        hand.carry(Vector::new(500.0, 5.0), Some(Bounds::default().grown(100.0)));
        assert_eq!(hand.places(), [(1, Point { x: 100, y: 5 }), (0, Point { x: 70, y: 5 })]);
    }
}
