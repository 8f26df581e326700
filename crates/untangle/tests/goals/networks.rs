//! Seeded networks of the kinds that people bring, for the tests and the benchmark.

use graphe_core::Rng;
use graphe_untangle::Level;

/// Watts and Strogatz's ring: each node is joined to the next `reach`, and `percent` of those
/// edges go to any node instead.
pub fn small_world(nodes: usize, reach: usize, percent: usize, rng: &mut Rng) -> Level {
    let mut edges = Vec::new();
    for node in 0..nodes {
        for step in 1..=reach {
            let other = if rng.below(100) < percent { rng.below(nodes) } else { node + step };
            edges.push([node, other % nodes]);
        }
    }
    renumbered(nodes, edges, rng)
}

/// Random points of a square, joined when they are so close that each has about `degree` edges.
pub fn geometric(nodes: usize, degree: usize, rng: &mut Rng) -> Level {
    const SIDE: usize = 1 << 20;
    let points: Vec<_> = (0..nodes).map(|_| [0; 2].map(|_| rng.below(SIDE) as f64)).collect();
    let squared_reach = (SIDE as f64).powi(2) * degree as f64 / nodes as f64 / std::f64::consts::PI;
    let are_close = |&[a, b]: &[usize; 2]| {
        let [x, y] = [0, 1].map(|axis| points[a][axis] - points[b][axis]);
        x * x + y * y < squared_reach
    };
    let pairs = (0..nodes).flat_map(|b| (0..b).map(move |a| [a, b]));
    renumbered(nodes, pairs.filter(are_close).collect(), rng)
}

/// A grid of streets of which a fifth are missing, and flyovers that span up to six blocks each
/// way. Of a hundred junctions, `percent` start a flyover.
pub fn roads(nodes: usize, percent: usize, rng: &mut Rng) -> Level {
    let width = nodes.isqrt();
    let mut edges = Vec::new();
    for node in 0..nodes {
        let mut ways = vec![[1, 0], [0, 1]];
        ways.retain(|_| rng.below(5) > 0);
        if rng.below(100) < percent {
            ways.push([rng.below(13) as isize - 6, rng.below(7) as isize]);
        }
        for [across, down] in ways {
            let column = (node % width).checked_add_signed(across).filter(|&it| it < width);
            let other = column.map(|column| (node / width + down as usize) * width + column);
            edges.extend(other.filter(|&other| other < nodes).map(|other| [node, other]));
        }
    }
    renumbered(nodes, edges, rng)
}

/// Barabási and Albert's network: each new node joins two others, and favours the well connected.
pub fn scale_free(nodes: usize, rng: &mut Rng) -> Level {
    let mut edges = vec![[0, 1]];
    for node in 2..nodes {
        let chosen = [0; 2].map(|_| [node, edges[rng.below(edges.len())][rng.below(2)]]);
        edges.extend(chosen);
    }
    renumbered(nodes, edges, rng)
}

/// The numbers must not give the network's shape away.
fn renumbered(nodes: usize, edges: Vec<[usize; 2]>, rng: &mut Rng) -> Level {
    let mut numbers: Vec<usize> = (0..nodes).collect();
    rng.shuffle(&mut numbers);
    Level::new(nodes, edges.into_iter().map(|ends| ends.map(|end| numbers[end]))).unwrap()
}
