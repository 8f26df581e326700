//! The trees that hang from a level need no crossing: they are cut off before the search, and
//! grown back small afterwards.

use graphe_core::{Budget, Rng};

use crate::Level;
use crate::drawing::{Bounds, Spot};
use crate::level::pack;

/// How many times a branch is tried, a little shorter each time.
const TRIES: usize = 60;
const SHRINKING: f64 = 0.85;

/// A node that was cut off.
struct Twig {
    node: usize,
    parent: usize,
    /// How many edges lead from the parent to the furthest leaf beyond this node.
    height: usize,
}

pub(super) struct Pruning {
    /// What is left, renumbered.
    pub core: Level,
    /// The level's name for each node of the core.
    names: Vec<usize>,
    /// Leaves first.
    twigs: Vec<Twig>,
}

impl Pruning {
    /// Cuts off leaves until only nailed ones are left.
    pub fn new(level: &Level, is_nailed: &[bool]) -> Self {
        let nodes = 0..level.node_count();
        let mut degrees: Vec<usize> =
            nodes.clone().map(|node| level.incident(node).len()).collect();
        let (mut is_cut, mut heights) = (vec![false; degrees.len()], vec![1; degrees.len()]);
        let (mut pending, mut twigs) = (Vec::from_iter(nodes.clone()), Vec::new());
        while let Some(node) = pending.pop() {
            if degrees[node] == 1
                && !is_nailed[node]
                && let Some(parent) = level.neighbours(node).find(|&other| !is_cut[other])
            {
                (is_cut[node], degrees[node]) = (true, 0);
                degrees[parent] -= 1;
                heights[parent] = heights[parent].max(heights[node] + 1);
                twigs.push(Twig { node, parent, height: heights[node] });
                pending.push(parent);
            }
        }
        let names: Vec<usize> = nodes.filter(|&node| !is_cut[node]).collect();
        let number = |node| names.binary_search(&node).ok();
        let edges = level.edges().filter_map(|[a, b]| Some(pack(number(a)?, number(b)?)));
        Self { core: Level::from_keys(names.len(), edges.collect()), names, twigs }
    }

    /// Of a value for each node of the level, those of the core.
    pub fn of_core<T: Copy>(&self, values: &[T]) -> Vec<T> {
        self.names.iter().map(|&name| values[name]).collect()
    }

    /// A drawing of the level, from one of the core. Each twig takes its share of a free way out
    /// from its parent, if one is found within the budget.
    pub fn regrown(
        &self,
        core: &[Spot],
        room: Bounds,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Vec<Spot> {
        let mut spots = vec![Spot::default(); core.len() + self.twigs.len()];
        for (&name, &spot) in self.names.iter().zip(core) {
            spots[name] = spot;
        }
        let mut edges: Vec<_> = self.core.edges().map(|ends| ends.map(|n| self.names[n])).collect();
        let mut ways_out = vec![None; spots.len()];
        for &Twig { node, parent, height } in self.twigs.iter().rev() {
            let from = spots[parent];
            let mut reach = Bounds::of(core).longer_side().max(room.longer_side() / 16.0) / 4.0;
            // The highest twig goes on along the way that its parent found free.
            let mut way = ways_out[parent].take().filter(|_| height > 1);
            for tries_left in (0..TRIES).rev() {
                let to = way.unwrap_or_else(|| from + Spot::random(rng) * reach);
                let is_in_the_way = |ends: &[usize; 2]| {
                    !ends.contains(&parent) && cross([from, to], ends.map(|end| spots[end]))
                };
                let is_last = tries_left == 0 || budget.spend(edges.len() as u64 / 4).is_err();
                if is_last || (room.nearest(to) == to && !edges.iter().any(is_in_the_way)) {
                    spots[node] = from + (to - from) * (1.0 / (height + 1) as f64);
                    ways_out[node] = Some(to);
                    break;
                }
                (way, reach) = (None, reach * SHRINKING);
            }
            edges.push([parent, node]);
        }
        spots
    }
}

fn cross([a, b]: [Spot; 2], [c, d]: [Spot; 2]) -> bool {
    (b - a).cross(c - a) * (b - a).cross(d - a) <= 0.0
        && (d - c).cross(a - c) * (d - c).cross(b - c) <= 0.0
}
