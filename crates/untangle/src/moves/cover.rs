//! Covers: sets of nodes that touch every conflict of a drawing. The nodes that a win leaves in
//! place have no conflict among themselves, so those that it moves are a cover.

use graphe_core::{Budget, Exhausted};

use crate::mend::Conflict;

/// Stands in a conflict for a node that has been ruled out.
const RULED_OUT: u32 = u32::MAX;

/// How many conflicts the open branches may hold together.
const MOST_PENDING: usize = 1 << 22;

/// A search for small covers, by branch and bound.
pub(crate) struct Covers {
    /// Without their nailed or repeated nodes.
    conflicts: Vec<Conflict>,
    /// Scratch space, by node: how much its conflicts weigh, and whether a packing has used it.
    loads: Vec<u32>,
    is_packed: Vec<bool>,
}

/// The conflicts that some chosen nodes leave untouched.
struct Branch {
    chosen: Vec<usize>,
    conflicts: Vec<Conflict>,
}

impl Covers {
    /// A conflict among nailed nodes alone has no cover, and is the error.
    pub fn new(conflicts: &[Conflict], is_nailed: &[bool]) -> Result<Self, Conflict> {
        let movable = |&conflict: &Conflict| {
            let is_kept = |rank: usize| {
                !is_nailed[conflict[rank] as usize] && !conflict[..rank].contains(&conflict[rank])
            };
            let nodes = [0, 1, 2, 3].map(|i| if is_kept(i) { conflict[i] } else { RULED_OUT });
            if nodes == [RULED_OUT; 4] { Err(conflict) } else { Ok(nodes) }
        };
        let conflicts = conflicts.iter().map(movable).collect::<Result<_, _>>()?;
        let nodes = is_nailed.len();
        Ok(Self { conflicts, loads: vec![0; nodes], is_packed: vec![false; nodes] })
    }

    /// The size of the smallest cover, or a lower bound on it if the budget runs out. A cover of
    /// `known` nodes is known to exist.
    pub fn least(&mut self, known: usize, budget: &mut Budget) -> usize {
        let mut size = self.packing(&self.conflicts.clone());
        while size < known && self.find(size, &[], budget) == Ok(None) {
            size += 1;
        }
        size
    }

    /// A cover of at most `size` nodes that includes those `given`, if there is one.
    pub fn find(
        &mut self,
        size: usize,
        given: &[usize],
        budget: &mut Budget,
    ) -> Result<Option<Vec<usize>>, Exhausted> {
        let conflicts = untouched(&self.conflicts, given);
        let mut pending = conflicts.len();
        let mut open = vec![Branch { chosen: given.to_vec(), conflicts }];
        while let Some(Branch { chosen, mut conflicts }) = open.pop() {
            budget.spend((4 + conflicts.len() + self.loads.len() / 8) as u64)?;
            if pending > MOST_PENDING {
                return Err(Exhausted);
            }
            pending -= conflicts.len();
            if chosen.len() + self.packing(&conflicts) > size {
                continue;
            }
            let Some((node, is_forced)) = self.next_choice(&conflicts) else {
                return Ok(Some(chosen));
            };
            let with_node = Branch {
                chosen: [&chosen[..], &[node]].concat(),
                conflicts: untouched(&conflicts, &[node]),
            };
            if !is_forced {
                for member in conflicts.as_flattened_mut() {
                    *member = if *member == node as u32 { RULED_OUT } else { *member };
                }
                pending += conflicts.len();
                open.push(Branch { chosen, conflicts });
            }
            pending += with_node.conflicts.len();
            open.push(with_node);
        }
        Ok(None)
    }

    /// A number of conflicts that share no node, and so need a node each. Small ones go first.
    fn packing(&mut self, conflicts: &[Conflict]) -> usize {
        let mut count = 0;
        for wanted in 1..=4 {
            for conflict in conflicts.iter().filter(|conflict| size_of(conflict) == wanted) {
                if !members(conflict).any(|node| self.is_packed[node]) {
                    count += 1;
                    for node in members(conflict) {
                        self.is_packed[node] = true;
                    }
                }
            }
        }
        self.is_packed.fill(false);
        count
    }

    /// The last node left to some conflict, which is forced; or else the node in the most
    /// conflicts, of which the small count for more.
    fn next_choice(&mut self, conflicts: &[Conflict]) -> Option<(usize, bool)> {
        if let Some(conflict) = conflicts.iter().find(|conflict| size_of(conflict) == 1) {
            return members(conflict).next().map(|node| (node, true));
        }
        self.loads.fill(0);
        for conflict in conflicts {
            let load = [0, 0, 9, 3, 1][size_of(conflict)];
            for node in members(conflict) {
                self.loads[node] += load;
            }
        }
        let (node, &load) = self.loads.iter().enumerate().max_by_key(|&(_, &load)| load)?;
        (load > 0).then_some((node, false))
    }
}

fn members(conflict: &Conflict) -> impl Iterator<Item = usize> {
    conflict.iter().filter(|&&node| node != RULED_OUT).map(|&node| node as usize)
}

#[inline(always)]
fn size_of(conflict: &Conflict) -> usize {
    conflict.iter().filter(|&&node| node != RULED_OUT).count()
}

fn untouched(conflicts: &[Conflict], nodes: &[usize]) -> Vec<Conflict> {
    let mut left = conflicts.to_vec();
    for &node in nodes {
        left.retain(|conflict| !conflict.contains(&(node as u32)));
    }
    left
}
