//! A level with its starting position, and the moves that are allowed.

use graphe_core::{Localize, Rules};
use graphe_words::Locale;

use crate::{Conflicts, Goal, Level, Point, Standing, circle};

/// A level, where its nodes start, which of them are nailed there, and the goal. A move is one drag,
/// of one node or of several.
///
/// ```
/// use graphe_core::Game;
/// use graphe_untangle::{Point, Puzzle};
///
/// let mut game = Game::new(Puzzle::shuffled("0,1|2,3".parse()?, 7));
/// game.play(vec![(2, Point { x: 0, y: 0 })])?;
/// assert_eq!(game.position()[2], Point { x: 0, y: 0 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    level: Level,
    start: Vec<Point>,
    goal: Goal,
    /// In ascending order.
    nailed: Vec<usize>,
}

/// Why a move, a position or a puzzle is not allowed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    /// The move names a node that does not exist.
    NoSuchNode {
        /// The node named.
        node: usize,
        /// The last node that exists.
        last: usize,
    },
    /// A node would stand beyond [`Point::LIMIT`].
    OutOfRange {
        /// The node whose move is refused.
        node: usize,
    },
    /// The position does not have one point for each node.
    WrongPointCount {
        /// How many points it has.
        points: usize,
        /// How many nodes there are.
        nodes: usize,
    },
    /// The move would take a nailed node from its place.
    Nailed {
        /// The node whose move is refused.
        node: usize,
    },
    /// A knot would allow no move, or more moves than there are nodes.
    AbsurdMoves {
        /// How many moves it would allow.
        moves: usize,
        /// How many nodes there are.
        nodes: usize,
    },
}

impl Puzzle {
    /// Starts from a given position.
    pub fn new(level: Level, start: Vec<Point>) -> Result<Self, Refusal> {
        let (points, nodes) = (start.len(), level.node_count());
        if points != nodes {
            return Err(Refusal::WrongPointCount { points, nodes });
        }
        match start.iter().position(|&point| point != point.clamped()) {
            Some(node) => Err(Refusal::OutOfRange { node }),
            None => Ok(Self { level, start, goal: Goal::Untangle, nailed: Vec::new() }),
        }
    }

    /// Starts on a circle around 0,0, in an order that `seed` names and that is tangled if any is.
    ///
    /// The radius is 10,000 up to 316 nodes, then grows to keep the points apart.
    pub fn shuffled(level: Level, seed: u64) -> Self {
        let start = circle::shuffled(&level, seed);
        Self { level, start, goal: Goal::Untangle, nailed: Vec::new() }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Gives the puzzle a goal. Without one, its goal is [`Goal::Untangle`].
    ///
    /// ```
    /// use graphe_core::Game;
    /// use graphe_untangle::{Conflicts, Goal, Point, Puzzle, Standing};
    ///
    /// let start = [(0, 0), (90, 90), (90, 0), (0, 90)].map(|(x, y)| Point { x, y });
    /// let puzzle = Puzzle::new("0,1|2,3".parse()?, start.to_vec())?;
    /// let puzzle = puzzle.with_goal(Goal::Knot { moves: 1 })?.with_nailed([0])?;
    /// let mut game = Game::new(puzzle.clone());
    /// assert!(game.play(vec![(0, Point { x: 80, y: 70 })]).is_err());
    /// game.play(vec![(1, Point { x: 20, y: 20 })])?;
    /// assert!(puzzle.moved(game.position()).eq([1]));
    /// assert_eq!(puzzle.standing(&Conflicts::new(puzzle.level(), game.position())), Standing::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_goal(self, goal: Goal) -> Result<Self, Refusal> {
        let nodes = self.level.node_count();
        match goal {
            Goal::Knot { moves } if !(1..=nodes).contains(&moves) => {
                Err(Refusal::AbsurdMoves { moves, nodes })
            }
            Goal::Untangle | Goal::Knot { .. } | Goal::FewestCrossings { .. } => {
                Ok(Self { goal, ..self })
            }
        }
    }

    /// Nails these nodes, and no others, where they start.
    pub fn with_nailed(self, nodes: impl IntoIterator<Item = usize>) -> Result<Self, Refusal> {
        let (mut nailed, last) = (Vec::from_iter(nodes), self.level.node_count() - 1);
        nailed.sort_unstable();
        nailed.dedup();
        match nailed.iter().find(|&&node| node > last) {
            Some(&node) => Err(Refusal::NoSuchNode { node, last }),
            None => Ok(Self { nailed, ..self }),
        }
    }

