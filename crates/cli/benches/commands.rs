//! Times each command on packs and on lopsided levels: `cargo bench -p graphe --bench commands`.
//!
//! A pack is set against the same command on one core, which needs `taskset`. A lopsided level is
//! set against an ordinary one of the same size. An argument keeps only the rows that contain it.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const GRAPHE: &str = env!("CARGO_BIN_EXE_graphe");
const NODES: usize = 100_000;

const PACKS: [(&str, &str); 2] = [
    ("pins.toml", "generate b --nodes 100 --count 200 --seed 1 --pack"),
    ("lamps.toml", "generate a --nodes 100 --count 200 --seed 1 --pack"),
];
const ON_PACKS: [&str; 6] = [
    "check",
    "solve",
    "convert --to dot -o out/level.dot",
    "render -o out/sheet.svg",
    "render -o out/class.html",
    "render --solved -o out/key.html",
];
const ON_LEVELS: [&str; 5] = ["check", "solve", "convert --to dot", "render", "render --solved"];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let filter = env::args().skip(1).find(|argument| argument != "--bench").unwrap_or_default();
    packs(folder.path(), &filter)?;
    lopsided(folder.path(), &filter)
}

fn packs(folder: &Path, filter: &str) -> Result<()> {
    println!("{:<52}{:>10}{:>10}{:>8}", "200 levels of 100 nodes", "all cores", "one core", "gain");
    for (file, recipe) in PACKS {
        fs::write(folder.join(file), generated(recipe)?)?;
        let lines = ON_PACKS.map(|command| format!("{command} {file}"));
        for line in lines.iter().filter(|line| line.contains(filter)) {
            let all = seconds(folder, &[GRAPHE], line)?;
            let one = seconds(folder, &["taskset", "-c", "0", GRAPHE], line)?;
            println!("{line:<52}{all:>8.2} s{one:>8.2} s{:>7.1}×", one / all);
        }
    }
    Ok(())
}

fn lopsided(folder: &Path, filter: &str) -> Result<()> {
    let joined = |item: fn(usize) -> String, by| Vec::from_iter((1..NODES).map(item)).join(by);
    let wire = |node| format!("{}/", node - 1);
    let levels = [
        ("mesh", generated(&format!("generate b --nodes {NODES} --family mesh --seed 1"))?),
        ("path", joined(|node| format!("{},{node}", node - 1), "|")),
        ("star", joined(|node| format!("0,{node}"), "|")),
        ("tree", generated(&format!("generate a --nodes {NODES} --family tree --seed 1"))?),
        ("chain", format!("null,{}", joined(wire, ","))),
        ("fan", "null,".repeat(NODES - 1) + &joined(wire, "")),
    ];
    levels.iter().try_for_each(|(file, code)| fs::write(folder.join(file), code))?;
    println!(
        "\n{:<52}{:>10}{:>10}{:>8}",
        format!("{NODES} nodes"),
        "lopsided",
        "ordinary",
        "ratio"
    );
    for (ordinary, files) in [("mesh", ["path", "star"]), ("tree", ["chain", "fan"])] {
        let duel = (ordinary == "tree").then_some("duel");
        for command in ON_LEVELS.into_iter().chain(duel).filter(|it| it.contains(filter)) {
            let usual = seconds(folder, &[GRAPHE], &format!("{command} {ordinary}"))?;
            for line in files.map(|file| format!("{command} {file}")) {
                let time = seconds(folder, &[GRAPHE], &line)?;
                println!("{line:<52}{time:>8.2} s{usual:>8.2} s{:>7.2}×", time / usual);
            }
        }
    }
    Ok(())
}

fn generated(recipe: &str) -> Result<String> {
    let output = Command::new(GRAPHE).args(recipe.split(' ')).output()?;
    ensure!(output.status.success(), "{recipe}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// How long `program` takes with the arguments of `line`. A search may run out of time.
fn seconds(folder: &Path, program: &[&str], line: &str) -> Result<f64> {
    // Replacing a file takes longer than making one, which would favour the first of two runs.
    let _ = fs::remove_dir_all(folder.join("out"));
    let mut command = Command::new(program[0]);
    command.args(&program[1..]).args(line.split(' ')).current_dir(folder);
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    let status = status.with_context(|| format!("cannot run {}", program[0]))?;
    ensure!(matches!(status.code(), Some(0 | 3)), "{line}: {status}");
    Ok(start.elapsed().as_secs_f64())
}
