//! Three ways to improve a drawing: cooling it, shaking it, and throwing a few nodes across it.

use graphe_core::{Budget, Exhausted, Rng};

use crate::anneal::{Annealer, Odds, Pace, Weights};
use crate::drawing::{Bounds, Spot};
use crate::{Conflicts, Level, Point};

/// What one more crossing does to the odds of a place, when cooling begins and when it ends.
const WARM: f64 = 0.07;
const COLD: f64 = 0.02;

/// What one more unit of weight does to the odds of a place, while shaking.
const SHAKEN: f64 = 0.6;
const PACE: Pace = Pace { growth: 3, updates_between_fades: 2 };

/// With more edges for each node, so many pairs must cross that weights tell nothing.
const MOST_SHAKEN_DENSITY: usize = 5;

/// How many sweeps settle a thrown cluster, and then the whole drawing.
const LANDING_SWEEPS: [usize; 2] = [3, 4];

/// The most nodes that are thrown together, and never much over a quarter of them.
const LARGEST_THROW: usize = 16;

/// A drawing on its way to few crossings. However a step ends, it leaves the best that it met.
pub(super) struct Run<'a> {
    annealer: Annealer<'a>,
    is_nailed: &'a [bool],
    movable: Vec<usize>,
    room: Bounds,
    ones: Vec<i32>,
}

impl<'a> Run<'a> {
    pub fn new(
        level: &'a Level,
        start: &[Point],
        is_nailed: &'a [bool],
        room: Bounds,
        rng: Rng,
    ) -> Self {
        Self {
            annealer: Annealer::new(level, Spot::all(start), room, rng),
            is_nailed,
            movable: (0..start.len()).filter(|&node| !is_nailed[node]).collect(),
            room,
            ones: vec![1; level.edge_count()],
        }
    }

    /// Puts each node that may move anywhere.
    pub fn scatter(&mut self) {
        for &node in &self.movable {
            self.annealer.spots[node] = self.room.random_spot(&mut self.annealer.rng);
        }
    }

    pub fn points(&self) -> Vec<Point> {
        self.annealer.spots.iter().map(|spot| spot.rounded()).collect()
    }

    /// Slides every node so many times, ever more greedily.
    pub fn cool(&mut self, sweeps: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        self.cool_nodes(&self.movable.clone(), sweeps, budget)
    }

    /// Slides every node so many times, with weights that break up the crossings that linger.
    pub fn shake(&mut self, sweeps: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        let annealer = &mut self.annealer;
        if annealer.level.edge_count() > MOST_SHAKEN_DENSITY * annealer.spots.len() {
            return Ok(());
        }
        let Some(mut weights) = Weights::new(annealer.level, PACE) else { return Ok(()) };
        let odds = Odds::new(SHAKEN);
        let (mut best, mut least) = (annealer.spots.clone(), u32::MAX);
        let outcome = (0..sweeps).try_for_each(|_| {
            let count = weights.update(annealer.level, &annealer.spots, budget)?.iter().sum();
            if count <= least {
                least = count;
                best.copy_from_slice(&annealer.spots);
            }
            self.movable.iter().try_for_each(|&node| {
                annealer.pick_up(node, |edge| weights.of(edge), budget)?;
                annealer.spots[node] = annealer.wander(node, &odds).0;
                Ok(())
            })
        });
        annealer.spots = best;
        outcome
    }

    /// Throws clusters of nodes elsewhere, which no slide of a single one could do, until `patience`
    /// throws in a row have gained nothing or only `enough` crossings are left.
    pub fn throw_clusters(
        &mut self,
        patience: usize,
        enough: u64,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut count = self.count();
        let (mut best, mut least, mut idle) = (self.annealer.spots.clone(), count, 0);
        let mut outcome = Ok(());
        while idle < patience && least > enough && !self.movable.is_empty() && outcome.is_ok() {
            let before = self.annealer.spots.clone();
            let cluster = self.throw_cluster();
            outcome = self
                .cool_nodes(&cluster, LANDING_SWEEPS[0], budget)
                .and_then(|()| self.cool(LANDING_SWEEPS[1], budget));
            let after = if outcome.is_ok() { self.count() } else { u64::MAX };
            idle += 1;
            if after < least {
                (least, idle) = (after, 0);
                best.copy_from_slice(&self.annealer.spots);
            }
            // A slightly worse drawing is taken now and then, as a way out.
            if after <= count || (after <= least + 2 && self.annealer.rng.below(10) == 0) {
                count = after;
            } else {
                self.annealer.spots = before;
            }
        }
        self.annealer.spots = best;
        outcome
    }

    fn count(&self) -> u64 {
        Conflicts::new(self.annealer.level, &self.points()).crossings()
    }

    /// Gathers a few connected nodes around one of their neighbours, another node, or any place.
    fn throw_cluster(&mut self) -> Vec<usize> {
        let annealer = &mut self.annealer;
        let mut cluster = vec![self.movable[annealer.rng.below(self.movable.len())]];
        let size = 2 + annealer.rng.below((self.movable.len() / 4).clamp(3, LARGEST_THROW) - 1);
        let mut host = cluster[0];
        for _ in 0..4 * size {
            let member = cluster[annealer.rng.below(cluster.len())];
            let other = annealer.random_neighbour(member);
            match cluster.contains(&other) {
                false if cluster.len() < size && !self.is_nailed[other] => cluster.push(other),
                false => host = other,
                true => {}
            }
        }
        if cluster.contains(&host) || annealer.rng.below(2) == 0 {
            host = annealer.rng.below(annealer.spots.len());
        }
        let Annealer { level, spots, rng, .. } = annealer;
        let lengths = level.neighbours(host).map(|other| (spots[other] - spots[host]).length());
        let reach = 0.3 * lengths.fold(self.room.longer_side(), f64::min);
        let centre = if rng.below(4) == 0 { self.room.random_spot(rng) } else { spots[host] };
        let around = Bounds {
            low: self.room.nearest(centre - Spot { x: reach, y: reach }),
            high: self.room.nearest(centre + Spot { x: reach, y: reach }),
        };
        for &node in &cluster {
            spots[node] = around.random_spot(rng);
        }
        cluster
    }

    fn cool_nodes(
        &mut self,
        nodes: &[usize],
        sweeps: usize,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let annealer = &mut self.annealer;
        let (mut best, mut excess) = (annealer.spots.clone(), 0);
        let outcome = (0..sweeps).try_for_each(|sweep| {
            let odds = Odds::new(WARM + (COLD - WARM) * sweep as f64 / sweeps as f64);
            nodes.iter().try_for_each(|&node| {
                annealer.pick_up(node, |_| &self.ones, budget)?;
                let (spot, change) = annealer.wander(node, &odds);
                annealer.spots[node] = spot;
                excess += i64::from(change);
                if excess <= 0 {
                    best.copy_from_slice(&annealer.spots);
                    excess = 0;
                }
                Ok(())
            })
        });
        annealer.spots = best;
        outcome
    }
}
