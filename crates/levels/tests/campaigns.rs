//! Every shipped level can be won.

use graphe_core::Game;
use graphe_levels::{GameKind, Level, Pack, Solution};
use graphe_untangle::Conflicts;

#[test]
fn every_level_is_won_by_its_solution() {
    for entry in GameKind::ALL.into_iter().flat_map(|game| Pack::campaign(game).entries) {
        let won = match (entry.level.clone(), entry.solution.clone()) {
            (Level::Pebble(_), Some(Solution::Clicks(clicks))) => {
                let mut game = Game::new(entry.lamps().unwrap());
                clicks.into_iter().all(|click| game.play(click).is_ok()) && game.position().is_won()
            }
            (Level::Untangle(level), Some(Solution::Drawing(points))) => {
                Conflicts::new(&level, &points).is_solved()
            }
            _ => false,
        };
        assert!(won, "{}", entry.id);
    }
}
