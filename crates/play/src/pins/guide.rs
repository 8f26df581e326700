//! The way to a win that the classic game's hints are following.

use graphe_jobs::{Drawing, PlanMoves};
use graphe_untangle::{Level, Point};

/// The next move of a win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    pub node: usize,
    pub to: Point,
    /// How many moves the win has left, this one included.
    pub moves_left: usize,
    /// Where else the pin may go.
    pub region: Vec<Drawing>,
    /// Whether the place is shown yet. In a knot, the pin alone comes first.
    pub tells_place: bool,
}

/// Hints keep to one plan for as long as the player does, so following them always ends.
#[derive(Default)]
pub struct Guide {
    /// The winning drawing that the plan leads to.
    goal: Option<Drawing>,
    /// The pins to move, in order.
    order: Vec<usize>,
}

impl Guide {
    /// Adopts the `moves` that win from `points`.
    pub fn new(points: &[Point], moves: &[(usize, Point)]) -> Self {
        let mut goal = points.to_vec();
        for &(node, to) in moves {
            goal[node] = to;
        }
        Self { goal: Some(goal), order: moves.iter().map(|&(node, _)| node).collect() }
    }

    /// The next move of the plan, unless the player has left it.
    pub fn next(&self, points: &[Point]) -> Option<Hint> {
        let goal = self.goal.as_ref()?;
        let mut pending = self.order.iter().copied().filter(|&node| points[node] != goal[node]);
        let (node, moves_left) = (pending.next()?, 1 + pending.count());
        let misplaced = points.iter().zip(goal).filter(|(point, goal)| point != goal).count();
        let hint = Hint { node, to: goal[node], moves_left, region: Vec::new(), tells_place: true };
        (moves_left == misplaced).then_some(hint)
    }

    /// Asks for a plan from `points` that is no longer than this one.
    pub fn job(&self, level: &Level, points: &[Point]) -> PlanMoves {
        PlanMoves { level: level.clone(), points: points.to_vec(), earlier: self.goal.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_holds_until_a_pin_that_it_keeps_is_moved() {
        let at = |x| Point { x, y: x };
        let guide = Guide::new(&[0, 1, 2].map(at), &[(2, at(7)), (0, at(9))]);
        let hint = guide.next(&[0, 1, 7].map(at)).unwrap();
        assert_eq!((hint.node, hint.to, hint.moves_left), (0, at(9), 1));
        assert_eq!(guide.next(&[0, 5, 7].map(at)), None);
    }
}
