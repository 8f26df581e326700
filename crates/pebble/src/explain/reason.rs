//! The reasons that a hint can give.

use super::dead_end::Shortage;

/// What tells a winning click from the losing ones of its position.
///
/// The *choices* are the nodes that can be lit now, or after putting out
/// [spare nodes](crate::Puzzle::spare_nodes). Lists are in ascending order.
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
    /// The click starts a small branch that the tokens are enough to finish, after which no more
    /// of them are in use than now. No losing choice starts such a branch.
    PaysBack {
        /// Where the branch ends.
        top: usize,
        /// Its dark nodes.
        branch: Vec<usize>,
    },
    /// The click is in a small branch that needs every token that is not held. Each losing choice
    /// would leave that branch short, and is in no such branch itself, but for those around this one.
    Tightest(Shortage),
    /// The click lights the last child that this needed node lacks. No losing choice is the last
    /// for any node.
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
