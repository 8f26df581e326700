//! Checks each claim of a hint or a dead end, with none of the code that made it.

use std::collections::BTreeMap;

use graphe_core::{Budget, Rng, Rules};
use graphe_pebble::{DeadEnd, Outlook, Position, Puzzle, Shortage, State, Why};

use crate::board::{Board, Nodes};

/// How often each kind of reason was given.
pub type Tally = BTreeMap<&'static str, usize>;

pub fn winning_clicks(puzzle: &Puzzle, position: &Position) -> Option<Vec<usize>> {
    match puzzle.outlook(position, &mut Budget::unlimited()) {
        Outlook::Winnable(clicks) => Some(clicks),
        _ => None,
    }
}

/// Lights needed nodes at random until the game is won or lost. Audits the hint at each step, and
/// the dead end at the last.
pub fn random_game(puzzle: &Puzzle, rng: &mut Rng, hints: Option<&mut Tally>, losses: &mut Tally) {
    let wins = |position: &Position| winning_clicks(puzzle, position).is_some();
    let (mut board, mut hints) = (Board::new(puzzle, &puzzle.start()), hints);
    while let Some(clicks) = winning_clicks(puzzle, &board.position) {
        if clicks.is_empty() {
            return;
        }
        if let Some(hints) = &mut hints {
            *hints.entry(hint(puzzle, &board.position, &clicks, &wins)).or_default() += 1;
            assert_eq!(dead_end(puzzle, &board.position), "none", "{board:?}");
        }
        let mut next: Vec<_> = board.pending().iter().filter_map(|&n| board.light(n)).collect();
        board = next.swap_remove(rng.below(next.len()));
    }
    *losses.entry(dead_end(puzzle, &board.position)).or_default() += 1;
}

/// Checks the figures of the dead end, and names its kind.
pub fn dead_end(puzzle: &Puzzle, position: &Position) -> &'static str {
    let board = Board::new(puzzle, position);
    match puzzle.dead_end(position, &mut Budget::unlimited()) {
        None => "none",
        Some(DeadEnd::Stuck(_)) => "stuck",
        Some(DeadEnd::Shortage(shortage)) => {
            assert!(demand(&board, &shortage) > puzzle.tokens(), "{board:?}");
            "shortage"
        }
        Some(DeadEnd::RunsOut { busy, within }) => {
            let pending = board.pending();
            let fewest = board.futures(&pending).iter().map(|end| end.pending().len()).min();
            assert_eq!(Some(pending.len() - within), fewest, "{board:?}");
            assert_eq!(Nodes::from_iter(busy), board.lit());
            "runs out"
        }
    }
}

/// Checks what is said of the branch, and adds up the tokens.
fn demand(board: &Board, shortage: &Shortage) -> usize {
    let (held, branch) = (set(&shortage.held), set(&shortage.branch));
    assert!(held.is_subset(&board.lit()) && held.len() == shortage.held.len(), "{board:?}");
    assert!(board.small_tops().contains(&shortage.top), "{board:?}");
    assert_eq!(branch, &board.branch(shortage.top) - &held, "{board:?}");
    assert!(board.is_enough(&branch, shortage.top, shortage.needs), "{board:?}");
    assert!(!board.is_enough(&branch, shortage.top, shortage.needs - 1), "{board:?}");
    held.len() + shortage.needs
}

