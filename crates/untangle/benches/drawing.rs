//! Measures solutions and hints: `cargo bench -p graphe-untangle --bench drawing [-- FILE]`.
//!
//! `FILE` has one JSON object a line, with a `name` and a `code`, to measure instead of the samples.

#[path = "../tests/drawing/samples.rs"]
mod samples;

use std::error::Error;
use std::time::{Duration, Instant};

use graphe_core::{Budget, Rng, Rules};
use graphe_untangle::{Level, Point, Puzzle, clearance, draw, judge, mend};

use samples::{FAMILIES, mesh, renumbered, thrown};

const TIME_LIMIT: Duration = Duration::from_secs(2);

/// Levels up to this size are measured under many numberings, and mended.
const SMALL: usize = 100;
const NUMBERINGS: usize = 24;
const THROWS: usize = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::new(1);
    let levels = match std::env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(path) => read(&path)?,
        None => sample_levels(&mut rng),
    };
    println!("| Level | Nodes | Grid clearance | Clearance | Ratio | Time | 3 thrown | Circle |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, level) in levels {
        let Some(drawings) = measure_drawings(&level, &mut rng) else { continue };
        let hints = if level.node_count() <= SMALL {
            measure_hints(&level, &mut rng)
        } else {
            " | ".into()
        };
        println!("| {name} | {} | {drawings} | {hints} |", level.node_count());
    }
    let (level, solved) = mesh(71, 200, &mut rng);
    let (moves, time) = count_moves(&level, &thrown(&solved, 20, &mut rng));
    println!("\n20 thrown from a mesh of {} nodes: {moves} moves, {time:.2} s", solved.len());
    Ok(())
}

fn read(path: &str) -> Result<Vec<(String, Level)>, Box<dyn Error>> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let read_line = |line| {
        let case: serde_json::Value = serde_json::from_str(line)?;
        let code = case["code"].as_str().ok_or("a line has no code")?;
        Ok((case["name"].as_str().unwrap_or("").to_owned(), code.parse()?))
    };
    text.lines().map(read_line).collect()
}

fn sample_levels(rng: &mut Rng) -> Vec<(String, Level)> {
    let small = FAMILIES.iter().map(|family| (family, 49));
    let large =
        [(0, 1024), (0, 5041), (2, 1000), (5, 1000)].map(|(rank, count)| (&FAMILIES[rank], count));
    small
        .chain(large)
        .map(|((name, family), count)| (name.to_string(), family(count, rng)))
        .collect()
}

fn timed<T>(run: impl FnOnce(&mut Budget) -> T) -> (T, f64) {
    let start = Instant::now();
    let result = run(&mut Budget::until(&|| start.elapsed() > TIME_LIMIT));
    (result, start.elapsed().as_secs_f64())
}

/// The worst over the numberings, against the mean of the grid drawing. `None` if not planar.
fn measure_drawings(level: &Level, rng: &mut Rng) -> Option<String> {
    let numberings = if level.node_count() <= SMALL { NUMBERINGS } else { 1 };
    let (mut grid, mut worst, mut slowest) = (0.0, f64::MAX, 0.0_f64);
    for _ in 0..numberings {
        let level = renumbered(level, rng);
        grid += clearance(&level, &draw(&level, &mut Budget::work(0)).ok()?) / numberings as f64;
        let (points, time) = timed(|budget| draw(&level, budget));
        let points = points.ok()?;
        assert!(judge(&level, &points, || true).solved);
        (worst, slowest) = (worst.min(clearance(&level, &points)), slowest.max(time));
    }
    Some(format!("{grid:.3} | {worst:.1} | {:.0}× | {slowest:.2} s", worst / grid))
}

/// The most moves after three nodes are thrown, and the moves from the starting circle.
fn measure_hints(level: &Level, rng: &mut Rng) -> String {
    let solved = draw(level, &mut Budget::unlimited()).expect("it was drawn before");
    let most = (0..THROWS).map(|_| count_moves(level, &thrown(&solved, 3, rng)).0).max();
    let (par, time) = count_moves(level, &Puzzle::shuffled(level.clone(), 1).start());
    format!("{} | {par} in {time:.2} s", most.unwrap_or(0))
}

fn count_moves(level: &Level, points: &[Point]) -> (usize, f64) {
    let (moves, time) = timed(|budget| mend(level, points, None, budget));
    let (moves, mut goal) = (moves.expect("it is planar"), points.to_vec());
    for &(node, to) in &moves {
        goal[node] = to;
    }
    assert!(judge(level, &goal, || true).solved);
    (moves.len(), time)
}
