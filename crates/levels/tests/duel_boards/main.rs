//! The boards for two players are fair, lasting, and not won by a rule of thumb.

mod habits;

use graphe_core::{Budget, Language, Limits, Rules};
use graphe_levels::{Challenge, Pack};
use graphe_pebble::{Duel, Player};
use habits::{Habit, play_best, winning_share};

/// Each board's name, its duel, and the side that wins it on a small budget.
fn boards() -> Vec<(String, Duel, Player)> {
    let text = include_str!("../../campaigns/duel.toml");
    let entries = Pack::from_toml(text, Limits::BROWSER).unwrap().entries.into_iter();
    let boards = entries.map(|entry| {
        assert_ne!(entry.title.get(Language::English), entry.title.get(Language::French));
        let Challenge::Pebble(puzzle) = entry.challenge else { panic!("{}", entry.id) };
        let duel = Duel::new(puzzle.level().clone(), Some(puzzle.tokens()));
        let wins = duel.best_turn(&duel.start(), &mut Budget::work(1_000_000)).wins;
        let winner = if wins.expect(&entry.id) { Player::First } else { Player::Second };
        (entry.id, duel, winner)
    });
    boards.collect()
}

#[test]
fn the_boards_grow_and_each_side_wins_four() {
    let boards = boards();
    let first_wins = boards.iter().filter(|board| board.2 == Player::First).count();
    assert_eq!((boards.len(), first_wins), (8, 4));
    assert!(boards.iter().map(|board| board.1.level().node_count()).is_sorted_by(|a, b| a < b));
}

#[test]
fn best_play_lasts() {
    for (name, duel, winner) in boards() {
        let mut position = duel.start();
        while duel.outcome(&position).is_none() {
            play_best(&duel, &mut position);
        }
        assert_eq!(position.player(), winner.other(), "{name}");
        assert!(position.turns() >= 7, "{name}");
    }
}

#[test]
fn the_winner_can_go_wrong_at_once() {
    for (name, duel, winner) in boards() {
        let mut position = duel.start();
        if winner == Player::Second {
            play_best(&duel, &mut position);
        }
        let (winning, all) = winning_share(&duel, &position);
        assert!((1..=2).contains(&winning) && 2 * winning <= all, "{name}: {winning} of {all}");
    }
}

#[test]
fn rules_of_thumb_lose_from_the_winning_side() {
    for (name, duel, winner) in boards() {
        for habit in Habit::ALL {
            assert!(!habit.wins(&duel, winner, |node| node), "{name}: {habit:?}");
            assert!(!habit.wins(&duel, winner, |node| usize::MAX - node), "{name}: {habit:?}");
        }
    }
}

#[test]
fn rules_of_thumb_win_a_board_with_no_trap() {
    let duel = Duel::new("null,null,null".parse().unwrap(), None);
    assert!(Habit::ALL.iter().all(|habit| habit.wins(&duel, Player::First, |node| node)));
}
