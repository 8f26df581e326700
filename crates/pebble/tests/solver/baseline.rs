//! The plain search that the solver is held against: from the root down, remembering frontiers,
//! and taking at once any move that does not widen the frontier.

use std::collections::HashSet;

use graphe_pebble::Level;

/// The fewest tokens for a level in which the root needs every node, no node starts spent, and
/// only leaves other than the root start lit.
pub fn fewest_tokens(level: &Level) -> usize {
    let nodes = 0..level.node_count();
    let wins = |&tokens: &usize| {
        let waiting = nodes.clone().map(|node| level.parents(node).len()).collect();
        let last = nodes.clone().filter(|&node| node == level.root() || level.marks(node).crossed);
        Search { level, tokens, waiting, seen: HashSet::new() }.wins(last.collect())
    };
    let lit_count = nodes.clone().filter(|&node| level.marks(node).lit).count();
    (lit_count..).find(wins).unwrap()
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
        let starts_lit = |node| self.level.marks(node).lit;
        if frontier.iter().copied().all(starts_lit) {
            return true;
        }
        let fresh = |node| {
            self.level.children(node).iter().filter(|child| frontier.binary_search(child).is_err())
        };
        let fits = |&node: &usize| {
            self.waiting[node] == 0
                && !starts_lit(node)
                && frontier.len() + fresh(node).count() <= self.tokens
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
