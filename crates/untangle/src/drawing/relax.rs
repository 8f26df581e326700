//! Lowers a drawing's energy by L-BFGS, in steps so short that no node passes over an edge. The
//! same edges cross before and after: in an untangled drawing, none.

use graphe_core::{Budget, Exhausted};

use super::forces::{Forces, Slope, TIGHT};
use super::near::{self, Pair};
use super::spot::{Spot, advance, dot};

/// In reaches: how far a node goes in one step, and how far before pairs are listed again.
const STRIDE: f64 = 0.25;

/// The share of a gap that one step may close. Two strides close less of any gap that is not tight.
const CLOSING: f64 = 0.7;
const _: () = assert!(2.0 * STRIDE < CLOSING * TIGHT);

/// In reaches: how close pairs are listed. Two nodes that each go two strides close less.
const HORIZON: f64 = 1.5;

/// How many past steps shape the next one.
const MEMORY: usize = 6;

/// The search ends when this many steps in a row each gain less than `LEAST_GAIN` of the energy.
const PATIENCE: usize = 8;
const LEAST_GAIN: f64 = 5e-5;

/// Where nodes crowd more than this, a step would cost too much to be worth taking.
const MOST_PAIRS_PER_NODE: usize = 400;
const MOST_PAIRS: usize = 30_000_000;

/// A past step, and how it changed the gradient.
struct PastStep {
    step: Vec<Spot>,
    change: Vec<Spot>,
    curvature: f64,
}

struct Descent<'a> {
    forces: &'a Forces<'a>,
    spots: &'a mut Vec<Spot>,
    pairs: Vec<Pair>,
    /// Where the nodes were when `pairs` was listed.
    listed_at: Vec<Spot>,
    slope: Slope,
    history: Vec<PastStep>,
}

/// Moves `spots` for at most `steps`. Returns a width that no gap is below, leaving aside those
/// between pinned nodes, or `None` if it could not begin.
pub(crate) fn relax(
    forces: &Forces,
    spots: &mut Vec<Spot>,
    steps: usize,
    budget: &mut Budget,
) -> Option<f64> {
    let pairs = list_pairs(forces, spots, budget).ok()?;
    let (slope, listed_at) = (forces.slope(spots, &pairs), spots.clone());
    let mut descent = Descent { forces, spots, pairs, listed_at, slope, history: Vec::new() };
    let mut idle_steps = 0;
    for _ in 0..steps {
        let before = descent.slope.energy;
        if descent.slope.gap == 0.0 || idle_steps == PATIENCE || descent.step(budget).is_err() {
            break;
        }
        let has_gained = descent.slope.energy < before * (1.0 - LEAST_GAIN);
        idle_steps = if has_gained { 0 } else { idle_steps + 1 };
    }
    Some(descent.slope.gap.min(forces.reach * HORIZON - 2.0 * descent.drift()))
}

fn list_pairs(
    forces: &Forces,
    spots: &[Spot],
    budget: &mut Budget,
) -> Result<Vec<Pair>, Exhausted> {
    let (mut pairs, most) = (Vec::new(), MOST_PAIRS.min(MOST_PAIRS_PER_NODE * spots.len()));
    near::for_each_near(forces.level, spots, forces.reach * HORIZON, budget, &mut |pair| {
        let [node, start, end] = pair.nodes();
        if !(forces.is_pinned(node) && forces.is_pinned(start) && forces.is_pinned(end)) {
            pairs.push(pair);
        }
        if pairs.len() < most { Ok(()) } else { Err(Exhausted) }
    })?;
    Ok(pairs)
}

impl Descent<'_> {
    /// The furthest that a node has gone since the pairs were listed.
    fn drift(&self) -> f64 {
        let mut ways = self.spots.clone();
        advance(&mut ways, &self.listed_at, -1.0);
        longest(&ways)
    }

    fn step(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let stride = STRIDE * self.forces.reach;
        if self.drift() > stride {
            self.pairs = list_pairs(self.forces, self.spots, budget)?;
            self.listed_at = self.spots.clone();
            self.slope = self.forces.slope(self.spots, &self.pairs);
        }
        let way = self.way_down();
        let mut share = self.safe_share(&way).min(stride / longest(&way));
        for _ in 0..8 {
            budget.spend((self.pairs.len() + 8 * way.len()) as u64)?;
            let mut spots = self.spots.clone();
            advance(&mut spots, &way, share);
            let slope = self.forces.slope(&spots, &self.pairs);
            if slope.energy < self.slope.energy {
                self.accept(spots, slope);
                return Ok(());
            }
            share *= 0.3;
        }
        self.history.clear();
        Ok(())
    }

    /// The two-loop recursion, around a division by each node's stiffness.
    fn way_down(&self) -> Vec<Spot> {
        let mut way = vec![Spot::default(); self.spots.len()];
        advance(&mut way, &self.slope.gradient, -1.0);
        let mut shares = [0.0; MEMORY];
        for (age, past) in self.history.iter().enumerate().rev() {
            shares[age] = dot(&past.step, &way) / past.curvature;
            advance(&mut way, &past.change, -shares[age]);
        }
        for (way, stiffness) in way.iter_mut().zip(&self.slope.stiffness) {
            *way = *way * (1.0 / stiffness);
        }
        for (past, share) in self.history.iter().zip(shares) {
            let correction = share - dot(&past.change, &way) / past.curvature;
            advance(&mut way, &past.step, correction);
        }
        way
    }

    /// How much of `way` keeps, for each pair, the node on its side of a line that parts them.
    fn safe_share(&self, way: &[Spot]) -> f64 {
        let mut share = 1.0;
        for &(pair, offset) in &self.slope.tight {
            let [node, start, end] = pair.nodes();
            for other in [start, end] {
                let room = CLOSING * offset.dot(self.spots[node] - self.spots[other]);
                let approach = offset.dot(way[other] - way[node]);
                if approach > 0.0 && approach * share > room {
                    share = room.max(0.0) / approach;
                }
            }
        }
        share
    }

    fn accept(&mut self, spots: Vec<Spot>, slope: Slope) {
        let (mut step, mut change) = (spots.clone(), slope.gradient.clone());
        advance(&mut step, self.spots, -1.0);
        advance(&mut change, &self.slope.gradient, -1.0);
        let curvature = dot(&step, &change);
        // Steps taken in a much tighter place would only hold the nodes back.
        if slope.energy < 0.7 * self.slope.energy {
            self.history.clear();
        } else if curvature > 0.0 {
            if self.history.len() == MEMORY {
                self.history.remove(0);
            }
            self.history.push(PastStep { step, change, curvature });
        }
        (*self.spots, self.slope) = (spots, slope);
    }
}

fn longest(ways: &[Spot]) -> f64 {
    ways.iter().fold(0.0, |longest: f64, &way| longest.max(way.dot(way))).sqrt()
}
