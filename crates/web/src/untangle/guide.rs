//! The way to a win that hints are following.

use graphe_jobs::{Mend, Place};
use graphe_untangle::Point;

/// Hints keep to one plan for as long as the player does, so following them always ends.
#[derive(Default)]
pub struct Guide {
    /// The winning drawing that the plan leads to.
    goal: Vec<Point>,
    /// The pins to move, in order.
    order: Vec<usize>,
}

impl Guide {
    /// Adopts the `moves` that win from `points`.
    pub fn new(points: &[Point], moves: &[(usize, Place)]) -> Self {
        let mut goal = points.to_vec();
        moves.iter().for_each(|&(node, (x, y))| goal[node] = Point { x, y });
        Self { goal, order: moves.iter().map(|&(node, _)| node).collect() }
    }

    /// The next move of the plan and how many remain, unless the player has left it.
    pub fn next(&self, points: &[Point]) -> Option<((usize, Point), usize)> {
        let remaining = self.order.iter().filter(|&&node| points[node] != self.goal[node]).count();
        let misplaced = points.iter().zip(&self.goal).filter(|(point, goal)| point != goal).count();
        let &node = self.order.iter().find(|&&node| points[node] != self.goal[node])?;
        (remaining == misplaced).then_some(((node, self.goal[node]), remaining))
    }

    /// Asks for a plan from `points` that is no longer than this one.
    pub fn question(&self, code: String, points: &[Point]) -> Mend {
        Mend { code, points: places(points), earlier: places(&self.goal) }
    }
}

pub fn places(points: &[Point]) -> Vec<Place> {
    points.iter().map(|point| (point.x, point.y)).collect()
}

pub fn points(places: &[Place]) -> Vec<Point> {
    places.iter().map(|&(x, y)| Point { x, y }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_holds_until_a_pin_that_it_keeps_is_moved() {
        let guide = Guide::new(&points(&[(0, 0), (1, 1), (2, 2)]), &[(2, (7, 7)), (0, (9, 9))]);
        assert_eq!(
            guide.next(&points(&[(0, 0), (1, 1), (7, 7)])),
            Some(((0, Point { x: 9, y: 9 }), 1))
        );
        assert_eq!(guide.next(&points(&[(0, 0), (5, 5), (7, 7)])), None);
    }
}
