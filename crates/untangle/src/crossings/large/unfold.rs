//! A first drawing of a small level: nodes are set about as far apart as the paths between them
//! are long.

use std::collections::VecDeque;

use graphe_core::Rng;

use crate::Level;
use crate::drawing::{Bounds, Spot};

/// In each round every node goes a share of the way to its distances: all of it at first, then less.
const ROUNDS: usize = 40;
const FADING: f64 = 0.85;

/// A drawing of a connected level that fills `room`. It takes time in the square of the nodes.
pub(super) fn unfolded(level: &Level, room: Bounds, rng: &mut Rng) -> Vec<Spot> {
    let mut springs = Vec::new();
    for node in 0..level.node_count() {
        let earlier = distances(level, node).into_iter().enumerate().take(node);
        springs.extend(earlier.filter_map(|(other, length)| Some(([node, other], length?))));
    }
    let longest = springs.iter().map(|&(_, length)| length).fold(1.0, f64::max);
    let mut spots: Vec<_> = (0..level.node_count()).map(|_| Spot::random(rng) * longest).collect();
    let mut eagerness = longest;
    for _ in 0..ROUNDS {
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
    let scale = room.longer_side() / bounds.longer_side().max(1.0);
    spots
        .iter()
        .map(|&spot| room.nearest(room.centre() + (spot - bounds.centre()) * scale))
        .collect()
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
