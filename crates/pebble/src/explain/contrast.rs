//! Looks for something that is true of a winning choice and false of each losing one.

use graphe_core::{Budget, Exhausted};

use super::branch::Branch;
use super::dead_end::{Shortage, shortage, smallest_shortage};
use super::reason::{Trap, Why};
use super::view::View;

/// The most telling reason that holds of `click` and of none of `losing`.
pub(super) fn contrast(
    view: &View,
    click: usize,
    mut choices: Vec<usize>,
    losing: Vec<usize>,
    budget: &mut Budget,
) -> Why {
    let branches = Branch::all(view, budget).unwrap_or_default();
    if let Ok(Some(why)) = pays_back(view, &branches, click, &losing, budget) {
        return why;
    }
    if let Ok(Some(branch)) = tightest(view, &branches, click, &losing, budget) {
        return Why::Tightest(branch);
    }
    if let Some(parent) = completed_by(view, click)
        && losing.iter().all(|&choice| completed_by(view, choice).is_none())
    {
        return Why::Completes(parent);
    }
    choices.retain(|choice| losing.binary_search(choice).is_err());
    let trap = trap(view, &losing, budget).unwrap_or_default();
    Why::Searched { winning: choices, losing, trap }
}

fn pays_back(
    view: &View,
    branches: &[Branch],
    click: usize,
    losing: &[usize],
    budget: &mut Budget,
) -> Result<Option<Why>, Exhausted> {
    let Some(branch) = payback_from(view, branches, click, budget)? else { return Ok(None) };
    for &choice in losing {
        if payback_from(view, branches, choice, budget)?.is_some() {
            return Ok(None);
        }
    }
    Ok(Some(Why::PaysBack { top: branch.top, branch: branch.dark.clone() }))
}

/// The smallest branch that can be finished from `choice` on, and gives back all that it takes.
/// `choice` frees nothing by itself, so it is not the top.
fn payback_from<'a>(
    view: &View,
    branches: &'a [Branch],
    choice: usize,
    budget: &mut Budget,
) -> Result<Option<&'a Branch>, Exhausted> {
    let next = view.after(choice, budget)?;
    for branch in branches.iter().filter(|branch| branch.dark.contains(&choice)) {
        let stays_lit = |node: usize| {
            view.level().marks(node).crossed
                || view.pending_parents(node).any(|parent| !branch.dark.contains(&parent))
        };
        let taken = branch.dark.iter().filter(|&&node| stays_lit(node)).count();
        let freed = branch.lit.iter().filter(|&&node| !stays_lit(node)).count();
        if taken <= freed
            && let Some(rest) = Branch::under(&next, branch.top, budget)?
        {
            let elsewhere = next.busy.len() - rest.lit.len();
            if elsewhere + rest.tokens(&next, &[], stays_lit, budget)? <= view.puzzle.tokens() {
                return Ok(Some(branch));
            }
        }
    }
    Ok(None)
}

/// The smallest branch of `click` that has no token to spare, if that is what `losing` spoil.
fn tightest(
    view: &View,
    branches: &[Branch],
    click: usize,
    losing: &[usize],
    budget: &mut Budget,
) -> Result<Option<Shortage>, Exhausted> {
    let mut found = None;
    for branch in branches.iter().filter(|branch| branch.dark.contains(&click)) {
        if let Some(tight) = shortage(view, branch, 1, budget)? {
            found = Some((branch, tight));
            break;
        }
    }
    let Some((branch, tight)) = found else { return Ok(None) };
    let has_losing = |branch: &Branch| branch.dark.iter().any(|n| losing.binary_search(n).is_ok());
    if has_losing(branch) {
        return Ok(None);
    }
    // A branch around this one is tight because this one is. Any other would have as good a claim.
    for rival in branches.iter().filter(|b| has_losing(b) && !b.dark.contains(&branch.top)) {
        if shortage(view, rival, 1, budget)?.is_some() {
            return Ok(None);
        }
    }
    for &choice in losing {
        if shortage(&view.after(choice, budget)?, branch, 0, budget)?.is_none() {
            return Ok(None);
        }
    }
    Ok(Some(tight))
}

fn completed_by(view: &View, node: usize) -> Option<usize> {
    view.pending_parents(node).find(|&parent| {
        view.level().children(parent).iter().all(|&child| child == node || view.is_lit(child))
    })
}

/// The most tempting of the losing choices that end in a shortage: one that a node above is waiting
/// for, or else one that builds on lit nodes. Of equals, the one that is quickest to see through.
fn trap(view: &View, losing: &[usize], budget: &mut Budget) -> Result<Option<Trap>, Exhausted> {
    let mut traps = Vec::new();
    for &node in losing {
        let shortage = smallest_shortage(&view.after(node, budget)?, budget)?;
        traps.extend(shortage.map(|shortage| Trap { node, shortage }));
    }
    Ok(traps.into_iter().min_by_key(|&Trap { node, ref shortage }| {
        let is_leaf = view.level().children(node).is_empty();
        (completed_by(view, node).is_none(), is_leaf, shortage.branch.len())
    }))
}
