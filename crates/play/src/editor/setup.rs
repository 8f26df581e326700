//! Editing B-Graphe's goal, start and nails. A level with a start begins as it is drawn.

use graphe_levels::{Entry, Level, Question, Solution};
use graphe_untangle::{Conflicts, Goal, Standing};

use super::edits::Work;

/// The moves that a new knot allows.
const USUAL_MOVES: usize = 3;

/// A kind of goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GoalKind {
    /// No crossing.
    Untangle,
    /// No crossing, in so many moves.
    Knot,
    /// At most so many crossings.
    FewestCrossings,
    /// No crossing, or else the proof that there must be one.
    Planarity,
}

impl GoalKind {
    /// The kind of the goal of `entry`, and its number if it has one.
    pub fn of(entry: &Entry) -> (Self, Option<u64>) {
        match entry.setup.goal {
            _ if entry.question == Question::Planarity => (Self::Planarity, None),
            Goal::Knot { moves } => (Self::Knot, Some(moves as u64)),
            Goal::FewestCrossings { crossings } => (Self::FewestCrossings, Some(crossings)),
            Goal::Untangle => (Self::Untangle, None),
        }
    }
}

impl Work {
    pub(super) fn has_start(&self) -> bool {
        !self.entry.setup.start.is_empty()
    }

    /// A circle can be neither a knot nor nailed.
    pub(super) fn set_start(&mut self, is_drawn: bool) {
        let setup = &mut self.entry.setup;
        setup.start = if is_drawn { self.draft.points.clone() } else { Vec::new() };
        if !is_drawn {
            setup.nailed.clear();
            if let Goal::Knot { .. } = setup.goal {
                setup.goal = Goal::Untangle;
            }
        }
    }

    pub(super) fn set_goal(&mut self, kind: GoalKind) {
        let Level::Untangle(level) = &self.entry.level else { return };
        self.entry.setup.is_least = false;
        self.entry.setup.goal = match kind {
            GoalKind::Untangle | GoalKind::Planarity => Goal::Untangle,
            GoalKind::Knot => Goal::Knot { moves: USUAL_MOVES.min(level.node_count()) },
            GoalKind::FewestCrossings => Goal::FewestCrossings {
                crossings: Conflicts::new(level, &self.draft.points).crossings(),
            },
        };
        self.entry.question = Question::Win;
        match kind {
            GoalKind::Knot => self.set_start(true),
            GoalKind::Planarity => {
                self.entry.question = Question::Planarity;
                self.entry.setup.nailed.clear();
            }
            GoalKind::Untangle | GoalKind::FewestCrossings => {}
        }
    }

    /// The goal with this number, unless it cannot have it.
    pub(super) fn goal_with(&self, number: u64) -> Option<Goal> {
        match self.entry.setup.goal {
            Goal::Knot { .. } => {
                let is_possible = (1..=self.entry.level.node_count() as u64).contains(&number);
                is_possible.then_some(Goal::Knot { moves: number as usize })
            }
            Goal::FewestCrossings { .. } => Some(Goal::FewestCrossings { crossings: number }),
            Goal::Untangle => None,
        }
    }

    pub(super) fn toggle_nail(&mut self, node: usize) {
        if matches!(self.entry.level, Level::Untangle(_)) {
            self.set_start(true);
            (self.entry.question, self.draft.remembered) = (Question::Win, None);
            let nailed = &mut self.entry.setup.nailed;
            match nailed.binary_search(&node) {
                Ok(index) => _ = nailed.remove(index),
                Err(index) => nailed.insert(index, node),
            }
        }
    }

    /// Makes the setup follow the graph and the drawing, and keeps a solution only if it wins.
    /// Without a start, the drawing is the solution if it is one.
    pub(super) fn settle_setup(&mut self) {
        let count = self.entry.level.node_count();
        if self.has_start() {
            self.set_start(true);
        }
        let setup = &mut self.entry.setup;
        setup.nailed.retain(|&node| node < count);
        if let Goal::Knot { moves } = &mut setup.goal {
            *moves = count.min(*moves);
        }
        let Some(puzzle) = self.entry.pins(0) else { return };
        let wins = |drawing: &Vec<_>| {
            drawing.len() == count
                && puzzle.standing(&Conflicts::new(puzzle.level(), drawing)) == Standing::Won
        };
        let kept = match self.entry.solution.take() {
            Some(Solution::Drawing(drawing)) if !self.entry.setup.is_classic() => Some(drawing),
            _ => None,
        };
        let drawn = Some(self.draft.points.clone());
        self.entry.solution = drawn.filter(wins).or(kept.filter(wins)).map(Solution::Drawing);
    }
}
