//! What a level of B-Graphe adds to its graph: a goal, a start and nails.

use graphe_untangle::{Goal, Level, Point, Puzzle, Refusal};

use crate::fields::{
    Writer, YES_NO, name_of, named, read_count, read_indices, read_points, write_indices,
    write_points,
};
use crate::stored::Field;

/// How a level of B-Graphe begins and ends. The default is the classic game: untangle it, from a
/// circle.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Setup {
    /// What wins.
    pub goal: Goal,
    /// Where each node starts, or nothing for a shuffled circle. Knots and nails need one.
    pub start: Vec<Point>,
    /// The nodes that cannot move, in ascending order.
    pub nailed: Vec<usize>,
    /// Whether its author knows that no drawing has fewer crossings than the goal allows.
    pub is_least: bool,
}

impl Setup {
    /// The goal, the start and the nails of `puzzle`.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (start, nailed) = (puzzle.start_points().to_vec(), puzzle.nailed().to_vec());
        Self { goal: puzzle.goal(), start, nailed, is_least: false }
    }

    /// Whether it is the classic game.
    pub fn is_classic(&self) -> bool {
        *self == Self::default()
    }

    /// The puzzle that it makes of `level`. Unless it has a start, `circle` gives one.
    pub fn puzzle(
        &self,
        level: &Level,
        circle: impl FnOnce() -> Puzzle,
    ) -> Result<Puzzle, Refusal> {
        let needs_start = matches!(self.goal, Goal::Knot { .. }) || !self.nailed.is_empty();
        let puzzle = if self.start.is_empty() && !needs_start {
            circle()
        } else {
            Puzzle::new(level.clone(), self.start.clone())?
        };
        puzzle.with_goal(self.goal)?.with_nailed(self.nailed.iter().copied())
    }

    /// Writes all that changes the game. `is_least` only describes it.
    pub(crate) fn write_rules(&self, out: &mut Writer) {
        out.text("from", &write_points(&self.start));
        out.text("nailed", &write_indices(&self.nailed));
        match self.goal {
            Goal::Knot { moves } => out.field("moves", &moves),
            Goal::FewestCrossings { crossings } => out.field("crossings", &crossings),
            Goal::Untangle => {}
        }
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        self.write_rules(out);
        if self.is_least {
            out.text("least", name_of(&YES_NO, &true));
        }
    }

    /// Takes in one field, for a level of so many `nodes`. The start comes before what needs it.
    pub(crate) fn read(&mut self, key: &str, value: &str, nodes: usize) -> Option<Field> {
        let with_start = self.start.len();
        match key {
            "from" => self.start = read_points(value).filter(|start| start.len() == nodes)?,
            "nailed" => {
                let exist = |nodes: &Vec<usize>| nodes.iter().all(|&node| node < with_start);
                self.nailed =
                    read_indices(value).filter(|nodes| exist(nodes) && nodes.is_sorted())?;
            }
            "moves" => {
                let moves = read_count(value)? as usize;
                self.goal = (1..=with_start).contains(&moves).then_some(Goal::Knot { moves })?;
            }
            "crossings" => self.goal = Goal::FewestCrossings { crossings: value.parse().ok()? },
            "least" => self.is_least = named(&YES_NO, value)?,
            _ => return Some(Field::Unknown),
        }
        Some(Field::Read)
    }
}
