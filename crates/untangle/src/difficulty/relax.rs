//! Relaxation: what comes of pulling joined nodes together and spreading the rest, with no plan.

use graphe_core::Rng;

/// The length at which an edge's pull balances the push between its ends.
const REST: i32 = 256;
const ROUNDS: i32 = 48;

type Spot = [i32; 2];

/// How many pairs of edges still cross after relaxing from a random start.
pub(super) fn crossings_left(nodes: usize, edges: &[[usize; 2]], rng: &mut Rng) -> u32 {
    let side = REST * nodes.isqrt() as i32;
    let mut coordinate = || rng.below(side as usize) as i32;
    let mut spots: Vec<Spot> = (0..nodes).map(|_| [coordinate(), coordinate()]).collect();
    for round in (1..=ROUNDS).rev() {
        step(&mut spots, edges, side * round / (3 * ROUNDS));
    }
    crossings(&spots, edges)
}

/// Moves every node by at most `reach`, under the forces of Fruchterman and Reingold.
fn step(spots: &mut [Spot], edges: &[[usize; 2]], reach: i32) {
    let mut forces = vec![[0; 2]; spots.len()];
    let mut push = |a: usize, b: usize, [x, y]: Spot| {
        forces[a] = [forces[a][0] + x, forces[a][1] + y];
        forces[b] = [forces[b][0] - x, forces[b][1] - y];
    };
    for a in 0..spots.len() {
        for b in 0..a {
            let [x, y] = [spots[a][0] - spots[b][0], spots[a][1] - spots[b][1]];
            let square = (x / 16) * (x / 16) + (y / 16) * (y / 16) + 1;
            push(a, b, [x * REST / square, y * REST / square]);
        }
    }
    for &[a, b] in edges {
        let [x, y] = [spots[b][0] - spots[a][0], spots[b][1] - spots[a][1]];
        let stretch = length([x, y]) / 16;
        push(a, b, [x * stretch / 16, y * stretch / 16]);
    }
    for (spot, force) in spots.iter_mut().zip(forces) {
        let scale = length(force) / reach + 1;
        *spot = [spot[0] + force[0] / scale, spot[1] + force[1] / scale];
    }
}

/// The length of a vector, to within an eighth.
fn length([x, y]: Spot) -> i32 {
    x.abs().max(y.abs()) + x.abs().min(y.abs()) / 2
}

fn crossings(spots: &[Spot], edges: &[[usize; 2]]) -> u32 {
    let side = |[a, b]: [usize; 2], node: usize| {
        let offset = |to: usize, axis: usize| i64::from(spots[to][axis] - spots[a][axis]);
        (offset(b, 0) * offset(node, 1) - offset(b, 1) * offset(node, 0)).signum()
    };
    let parts = |edge, [a, b]: [usize; 2]| side(edge, a) * side(edge, b) < 0;
    let mut count = 0;
    for (index, &edge) in edges.iter().enumerate() {
        for &other in &edges[..index] {
            count += u32::from(parts(edge, other) && parts(other, edge));
        }
    }
    count
}
