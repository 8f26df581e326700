//! A player without a plan: it lets the graph relax, then makes whatever single move helps.

use graphe_core::Rng;

use super::sample::{EDGE, Sample};

const RELAXING_ROUNDS: u32 = 16;
const GREEDY_ROUNDS: u32 = 2;
const SPOTS_TRIED: i64 = 4;

type Spot = [i64; 2];

/// How many pairs of edges still cross when the player, from a random start, gives up.
pub(super) fn crossings_left(sample: &Sample, rng: &mut Rng) -> u32 {
    let mut spots: Vec<_> = (0..sample.nodes).map(|_| near([0, 0], EDGE, rng)).collect();
    for round in 0..RELAXING_ROUNDS {
        relax(sample, &mut spots, round);
    }
    for _ in 0..GREEDY_ROUNDS {
        for node in 0..sample.nodes {
            improve(sample, &mut spots, node, rng);
        }
    }
    // Each crossing is met from its four ends.
    (0..sample.nodes).map(|node| crossings_at(sample, &spots, node)).sum::<u32>() / 4
}

/// Brings each pair of nodes closer to the distance that parts them in the graph. Far pairs lay
/// out the whole, and weigh less with each round.
fn relax(sample: &Sample, spots: &mut [Spot], round: u32) {
    for a in 0..sample.nodes {
        for b in 0..a {
            let Some(wanted) = sample.distance(a, b) else { continue };
            let gap = [spots[b][0] - spots[a][0], spots[b][1] - spots[a][1]];
            let length = (gap[0] * gap[0] + gap[1] * gap[1]).cast_unsigned().isqrt() as i64 + 1;
            let damping = 2 + ((wanted * wanted) << (round * 2 / 3)) / (64 * EDGE * EDGE);
            for axis in 0..2 {
                let shift = gap[axis] * (length - wanted) / (length * damping);
                spots[a][axis] += shift;
                spots[b][axis] -= shift;
            }
        }
    }
}

/// Tries a tangled node at the barycentre of its neighbours and further and further from it.
fn improve(sample: &Sample, spots: &mut [Spot], node: usize, rng: &mut Rng) {
    let mut fewest = crossings_at(sample, spots, node);
    for attempt in 0..SPOTS_TRIED {
        if fewest == 0 {
            return;
        }
        let before = spots[node];
        spots[node] = near(barycentre(sample, spots, node), attempt * EDGE / 2, rng);
        match crossings_at(sample, spots, node) {
            crossings if crossings <= fewest => fewest = crossings,
            _ => spots[node] = before,
        }
    }
}

/// `node` must have a neighbour.
fn barycentre(sample: &Sample, spots: &[Spot], node: usize) -> Spot {
    let (mut sum, mut count) = ([0, 0], 0);
    for &[a, b] in &sample.edges {
        if a == node || b == node {
            let spot = spots[a ^ b ^ node];
            (sum, count) = ([sum[0] + spot[0], sum[1] + spot[1]], count + 1);
        }
    }
    [sum[0] / count, sum[1] / count]
}

fn near([x, y]: Spot, reach: i64, rng: &mut Rng) -> Spot {
    let mut offset = || rng.below(2 * reach as usize + 1) as i64 - reach;
    [x + offset(), y + offset()]
}

/// The crossings on the edges of `node`. Other components do not count: anyone can set them aside.
fn crossings_at(sample: &Sample, spots: &[Spot], node: usize) -> u32 {
    let parts = |[a, b]: [usize; 2], [c, d]: [usize; 2]| {
        let [[x, y], end] = [spots[a], spots[b]];
        let side = |spot: Spot| (end[0] - x) * (spot[1] - y) - (end[1] - y) * (spot[0] - x);
        (side(spots[c]) < 0) != (side(spots[d]) < 0)
    };
    let mut count = 0;
    for &own @ [a, b] in &sample.edges {
        if a == node || b == node {
            for &other @ [c, d] in &sample.edges {
                let apart = a != c && a != d && b != c && b != d;
                let crosses = apart && parts(own, other) && parts(other, own);
                count += u32::from(crosses && sample.distance(a, c).is_some());
            }
        }
    }
    count
}
