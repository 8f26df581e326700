//! The best order for a tree, with every mark, without search.
//!
//! In a tree, opening a node changes the width by a fixed amount, so this is the scheduling of
//! jobs for the least peak of a running total. Two adjacent runs of jobs are never worse in the
//! order of [`Run::rank`] (Johnson's rule). So the run of lowest rank may as well come straight
//! after the run that holds its parent, and the two become one (Horn's method). Without marks this
//! gives the numbers of Sethi and Ullman.

use std::collections::BinaryHeap;

use super::frontier::Plan;
use super::task::{ROOT, Task};

/// Nodes that are opened one after the other, known by the first of them.
#[derive(Clone, Copy)]
struct Run {
    /// How far above its start the width goes.
    peak: i64,
    /// How far above its start it ends.
    gain: i64,
    last: usize,
}

impl Run {
    /// First the runs that give room back, lowest first; then the others, by how far they fall.
    fn rank(self) -> u32 {
        if self.gain <= 0 { self.peak as u32 } else { u32::MAX - (self.peak - self.gain) as u32 }
    }

    fn then(self, next: Self) -> Self {
        Self { peak: self.peak.max(self.gain + next.peak), gain: self.gain + next.gain, ..next }
    }
}

/// The best plan for the tree in which each node keeps only its lowest parent.
///
/// Dropping edges never makes a level harder, so its tokens are a lower bound for the task.
pub(super) fn plan_spanning_tree(task: &Task) -> Plan {
    let parent_of = |node| task.parents(node).max().unwrap_or(ROOT);
    let mut runs: Vec<Run> = (0..task.len()).map(|last| Run { peak: 0, gain: -1, last }).collect();
    for node in (1..task.len()).filter(|&node| !task.nodes[node].crossed) {
        let run = &mut runs[parent_of(node)];
        run.gain += 1;
        run.peak = run.gain;
    }
    runs[ROOT].peak = runs[ROOT].gain;
    let entry = |run: Run, node: usize| u64::from(!run.rank()) << 32 | node as u64;
    let mut queue = BinaryHeap::new();
    for node in (1..task.len()).filter(|&node| !task.nodes[node].lit) {
        queue.push(entry(runs[node], node));
    }
    let mut leaders: Vec<usize> = (0..task.len()).collect();
    let mut next = vec![ROOT; task.len()];
    while let Some(popped) = queue.pop() {
        let node = popped as u32 as usize;
        if leaders[node] != node || popped != entry(runs[node], node) {
            continue;
        }
        let leader = find_leader(&mut leaders, parent_of(node));
        leaders[node] = leader;
        next[runs[leader].last] = node;
        runs[leader] = runs[leader].then(runs[node]);
        if leader != ROOT {
            queue.push(entry(runs[leader], leader));
        }
    }
    let openings = std::iter::successors(Some(ROOT), |&node| Some(next[node]));
    let tokens = (task.crossed_count as i64 + 2 + runs[ROOT].peak) as usize;
    Plan { openings: openings.take(task.dark_count).collect(), tokens }
}

fn find_leader(leaders: &mut [usize], mut node: usize) -> usize {
    while leaders[node] != node {
        leaders[node] = leaders[leaders[node]];
        node = leaders[node];
    }
    node
}

/// In place of the tokens of a node that is not the top of a plain tree.
pub(super) const NOT_PLAIN: u64 = u64::MAX;

/// The tokens that each node takes alone, if it is the top of a *plain tree*: it is dark, and its
/// descendants are dark, are not crossed and have one parent each.
pub(super) fn plain_tree_tokens(task: &Task) -> Vec<u64> {
    let mut tokens = vec![NOT_PLAIN; task.len()];
    let mut below = Vec::new();
    for node in (0..task.len()).rev().filter(|&node| !task.nodes[node].lit) {
        below.clear();
        below.extend(
            task.children(node)
                .map(|child| if task.is_private(child) { tokens[child] } else { NOT_PLAIN }),
        );
        below.sort_unstable();
        let peaks = below.iter().rev().zip(0..).map(|(peak, held)| peak.saturating_add(held));
        tokens[node] = peaks.fold(below.len() as u64 + 1, u64::max);
    }
    tokens
}
