//! Short proofs that a position is lost.

use graphe_core::{Budget, Exhausted};

use super::branch::Branch;
use super::held::held;
use super::view::View;
use crate::{Position, Puzzle, Stuck};

/// The most lightings that a player is asked to foresee.
const HORIZON: usize = 3;

/// Why a position is lost.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum DeadEnd {
    /// The dead end shows on the board.
    Stuck(Stuck),
    /// A branch needs more tokens than are left for it: `held.len() + needs > tokens`.
    Shortage(Shortage),
    /// In whatever order needed nodes are lit, the tokens run out almost at once.
    RunsOut {
        /// The lit nodes that are needed or crossed.
        busy: Vec<usize>,
        /// The most needed nodes that can still be lit without spending one.
        within: usize,
    },
}

/// A branch, and the tokens that it cannot have. Lists are in ascending order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shortage {
    /// Lit nodes. Each keeps a token from the branch until `top` is lit: it stays lit, or hands
    /// the token on to a node above it that is not in the branch.
    pub held: Vec<usize>,
    /// A dark node that the root needs.
    pub top: usize,
    /// `top`, the dark nodes on the way to it, and their lit children that are not `held`.
    pub branch: Vec<usize>,
    /// The fewest tokens with which the nodes of `branch` light `top`.
    pub needs: usize,
}

impl Puzzle {
    /// A proof that `position` is lost, short enough to check on the board: it names the smallest
    /// branch that will do, of at most 12 dark nodes, or else looks at most 3 lightings ahead.
    ///
    /// None proves nothing. The position may be winnable or lost for a longer reason, or the budget
    /// may have run out.
    ///
    /// ```
    /// use graphe_core::{Budget, Game};
    /// use graphe_pebble::{DeadEnd, Puzzle};
    ///
    /// let mut game = Game::new(Puzzle::new("null,0/,null,null,2/3/,1/4/".parse()?, 3));
    /// game.play(0)?;
    /// let proof = game.rules().dead_end(game.position(), &mut Budget::unlimited());
    /// let Some(DeadEnd::Shortage(shortage)) = proof else { panic!() };
    /// assert_eq!((shortage.held, shortage.branch, shortage.needs), (vec![0], vec![2, 3, 4], 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn dead_end(&self, position: &Position, budget: &mut Budget) -> Option<DeadEnd> {
        if let Some(stuck) = self.visibly_stuck(position) {
            return Some(DeadEnd::Stuck(stuck));
        }
        let view = View::new(self, position.clone());
        if let Some(shortage) = smallest_shortage(&view, budget).ok()? {
            return Some(DeadEnd::Shortage(shortage));
        }
        let within = lightings_left(&view, HORIZON, budget).ok()??;
        Some(DeadEnd::RunsOut { busy: view.busy, within })
    }
}

pub(super) fn smallest_shortage(
    view: &View,
    budget: &mut Budget,
) -> Result<Option<Shortage>, Exhausted> {
    for branch in Branch::all(view, budget)? {
        if let Some(shortage) = shortage(view, &branch, 0, budget)? {
            return Ok(Some(shortage));
        }
    }
    Ok(None)
}

/// What `branch` needs, if it would lack a token once `taken` more were gone.
pub(super) fn shortage(
    view: &View,
    branch: &Branch,
    taken: usize,
    budget: &mut Budget,
) -> Result<Option<Shortage>, Exhausted> {
    let tokens = view.puzzle.tokens();
    if view.busy.len() + taken + branch.dark.len() <= tokens {
        return Ok(None);
    }
    let held = held(view, branch, budget)?;
    let needs = branch.tokens(view, &held, |_| false, budget)?;
    let is_short = held.len() + taken + needs > tokens;
    Ok(is_short.then(|| Shortage { top: branch.top, branch: branch.without(&held), needs, held }))
}

/// The most needed nodes that can be lit in a row. None if the root can, or more than `horizon`.
fn lightings_left(
    view: &View,
    horizon: usize,
    budget: &mut Budget,
) -> Result<Option<usize>, Exhausted> {
    if view.is_lit(view.level().root()) {
        return Ok(None);
    }
    let mut most = 0;
    for choice in view.choices().into_iter().filter(|&choice| view.is_needed[choice]) {
        let Some(horizon) = horizon.checked_sub(1) else { return Ok(None) };
        match lightings_left(&view.after(choice, budget)?, horizon, budget)? {
            Some(left) => most = most.max(1 + left),
            None => return Ok(None),
        }
    }
    Ok(Some(most))
}
