//! The search for one piece of a level: run after run, keeping the best drawing.

use graphe_core::{Budget, Exhausted, Rng};

use super::run::Run;
use super::trees::Pruning;
use super::unfold::unfolded;
use crate::drawing::{Bounds, Spot};
use crate::{Conflicts, Level, Point};

/// The search ends when so many runs from scratch have equalled the best, or when so many runs of
/// any kind have not beaten it.
const CONFIRMATIONS: usize = 60;
const PATIENCE: usize = 400;

/// From this many nodes on, a level without nails is unfolded before its first run.
const UNFOLDED_NODES: usize = 100;

/// A drawing in which nothing touches, and its exact count.
#[derive(Clone)]
pub(super) struct Counted {
    pub points: Vec<Point>,
    pub crossings: u64,
}

impl Counted {
    pub fn new(level: &Level, points: Vec<Point>) -> Option<Self> {
        let conflicts = Conflicts::new(level, &points);
        (!conflicts.has_contact()).then(|| Self { points, crossings: conflicts.crossings() })
    }

    fn keep_if_no_worse(best: &mut Option<Self>, other: Option<Self>) {
        let count = |drawing: &Option<Self>| drawing.as_ref().map_or(u64::MAX, |it| it.crossings);
        if count(&other) <= count(best) {
            *best = other;
        }
    }
}

pub(super) struct Search {
    level: Level,
    start: Vec<Point>,
    is_nailed: Vec<bool>,
    room: Bounds,
    pruning: Pruning,
    /// No drawing has fewer crossings.
    bound: u64,
    /// A drawing of the core.
    best: Option<Counted>,
    rng: Rng,
    runs: usize,
    idle_runs: usize,
    confirmations: usize,
}

impl Search {
    pub fn new(
        level: Level,
        start: Vec<Point>,
        is_nailed: Vec<bool>,
        room: Bounds,
        bound: u64,
    ) -> Self {
        Self {
            pruning: Pruning::new(&level, &is_nailed),
            level,
            start,
            is_nailed,
            room,
            bound,
            best: None,
            rng: Rng::new(0),
            runs: 0,
            idle_runs: 0,
            confirmations: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.crossings <= self.bound)
            || self.confirmations == CONFIRMATIONS
            || self.idle_runs == PATIENCE
    }

    /// One more run. The first improves the start; after that, one in three goes back to the best
    /// drawing and the others begin from scratch.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        if self.runs == 0 {
            self.choose_first_drawing(budget)?;
        }
        let (core, is_nailed) = (&self.pruning.core, self.pruning.of_core(&self.is_nailed));
        let resumed = self.best.as_ref().filter(|_| self.runs.is_multiple_of(3));
        let is_fresh = resumed.is_none();
        let start =
            resumed.map_or_else(|| self.pruning.of_core(&self.start), |it| it.points.clone());
        let mut run = Run::new(core, &start, &is_nailed, self.room, Rng::new(self.rng.next_u64()));
        if is_fresh {
            run.scatter();
        }
        // The first runs are short, in case the budget is.
        let effort = core.node_count() * (self.runs + 1).min(4);
        let outcome = run
            .cool(4, budget)
            .and_then(|()| run.shake(effort, budget))
            .and_then(|()| run.cool(16, budget))
            .and_then(|()| run.throw_clusters(2 * effort, self.bound, budget));
        let found = Counted::new(core, run.points());
        let counts = [&found, &self.best].map(|it| it.as_ref().map_or(u64::MAX, |it| it.crossings));
        if counts[0] < counts[1] {
            (self.idle_runs, self.confirmations) = (0, 0);
        } else {
            self.idle_runs += 1;
            self.confirmations += usize::from(is_fresh && counts[0] == counts[1]);
        }
        self.runs += 1;
        Counted::keep_if_no_worse(&mut self.best, found);
        outcome
    }

    fn choose_first_drawing(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let core = &self.pruning.core;
        self.best = Counted::new(core, self.pruning.of_core(&self.start));
        if core.node_count() >= UNFOLDED_NODES && !self.is_nailed.contains(&true) {
            let spots = unfolded(core, self.room, &mut self.rng, budget)?;
            let points = spots.iter().map(|spot| spot.rounded()).collect();
            Counted::keep_if_no_worse(&mut self.best, Counted::new(core, points));
        }
        Ok(())
    }

    /// The best drawing of the whole piece, which is no worse than its start. There is none only if
    /// the start has a contact that the search could not part.
    pub fn finish(mut self, budget: &mut Budget) -> Option<Counted> {
        let mut best = Counted::new(&self.level, self.start.clone());
        let Some(core) = self.best else { return best };
        let spots =
            self.pruning.regrown(&Spot::all(&core.points), self.room, &mut self.rng, budget);
        let points: Vec<Point> = spots.iter().map(|spot| spot.rounded()).collect();
        let mut run = Run::new(&self.level, &points, &self.is_nailed, self.room, self.rng);
        Counted::keep_if_no_worse(&mut best, Counted::new(&self.level, points));
        // A long branch may have run out of room.
        while best.as_ref().is_none_or(|best| best.crossings > core.crossings) {
            let outcome = budget.spend(1).and_then(|()| run.cool(8, budget));
            Counted::keep_if_no_worse(&mut best, Counted::new(&self.level, run.points()));
            if outcome.is_err() {
                break;
            }
        }
        best
    }
}
