//! Families of levels, for the tests and the benchmark.

use graphe_core::Rng;
use graphe_pebble::{Level, Marks};

/// A level of the case files, with its name and its fewest tokens.
pub struct Case {
    pub name: String,
    pub level: Level,
    pub fewest: Option<usize>,
}

pub fn cases() -> impl Iterator<Item = Case> {
    let small = include_str!("../data/fewest-tokens.jsonl").lines();
    small.chain(include_str!("../data/fewest-tokens-large.jsonl").lines()).map(|line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        Case {
            name: case["name"].as_str().unwrap().to_owned(),
            level: case["code"].as_str().unwrap().parse().unwrap(),
            fewest: case["min_tokens"].as_u64().map(|tokens| tokens as usize),
        }
    })
}

pub fn unmarked(children: Vec<Vec<usize>>) -> Level {
    Level::new(children.into_iter().map(|children| (children, Marks::default())).collect()).unwrap()
}

/// Each node but the root has a parent among the next `reach` nodes, and a second one `shared`
/// times in a hundred: with none, it is a tree.
pub fn random(nodes: usize, reach: usize, shared: usize, rng: &mut Rng) -> Level {
    let mut children = vec![Vec::new(); nodes];
    for node in 0..nodes - 1 {
        for _ in 0..1 + (shared + rng.below(100)) / 100 {
            children[node + 1 + rng.below(reach.min(nodes - 1 - node))].push(node);
        }
    }
    unmarked(children)
}

/// A pyramid takes `height + 2` tokens.
pub fn pyramid(height: usize) -> Level {
    let mut children = vec![Vec::new(); height + 1];
    for width in (1..=height).rev() {
        let below = children.len() - width - 1;
        children.extend((below..below + width).map(|left| vec![left, left + 1]));
    }
    unmarked(children)
}

/// The network of a Fourier transform of `2^stages` inputs, its outputs summed one by one.
pub fn butterfly(stages: usize) -> Level {
    let width = 1 << stages;
    let mut children = vec![Vec::new(); width];
    for stage in 0..stages {
        let below = stage * width;
        children.extend((0..width).map(|wire| vec![below + wire, below + (wire ^ 1 << stage)]));
    }
    let mut sum = stages * width;
    for output in sum + 1..sum + width {
        children.push(vec![output, sum]);
        sum = children.len() - 1;
    }
    unmarked(children)
}
