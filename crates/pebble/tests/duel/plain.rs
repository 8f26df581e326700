//! The oracle of the tests and the baseline of the benchmark, and random levels for both.

use std::collections::HashMap;

use graphe_core::{Rng, Rules};
use graphe_pebble::{Duel, DuelPosition, Level, Marks, State};

/// Minimax over every legal click, remembering positions of up to 32 nodes.
pub struct Plain<'a> {
    duel: &'a Duel,
    lengths: HashMap<u64, usize>,
}

impl<'a> Plain<'a> {
    pub fn new(duel: &'a Duel) -> Self {
        Self { duel, lengths: HashMap::new() }
    }

    /// How many turns are left if the winner hurries and the loser resists. Odd is a win.
    pub fn length(&mut self, position: &DuelPosition) -> usize {
        let nodes = 0..self.duel.level().node_count();
        let key = nodes.clone().fold(0, |key, node| key * 4 + position.state(node) as u64);
        if let Some(&length) = self.lengths.get(&key) {
            return length;
        }
        let legal = nodes.filter(|&node| self.duel.check(position, node).is_ok());
        let lengths = legal.collect::<Vec<_>>().into_iter().map(|node| {
            let turns = usize::from(position.state(node) == State::Dark);
            turns + self.length(&after(self.duel, position, &[node]))
        });
        let merit = |&length: &usize| if length % 2 == 1 { usize::MAX - length } else { length };
        let length = lengths.max_by_key(merit).unwrap_or(0);
        self.lengths.insert(key, length);
        length
    }

    pub fn wins(&mut self, position: &DuelPosition) -> bool {
        self.length(position) % 2 == 1
    }
}

pub fn after(duel: &Duel, position: &DuelPosition, clicks: &[usize]) -> DuelPosition {
    let mut next = position.clone();
    clicks.iter().for_each(|click| duel.apply(&mut next, click).unwrap());
    next
}

/// Nodes with up to three children among the six before them. The percentages are those of nodes
/// that are crossed, and that start lit or spent.
pub fn random_level(rng: &mut Rng, count: usize, crossed: usize, started: usize) -> Level {
    let mut numbers: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut numbers);
    let mut nodes = vec![(Vec::new(), Marks::default()); count];
    for (rank, &number) in numbers.iter().enumerate() {
        let (children, marks) = &mut nodes[number];
        for _ in 0..[0, 1, 1, 2, 3][rng.below(5)].min(rank) {
            children.push(numbers[rank - 1 - rng.below(rank.min(6))]);
        }
        marks.crossed = rng.below(100) < crossed;
        if rng.below(100) < started {
            marks.lit = rng.below(4) > 0;
            marks.spent = !marks.lit;
        }
    }
    Level::new(nodes).unwrap()
}
