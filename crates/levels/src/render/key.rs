//! The answer to a level: a win, or the proof that there is none.

use graphe_core::Budget;
use graphe_untangle::{
    CrossingsError, Goal, NoWin, Point, Puzzle, Witness, crossings_bound, draw, fewest_crossings,
    fewest_moves, judge, moves_bound,
};

use crate::{Entry, Level, Question, Solution};

/// The work of a first search, and its growth from each to the next. The engines go on improving
/// a drawing that already meets the goal, so short searches come first.
const FIRST_WORK: u64 = 4_000_000;
const GROWTH: u64 = 8;

/// What is known of how a level is won.
///
/// Costs are in what the level rations: tokens, crossings, or else nodes away from their start.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Key {
    /// Whether the level can be won, or `None` if the budget ran out first.
    pub is_winnable: Option<bool>,
    /// The cheapest play that was found. If the level is not won, it costs more than is allowed.
    pub best: Option<Solution>,
    /// What that costs, where it was counted.
    pub cost: Option<u64>,
    /// No play costs less.
    pub bound: u64,
    /// What rules out a win at any cost.
    pub obstacle: Option<Obstacle>,
}

/// What rules out a win at any cost.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The root needs a node that is spent.
    SpentNode,
    /// The graph holds K5 or K3,3.
    NotPlanar(Witness),
    /// These nailed nodes are in a conflict that no other node takes part in.
    Nails(Vec<usize>),
}

impl Key {
    /// The level's own solution if that wins, or else what a search finds. For B-Graphe, the
    /// search ends as soon as the goal is met or proven out of reach.
    pub fn find(entry: &Entry, budget: &mut Budget) -> Self {
        Self::search(entry, false, budget)
    }

    /// The same, except that for B-Graphe the search goes on for the least cost.
    pub fn find_best(entry: &Entry, budget: &mut Budget) -> Self {
        Self::search(entry, true, budget)
    }

    /// A key that takes `solution`, which fits `entry`, for a win.
    pub(super) fn trusting(entry: &Entry, solution: &Solution) -> Self {
        let cost = match (&entry.level, solution, entry.setup.goal) {
            (Level::Untangle(level), Solution::Drawing(points), Goal::FewestCrossings { .. }) => {
                Some(judge(level, points, || false).crossings)
            }
            (_, Solution::Drawing(points), _) if !entry.setup.start.is_empty() => {
                Some(points.iter().zip(&entry.setup.start).filter(|(to, from)| to != from).count()
                    as u64)
            }
            _ => None,
        };
        Self { is_winnable: Some(true), best: Some(solution.clone()), cost, ..Self::default() }
    }

    fn search(entry: &Entry, wants_best: bool, budget: &mut Budget) -> Self {
        let held = entry.solution.as_ref().filter(|held| held.check(entry).is_ok());
        let mut key = held.map(|held| Self::trusting(entry, held)).unwrap_or_default();
        let is_bound_to_start = matches!(entry.setup.goal, Goal::Knot { .. })
            || !entry.setup.nailed.is_empty()
            || wants_best && !entry.setup.start.is_empty();
        let is_free = entry.setup.goal == Goal::Untangle && !is_bound_to_start;
        match &entry.level {
            Level::Untangle(_) if !is_free => {
                entry.pins(0).inspect(|puzzle| key.pursue(puzzle, wants_best, budget));
            }
            Level::Pebble(level) if entry.question == Question::FewestTokens => {
                key = Self::of_lamps(level, None, budget)
            }
            _ if held.is_some() => {}
            Level::Pebble(level) => key = Self::of_lamps(level, entry.tokens, budget),
            Level::Untangle(level) => match draw(level, budget) {
                Ok(points) => key = Self::trusting(entry, &Solution::Drawing(points)),
                Err(witness) => key.block(Obstacle::NotPlanar(witness)),
            },
        }
        key
    }

    /// With no `tokens`, the search goes on for the fewest.
    fn of_lamps(level: &graphe_pebble::Level, tokens: Option<usize>, budget: &mut Budget) -> Self {
        let found = graphe_pebble::solve_reporting(level, tokens, budget, |_, _| {});
        Self {
            is_winnable: found.is_winnable_with(tokens.unwrap_or(usize::MAX)),
            cost: found.min_tokens.map(|tokens| tokens as u64),
            bound: found.lower_bound as u64,
            obstacle: found.min_tokens.is_none().then_some(Obstacle::SpentNode),
            best: found.min_tokens.map(|_| Solution::Clicks(found.clicks)),
        }
    }

    fn pursue(&mut self, puzzle: &Puzzle, wants_best: bool, budget: &mut Budget) {
        let (allowed, counts_crossings) = match puzzle.goal() {
            Goal::Knot { moves } => (moves as u64, false),
            Goal::FewestCrossings { crossings } => (crossings, true),
            _ => (u64::MAX, false),
        };
        self.bound = budget.share(GROWTH * FIRST_WORK, |budget| match counts_crossings {
            true => crossings_bound(puzzle.level(), budget),
            false => moves_bound(puzzle, budget).unwrap_or(0) as u64,
        });
        let is_settled = |key: &Self| match wants_best {
            true => key.cost == Some(key.bound),
            false => key.is_winnable.is_some(),
        };
        let (mut work, mut may_improve) = (if wants_best { u64::MAX } else { FIRST_WORK }, true);
        while may_improve && !is_settled(self) {
            let was_cut_short = budget.share(work, |budget| {
                if counts_crossings {
                    self.look_for_few_crossings(puzzle, budget);
                } else {
                    self.look_for_few_moves(puzzle, budget);
                }
                budget.is_exhausted()
            });
            if self.cost.is_some_and(|cost| cost <= allowed) {
                self.is_winnable = Some(true);
            } else if self.bound > allowed {
                self.is_winnable = Some(false);
            }
            may_improve = was_cut_short && !budget.is_exhausted();
            work = work.saturating_mul(GROWTH);
        }
    }

    fn look_for_few_moves(&mut self, puzzle: &Puzzle, budget: &mut Budget) {
        match fewest_moves(puzzle, budget) {
            Ok(found) => {
                let mut points = puzzle.start_points().to_vec();
                found.moves.iter().for_each(|&(node, to)| points[node] = to);
                self.offer(points, found.moves.len() as u64, found.bound as u64);
            }
            Err(NoWin::NotPlanar(witness)) => self.block(Obstacle::NotPlanar(witness)),
            Err(NoWin::NailsInConflict(nails)) => self.block(Obstacle::Nails(nails)),
            Err(_) => {}
        }
    }

    fn look_for_few_crossings(&mut self, puzzle: &Puzzle, budget: &mut Budget) {
        match fewest_crossings(puzzle, budget) {
            Ok(found) => self.offer(found.positions, found.crossings, found.bound),
            Err(CrossingsError::NailsTouch { node }) => self.block(Obstacle::Nails(vec![node])),
            Err(_) => {}
        }
    }

    fn offer(&mut self, points: Vec<Point>, cost: u64, bound: u64) {
        self.bound = self.bound.max(bound);
        if self.cost.is_none_or(|known| cost < known) {
            (self.best, self.cost) = (Some(Solution::Drawing(points)), Some(cost));
        }
    }

    fn block(&mut self, obstacle: Obstacle) {
        (self.is_winnable, self.obstacle) = (Some(false), Some(obstacle));
    }
}
