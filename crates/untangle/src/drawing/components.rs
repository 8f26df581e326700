//! The connected parts of a level.

use std::ops::Range;

use crate::Level;
use crate::geometry::ranks;
use crate::level::pack;

/// The nodes in breadth-first order, so that each component is a range of it.
pub(crate) struct Components {
    order: Vec<u32>,
    /// Where each component starts in `order`, and where the last one ends.
    starts: Vec<usize>,
    /// Each node's rank within its component.
    numbers: Vec<u32>,
}

impl Components {
    pub fn new(level: &Level) -> Self {
        const UNREACHED: u32 = u32::MAX;
        let mut numbers = vec![UNREACHED; level.node_count()];
        let (mut order, mut starts) = (Vec::with_capacity(level.node_count()), vec![0]);
        for root in 0..level.node_count() {
            if numbers[root] != UNREACHED {
                continue;
            }
            let (start, mut visited) = (order.len(), order.len());
            numbers[root] = 0;
            order.push(root as u32);
            while let Some(&node) = order.get(visited) {
                for other in level.neighbours(node as usize) {
                    if numbers[other] == UNREACHED {
                        numbers[other] = (order.len() - start) as u32;
                        order.push(other as u32);
                    }
                }
                visited += 1;
            }
            starts.push(visited);
        }
        Self { order, starts, numbers }
    }

    pub fn starts(&self) -> &[usize] {
        &self.starts
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> + Clone {
        self.starts.windows(2).map(|ends| ends[0]..ends[1])
    }

    /// The level's name for each node of a component.
    pub fn names(&self, range: Range<usize>) -> &[u32] {
        &self.order[range]
    }

    /// Each node's number within its component.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers
    }

    /// One component of `level` as a level of its own.
    pub fn level(&self, level: &Level, range: Range<usize>) -> Level {
        let mut edges = Vec::new();
        for (number, &name) in self.names(range.clone()).iter().enumerate() {
            let others = level.neighbours(name as usize).map(|other| self.numbers[other] as usize);
            edges.extend(others.filter(|&other| number < other).map(|other| pack(number, other)));
        }
        Level::from_keys(range.len(), edges)
    }

    pub fn levels(&self, level: &Level) -> impl Iterator<Item = Level> {
        self.ranges().map(move |range| self.level(level, range))
    }

    /// A value for each node, put in the order of the components.
    pub fn in_order<T: Copy>(&self, values: &[T]) -> Vec<T> {
        self.order.iter().map(|&node| values[node as usize]).collect()
    }

    /// Values that are in the order of the components, put back in the order of the nodes.
    pub fn by_node<T: Copy>(&self, values: &[T]) -> Vec<T> {
        ranks(&self.order).iter().map(|&place| values[place as usize]).collect()
    }
}
