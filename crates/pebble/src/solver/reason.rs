//! Why a click is good, in a sentence.

use graphe_core::{Localize, display_in_english, say};
use graphe_words::Locale;

use super::task::{ROOT, Task};
use super::tree::{NOT_PLAIN, plain_tree_tokens};
use crate::{Position, Puzzle, State};

/// What a hint says of its click.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It lights the root.
    Wins,
    /// It puts out a node that the root no longer needs.
    NoLongerNeeded,
    /// It lights the last node that needs so many of its children, which can then be put out.
    Frees(usize),
    /// It lights the last child that the root lacks.
    CompletesRoot,
    /// It lights the last child that a parent lacks.
    CompletesParent,
    /// It starts a branch that takes more tokens than each of the dark ones beside it.
    HardestBranch,
    /// It lights a node whose parent has another child lit already.
    JoinsSibling,
    /// It lights a node that the root needs.
    Needed,
}

impl Puzzle {
    /// Why the first of `clicks`, a win from `position` as [`outlook`](Self::outlook) gives, is
    /// good. None if there is no such click, or if it is illegal or plainly no part of a win.
    ///
    /// This takes no search, and may be as true of a losing click. [`why`](Self::why) never is.
    pub fn reason(&self, position: &Position, clicks: &[usize]) -> Option<Reason> {
        let &click = clicks.first()?;
        self.check(position, click).ok()?;
        let task = Task::new(self.level(), position)?;
        let node = task.nodes.iter().position(|node| node.number == click);
        if position.state(click) == State::Lit {
            return node.is_none().then_some(Reason::NoLongerNeeded);
        }
        node.map(|node| reason_to_light(&task, node))
    }
}

fn reason_to_light(task: &Task, node: usize) -> Reason {
    let freed = task.children(node).filter(|&child| task.is_private(child)).count();
    let lit_children =
        |parent| task.children(parent).filter(|&child| task.nodes[child].lit).count();
    let is_completed = |&parent: &usize| lit_children(parent) + 1 == task.children(parent).len();
    match task.parents(node).find(is_completed) {
        _ if node == ROOT => Reason::Wins,
        Some(ROOT) => Reason::CompletesRoot,
        _ if freed > 0 => Reason::Frees(freed),
        _ if starts_hardest_branch(task, node) => Reason::HardestBranch,
        Some(_) => Reason::CompletesParent,
        None if task.parents(node).any(|parent| lit_children(parent) > 0) => Reason::JoinsSibling,
        None => Reason::Needed,
    }
}

/// Only said of branches that are trees of dark, uncrossed nodes, whose tokens are plain to count.
fn starts_hardest_branch(task: &Task, start: usize) -> bool {
    let tokens = plain_tree_tokens(task);
    let tokens = |node| if task.is_private(node) { tokens[node] } else { NOT_PLAIN };
    let (mut branch, mut is_hardest) = (start, false);
    while tokens(branch) != NOT_PLAIN
        && let Some(parent) = task.parents(branch).next()
    {
        let others =
            task.children(parent).filter(|&other| other != branch && !task.nodes[other].lit);
        if let Some(rival) = others.map(tokens).max() {
            is_hardest = rival < tokens(branch);
        }
        branch = parent;
    }
    is_hardest
}

impl Localize for Reason {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Wins => say!(
                language,
                "Light the star: all is ready.",
                "Allumez l’étoile\u{a0}: tout est prêt."
            ),
            Self::NoLongerNeeded => say!(
                language,
                "Put this lamp out: you can win without it now.",
                "Éteignez cette lampe\u{a0}: elle ne sert plus à gagner.",
            ),
            Self::Frees(1) => say!(
                language,
                "Light this lamp: it frees one below it.",
                "Allumez cette lampe\u{a0}: elle en libère une en dessous.",
            ),
            Self::Frees(2) => say!(
                language,
                "Light this lamp: it frees two below it.",
                "Allumez cette lampe\u{a0}: elle en libère deux en dessous.",
            ),
            Self::Frees(count) => say!(
                language,
                "Light this lamp: it frees {0} below it.",
                "Allumez cette lampe\u{a0}: elle en libère {0} en dessous.",
                count,
            ),
            Self::CompletesRoot => say!(
                language,
                "Light this lamp: the star is waiting only for it.",
                "Allumez cette lampe\u{a0}: l’étoile n’attend plus qu’elle.",
            ),
            Self::CompletesParent => say!(
                language,
                "Light this lamp: one above is waiting only for it.",
                "Allumez cette lampe\u{a0}: une autre, plus haut, n’attend qu’elle.",
            ),
            Self::HardestBranch => say!(
                language,
                "Start here: this branch takes more tokens than its neighbours.",
                "Commencez ici\u{a0}: cette branche demande plus de jetons que ses voisines.",
            ),
            Self::JoinsSibling => say!(
                language,
                "Light this lamp: it is needed together with one already lit.",
                "Allumez cette lampe\u{a0}: elle va avec une autre, déjà allumée.",
            ),
            Self::Needed => say!(
                language,
                "Light this lamp: from here, the tokens last all the way to the star.",
                "Allumez cette lampe\u{a0}: en passant par là, les jetons suffisent jusqu’à l’étoile.",
            ),
        }
    }
}

display_in_english!(Reason);
