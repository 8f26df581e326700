//! Tutte's drawing: the outer face on a circle, and every other node where its edges, as springs,
//! balance. Any positive stiffnesses give an untangled drawing, so those around large triangles
//! are stiffened, round after round, until the areas are even.

use graphe_core::{Budget, Exhausted};

use super::map::Map;
use super::sketch::Sketch;
use super::spot::{Spot, advance, dot};
use crate::circle::sine_and_cosine;

const MOST_ROUNDS: usize = 20;

/// Rounds without a better drawing before giving up.
const PATIENCE: usize = 2;

/// The share of the squared imbalance that a round leaves.
const TOLERANCE: f64 = 1e-7;

struct Springs {
    map: Map,
    /// One dart of each inner triangle.
    triangles: Vec<usize>,
    ring: Vec<usize>,
    stiffnesses: Vec<f64>,
    spots: Vec<Spot>,
}

/// The first `node_count` nodes of `map`, unless the budget or the precision falls short.
pub(super) fn draw(
    map: &Map,
    outer: usize,
    node_count: usize,
    budget: &mut Budget,
) -> Option<Sketch> {
    budget.spend(map.dart_count() as u64).ok()?;
    let mut springs = Springs::new(map, outer);
    // Any narrower, and the grid drawing is a better start.
    let mut record = 1.0 / (node_count as f64 * node_count as f64);
    let (mut best, mut record_round) = (None, 0);
    for round in 0..MOST_ROUNDS {
        let outcome = springs.balance(budget);
        let gap = springs.least_height();
        // A later round is more even, which is worth a slightly narrower gap.
        if gap > record * 0.9 {
            best = Some(Sketch { spots: springs.spots[..node_count].to_vec(), gap });
        }
        if gap > record * 1.03 {
            (record, record_round) = (gap, round);
        }
        if outcome.is_err() || (best.is_some() && round >= record_round + PATIENCE) {
            break;
        }
        springs.even_out();
    }
    best
}

impl Springs {
    fn new(map: &Map, outer: usize) -> Self {
        let map = map.triangulated(Some(outer));
        let ring: Vec<usize> = map.walk(outer).iter().map(|&dart| map.tail(dart)).collect();
        let mut spots = vec![Spot::default(); map.node_count];
        for (rank, &node) in ring.iter().enumerate() {
            let turn = (2 * rank + 1) as f64 / ring.len() as f64 - 1.0;
            let (x, y) = sine_and_cosine(std::f64::consts::PI * turn);
            spots[node] = Spot { x, y: -y };
        }
        let mut triangles = map.faces();
        triangles.retain(|&face| face != outer);
        Self { stiffnesses: vec![1.0; map.dart_count() / 2], map, triangles, ring, spots }
    }

    /// The force on each node that is free to move, were the nodes at `spots`.
    fn pull(&self, spots: &[Spot], forces: &mut [Spot]) {
        forces.fill(Spot::default());
        for edge in 0..self.stiffnesses.len() {
            let (from, to) = (self.map.tail(2 * edge), self.map.head(2 * edge));
            let force = (spots[to] - spots[from]) * self.stiffnesses[edge];
            forces[from] += force;
            forces[to] -= force;
        }
        for &node in &self.ring {
            forces[node] = Spot::default();
        }
    }

    /// Conjugate gradients, with each node's force divided by its stiffness.
    fn balance(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        let count = self.spots.len();
        let mut totals = vec![0.0; count];
        for dart in 0..self.map.dart_count() {
            totals[self.map.tail(dart)] += self.stiffnesses[dart / 2];
        }
        let mut forces = vec![Spot::default(); count];
        let (mut way, mut change, mut eased) = (forces.clone(), forces.clone(), forces.clone());
        self.pull(&self.spots, &mut forces);
        let (mut goal, mut before) = (0.0, 1.0);
        // Long thin graphs take far more steps, and their triangles come out too flat to use.
        let most_steps = 500 + 8 * count.isqrt();
        for iteration in 0..2 * count {
            if iteration == most_steps {
                return Err(Exhausted);
            }
            budget.spend(2 * count as u64)?;
            for node in 0..count {
                eased[node] = forces[node] * (1.0 / totals[node]);
            }
            let imbalance = dot(&forces, &eased);
            if iteration == 0 {
                goal = imbalance * TOLERANCE / count as f64 + 1e-28;
            }
            if imbalance <= goal {
                break;
            }
            advance(&mut eased, &way, imbalance / before);
            std::mem::swap(&mut eased, &mut way);
            self.pull(&way, &mut change);
            let step = -imbalance / dot(&way, &change);
            advance(&mut self.spots, &way, step);
            advance(&mut forces, &change, step);
            before = imbalance;
        }
        Ok(())
    }

    /// A triangle's darts, twice its area (negative if it is overturned) and its longest side.
    fn measure(&self, first: usize) -> ([usize; 3], f64, f64) {
        let second = self.map.next(first);
        let darts = [first, second, self.map.next(second)];
        let side = |dart| self.spots[self.map.head(dart)] - self.spots[self.map.tail(dart)];
        let (a, b, c) = (side(first), side(second), side(darts[2]));
        (darts, b.cross(a), a.dot(a).max(b.dot(b)).max(c.dot(c)).sqrt())
    }

    /// If positive, the drawing is untangled and no gap in it is narrower.
    fn least_height(&self) -> f64 {
        let mut least = f64::MAX;
        for &triangle in &self.triangles {
            let (_, area, longest) = self.measure(triangle);
            least = if area > 0.0 { least.min(area / longest) } else { return 0.0 };
        }
        least
    }

    fn even_out(&mut self) {
        let mut areas = vec![0.0; self.stiffnesses.len()];
        for &triangle in &self.triangles {
            let (darts, area, _) = self.measure(triangle);
            for dart in darts {
                areas[dart / 2] += area;
            }
        }
        let mean = areas.iter().sum::<f64>() / areas.len() as f64;
        for (stiffness, area) in self.stiffnesses.iter_mut().zip(areas) {
            *stiffness *= (area / mean).clamp(1.0 / 16.0, 16.0).sqrt();
        }
    }
}
