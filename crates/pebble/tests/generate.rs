//! Generated levels are what was asked for, and stay the same for ever.

use std::collections::HashSet;

use graphe_core::{Budget, Localize};
use graphe_pebble::{Family, GenerateError, Puzzle, difficulty, generate, graded, solve};
use graphe_words::Locale;

/// For each family: a level in full, then digests of many levels and of many graded choices.
/// Links depend on these. If one changes, the code is wrong, not the figure.
const GOLDEN: &str = include_str!("data/generated.txt");

fn level(family: Family, nodes: usize, seed: u64) -> Puzzle {
    generate(family, nodes, seed, &mut Budget::unlimited()).unwrap()
}

fn choice(family: Family, grade: u8, seed: u64) -> (usize, u64) {
    graded(family, grade, seed, &mut Budget::unlimited()).unwrap()
}

fn written(puzzle: &Puzzle) -> String {
    format!("{} {}", puzzle.level(), puzzle.tokens())
}

/// FNV-1a.
fn digest(texts: impl Iterator<Item = String>) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    texts.flat_map(String::into_bytes).fold(0xcbf2_9ce4_8422_2325, mix)
}

#[test]
fn a_seed_gives_the_same_level_in_every_release() {
    let line = |&family: &Family| {
        let sample = |nodes, seed| written(&level(family, family.nearest_size(nodes), seed));
        let sizes = (1..=64).chain([97, 300, 1000]);
        let levels =
            sizes.flat_map(|nodes| [0, u64::MAX - nodes as u64].map(|seed| sample(nodes, seed)));
        let choices = (1..=7).map(|grade| format!("{:?}", choice(family, grade, 20_080_101)));
        let (levels, choices) = (digest(levels), digest(choices));
        format!("{} {} {levels:016x} {choices:016x}\n", family.name(), sample(14, 1))
    };
    let found: String = Family::ALL.iter().map(line).collect();
    assert!(found.lines().eq(GOLDEN.lines()), "found:\n{found}");
}

#[test]
fn levels_have_their_size_all_needed_and_the_fewest_tokens() {
    for &family in Family::ALL {
        for (wanted, seed) in (1..=70).chain([96, 97]).zip((0..5).cycle()) {
            let nodes = family.nearest_size(wanted);
            let puzzle = level(family, nodes, seed);
            let (level, name) = (puzzle.level(), (family, nodes, seed));
            assert_eq!((level.node_count(), level.unneeded()), (nodes, vec![]), "{name:?}");
            let analysis = solve(level, &mut Budget::unlimited());
            assert_eq!(analysis.min_tokens, Some(puzzle.tokens()), "{name:?}");
        }
    }
}

#[test]
fn families_have_what_their_names_say() {
    for nodes in [3, 4, 20, 61, 200] {
        let code = |family| level(family, nodes, 1).level().to_string();
        assert!(code(Family::Crossed).contains('X') && code(Family::Lit).contains('@'));
        assert!(!code(Family::Shared).contains(['X', '@']));
        assert_eq!(code(Family::Tree).matches('/').count(), nodes - 1);
    }
}

#[test]
fn seeds_differ() {
    for &family in Family::ALL {
        for nodes in [family.nearest_size(36), family.nearest_size(100)] {
            let codes: HashSet<_> =
                (0..20).map(|seed| written(&level(family, nodes, seed))).collect();
            assert!(codes.len() >= 18, "{family:?}, {nodes} nodes: {}", codes.len());
        }
    }
}

#[test]
fn a_budget_gives_the_same_level_or_none() {
    for &family in Family::ALL {
        let nodes = family.nearest_size(30);
        let (expected, chosen) = (level(family, nodes, 3), choice(family, 2, 3));
        assert_eq!(generate(family, nodes, 3, &mut Budget::work(0)), Err(GenerateError::Exhausted));
        for work in (4..24).step_by(2).map(|bits| Budget::work(1 << bits)) {
            match generate(family, nodes, 3, &mut work.clone()) {
                Ok(puzzle) => assert_eq!(puzzle, expected),
                Err(error) => assert_eq!(error, GenerateError::Exhausted),
            }
            let found = graded(family, 2, 3, &mut work.clone());
            assert!(found == Ok(chosen) || found == Err(GenerateError::Exhausted));
        }
    }
}

#[test]
fn a_refusal_names_what_exists() {
    let refusal = |family, nodes| generate(family, nodes, 0, &mut Budget::unlimited()).unwrap_err();
    assert!(refusal(Family::Butterfly, 20).to_string().contains("5, 13, 15, 33 and 39;"));
    assert!(refusal(Family::Pyramid, 20).localize(Locale::FR).ends_with("proche est 21"));
    for nodes in [0, 100_001, usize::MAX] {
        assert!(refusal(Family::Shared, nodes).to_string().contains("1 to 100000"));
    }
    for grade in [0, 8] {
        let found = graded(Family::Tree, grade, 0, &mut Budget::unlimited());
        assert_eq!(found, Err(GenerateError::NoSuchGrade(grade)));
    }
}

#[test]
fn each_grade_is_harder_than_the_last() {
    for family in [Family::Shared, Family::Crossed] {
        let total = |grade| -> u32 {
            let chosen = (0..3).map(|seed| choice(family, grade, seed));
            chosen.map(|(nodes, seed)| difficulty(&level(family, nodes, seed)).score).sum()
        };
        let totals: Vec<_> = (1..=7).map(total).collect();
        assert!(totals.is_sorted_by(|easier, harder| easier < harder), "{family:?}: {totals:?}");
    }
}
