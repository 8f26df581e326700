//! The hints and dead ends of the A-Graphe campaign, held against the engine's own audit.
//! `--nocapture` prints how often each kind of reason is given.

#[path = "../../pebble/tests/explain/audit.rs"]
mod audit;
#[path = "../../pebble/tests/explain/board.rs"]
mod board;

use graphe_core::{Rng, Rules};
use graphe_levels::{GameKind, Pack};
use graphe_pebble::{Position, Puzzle};

use self::audit::{Tally, random_game, winning_clicks};

fn puzzles() -> impl Iterator<Item = Puzzle> {
    Pack::campaign(GameKind::Pebble).entries.into_iter().map(|entry| entry.lamps().unwrap())
}

#[test]
fn no_reason_along_the_hints_is_true_of_a_losing_move() {
    let mut hints = Tally::new();
    for puzzle in puzzles() {
        let wins = |position: &Position| winning_clicks(&puzzle, position).is_some();
        let mut position = puzzle.start();
        while !position.is_won() {
            let clicks = winning_clicks(&puzzle, &position).unwrap();
            *hints.entry(audit::hint(&puzzle, &position, &clicks, &wins)).or_default() += 1;
            puzzle.apply(&mut position, &clicks[0]).unwrap();
        }
    }
    println!("Along the hints: {hints:?}");
}

#[test]
fn random_play_gets_true_reasons_and_most_of_its_losses_are_explained() {
    let (mut rng, mut hints, mut losses) = (Rng::new(1), Tally::new(), Tally::new());
    for puzzle in puzzles() {
        for game in 0..20 {
            random_game(&puzzle, &mut rng, (game < 4).then_some(&mut hints), &mut losses);
        }
    }
    println!("Hints in random play: {hints:?}\nFirst lost positions: {losses:?}");
    assert!(2 * losses["none"] < losses.values().sum(), "{losses:?}");
}
