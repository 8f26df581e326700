//! Times the engine against plain baselines: `cargo bench -p graphe-untangle`.

use std::hint::black_box;
use std::time::Instant;

use graphe_core::{Rng, Rules};
use graphe_untangle::{Conflicts, Level, Point, Puzzle, judge};

/// A triangulated square of `side`² nodes, and its untangled drawing.
fn mesh(side: usize) -> (Level, Vec<Point>) {
    let edges = (0..side * side).flat_map(|node| {
        let (right, down) = (node % side + 1 < side, node / side + 1 < side);
        [(right, 1), (down, side), (right && down, side + 1)]
            .into_iter()
            .filter_map(move |(exists, step)| exists.then_some([node, node + step]))
    });
    let point = |node| Point { x: (node % side) as i32 * 100, y: (node / side) as i32 * 100 };
    (Level::new(side * side, edges).unwrap(), (0..side * side).map(point).collect())
}

/// Throws `count` nodes of a mesh anywhere within it.
fn thrown(points: &[Point], count: usize) -> Vec<Point> {
    let (mut rng, mut points) = (Rng::new(1), points.to_vec());
    let (nodes, extent) = (points.len(), points.len().isqrt() * 100);
    for _ in 0..count {
        points[rng.below(nodes)] =
            Point { x: rng.below(extent) as i32, y: rng.below(extent) as i32 };
    }
    points
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

fn report(name: &str, time: f64, baseline: f64) {
    println!("  {name:<32}{time:>10.2} ms{:>10.4} × baseline", time / baseline);
}

fn crossings_of_every_pair(level: &Level, points: &[Point]) -> usize {
    let segments: Vec<_> = level.edges().map(|ends| ends.map(|node| points[node])).collect();
    let separates = |[a, b]: [Point; 2], other: [Point; 2]| {
        let side = |p: Point| {
            i64::from(b.x - a.x) * i64::from(p.y - a.y)
                - i64::from(b.y - a.y) * i64::from(p.x - a.x)
        };
        side(other[0]).signum() * side(other[1]).signum() < 0
    };
    let earlier = |(rank, &first): (usize, &[Point; 2])| {
        segments[..rank].iter().filter(|&&s| separates(first, s) && separates(s, first)).count()
    };
    segments.iter().enumerate().map(earlier).sum()
}

fn playing() {
    let (level, solved) = mesh(70);
    let circle = Puzzle::shuffled(level.clone(), 1).start();
    let (scattered, nearly_solved) = (thrown(&solved, 50_000), thrown(&solved, 50));
    for (name, points) in
        [("circle", circle), ("scattered", scattered), ("nearly solved", nearly_solved)]
    {
        println!("4,900 nodes, {name}; baseline: testing every pair of edges");
        let baseline = milliseconds(|| crossings_of_every_pair(&level, &points));
        report("count", milliseconds(|| Conflicts::new(&level, &points)), baseline);
        let mut conflicts = Conflicts::new(&level, &points);
        let drag =
            || (0..100).for_each(|x| conflicts.move_node(&level, 2500, Point { x, y: 3001 }));
        report("move a node", milliseconds(drag) / 100.0, baseline);
    }
}

fn checking() {
    const NODES: usize = 1_000_000;
    let (level, points) = mesh(NODES.isqrt());
    let code = level.to_string();
    println!("1,000,000 nodes; baseline: splitting the mesh's code and parsing its numbers");
    let numbers = code.split(['|', ',']).map(|number| number.parse::<u32>().unwrap());
    let baseline = milliseconds(|| numbers.collect::<Vec<_>>());
    report("parse the mesh", milliseconds(|| code.parse::<Level>()), baseline);
    let time = |name: &str, level: &Level, points: &[Point]| {
        report(name, milliseconds(|| judge(level, points, || false)), baseline);
    };
    time("judge the mesh", &level, &points);
    time("judge it with 1,000 thrown", &level, &thrown(&points, 1000));
    let path = (1..NODES).map(|node| [node - 1, node]);
    let row = |node: usize| Point { x: node as i32, y: 0 };
    let mut points: Vec<_> = (0..NODES).map(row).collect();
    time("judge a straight path", &Level::new(NODES, path.clone()).unwrap(), &points);
    points[0].y = Point::LIMIT;
    let fan = path.chain((1..NODES).map(|node| [0, node]));
    time("judge a fan of long thin edges", &Level::new(NODES, fan).unwrap(), &points);
}

fn main() {
    playing();
    checking();
}
