//! Every shipped level can be won.

use graphe_core::Game;
use graphe_levels::{Challenge, GameKind, Pack, Solution};
use graphe_untangle::Conflicts;

#[test]
fn every_level_is_won_by_its_solution() {
    for entry in GameKind::ALL.into_iter().flat_map(|game| Pack::campaign(game).entries) {
        let won = match (entry.challenge, entry.solution) {
            (Challenge::Pebble(puzzle), Some(Solution::Clicks(clicks))) => {
                let mut game = Game::new(puzzle);
                clicks.into_iter().all(|click| game.play(click).is_ok()) && game.position().is_won()
            }
            (Challenge::Untangle(level), Some(Solution::Drawing(points))) => {
                Conflicts::new(&level, &points).is_solved()
            }
            _ => false,
        };
        assert!(won, "{}", entry.id);
    }
}
