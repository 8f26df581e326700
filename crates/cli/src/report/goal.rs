//! What `check` and `solve` say of a B-Graphe level that has a goal, a start or nails of its own.

use std::fmt;
use std::time::Instant;

use anyhow::{Context, Result};
use graphe_levels::{Effort, Entry, Key, Obstacle, Solution};
use graphe_untangle::Goal;
use serde::Serialize;

use super::held::fault;
use super::options::{Detail, Options};
use super::untangle::{Graph, Judgement};
use crate::answer::Answer;
use crate::drawing::ensure_fits;
use crate::names::Names;
use crate::output::count;
use crate::positions::Positions;
use crate::status::Status;

#[derive(Serialize)]
pub struct GoalReport {
    #[serde(flatten)]
    graph: Graph,
    #[serde(flatten)]
    score: Score,
    nailed: Vec<usize>,
    winnable: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nails_in_conflict: Option<Vec<usize>>,
    #[serde(flatten)]
    claim: Option<Claim>,
    #[serde(flatten)]
    attempt: Option<Attempt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<Positions>,
    /// The nodes that `positions` takes from their start.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<usize>>,
}

/// What the goal allows, the best that was found, and the proven bound.
#[derive(Serialize)]
#[serde(tag = "goal", rename_all = "lowercase")]
enum Score {
    Untangle { moved: Option<u64>, moved_bound: u64 },
    Knot { allowed_moves: usize, moved: Option<u64>, moved_bound: u64 },
    Crossings { allowed_crossings: u64, fewest_crossings: Option<u64>, crossings_bound: u64 },
}

/// The pack says that no drawing has fewer crossings than its goal allows.
#[derive(Serialize)]
struct Claim {
    /// `None` if that is neither proven nor refuted.
    least_holds: Option<bool>,
}

/// What `check` says of `--positions`.
#[derive(Serialize)]
struct Attempt {
    #[serde(flatten)]
    drawing: Judgement,
    goal_met: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal_fault: Option<String>,
}

impl GoalReport {
    pub(super) fn new(entry: &Entry, options: &Options) -> Result<Self> {
        let (start, solves) = (Instant::now(), options.detail == Detail::Solution);
        let puzzle = entry.pins(0).context("the start and the nails do not fit the level")?;
        let mut attempt = None;
        if let Some(points) = &options.points {
            ensure_fits(points, entry)?;
            let drawing = Judgement::of(puzzle.level(), points, options.time_limit.divided_by(3));
            let goal_fault = fault(&Solution::Drawing(points.to_vec()), entry);
            attempt = Some(Attempt { drawing, goal_met: goal_fault.is_none(), goal_fault });
        }
        // Only a better drawing can show that the goal is not the least.
        let effort = if solves || entry.setup.is_least { Effort::Best } else { Effort::Verdict };
        let key = options.time_limit.left_since(start).search(|budget, progress| {
            progress.say("looking for a win".to_owned());
            Key::search(entry, effort, budget)
        });
        let score = Score::new(puzzle.goal(), &key);
        let points = key.drawing().filter(|_| solves);
        let counts_moves = !matches!(score, Score::Crossings { .. });
        Ok(Self {
            graph: Graph::new(puzzle.level(), &key, !counts_moves),
            nailed: puzzle.nailed().to_vec(),
            winnable: key.is_winnable,
            nails_in_conflict: match &key.obstacle {
                Some(Obstacle::Nails(nails)) => Some(nails.clone()),
                _ => None,
            },
            claim: entry.setup.is_least.then(|| Claim { least_holds: score.is_least() }),
            score,
            attempt,
            positions: points.map(Positions::of),
            moves: points.filter(|_| counts_moves).map(|points| puzzle.moved(points).collect()),
        })
    }

