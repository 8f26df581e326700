//! The baseline: textbook simulated annealing. One node jumps to a random place, its edges are
//! tested against all the others, and Metropolis's rule decides.

use std::time::{Duration, Instant};

use graphe_core::Rng;
use graphe_untangle::{Conflicts, Level, Point};

/// Nodes stay within 1.2 times the starting circle's radius.
const ROOM: f64 = 12_000.0;
const TEMPERATURES: [f64; 2] = [1.0, 0.08];
/// What a moved node costs, in crossings.
const MOVE_PRICE: f64 = 0.6;
/// Of this many proposals for a moved node, one sends it home.
const HOME_ONE_IN: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Objective {
    Moves,
    Crossings,
}

/// The least value met in `coolings` that share the time equally, and when it was met.
pub fn anneal(
    level: &Level,
    start: &[Point],
    objective: Objective,
    time: Duration,
    coolings: u32,
) -> Option<(u64, Duration)> {
    let (began, mut rng, mut best) = (Instant::now(), Rng::new(1), None);
    let edges: Vec<[usize; 2]> = level.edges().collect();
    let price = if objective == Objective::Moves { MOVE_PRICE } else { 0.0 };
    for _ in 0..coolings {
        let (cooling_began, mut points) = (Instant::now(), start.to_vec());
        let (mut crossings, mut moved) = (Conflicts::new(level, start).crossings() as i64, 0);
        while let progress @ ..1.0 = cooling_began.elapsed().div_duration_f64(time / coolings) {
            let temperature = TEMPERATURES[0] * (TEMPERATURES[1] / TEMPERATURES[0]).powf(progress);
            for _ in 0..200 {
                let node = rng.below(points.len());
                let (from, home) = (points[node], start[node]);
                let goes_home = price > 0.0 && from != home && rng.below(HOME_ONE_IN) == 0;
                let to = if goes_home { home } else { jump(from, &mut rng) };
                let count = |at| crossings_of(level, &edges, &points, node, at);
                let added = count(to) - count(from);
                let left = i64::from(to != home) - i64::from(from != home);
                let cost = added as f64 + price * left as f64;
                if uniform(&mut rng) >= (-cost / temperature).exp() {
                    continue;
                }
                (points[node], crossings, moved) = (to, crossings + added, moved + left);
                let value = match objective {
                    Objective::Moves if crossings > 0 => continue,
                    Objective::Moves => moved as u64,
                    Objective::Crossings => crossings as u64,
                };
                if best.is_none_or(|(least, _)| value < least)
                    && !Conflicts::new(level, &points).has_contact()
                {
                    best = Some((value, began.elapsed()));
                }
            }
        }
    }
    best
}

fn uniform(rng: &mut Rng) -> f64 {
    rng.below(1 << 30) as f64 / f64::from(1 << 30)
}

/// A place at any distance, from the whole room down to a few hundredths of it.
fn jump(from: Point, rng: &mut Rng) -> Point {
    let reach = 2.0 * ROOM / f64::from(1 << rng.below(8));
    let mut near = |value: i32| {
        let (low, high) = (f64::from(value) - reach, f64::from(value) + reach);
        let (low, high) = (low.max(-ROOM), high.min(ROOM));
        (low + (high - low) * uniform(rng)) as i32
    };
    Point { x: near(from.x), y: near(from.y) }
}

fn crossings_of(
    level: &Level,
    edges: &[[usize; 2]],
    points: &[Point],
    node: usize,
    at: Point,
) -> i64 {
    let side = |a: Point, b: Point, c: Point| {
        i64::from(b.x - a.x) * i64::from(c.y - a.y) - i64::from(b.y - a.y) * i64::from(c.x - a.x)
    };
    let mut count = 0;
    for end in level.neighbours(node).map(|neighbour| points[neighbour]) {
        for &[a, b] in edges.iter().filter(|ends| !ends.contains(&node)) {
            let (a, b) = (points[a], points[b]);
            count += i64::from(
                (side(at, end, a) * side(at, end, b) < 0) & (side(a, b, at) * side(a, b, end) < 0),
            );
        }
    }
    count
}