    /// What wins.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Where each node starts. A moved node is put back by a drag to exactly this point.
    pub fn start_points(&self) -> &[Point] {
        &self.start
    }

    /// The nailed nodes, in ascending order.
    pub fn nailed(&self) -> &[usize] {
        &self.nailed
    }

    /// Whether `node` exists and is not nailed. A knot lets any such node move, even past its
    /// number of moves, since putting another back refunds one.
    pub fn may_move(&self, node: usize) -> bool {
        node < self.start.len() && self.nailed.binary_search(&node).is_err()
    }

    /// The nodes that `position` has away from their start, in ascending order.
    pub fn moved(&self, position: &[Point]) -> impl Iterator<Item = usize> + Clone {
        (0..self.start.len()).filter(|&node| position.get(node) != Some(&self.start[node]))
    }

    /// Whether the drawing that `conflicts` follows, which is one of this level, meets the goal.
    /// It takes one pass over the nodes.
    pub fn standing(&self, conflicts: &Conflicts) -> Standing {
        let (most_crossings, most_moves) = match self.goal {
            Goal::Untangle => (0, usize::MAX),
            Goal::Knot { moves } => (0, moves),
            Goal::FewestCrossings { crossings } => (crossings, usize::MAX),
        };
        let moved = self.moved(conflicts.points());
        if conflicts.crossings() > most_crossings {
            Standing::TooManyCrossings
        } else if conflicts.has_contact() {
            Standing::Touching
        } else if moved.clone().any(|node| !self.may_move(node)) {
            Standing::NailMoved
        } else if moved.count() > most_moves {
            Standing::TooManyMoves
        } else {
            Standing::Won
        }
    }

    /// Whether each node is nailed.
    pub(crate) fn nail_flags(&self) -> Vec<bool> {
        (0..self.start.len()).map(|node| !self.may_move(node)).collect()
    }
}

impl Rules for Puzzle {
    type Position = Vec<Point>;
    type Move = Vec<(usize, Point)>;
    type Refusal = Refusal;

    fn start(&self) -> Vec<Point> {
        self.start.clone()
    }

    fn apply(&self, position: &mut Vec<Point>, drag: &Self::Move) -> Result<(), Refusal> {
        let (points, nodes) = (position.len(), self.level.node_count());
        if points != nodes {
            return Err(Refusal::WrongPointCount { points, nodes });
        }
        for &(node, to) in drag {
            if node >= nodes {
                return Err(Refusal::NoSuchNode { node, last: nodes - 1 });
            }
            if to != to.clamped() {
                return Err(Refusal::OutOfRange { node });
            }
            if !self.may_move(node) && to != self.start[node] {
                return Err(Refusal::Nailed { node });
            }
        }
        for &(node, to) in drag {
            position[node] = to;
        }
        Ok(())
    }
}

impl Localize for Refusal {
    fn localize(&self, language: Locale) -> String {
        match *self {
            Self::Nailed { node } => language.untangle_nailed(node),
            Self::AbsurdMoves { moves, nodes } => {
                language.untangle_moves_out_of_range(nodes, moves)
            }
            Self::NoSuchNode { node, last } => language.untangle_no_such_node(node, last),
            Self::OutOfRange { node } => language.untangle_off_the_board(node),
            Self::WrongPointCount { points, nodes } => {
                language.untangle_wrong_point_count(nodes, points)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CORNER: Point = Point { x: Point::LIMIT, y: -Point::LIMIT };
    const BEYOND: Point = Point { x: 0, y: i32::MIN };

    #[test]
    fn a_refused_drag_moves_nothing() {
        let puzzle = Puzzle::shuffled("0,1".parse().unwrap(), 0);
        let mut position = puzzle.start();
        let mut drag = |second| puzzle.apply(&mut position, &vec![(0, CORNER), second]);
        assert_eq!(drag((2, CORNER)), Err(Refusal::NoSuchNode { node: 2, last: 1 }));
        assert_eq!(drag((1, BEYOND)), Err(Refusal::OutOfRange { node: 1 }));
        assert_eq!(position, puzzle.start());
    }

    #[test]
    fn a_start_has_one_point_on_the_board_for_each_node() {
        let start = |points: &[Point]| Puzzle::new("0,1".parse().unwrap(), points.to_vec()).err();
        assert_eq!(start(&[CORNER]), Some(Refusal::WrongPointCount { points: 1, nodes: 2 }));
        assert_eq!(start(&[CORNER, BEYOND]), Some(Refusal::OutOfRange { node: 1 }));
        assert_eq!(start(&[CORNER, CORNER]), None);
    }
}
