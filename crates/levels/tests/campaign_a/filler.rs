//! No level past the lessons falls to play without thought.

use graphe_core::{Budget, Game};
use graphe_levels::Entry;
use graphe_pebble::{Outlook, Puzzle, difficulty};

use crate::board::Board;
use crate::players::Player;
use crate::{campaign, chapter, puzzle, retired};

const ATTEMPTS: usize = 200;
/// After the first chapter, two short levels bring in each new rule. A habit may win those.
const LESSONS: [&str; 6] = ["lantern", "bell", "crossed", "scales", "head-start", "candle"];

/// Prints the level's row of `docs/internals/generators-a.md`, and says whether it is filler: a
/// player wins more than one attempt in ten, or it is long and the difficulty's player wins one in
/// a hundred.
fn measure_is_filler(entry: &Entry) -> bool {
    let (board, lamps) = (Board::new(&puzzle(entry)), entry.level.node_count());
    let wins = Player::ALL
        .map(|player| player.attempts(&board).take(ATTEMPTS).filter(|game| game.is_won()).count());
    let shares = wins.map(|wins| format!("{}", 100.0 * wins as f32 / ATTEMPTS as f32)).join(" | ");
    let measured = difficulty(&puzzle(entry));
    println!("| {} | {lamps} | {shares} | {} |", entry.title.original, measured.score);
    wins.iter().any(|wins| 10 * wins > ATTEMPTS)
        || lamps > 24 && 100 * measured.wins > measured.plays
}

/// Lights `lamps` by the game's own rules, putting out each lamp that nothing needs any more.
fn replay(puzzle: &Puzzle, lamps: &[usize]) -> Game<Puzzle> {
    let mut game = Game::new(puzzle.clone());
    for &lamp in lamps {
        game.play(lamp).unwrap();
        for spare in puzzle.spare_nodes(game.position()) {
            game.play(spare).unwrap();
        }
    }
    game
}

#[test]
fn only_lessons_and_retired_levels_are_filler() {
    for entry in &campaign().entries {
        let is_lesson = entry.chapter == "order" || LESSONS.contains(&entry.id.as_str());
        assert!(!measure_is_filler(entry) || is_lesson, "{}", entry.id);
    }
    for entry in &retired() {
        assert!(measure_is_filler(entry), "{}", entry.id);
    }
}

#[test]
fn the_players_follow_the_rules_and_give_up_only_when_stuck() {
    for entry in &campaign().entries {
        let puzzle = &puzzle(entry);
        let board = Board::new(puzzle);
        for player in Player::ALL {
            for attempt in player.attempts(&board).take(5) {
                let game = replay(puzzle, &attempt.order);
                assert_eq!(game.position().is_won(), attempt.is_won(), "{}", entry.id);
                // The others stop before lighting leaves that they have no token to use.
                let is_over = match player {
                    Player::Random => puzzle.visibly_stuck(game.position()).is_some(),
                    _ => is_lost(&game),
                };
                assert_ne!(is_over, attempt.is_won(), "{}: {player:?}", entry.id);
            }
        }
    }
}

fn is_lost(game: &Game<Puzzle>) -> bool {
    game.rules().outlook(game.position(), &mut Budget::unlimited()) == Outlook::Lost
}

#[test]
fn the_greedy_start_of_an_askew_level_loses_long_before_it_shows() {
    for entry in &chapter("askew") {
        let puzzle = &puzzle(entry);
        let board = Board::new(puzzle);
        for player in [Player::Thrifty, Player::HeavyFirst] {
            for attempt in player.attempts(&board).take(50) {
                let mut lamps = attempt.order.iter();
                let leaves = lamps.position(|&lamp| !puzzle.level().children(lamp).is_empty());
                let start = &attempt.order[..=leaves.unwrap()];
                assert!(is_lost(&replay(puzzle, start)), "{}: {player:?}", entry.id);
                assert!(lamps.len() >= 4, "{}: {player:?} lights {lamps:?} more", entry.id);
            }
        }
    }
}
