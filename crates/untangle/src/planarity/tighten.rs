//! Shortens a witness. Depth-first paths wander, and a pupil has to follow them.
//!
//! One part at a time is lifted and laid again the shortest way that avoids the others: a path, or
//! a corner of K3,3 with its three paths.

use graphe_core::{Budget, Exhausted};

use super::adjacency::Adjacency;
use super::paths::{corners, edge_count, ends, leaving};
use super::tree::NONE;

/// Makes `paths`, those of a subdivision, as short as it can within `budget`.
pub(super) fn tighten(paths: &mut [Vec<usize>], adjacency: &Adjacency, budget: &mut Budget) {
    let mut is_taken = vec![false; adjacency.node_count()];
    for &node in paths.iter().flatten() {
        is_taken[node] = true;
    }
    let mut router = Router { adjacency, is_taken, budget, floods: Default::default() };
    loop {
        let before = edge_count(paths);
        if router.round(paths).is_err() || edge_count(paths) == before {
            return;
        }
    }
}

struct Router<'a, 'b> {
    adjacency: &'a Adjacency,
    /// Whether each node belongs to a part that stays.
    is_taken: Vec<bool>,
    budget: &'a mut Budget<'b>,
    floods: [Flood; 3],
}

/// A breadth-first search through the nodes that are not taken.
#[derive(Default)]
struct Flood {
    distances: Vec<u32>,
    reached: Vec<u32>,
}

impl Router<'_, '_> {
    fn round(&mut self, paths: &mut [Vec<usize>]) -> Result<(), Exhausted> {
        for path in paths.iter_mut().filter(|path| path.len() > 2) {
            self.reroute(path)?;
        }
        for corner in corners(paths) {
            let legs = leaving(paths, corner);
            if legs.len() == 3 && edge_count(legs) > 3 {
                self.move_corner(legs)?;
            }
        }
        Ok(())
    }

    fn reroute(&mut self, path: &mut Vec<usize>) -> Result<(), Exhausted> {
        let [start, end] = ends(path);
        self.mark(path, false);
        self.flood(0, end, path.len() as u32, Some(start))?;
        *path = self.way_back(0, start);
        self.mark(path, true);
        Ok(())
    }

    /// Moves the corner at which `legs` start to the node that is nearest to their three ends.
    ///
    /// Shortest ways from there cannot meet again: a node that two shared would be nearer still.
    fn move_corner(&mut self, legs: &mut [Vec<usize>]) -> Result<(), Exhausted> {
        let length = edge_count(legs) as u32;
        for leg in legs.iter() {
            self.mark(leg, false);
        }
        for (flood, leg) in legs.iter().enumerate() {
            self.flood(flood, ends(leg)[1], length, None)?;
        }
        let total = |node: usize| -> u64 {
            self.floods.iter().map(|flood| u64::from(flood.distances[node])).sum()
        };
        let mut corner = legs[0][0];
        for &node in &self.floods[2].reached {
            if total(node as usize) < total(corner) {
                corner = node as usize;
            }
        }
        for (flood, leg) in legs.iter_mut().enumerate() {
            *leg = self.way_back(flood, corner);
            self.mark(leg, true);
        }
        Ok(())
    }

    /// Takes or frees the nodes of `path`, but for the last.
    fn mark(&mut self, path: &[usize], is_taken: bool) {
        for &node in &path[..path.len() - 1] {
            self.is_taken[node] = is_taken;
        }
    }

    /// Spreads from `source` until it meets `goal`, wherever its distance and that of the first
    /// flood add up to no more than `limit`.
    fn flood(
        &mut self,
        index: usize,
        source: usize,
        limit: u32,
        goal: Option<usize>,
    ) -> Result<(), Exhausted> {
        let (earlier, later) = self.floods.split_at_mut(index);
        let Flood { distances, reached } = &mut later[0];
        distances.resize(self.is_taken.len(), NONE);
        for node in reached.drain(..) {
            distances[node as usize] = NONE;
        }
        distances[source] = 0;
        reached.push(source as u32);
        let mut next = 0;
        while let Some(node) = reached.get(next).map(|&node| node as usize) {
            next += 1;
            let distance = distances[node] + 1;
            let spent = earlier.first().filter(|_| node != source);
            if distance.saturating_add(spent.map_or(0, |first| first.distances[node])) > limit {
                continue;
            }
            self.budget.spend(self.adjacency.of(node).len() as u64)?;
            for &neighbour in self.adjacency.of(node) {
                if distances[neighbour as usize] == NONE && !self.is_taken[neighbour as usize] {
                    distances[neighbour as usize] = distance;
                    reached.push(neighbour);
                }
            }
            if goal.is_some_and(|goal| distances[goal] != NONE) {
                break;
            }
        }
        Ok(())
    }

    /// A shortest path from `node` to the source of a flood that reached it.
    fn way_back(&self, flood: usize, mut node: usize) -> Vec<usize> {
        let distances = &self.floods[flood].distances;
        let mut path = vec![node];
        while let Some(&nearer) =
            self.adjacency.of(node).iter().find(|&&next| distances[next as usize] < distances[node])
        {
            node = nearer as usize;
            path.push(node);
        }
        path
    }
}
