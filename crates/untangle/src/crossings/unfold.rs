//! A first drawing for a large level, which sliding alone would take too long to unfold: nodes are
//! set about as far apart as the paths between them are long.

use std::collections::VecDeque;

use graphe_core::{Budget, Exhausted, Rng};

use crate::Level;
use crate::drawing::{Bounds, Spot};

/// How many nodes all the others take their distances from.
const LANDMARKS: usize = 32;

/// In each round every node goes a share of the way to its distances: all of it at first, then less.
const ROUNDS: usize = 60;
const FADING: f64 = 0.88;

/// A drawing of a connected level that fills about half of `room`.
pub(super) fn unfolded(
    level: &Level,
    room: Bounds,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Vec<Spot>, Exhausted> {
    let nodes = level.node_count();
    let mut landmarks: Vec<usize> = (0..nodes).collect();
    rng.shuffle(&mut landmarks);
    let mut springs: Vec<_> = level.edges().map(|ends| (ends, 1.0)).collect();
    for &landmark in landmarks.iter().take(LANDMARKS) {
        budget.spend((nodes + level.edge_count()) as u64)?;
        let reached = distances(level, landmark).into_iter().enumerate();
        springs.extend(reached.filter_map(|(node, length)| Some(([node, landmark], length?))));
    }
    springs.retain(|&([a, b], _)| a != b);
    let longest = springs.iter().map(|&(_, length)| length).fold(1.0, f64::max);
    let mut spots: Vec<Spot> = (0..nodes).map(|_| Spot::random(rng) * longest).collect();
    let mut eagerness = longest;
    for _ in 0..ROUNDS {
        budget.spend(springs.len() as u64)?;
        rng.shuffle(&mut springs);
        for &([a, b], length) in &springs {
            let way = spots[b] - spots[a];
            // Short paths say more about a drawing than long ones.
            let share = (eagerness / length).min(1.0) / 2.0;
            let step = way * (share * (1.0 - length / way.length().max(1e-9)));
            spots[a] += step;
            spots[b] -= step;
        }
        eagerness *= FADING;
    }
    let bounds = Bounds::of(&spots);
    let scale = room.longer_side() / 2.0 / bounds.longer_side().max(1.0);
    Ok(spots.iter().map(|&spot| room.centre() + (spot - bounds.centre()) * scale).collect())
}

/// How many edges lead from `source` to each node that it reaches.
fn distances(level: &Level, source: usize) -> Vec<Option<f64>> {
    let mut distances = vec![None; level.node_count()];
    distances[source] = Some(0.0);
    let mut queue = VecDeque::from([(source, 0.0)]);
    while let Some((node, distance)) = queue.pop_front() {
        for other in level.neighbours(node) {
            if distances[other].is_none() {
                distances[other] = Some(distance + 1.0);
                queue.push_back((other, distance + 1.0));
            }
        }
    }
    distances
}
