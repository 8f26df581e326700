//! The trees that hang from a level need no crossing: they are cut off before the search, and
//! grown back small afterwards.

use graphe_core::{Budget, Rng};

use crate::Level;
use crate::drawing::{Bounds, Spot};
use crate::level::pack;

/// How many directions a branch tries, at most.
const TRIES: usize = 16;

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

    /// A drawing of the level, from one of the core. Each branch runs straight out to its furthest
    /// leaf, along a way that meets no edge. The budget goes to finding longer ways.
    pub fn regrown(
        &self,
        core: &[Spot],
        room: Bounds,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Vec<Spot> {
        let nodes = core.len() + self.twigs.len();
        let mut spots = vec![Spot::default(); nodes];
        for (&name, &spot) in self.names.iter().zip(core) {
            spots[name] = spot;
        }
        let mut edges: Vec<_> = self.core.edges().map(|ends| ends.map(|n| self.names[n])).collect();
        let mut highest_twigs: Vec<Option<&Twig>> = vec![None; nodes];
        for twig in &self.twigs {
            if highest_twigs[twig.parent].is_none_or(|other| other.height < twig.height) {
                highest_twigs[twig.parent] = Some(twig);
            }
        }
        let reach = Bounds::of(core).longer_side().max(room.longer_side() / 16.0) / 4.0;
        // The length of the edge that each node has grown on.
        let mut lengths: Vec<Option<f64>> = vec![None; nodes];
        for twig in self.twigs.iter().rev() {
            if lengths[twig.node].is_some() {
                continue;
            }
            let (from, steps) = (spots[twig.parent], (twig.height + 1) as f64);
            // A side branch is no coarser than its stem, or it would wall in its neighbours.
            let reach =
                lengths[twig.parent].map_or(reach, |length| reach.min(2.0 * length * steps));
            let mut longest = Spot::default();
            for _ in 0..TRIES {
                let to = room.nearest(from + Spot::random(rng) * reach);
                let foreign = edges.iter().filter(|ends| !ends.contains(&twig.parent));
                let meetings =
                    foreign.filter_map(|ends| meeting([from, to], ends.map(|it| spots[it])));
                let way = (to - from) * meetings.fold(1.0, f64::min);
                if way.length() > longest.length() {
                    longest = way;
                }
                let is_spent = budget.spend(edges.len() as u64 / 4).is_err();
                if longest.length() > reach / if is_spent { 8.0 } else { 2.0 } {
                    break;
                }
            }
            let step = longest * (1.0 / steps);
            let branch = std::iter::successors(Some(twig), |twig| highest_twigs[twig.node]);
            for &Twig { node, parent, .. } in branch {
                (spots[node], lengths[node]) = (spots[parent] + step, Some(step.length()));
                edges.push([parent, node]);
            }
        }
        spots
    }
}

/// How far along the first segment the second one meets it, from 0 to 1.
fn meeting([a, b]: [Spot; 2], [c, d]: [Spot; 2]) -> Option<f64> {
    if (b - a).cross(c - a) * (b - a).cross(d - a) > 0.0 {
        return None;
    }
    let (before, after) = ((d - c).cross(a - c), (d - c).cross(b - c));
    (before * after < 0.0).then(|| before / (before - after))
}
