//! Measures knots, fewest moves and fewest crossings beside a plain annealer:
//! `cargo bench -p graphe-untangle --bench goals [-- knots|moves|crossings [FILE]]`.
//!
//! `FILE` has one JSON object a line, with a `name`, a `code` and perhaps a `start`, to measure
//! instead of the samples.

mod annealer;
#[path = "../../tests/goals/graphs.rs"]
mod graphs;

use std::error::Error;
use std::time::{Duration, Instant};

use graphe_core::Budget;
use graphe_untangle::{
    Family, KnotShape, Puzzle, clearance, fewest_crossings, fewest_moves, generate, generate_knot,
};

use annealer::{Objective, anneal};
use graphs::Case;

const TIME_LIMIT: Duration = Duration::from_secs(2);
const SEEDS: u64 = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let (part, file) = (arguments.next(), arguments.next());
    let is_wanted = |name: &str| part.as_ref().is_none_or(|part| part == name);
    let given = file.map(std::fs::read_to_string).transpose()?;
    let cases = |samples: fn() -> Vec<Case>| given.as_deref().map_or_else(samples, graphs::read);
    if is_wanted("knots") {
        measure_knots()?;
    }
    if is_wanted("moves") {
        measure_moves(&cases(tangles))?;
    }
    if is_wanted("crossings") {
        measure_crossings(&cases(|| graphs::famous(&[10, 13, 14, 15, 16, 17, 18])))?;
    }
    Ok(())
}

/// Runs `search` for at most [`TIME_LIMIT`], and tells how long it took.
fn timed<T>(search: impl FnOnce(&mut Budget) -> T) -> (T, f64) {
    let began = Instant::now();
    let result = search(&mut Budget::until(&|| began.elapsed() >= TIME_LIMIT));
    (result, began.elapsed().as_secs_f64())
}

fn measure_knots() -> Result<(), Box<dyn Error>> {
    println!("| Moves | Nodes | Slowest | Defeat the reflex | Solved in as many | Slowest | Gap |");
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    for shape in KnotShape::MOVES.map(KnotShape::new) {
        let (mut making, mut solving, mut gap) = (0.0_f64, 0.0_f64, f64::MAX);
        let (mut subtle, mut least) = (0, 0);
        for seed in 0..SEEDS {
            let (knot, time) = timed(|_| generate_knot(shape, seed));
            let knot = knot?;
            making = making.max(time);
            subtle += u32::from(knot.defeats_reflex);
            let (found, time) = timed(|budget| fewest_moves(&knot.puzzle, budget));
            let (moves, mut win) = (found?.moves, knot.puzzle.start_points().to_vec());
            solving = solving.max(time);
            least += u32::from(moves.len() == shape.moves);
            for (node, to) in moves {
                win[node] = to;
            }
            gap = gap.min(clearance(knot.puzzle.level(), &win));
        }
        let KnotShape { moves, nodes, .. } = shape;
        println!(
            "| {moves} | {nodes} | {making:.3} s | {subtle} | {least} | {solving:.2} s | {gap:.0} |"
        );
    }
    Ok(())
}

fn tangles() -> Vec<Case> {
    let mut cases = graphs::read(include_str!("../../tests/data/moves.jsonl"));
    for family in [Family::Lines, Family::Mesh, Family::Maximal, Family::Polyhedron] {
        for nodes in [20, 40] {
            let level = generate(family, nodes, 1).expect("every family has these sizes");
            cases.push(Case::new(family.name(), level, None));
        }
    }
    cases
}

fn measure_moves(cases: &[Case]) -> Result<(), Box<dyn Error>> {
    println!("\n| Level | Nodes | Bound | Graphe, 2 s | Annealer, 6 s |\n|---|--:|--:|--:|--:|");
    for Case { name, puzzle, .. } in cases {
        let found = timed(|budget| fewest_moves(puzzle, budget)).0?;
        let (level, start) = (puzzle.level(), puzzle.start_points());
        let plain = anneal(level, start, Objective::Moves, Duration::from_secs(6), 2);
        let plain = plain.map_or("no win".to_owned(), |(moves, _)| moves.to_string());
        let (nodes, moves) = (level.node_count(), found.moves.len());
        println!("| {name} | {nodes} | {} | {moves} | {plain} |", found.bound);
    }
    Ok(())
}

fn measure_crossings(cases: &[Case]) -> Result<(), Box<dyn Error>> {
    println!(
        "\n| Level | Nodes | Published | Bound | Graphe, 2 s | Annealer, 5 s | Times as fast |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for Case { name, puzzle, target, is_least } in cases {
        let found = timed(|budget| fewest_crossings(puzzle, budget)).0?;
        let (level, start) = (puzzle.level(), puzzle.start_points());
        // Many short coolings suit a small graph, and reach its least sooner.
        let coolings = (200_000 / level.edge_count().pow(2).max(1)).clamp(1, 50) as u32;
        let plain = anneal(level, start, Objective::Crossings, Duration::from_secs(5), coolings);
        let (plain, plain_time) = plain.ok_or("the annealer found no drawing")?;
        let ratio = time_to_reach(puzzle, plain).map(|time| plain_time.as_secs_f64() / time);
        println!(
            "| {name} | {} | {} | {} | {} | {plain} | {} |",
            level.node_count(),
            target.filter(|_| *is_least).map_or(String::new(), |least| least.to_string()),
            found.bound,
            found.crossings,
            ratio.map_or("not reached".to_owned(), |ratio| format!("{ratio:.1}")),
        );
    }
    Ok(())
}

/// How long the search runs, on the first of growing budgets that reaches `count`. Opening the gaps
/// of the drawing, which comes after it and which the annealer does not do, is left out.
fn time_to_reach(puzzle: &Puzzle, count: u64) -> Option<f64> {
    std::iter::successors(Some(0.000_1), |time| Some(time * 1.5))
        .take_while(|&time| time < 5.0)
        .find(|&time| {
            let began = Instant::now();
            let is_over = || began.elapsed().as_secs_f64() >= time;
            fewest_crossings(puzzle, &mut Budget::until(&is_over))
                .is_ok_and(|found| found.crossings <= count)
        })
}
