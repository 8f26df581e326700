//! Levels with known answers, for the tests and the benchmark.

use graphe_untangle::{Level, Point, Puzzle};
use serde_json::Value;

pub struct Case {
    pub name: String,
    pub puzzle: Puzzle,
    /// A number of moves or of crossings that can be reached.
    pub target: Option<u64>,
    /// Whether it is the published least.
    pub is_least: bool,
}

impl Case {
    pub fn new(name: &str, level: Level, least: Option<u64>) -> Self {
        let puzzle = Puzzle::shuffled(level, 0);
        Self { name: name.to_owned(), puzzle, target: least, is_least: least.is_some() }
    }
}

/// One JSON object a line.
pub fn read(text: &str) -> Vec<Case> {
    let case = |line: &str| {
        let fields: Value = serde_json::from_str(line).unwrap();
        let level: Level = fields["code"].as_str().unwrap().parse().unwrap();
        let puzzle = match serde_json::from_value::<Vec<[i32; 2]>>(fields["start"].clone()) {
            Ok(start) => {
                Puzzle::new(level, start.iter().map(|&[x, y]| Point { x, y }).collect()).unwrap()
            }
            Err(_) => Puzzle::shuffled(level, 0),
        };
        Case {
            name: fields["name"].as_str().unwrap_or("").to_owned(),
            puzzle,
            target: fields["moves"].as_u64().or(fields["crossings"].as_u64()),
            is_least: fields["known"] == true,
        }
    };
    text.lines().map(case).collect()
}

/// The published fewest crossings of K5 to K18, with straight edges.
const COMPLETE: [u64; 14] = [1, 3, 9, 19, 36, 62, 102, 153, 229, 324, 447, 603, 798, 1029];

pub fn complete(nodes: usize) -> Case {
    let level = Level::new(nodes, (0..nodes).flat_map(|b| (0..b).map(move |a| [a, b]))).unwrap();
    Case::new(&format!("K{nodes}"), level, COMPLETE.get(nodes - 5).copied())
}

/// A ring, each node of which has a chord that spans the next of the `jumps`.
fn ring_with_chords(nodes: usize, jumps: &[isize]) -> Level {
    let ahead = |node: usize, by: isize| [node, (node + nodes).strict_add_signed(by) % nodes];
    let edges =
        (0..nodes).flat_map(|node| [ahead(node, 1), ahead(node, jumps[node % jumps.len()])]);
    Level::new(nodes, edges).unwrap()
}

/// Three rings of seven, with steps of one, two and three, tied together by seven hubs.
fn coxeter() -> Level {
    let ring = |ring: usize| {
        (0..7).flat_map(move |place| {
            let node = 7 * ring + place;
            [[node, 7 * ring + (place + ring) % 7], [node, place]]
        })
    };
    Level::new(28, (1..=3).flat_map(ring)).unwrap()
}

/// Complete graphs of these sizes, the classic cubic graphs, and the other samples.
pub fn famous(complete_sizes: &[usize]) -> Vec<Case> {
    let mut cases: Vec<Case> = complete_sizes.iter().map(|&nodes| complete(nodes)).collect();
    let samples = read(include_str!("../data/crossings.jsonl"));
    let is_complete = |level: &Level| level.neighbours(0).len() + 1 == level.node_count();
    cases.extend(samples.into_iter().filter(|case| !is_complete(case.puzzle.level())));
    cases.extend([
        Case::new("Möbius–Kantor", ring_with_chords(16, &[5, -5]), Some(4)),
        Case::new("Desargues", ring_with_chords(20, &[5, -5, 9, -9]), Some(6)),
        Case::new("Nauru", ring_with_chords(24, &[5, -9, 7, -7, 9, -5]), Some(8)),
        Case::new("Coxeter", coxeter(), Some(11)),
        Case::new("Tutte–Coxeter", ring_with_chords(30, &[-13, -9, 7, -7, 9, 13]), Some(13)),
    ]);
    cases
}
