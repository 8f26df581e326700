//! Which number each node of a file gets in the level.

use super::names::{Names, number, plain_number};

/// What a file's nodes go by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    /// The numbers from 0, without a gap. They keep them.
    Numbers,
    /// Other whole numbers. They keep their order.
    Ids,
    /// Names, some of which may be numbers. Those keep their value if the level has room for it,
    /// and the others are numbered in their order of appearance.
    Words,
}

pub struct Numbering {
    pub naming: Naming,
    /// The number of each node of the draft.
    pub of: Vec<usize>,
}

impl Numbering {
    pub fn new(names: &Names) -> Self {
        let own_number = |name: &str| plain_number(name).filter(|&number| number < names.len());
        if let Some(of) = names.iter().map(|name| own_number(name)).collect() {
            return Self { naming: Naming::Numbers, of };
        }
        if let Some(ids) = names.iter().map(|name| number(name)).collect::<Option<Vec<_>>>() {
            let mut order: Vec<_> = ids.into_iter().zip(0..).collect();
            order.sort_unstable();
            let order: Vec<_> = order.into_iter().map(|(_, node)| node).collect();
            return Self { naming: Naming::Ids, of: inverse(&order) };
        }
        let mut is_taken = vec![false; names.len()];
        for number in names.iter().filter_map(|name| own_number(name)) {
            is_taken[number] = true;
        }
        let mut free = (0..names.len()).filter(|&number| !is_taken[number]);
        let of = names.iter().filter_map(|name| own_number(name).or_else(|| free.next())).collect();
        Self { naming: Naming::Words, of }
    }

    /// The node of the draft that has each number.
    pub fn nodes(&self) -> Vec<usize> {
        inverse(&self.of)
    }

    /// Gives `root` the last number, as A-Graphe wants. Says whether that changed numbers that
    /// would have been kept.
    pub fn make_last(&mut self, root: usize) -> bool {
        let (place, last) = (self.of[root], self.of.len() - 1);
        let mut order = self.nodes();
        match self.naming {
            Naming::Numbers => order.swap(place, last),
            Naming::Ids | Naming::Words => order[place..].rotate_left(1),
        }
        self.of = inverse(&order);
        self.naming == Naming::Numbers && place != last
    }
}

fn inverse(permutation: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; permutation.len()];
    for (index, &value) in permutation.iter().enumerate() {
        inverse[value] = index;
    }
    inverse
}
