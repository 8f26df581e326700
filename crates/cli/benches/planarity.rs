//! Times `graphe check` against Boyer's planarity suite, and a witness against the test alone:
//! `cargo bench -p graphe --bench planarity`. It needs `planarity` and GNU `time`.

#[path = "../../untangle/tests/planarity/families.rs"]
mod families;

use std::fmt::Write;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use graphe_core::Rng;
use graphe_untangle::{Level, find_witness, is_planar};

use families::{complete, impossible, mesh, shuffled};

/// Each figure is the best of so many runs.
const RUNS: usize = 3;

/// What a whole process took.
struct Cost {
    milliseconds: f64,
    megabytes: f64,
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    against_boyer(folder.path())?;
    witnesses(folder.path())
}

fn against_boyer(folder: &Path) -> Result<()> {
    println!("{:<24}{:>21}{:>21}{:>9}{:>9}", "mesh", "graphe", "planarity", "speed", "memory");
    for (width, height) in [(400, 250), (1000, 1000)] {
        for (numbering, level) in numberings(mesh(width, height)) {
            let (ours, theirs) = (check(folder, &level, 0)?, boyer(folder, &level)?);
            print!("{:<24}", format!("{} nodes, {numbering}", level.node_count()));
            for Cost { milliseconds, megabytes } in [&ours, &theirs] {
                print!("{milliseconds:>9.0} ms{megabytes:>6.0} MB");
            }
            let speed = theirs.milliseconds / ours.milliseconds;
            println!("{speed:>8.1}×{:>8.2}×", ours.megabytes / theirs.megabytes);
        }
    }
    Ok(())
}

/// The baseline is the test on the planar mesh of as many nodes, numbered the same way.
fn witnesses(folder: &Path) -> Result<()> {
    println!("\n{:<38}{:>17}{:>17}{:>9}", "100000 nodes", "graphe check", "engine alone", "edges");
    let mut baselines = Vec::new();
    for (_, level) in numberings(mesh(400, 250)) {
        baselines.push([check(folder, &level, 0)?.milliseconds, time(|| is_planar(&level))]);
    }
    for (name, level) in impossible(400, 250).into_iter().chain([("K1000", complete(1000))]) {
        for ((numbering, level), baselines) in numberings(level).iter().zip(&baselines) {
            let times = [check(folder, level, 1)?.milliseconds, time(|| find_witness(level))];
            print!("{:<38}", format!("{name}, {numbering}"));
            for (time, baseline) in times.iter().zip(baselines) {
                print!("{time:>7.0} ms{:>6.1}×", time / baseline);
            }
            println!("{:>9}", find_witness(level).context("no witness")?.edges().count());
        }
    }
    Ok(())
}

fn numberings(level: Level) -> [(&'static str, Level); 2] {
    let shuffled = shuffled(&level, &mut Rng::new(1));
    [("in order", level), ("shuffled", shuffled)]
}

fn check(folder: &Path, level: &Level, status: i32) -> Result<Cost> {
    fs::write(folder.join("level.txt"), level.to_string())?;
    measure(folder, &[env!("CARGO_BIN_EXE_graphe"), "check", "level.txt", "--json"], status)
}

fn boyer(folder: &Path, level: &Level) -> Result<Cost> {
    let mut lists = format!("N={}\n", level.node_count());
    for node in 0..level.node_count() {
        write!(lists, "{}:", node + 1)?;
        level.neighbours(node).try_for_each(|neighbour| write!(lists, " {}", neighbour + 1))?;
        lists.push_str(" 0\n");
    }
    fs::write(folder.join("lists.txt"), lists)?;
    measure(folder, &["planarity", "-s", "-q", "-p", "lists.txt", "embedding.txt"], 0)
}

/// Runs a command that must end with `status`.
fn measure(folder: &Path, command: &[&str], status: i32) -> Result<Cost> {
    let mut timed = Command::new("time");
    timed.args(["--quiet", "--format=%M"]).args(command).current_dir(folder).stdout(Stdio::null());
    let mut best = Cost { milliseconds: f64::MAX, megabytes: f64::MAX };
    for _ in 0..RUNS {
        let start = Instant::now();
        let output = timed.output().context("cannot run GNU `time`")?;
        best.milliseconds = best.milliseconds.min(start.elapsed().as_secs_f64() * 1e3);
        let said = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.code() == Some(status), "{}: {}\n{said}", command[0], output.status);
        best.megabytes = best.megabytes.min(said.trim().parse::<f64>()? * 1024.0 / 1e6);
    }
    Ok(best)
}

/// In milliseconds.
fn time<T>(work: impl Fn() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..RUNS).map(once).fold(f64::MAX, f64::min)
}
