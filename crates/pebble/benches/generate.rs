//! What each grade measures in each family, and what generating costs beside solving.

use std::time::{Duration, Instant};

use graphe_core::Budget;
use graphe_pebble::{Family, difficulty, generate, graded, solve};

const SEEDS: u64 = 25;

fn main() {
    println!("| Family | Median score of grades 1 to 7 | Slowest choice |\n|---|---|---|");
    Family::ALL.iter().copied().for_each(print_grades);
    println!("\n| Nodes | Generating | Over solving the result |\n|---|---|---|");
    for (nodes, seeds) in [(20, 200), (60, 200), (1_000, 10), (100_000, 1)] {
        let (mut generating, mut solving) = (Duration::ZERO, Duration::ZERO);
        for seed in 0..seeds {
            let (budget, start) = (&mut Budget::unlimited(), Instant::now());
            let puzzle = generate(Family::default(), nodes, seed, budget).unwrap();
            let generated = Instant::now();
            assert_eq!(solve(puzzle.level(), budget).min_tokens, Some(puzzle.tokens()));
            generating += generated - start;
            solving += generated.elapsed();
        }
        let ratio = generating.div_duration_f64(solving);
        println!("| {nodes} | {:.1?} | {ratio:.1}× |", generating / seeds as u32);
    }
}

fn print_grades(family: Family) {
    let mut slowest = Duration::ZERO;
    let mut score = |grade, seed| {
        let (budget, start) = (&mut Budget::unlimited(), Instant::now());
        let (nodes, seed) = graded(family, grade, seed, budget).unwrap();
        slowest = slowest.max(start.elapsed());
        difficulty(&generate(family, nodes, seed, budget).unwrap()).score
    };
    let median = |grade| {
        let mut scores: Vec<u32> = (0..SEEDS).map(|seed| score(grade, seed)).collect();
        scores.sort_unstable();
        scores[scores.len() / 2].to_string()
    };
    let medians: Vec<_> = (1..=7).map(median).collect();
    println!("| `{}` | {} | {slowest:.0?} |", family.name(), medians.join(", "));
}
