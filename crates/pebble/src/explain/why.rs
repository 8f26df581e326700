//! Why a click is good, in terms that are false of every click that loses.

use graphe_core::{Budget, Exhausted, Rules};

use super::contrast::contrast;
use super::dead_end::Shortage;
use super::view::View;
use crate::{Outlook, Position, Puzzle};

/// What tells a winning click from the losing ones of its position.
///
/// The *choices* are the nodes that can be lit now, or after putting out
/// [spare nodes](Puzzle::spare_nodes). Lists are in ascending order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Why {
    /// The click lights the root.
    Wins,
    /// The click puts out a spare node.
    Spare,
    /// The click lights the last node that needs these ones, which become spare. That never loses.
    Frees(Vec<usize>),
    /// There is no other choice.
    OnlyChoice,
    /// There are several choices, and each wins.
    AnyChoice,
    /// The click starts a small branch that the tokens are enough to finish, after which no more of them
    /// are in use than now. No losing choice starts such a branch.
    PaysBack {
        /// Where the branch ends.
        top: usize,
        /// Its dark nodes.
        branch: Vec<usize>,
    },
    /// The click is in a small branch that needs every token that is not held. Each losing choice would
    /// leave that branch short, and is in no such branch itself, but for those around this one.
    Tightest(Shortage),
    /// The click lights the last child that this needed node lacks. No losing choice is the last for any.
    Completes(usize),
    /// Nothing simpler tells the choices apart, but the search has decided each.
    Searched {
        /// The choices that win, the click among them.
        winning: Vec<usize>,
        /// The choices that lose.
        losing: Vec<usize>,
        /// One of those whose fault is quick to show, if there is one.
        trap: Option<Trap>,
    },
    /// The click starts a win. The budget ran out before the other choices were decided.
    StartsAWin,
}

/// A losing choice, and what it leads to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trap {
    /// The node not to light.
    pub node: usize,
    /// The shortage once it is lit.
    pub shortage: Shortage,
}

impl Puzzle {
    /// Why the first of `clicks` is good. None unless they win from `position`, as those of
    /// [`outlook`](Self::outlook) do.
    pub fn why(&self, position: &Position, clicks: &[usize], budget: &mut Budget) -> Option<Why> {
        let (&click, mut end) = (clicks.first()?, position.clone());
        clicks.iter().try_for_each(|click| self.apply(&mut end, click)).ok()?;
        end.is_won().then(|| why(&View::new(self, position.clone()), click, budget))
    }
}

fn why(view: &View, click: usize, budget: &mut Budget) -> Why {
    let (freed, choices) = (freed_by(view, click), view.choices());
    if view.is_lit(click) {
        Why::Spare
    } else if click == view.level().root() {
        Why::Wins
    } else if !freed.is_empty() {
        Why::Frees(freed)
    } else if choices == [click] {
        Why::OnlyChoice
    } else {
        match losing_choices(view, click, &choices, budget) {
            Ok(losing) if losing.is_empty() => Why::AnyChoice,
            Ok(losing) => contrast(view, click, choices, losing, budget),
            Err(Exhausted) => Why::StartsAWin,
        }
    }
}

/// Sound as a reason without any search: `node` takes over the token of a child that would have
/// kept it until `node` was lit, so no later step of a win has more lit.
fn freed_by(view: &View, node: usize) -> Vec<usize> {
    let is_freed = |&child: &usize| {
        !view.level().marks(child).crossed && view.pending_parents(child).eq([node])
    };
    let mut freed: Vec<_> = view.level().children(node).iter().copied().filter(is_freed).collect();
    freed.sort_unstable();
    freed
}

fn losing_choices(
    view: &View,
    click: usize,
    choices: &[usize],
    budget: &mut Budget,
) -> Result<Vec<usize>, Exhausted> {
    let mut losing = Vec::new();
    for &choice in
        choices.iter().filter(|&&choice| choice != click && choice != view.level().root())
    {
        match view.puzzle.outlook(&view.after(choice, budget)?.position, budget) {
            Outlook::Winnable(_) => {}
            Outlook::Lost => losing.push(choice),
            Outlook::Unknown => return Err(Exhausted),
        }
    }
    Ok(losing)
}
