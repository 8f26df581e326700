//! The plain search that the solver is held against: from the root down, remembering frontiers,
//! and taking at once any move that does not widen the frontier. It knows no marks.

use std::collections::HashSet;

use graphe_pebble::Level;

/// The fewest tokens for a level without marks, all of whose nodes the root needs.
pub fn fewest_tokens(level: &Level) -> usize {
    let wins = |&tokens: &usize| {
        let waiting = (0..level.node_count()).map(|node| level.parents(node).len()).collect();
        Search { level, tokens, waiting, seen: HashSet::new() }.wins(vec![level.root()])
    };
    (1..).find(wins).unwrap()
}

struct Search<'a> {
    level: &'a Level,
    tokens: usize,
    /// For each node, the parents whose lighting is yet to be taken back.
    waiting: Vec<usize>,
    seen: HashSet<Vec<usize>>,
}

impl Search<'_> {
    /// Whether a game can reach the moment when just the sorted `frontier` is lit.
    fn wins(&mut self, frontier: Vec<usize>) -> bool {
        if frontier.is_empty() {
            return true;
        }
        let fresh = |node| {
            self.level.children(node).iter().filter(|child| frontier.binary_search(child).is_err())
        };
        let fits = |&node: &usize| {
            self.waiting[node] == 0 && frontier.len() + fresh(node).count() <= self.tokens
        };
        let moves = frontier.iter().copied().filter(fits);
        let moves = match moves.clone().find(|&node| fresh(node).count() <= 1) {
            Some(free) => vec![free],
            None if self.seen.insert(frontier.clone()) => moves.collect(),
            None => return false,
        };
        moves.into_iter().any(|node| self.wins_after(&frontier, node))
    }

    fn wins_after(&mut self, frontier: &[usize], node: usize) -> bool {
        let children = self.level.children(node);
        let mut next: Vec<usize> = [frontier, children].concat();
        next.retain(|&other| other != node);
        next.sort_unstable();
        next.dedup();
        children.iter().for_each(|&child| self.waiting[child] -= 1);
        let wins = self.wins(next);
        children.iter().for_each(|&child| self.waiting[child] += 1);
        wins
    }
}
