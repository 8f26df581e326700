//! Times the generators against Simon Tatham's Untangle, and tabulates their difficulty:
//! `cargo bench -p graphe-untangle --bench generate`.

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use graphe_untangle::{Family, Level, difficulty, generate, graded};

const PEER_NODES: usize = 500;

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// Debian installs the game outside some users' `PATH`.
fn peer() -> Option<f64> {
    ["sgt-untangle", "/usr/games/sgt-untangle"].into_iter().find_map(|program| {
        let mut command = Command::new(program);
        command.args(["--generate", "1", &format!("{PEER_NODES}#1")]);
        let mut succeeded = false;
        let time = milliseconds(|| succeeded = command.output().is_ok_and(|o| o.status.success()));
        succeeded.then_some(time)
    })
}

fn speed() {
    let peer = peer();
    match peer {
        Some(time) => println!("sgt-untangle --generate, {PEER_NODES} nodes: {time:.0} ms"),
        None => println!("sgt-untangle is not installed: no ratios"),
    }
    println!("Milliseconds to generate a level and write its code; the slowest grade to choose");
    println!(
        "{:12}{PEER_NODES:>9}{:>9}{:>9}{:>9}{:>9}   peer ÷ ours",
        "", "1e3", "1e5", "1e6", "graded"
    );
    for &family in Family::ALL {
        let time = |nodes| milliseconds(|| generate(family, nodes, 1).unwrap().to_string());
        let [small, thousand, large, largest] = [PEER_NODES, 1000, 100_000, 1_000_000].map(time);
        let grades = (1..=7).map(|grade| milliseconds(|| graded(family, grade, 1)));
        let slowest = grades.fold(0.0, f64::max);
        let ratio = peer.map(|peer| format!("{:.0}", peer / small)).unwrap_or_default();
        let name = family.name();
        println!(
            "{name:12}{small:9.2}{thousand:9.2}{large:9.0}{largest:9.0}{slowest:9.0}{ratio:>14}"
        );
    }
}

fn scores() {
    println!("Difficulty at 30 nodes: lowest, median and highest of 21 seeds; median complexity");
    let ring = |length: usize| (0..length).map(move |node| [node, (node + 1) % length]);
    let wheel = ring(29).chain((0..29).map(|node| [node, 29]));
    print_scores("cycle", vec![Level::new(30, ring(30)).unwrap()]);
    print_scores("wheel", vec![Level::new(30, wheel).unwrap()]);
    for &family in Family::ALL {
        print_scores(family.name(), (0..21).map(|s| generate(family, 30, s).unwrap()).collect());
    }
}

fn print_scores(name: &str, mut levels: Vec<Level>) {
    let mut scores: Vec<_> = levels.iter().map(|level| difficulty(level).score()).collect();
    scores.sort_unstable();
    levels.sort_by_key(Level::edge_count);
    let [lowest, median, highest] = [0, 1, 2].map(|half| scores[half * (scores.len() - 1) / 2]);
    println!(
        "{name:12}{lowest:9}{median:9}{highest:9}     {}",
        levels[levels.len() / 2].complexity()
    );
}

fn main() {
    speed();
    scores();
}