/// Checks that the reason is true of the first click and false of each that loses, and names its kind.
pub fn hint(
    puzzle: &Puzzle,
    position: &Position,
    clicks: &[usize],
    wins: &dyn Fn(&Position) -> bool,
) -> &'static str {
    let (board, click, level) = (Board::new(puzzle, position), clicks[0], puzzle.level());
    let why = puzzle.why(position, clicks, &mut Budget::unlimited()).unwrap();
    let (mut winning, mut losing) = (Nodes::new(), Nodes::new());
    for node in 0..level.node_count() {
        if let Some(next) = lit_at_once_or_after_tidying(&board, position, node) {
            (if wins(&next) { &mut winning } else { &mut losing }).insert(node);
        }
    }
    let is_telling =
        |claim: &dyn Fn(usize) -> bool| claim(click) && !losing.iter().any(|&n| claim(n));
    let pending = board.pending();
    let freed_by = |node| -> Nodes {
        board.light(node).map_or(Nodes::new(), |next| &board.lit() - &next.lit())
    };
    let pays_back = |node, top| {
        let branch = board.branch(top);
        let is_paid = |end: &Board| !end.is_dark(top) && end.lit().len() <= board.lit().len();
        // The top keeps a token, so only a branch with a lit node can give back enough.
        branch.contains(&node)
            && !branch.is_disjoint(&board.lit())
            && board.light(node).is_some_and(|next| next.futures(&branch).iter().any(is_paid))
    };
    let completes = |node, parent| {
        level.children(parent).iter().filter(|&&child| board.is_dark(child)).eq([&node])
    };
    let (kind, holds) = match &why {
        Why::Wins => ("wins", click == level.root()),
        Why::Spare => {
            let is_lit = position.state(click) == State::Lit;
            ("spare", is_lit && !board.lit().contains(&click))
        }
        Why::Frees(freed) => {
            ("frees", set(freed) == freed_by(click) && is_telling(&|n| !freed_by(n).is_empty()))
        }
        Why::OnlyChoice => ("only choice", losing.is_empty() && winning == set(&[click])),
        Why::AnyChoice => ("any choice", losing.is_empty() && winning.len() > 1),
        Why::PaysBack { top, branch } => {
            let tops = board.small_tops();
            let is_true = pays_back(click, *top) && set(branch) == &board.branch(*top) & &pending;
            ("pays back", is_true && is_telling(&|n| tops.iter().any(|&top| pays_back(n, top))))
        }
        Why::Tightest(tight) => {
            let is_rival = |top: usize| {
                let branch = board.branch(top);
                !branch.is_disjoint(&losing) && !branch.contains(&tight.top) && {
                    let held = board.plainly_held(top);
                    !board.is_enough(&(&branch - &held), top, puzzle.tokens() - held.len() - 1)
                }
            };
            let is_true = demand(&board, tight) == puzzle.tokens();
            let is_inside = is_telling(&|node| tight.branch.contains(&node));
            ("tightest", is_true && is_inside && !board.small_tops().into_iter().any(is_rival))
        }
        Why::Completes(parent) => {
            let is_true = pending.contains(parent) && completes(click, *parent);
            ("completes", is_true && is_telling(&|n| pending.iter().any(|&up| completes(n, up))))
        }
        Why::Searched { winning: good, losing: bad, trap } => {
            let is_true = set(good) == winning && set(bad) == losing && good.contains(&click);
            let is_trap = trap.iter().all(|trap| {
                let next = lit_at_once_or_after_tidying(&board, position, trap.node).unwrap();
                losing.contains(&trap.node)
                    && demand(&Board::new(puzzle, &next), &trap.shortage) > puzzle.tokens()
            });
            (if trap.is_some() { "searched, with a trap" } else { "searched" }, is_true && is_trap)
        }
        _ => ("unchecked", false),
    };
    assert!(holds, "{why:?} for {click}, against {losing:?}, in {level} {position:?}");
    kind
}

/// `board` is `position` once tidied, but a node that nothing needs may rest on spare ones.
fn lit_at_once_or_after_tidying(
    board: &Board,
    position: &Position,
    node: usize,
) -> Option<Position> {
    let (puzzle, mut next) = (board.puzzle, board.is_dark(node).then(|| position.clone())?);
    for other in 0..puzzle.level().node_count() {
        let is_spare = position.state(other) != board.position.state(other);
        if is_spare && !puzzle.level().children(node).contains(&other) {
            puzzle.apply(&mut next, &other).unwrap();
        }
    }
    puzzle.apply(&mut next, &node).ok().map(|()| next)
}

fn set(nodes: &[usize]) -> Nodes {
    nodes.iter().copied().collect()
}
