//! The search for one piece of a level: run after run, keeping the best drawing.

use graphe_core::{Budget, Exhausted, Rng};

use super::large;
use super::run::Run;
use super::trees::Pruning;
use crate::drawing::{Bounds, Spot};
use crate::{Conflicts, Level, Point};

/// The search ends when so many runs from scratch have equalled the best, or when so many runs of
/// any kind have not beaten it.
const CONFIRMATIONS: usize = 60;
const PATIENCE: usize = 400;

/// From this many nodes on, a level without nails gets the runs of [`large`].
const LARGE_NODES: usize = 100;

/// The work of the first such run, for each node and edge. Nothing tells how long the budget will
/// last, so each of the next few runs takes three times as long as the one before.
const FIRST_WORK: u64 = 400;
const GROWING_RUNS: usize = 6;

/// The search of a large level ends when so many runs have not beaten the best.
const LARGE_PATIENCE: usize = 8;

/// A drawing in which nothing touches, and its exact count.
#[derive(Clone)]
pub(super) struct CountedDrawing {
    pub points: Vec<Point>,
    pub crossings: u64,
}

impl CountedDrawing {
    pub fn new(level: &Level, points: Vec<Point>) -> Option<Self> {
        let conflicts = Conflicts::new(level, &points);
        (!conflicts.has_contact()).then(|| Self { points, crossings: conflicts.crossings() })
    }

    /// Rounds `spots`, and shakes those that are not nailed a little if something then touches.
    fn near(level: &Level, spots: &[Spot], is_nailed: &[bool], rng: &mut Rng) -> Option<Self> {
        [0.0, 3.0, 100.0, 10_000.0].into_iter().find_map(|shake| {
            let shaken = |(node, &spot): (usize, &Spot)| {
                let shake = if is_nailed.get(node) == Some(&true) { 0.0 } else { shake };
                (spot + Spot::random(rng) * shake).rounded()
            };
            Self::new(level, spots.iter().enumerate().map(shaken).collect())
        })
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
    best: Option<CountedDrawing>,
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
            || self.idle_runs >= if self.is_large() { LARGE_PATIENCE } else { PATIENCE }
    }

    fn is_large(&self) -> bool {
        self.pruning.core.node_count() >= LARGE_NODES && !self.is_nailed.contains(&true)
    }

    /// Makes one more run.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        if self.runs == 0 {
            self.best = CountedDrawing::new(&self.pruning.core, self.pruning.of_core(&self.start));
        }
        if self.is_large() {
            self.run_large(budget);
        } else {
            self.run_small(budget);
        }
        self.runs += 1;
        budget.spend(1)
    }

    /// Draws the level afresh. If that does not beat the best drawing, which may be a start that
    /// the caller made with care, the best is retouched.
    fn run_large(&mut self, budget: &mut Budget) {
        let core = &self.pruning.core;
        let size = (core.node_count() + core.edge_count()) as u64;
        let work = FIRST_WORK * size * 3_u64.pow(self.runs.min(GROWING_RUNS) as u32);
        let spots = large::draw(core, self.room, work, &mut self.rng, budget);
        // An unfinished drawing is much worse than a finished one, and takes time to count.
        if budget.is_exhausted() && self.runs > 0 {
            return;
        }
        let found = CountedDrawing::near(core, &spots, &[], &mut self.rng);
        self.offer(found, false);
        if let Some(best) = self.best.as_ref().filter(|_| self.idle_runs > 0) {
            let (core, mut spots) = (&self.pruning.core, Spot::all(&best.points));
            large::retouch(core, &mut spots, self.room, work, &mut self.rng, budget);
            let found = CountedDrawing::near(core, &spots, &[], &mut self.rng);
            self.offer(found, false);
        }
    }

    /// The first run improves the start. After that, one in three goes back to the best drawing,
    /// and the others begin from scratch.
    fn run_small(&mut self, budget: &mut Budget) {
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
        // Running out of budget leaves the run with the best that it met.
        _ = run
            .cool(4, budget)
            .and_then(|()| run.shake(effort, budget))
            .and_then(|()| run.cool(16, budget))
            .and_then(|()| run.throw_clusters(2 * effort, self.bound, budget));
        let found = CountedDrawing::new(core, run.points());
        self.offer(found, is_fresh);
    }

    /// Keeps what a run found if it is no worse than the best.
    fn offer(&mut self, found: Option<CountedDrawing>, is_fresh: bool) {
        let counts = [&found, &self.best].map(|it| it.as_ref().map_or(u64::MAX, |it| it.crossings));
        if counts[0] < counts[1] {
            (self.idle_runs, self.confirmations) = (0, 0);
        } else {
            self.idle_runs += 1;
            self.confirmations += usize::from(is_fresh && counts[0] == counts[1]);
        }
        CountedDrawing::keep_if_no_worse(&mut self.best, found);
    }

    /// The best drawing of the whole piece, which is no worse than its start. There is none only if
    /// the start has a contact that the search could not part.
    pub fn finish(mut self, budget: &mut Budget) -> Option<CountedDrawing> {
        let mut best = CountedDrawing::new(&self.level, self.start.clone());
        let Some(core) = self.best else { return best };
        let spots =
            self.pruning.regrown(&Spot::all(&core.points), self.room, &mut self.rng, budget);
        let regrown = CountedDrawing::near(&self.level, &spots, &self.is_nailed, &mut self.rng);
        CountedDrawing::keep_if_no_worse(&mut best, regrown);
        let points: Vec<Point> = spots.iter().map(|spot| spot.rounded()).collect();
        let mut run = Run::new(&self.level, &points, &self.is_nailed, self.room, self.rng);
        // A long branch may have run out of room.
        while best.as_ref().is_none_or(|best| best.crossings > core.crossings) {
            let outcome = budget.spend(1).and_then(|()| run.cool(8, budget));
            CountedDrawing::keep_if_no_worse(
                &mut best,
                CountedDrawing::new(&self.level, run.points()),
            );
            if outcome.is_err() {
                break;
            }
        }
        best
    }
}