    fn write_verdict(&self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        f.write_str(match self.winnable {
            Some(true) => "winnable",
            Some(false) => "cannot be won",
            None => "undecided (a higher --time-limit may tell more)",
        })?;
        let (found, bound, noun) = match self.score {
            Score::Crossings { fewest_crossings, crossings_bound, .. } => {
                (fewest_crossings, crossings_bound, "crossing")
            }
            Score::Untangle { moved, moved_bound } | Score::Knot { moved, moved_bound, .. } => {
                if let Some(proof) = &self.graph.witness {
                    f.write_str(", as it is not planar: ")?;
                    return proof.write(f, names);
                }
                (moved, moved_bound, "move")
            }
        };
        match (found, &self.nails_in_conflict) {
            (_, Some(nails)) => {
                write!(f, ": a conflict has only nailed nodes ({})", names.join(nails, ", "))
            }
            // Nothing limits the moves, so `check` has not looked for few.
            _ if matches!(self.score, Score::Untangle { .. }) && self.positions.is_none() => Ok(()),
            (Some(found), _) if found == bound => {
                write!(f, "; the least is {}", count(found, noun))
            }
            (Some(found), _) => write!(f, "; the least is {bound} to {}", count(found, noun)),
            (None, _) => write!(f, "; it takes at least {}", count(bound, noun)),
        }
    }
}

impl Score {
    fn new(goal: Goal, key: &Key) -> Self {
        let (moved, moved_bound) = (key.cost, key.bound);
        match goal {
            Goal::Knot { moves } => Self::Knot { allowed_moves: moves, moved, moved_bound },
            Goal::FewestCrossings { crossings } => Self::Crossings {
                allowed_crossings: crossings,
                fewest_crossings: key.cost,
                crossings_bound: key.bound,
            },
            Goal::Untangle => Self::Untangle { moved, moved_bound },
        }
    }

    /// Whether the goal's crossings are the fewest that a drawing can have.
    fn is_least(&self) -> Option<bool> {
        let &Self::Crossings { allowed_crossings, fewest_crossings, crossings_bound } = self else {
            return None;
        };
        let possible = crossings_bound..=fewest_crossings.unwrap_or(u64::MAX);
        let is_exact = possible.start() == possible.end();
        if possible.contains(&allowed_crossings) { is_exact.then_some(true) } else { Some(false) }
    }
}

impl Answer for GoalReport {
    fn status(&self) -> Status {
        match (&self.claim, &self.attempt) {
            (Some(Claim { least_holds: Some(false) }), _) => Status::Unwinnable,
            (_, Some(attempt)) => Status::of(Some(attempt.goal_met)),
            _ => Status::of(self.winnable),
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>, names: &Names) -> fmt::Result {
        write!(f, "{}; ", self.graph)?;
        match self.score {
            Score::Untangle { .. } => f.write_str("to untangle from its start"),
            Score::Knot { allowed_moves, .. } => {
                write!(f, "a knot of {}", count(allowed_moves, "move"))
            }
            Score::Crossings { allowed_crossings, .. } => {
                write!(f, "at most {}", count(allowed_crossings, "crossing"))
            }
        }?;
        if !self.nailed.is_empty() {
            write!(f, ", with {}", count(self.nailed.len(), "nail"))?;
        }
        f.write_str(": ")?;
        self.write_verdict(f, names)?;
        f.write_str(match self.claim.as_ref().map(|claim| claim.least_holds) {
            None => "",
            Some(Some(true)) => "; “least” is proven",
            Some(Some(false)) => "; “least” is false",
            Some(None) => "; “least” is neither proven nor refuted",
        })?;
        match self.attempt.as_ref().map(|attempt| &attempt.goal_fault) {
            None => {}
            Some(None) => f.write_str("; the drawing meets the goal")?,
            Some(Some(fault)) => write!(f, "; the drawing fails: {fault}")?,
        }
        match (&self.positions, &self.moves) {
            (Some(positions), Some(moves)) => positions.write_moves(f, moves, names),
            (Some(positions), None) => positions.write_all(f, names),
            (None, _) => Ok(()),
        }
    }
}
