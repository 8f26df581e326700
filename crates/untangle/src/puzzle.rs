//! A level with its starting position, and the moves that are allowed.

use graphe_core::{Language, Localize, Rules, Text};

use crate::level::NO_SUCH_NODE;
use crate::{Level, Point, circle};

/// A level and where its nodes start. A move is one drag, of one node or of several.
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
}

/// Why a move or a position is not allowed.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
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
        /// That node.
        node: usize,
    },
    /// The position does not have one point for each node.
    WrongPointCount {
        /// How many points it has.
        points: usize,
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
            None => Ok(Self { level, start }),
        }
    }

    /// Starts on a circle around 0,0, in an order that `seed` names and that is tangled if any is.
    ///
    /// The radius is 10,000 up to 316 nodes, then grows to keep the points apart.
    pub fn shuffled(level: Level, seed: u64) -> Self {
        Self { start: circle::shuffled(&level, seed), level }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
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
        }
        for &(node, to) in drag {
            position[node] = to;
        }
        Ok(())
    }
}

impl Localize for Refusal {
    fn localize(&self, language: Language) -> String {
        const OUT_OF_RANGE: Text = Text::new(
            "node {0} is off the board: coordinates stay within ±1,000,000,000",
            "le nœud {0} sort du plateau\u{a0}: les coordonnées sont limitées à \
             ±1\u{a0}000\u{a0}000\u{a0}000",
        );
        const WRONG_POINT_COUNT: Text = Text::new(
            "each node needs one position (nodes: {0}, positions: {1})",
            "il faut une position par nœud (nœuds\u{a0}: {0}, positions\u{a0}: {1})",
        );
        match self {
            Self::NoSuchNode { node, last } => NO_SUCH_NODE.fill(language, &[node, last]),
            Self::OutOfRange { node } => OUT_OF_RANGE.fill(language, &[node]),
            Self::WrongPointCount { points, nodes } => {
                WRONG_POINT_COUNT.fill(language, &[nodes, points])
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
