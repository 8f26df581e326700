//! What a win of B-Graphe earns.

use std::collections::BTreeSet;

use graphe_core::Game;
use graphe_levels::SavedGame;
use graphe_untangle::{Goal, Puzzle};

use crate::game::mode::Session;

/// One move for each pin that can move.
pub fn par(puzzle: &Puzzle) -> usize {
    puzzle.level().node_count() - puzzle.nailed().len()
}

/// Whether the engine's fewest moves are worth a medal here.
pub fn races_engine(puzzle: &Puzzle) -> bool {
    puzzle.goal() == Goal::Untangle
}

/// The pins that were lifted in this try. An undo or a restart does not take that back.
fn lifted(game: &Game<Puzzle>, saved: &SavedGame) -> BTreeSet<usize> {
    game.moves().flatten().map(|&(node, _)| node).chain(saved.lifted.iter().copied()).collect()
}

pub fn note_lifted(Session { game, file, .. }: &mut Session<Puzzle>) {
    if matches!(game.rules().goal(), Goal::Knot { .. }) {
        file.saved.lifted = lifted(game, &file.saved).into_iter().collect();
    }
}

/// A knot asks that no pin but the right ones was lifted, and any other level for par. The engine's
/// own moves, as hints or all at once, earn neither.
pub fn earns_third_star(Session { game, file, .. }: &Session<Puzzle>) -> bool {
    let is_done = match game.rules().goal() {
        Goal::Knot { moves } => lifted(game, &file.saved).len() <= moves,
        Goal::Untangle | Goal::FewestCrossings { .. } => game.move_count() <= par(game.rules()),
    };
    is_done && !file.attempt().hinted
}

/// For matching the engine's moves unaided, or for a drawing with fewer `crossings` than the target
/// of a campaign. Any other target may simply be loose.
pub fn earns_medal(Session { game, file, .. }: &Session<Puzzle>, crossings: u64) -> bool {
    let attempt = file.attempt();
    !attempt.hinted
        && match game.rules().goal() {
            Goal::FewestCrossings { crossings: target } => {
                crossings < target && file.stage.is_proven
            }
            Goal::Untangle | Goal::Knot { .. } => {
                attempt.par.is_some_and(|engine| game.move_count() <= engine as usize)
            }
        }
}
