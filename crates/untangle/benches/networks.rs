//! Measures the search for few crossings on large networks, beside Graphviz's `sfdp`, which must be
//! installed: `cargo bench -p graphe-untangle --bench networks [-- [--counted] [SEED]]`.
//!
//! The search gets two seconds. With `--counted` it gets a fixed amount of work instead, so that the
//! crossings are the same on every machine, however busy.

#[path = "../tests/goals/networks.rs"]
mod networks;

use std::error::Error;
use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use graphe_core::{Budget, Rng};
use graphe_untangle::{Level, Point, Puzzle, fewest_crossings, judge};

const TIME_LIMIT: Duration = Duration::from_secs(2);
/// Under two seconds of one core.
const WORK: u64 = 100_000_000;
const SIZES: [usize; 4] = [500, 1_000, 2_000, 5_000];

type Generator = fn(usize, &mut Rng) -> Level;

const KINDS: [(&str, Generator); 5] = [
    ("small world, 2% long links", |nodes, rng| networks::small_world(nodes, 2, 2, rng)),
    ("small world, 10% long links", |nodes, rng| networks::small_world(nodes, 2, 10, rng)),
    ("roads", |nodes, rng| networks::roads(nodes, 5, rng)),
    ("geometric", |nodes, rng| networks::geometric(nodes, 7, rng)),
    ("scale-free", networks::scale_free),
];

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let is_counted = std::env::args().any(|argument| argument == "--counted");
    let rng = &mut Rng::new(seed.map_or(Ok(100), |seed| seed.parse())?);
    println!("| Network | Nodes | Edges | `sfdp` | Time | Graphe | Time | Ratio |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (kind, generate) in KINDS {
        for nodes in SIZES {
            let puzzle = Puzzle::shuffled(generate(nodes, rng), 0);
            let level = puzzle.level();
            let began = Instant::now();
            let points = sfdp(level)?;
            let their_time = began.elapsed().as_secs_f64();
            let theirs = judge(level, &points, || false).crossings;
            let began = Instant::now();
            let is_over = || began.elapsed() >= TIME_LIMIT;
            let mut budget = if is_counted { Budget::work(WORK) } else { Budget::until(&is_over) };
            let ours = fewest_crossings(&puzzle, &mut budget)?.crossings;
            println!(
                "| {kind} | {nodes} | {} | {theirs} | {their_time:.1} s | {ours} | {:.1} s | {:.2} |",
                level.edge_count(),
                began.elapsed().as_secs_f64(),
                ours as f64 / theirs as f64,
            );
        }
    }
    Ok(())
}

/// Where `sfdp` puts the nodes, with its default settings.
fn sfdp(level: &Level) -> Result<Vec<Point>, Box<dyn Error>> {
    let mut dot = String::from("graph { node [shape=point]\n");
    (0..level.node_count()).try_for_each(|node| writeln!(dot, "{node}"))?;
    level.edges().try_for_each(|[a, b]| writeln!(dot, "{a} -- {b}"))?;
    let mut command = Command::new("sfdp");
    command.arg("-Tplain").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().map_err(|cause| format!("cannot run sfdp: {cause}"))?;
    writeln!(child.stdin.take().ok_or("sfdp takes no input")?, "{dot}}}")?;
    let plain = String::from_utf8(child.wait_with_output()?.stdout)?;
    let point = |line: &str| {
        let mut inches = line.split(' ').skip(2).map(str::parse::<f64>);
        let mut coordinate = || Some((inches.next()?.ok()? * 1e5) as i32);
        Some(Point { x: coordinate()?, y: coordinate()? })
    };
    let points: Vec<_> =
        plain.lines().filter(|it| it.starts_with("node ")).filter_map(point).collect();
    if points.len() == level.node_count() { Ok(points) } else { Err("sfdp drew nothing".into()) }
}
