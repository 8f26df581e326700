//! Seeded planar levels and positions, for the tests and the benchmark.

use graphe_core::Rng;
use graphe_untangle::{Level, Point};

type Edges = Vec<[usize; 2]>;

/// Makes a level of about so many nodes.
pub type Family = fn(usize, &mut Rng) -> Level;

pub const FAMILIES: [(&str, Family); 11] = [
    ("mesh", |count, rng| mesh(count.isqrt(), 0, rng).0),
    ("thinned mesh", |count, rng| thinned(&mesh(count.isqrt(), 0, rng).0, 75, rng)),
    ("stacked triangles", stacked),
    ("thinned stack", |count, rng| thinned(&stacked(count, rng), 70, rng)),
    ("nested triangles", |count, _| nested(count.div_ceil(3))),
    ("tree", |count, rng| level(count, (1..count).map(|node| [node, rng.below(node)]).collect())),
    ("cactus", cactus),
    ("path", |count, _| level(count, (1..count).map(|node| [node - 1, node]).collect())),
    ("star", |count, _| level(count, (1..count).map(|node| [0, node]).collect())),
    ("two hubs", |count, _| level(count, (4..2 * count).map(|end| [end % 2, end / 2]).collect())),
    ("components", |count, rng| thinned(&mesh(count.isqrt(), 0, rng).0, 25, rng)),
];

fn level(count: usize, edges: Edges) -> Level {
    Level::new(count, edges).unwrap()
}

/// A square of triangles with sides of 1,000, and its drawing with each node up to `jitter` off.
pub fn mesh(across: usize, jitter: i32, rng: &mut Rng) -> (Level, Vec<Point>) {
    let (mut edges, mut points) = (Vec::new(), Vec::new());
    for node in 0..across * across {
        let (column, row) = (node % across, node / across);
        let mut near =
            |rank| 1000 * rank as i32 + rng.below(2 * jitter as usize + 1) as i32 - jitter;
        points.push(Point { x: near(column), y: near(row) });
        edges.extend((column > 0).then(|| [node - 1, node]));
        edges.extend((row > 0).then(|| [node - across, node]));
        if column > 0 && row > 0 {
            edges.push([[node - across - 1, node], [node - across, node - 1]][rng.below(2)]);
        }
    }
    (level(points.len(), edges), points)
}

/// Each node goes into a random triangle.
fn stacked(count: usize, rng: &mut Rng) -> Level {
    let (mut edges, mut faces) = (vec![[0, 1], [1, 2], [2, 0]], vec![[0, 1, 2]]);
    for node in 3..count {
        let [a, b, c] = faces.swap_remove(rng.below(faces.len()));
        edges.extend([[a, node], [b, node], [c, node]]);
        faces.extend([[a, b, node], [b, c, node], [c, a, node]]);
    }
    level(count.max(3), edges)
}

fn nested(rings: usize) -> Level {
    let next = |node: usize| node / 3 * 3 + (node + 1) % 3;
    let around = (0..3 * rings).map(|node| [node, next(node)]);
    let inward = (3..3 * rings).flat_map(|node| [[node, node - 3], [node, next(node - 3)]]);
    level(3 * rings, around.chain(inward).collect())
}

/// Cycles and edges that hang from each other by one node.
fn cactus(count: usize, rng: &mut Rng) -> Level {
    let (mut edges, mut made) = (Vec::new(), 1);
    while made < count {
        let (root, end) = (rng.below(made), count.min(made + 1 + rng.below(4)));
        edges.extend([[root, made], [root, end - 1]]);
        edges.extend((made + 1..end).map(|node| [node - 1, node]));
        made = end;
    }
    level(count, edges)
}

pub fn thinned(whole: &Level, percent: usize, rng: &mut Rng) -> Level {
    level(whole.node_count(), whole.edges().filter(|_| rng.below(100) < percent).collect())
}

pub fn renumbered(original: &Level, rng: &mut Rng) -> Level {
    let mut names: Vec<usize> = (0..original.node_count()).collect();
    rng.shuffle(&mut names);
    level(names.len(), original.edges().map(|ends| ends.map(|node| names[node])).collect())
}

/// The drawing with `count` nodes put anywhere within its bounds.
pub fn thrown(points: &[Point], count: usize, rng: &mut Rng) -> Vec<Point> {
    let ([low, high], mut points) = (corners(points), points.to_vec());
    let mut nodes: Vec<usize> = (0..points.len()).collect();
    rng.shuffle(&mut nodes);
    for &node in nodes.iter().take(count) {
        let mut between = |low: i32, high: i32| low + rng.below((high - low) as usize) as i32;
        points[node] = Point { x: between(low.x, high.x), y: between(low.y, high.y) };
    }
    points
}

pub fn corners(points: &[Point]) -> [Point; 2] {
    [i32::min, i32::max].map(|pick| {
        let corner = |a: Point, b: Point| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) };
        points.iter().copied().reduce(corner).unwrap()
    })
}
