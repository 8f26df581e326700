//! Why a click is good, in terms that are false of every click that loses.

use graphe_core::{Budget, Exhausted, Rules};

use super::contrast::contrast;
use super::reason::Why;
use super::view::View;
use crate::{Outlook, Position, Puzzle};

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
