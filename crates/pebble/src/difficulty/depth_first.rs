//! The first plan that anyone tries.

use crate::Puzzle;

/// Whether it is enough to finish each node's children one after the other, as they are written.
pub(crate) fn falls_to_depth_first(puzzle: &Puzzle) -> bool {
    let level = puzzle.level();
    let nodes = 0..level.node_count();
    let mut is_done: Vec<bool> = nodes.clone().map(|node| level.marks(node).lit).collect();
    let mut lit_count = is_done.iter().filter(|&&lit| lit).count();
    let mut users: Vec<usize> = nodes.map(|node| level.parents(node).len()).collect();
    let mut path = vec![level.root()];
    while let Some(&node) = path.last() {
        if let Some(&child) = level.children(node).iter().find(|&&child| !is_done[child]) {
            path.push(child);
            continue;
        }
        if lit_count >= puzzle.tokens() {
            return false;
        }
        path.pop();
        is_done[node] = true;
        lit_count += 1;
        for &child in level.children(node) {
            users[child] -= 1;
            lit_count -= usize::from(users[child] == 0 && !level.marks(child).crossed);
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_wins_only_if_the_heavy_branch_is_written_first() {
        let falls = |code: &str| falls_to_depth_first(&Puzzle::new(code.parse().unwrap(), 3));
        assert!(falls("null,0/,null,null,2/3/,4/1/"));
        assert!(!falls("null,0/,null,null,2/3/,1/4/"));
    }
}
