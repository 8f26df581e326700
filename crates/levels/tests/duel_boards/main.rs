//! The boards for two players are fair, lasting, and not won by a rule of thumb.

mod habits;
mod problems;

use graphe_core::{Budget, Limits, Rules};
use graphe_levels::Pack;
use graphe_pebble::{Duel, Player};
use graphe_words::Locale;

use habits::{Habit, play_best, swept, winning_choices};

/// The ids and duels of a pack, once each is seen to have its idea in both languages.
fn duels(text: &str) -> Vec<(String, Duel)> {
    let entries = Pack::from_toml(text, Limits::BROWSER).unwrap().entries.into_iter();
    let duels = entries.map(|entry| {
        assert!(entry.title.translation("fr").is_some(), "{}", entry.id);
        assert_ne!(entry.idea.get(Locale::EN), entry.idea.get(Locale::FR));
        let puzzle = entry.lamps().unwrap();
        (entry.id, Duel::new(puzzle.level().clone(), Some(puzzle.tokens())))
    });
    duels.collect()
}

/// Each board's name, its duel, and the side that wins it on a small budget.
fn boards() -> Vec<(String, Duel, Player)> {
    let boards = duels(include_str!("../../campaigns/duel.toml")).into_iter().map(|(id, duel)| {
        let wins = duel.best_turn(&duel.start(), &mut Budget::work(1_000_000)).wins;
        let winner = if wins.expect(&id) { Player::First } else { Player::Second };
        (id, duel, winner)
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
        let (winning, all) =
            (winning_choices(&duel, &position).len(), duel.choices(&position).len());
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

#[test]
fn the_ideas_name_the_winning_turns() {
    let boards = boards();
    let winners = |id: &str, opening: Option<usize>| {
        let duel = &boards.iter().find(|board| board.0 == id).unwrap().1;
        let position = opening.map_or(duel.start(), |node| swept(duel, &duel.start(), node));
        winning_choices(duel, &position)
    };
    assert_eq!(["big-top", "iron-lady"].map(|id| winners(id, None)), [[2]; 2]);
    assert_eq!(["locket", "hot-air-balloon"].map(|id| winners(id, None)), [[1, 2]; 2]);
    assert_eq!([0, 3].map(|node| winners("jellyfish", Some(node))), [[1], [2]]);
    assert_eq!([0, 1, 2, 3].map(|node| winners("birdcage", Some(node))), [[4], [5], [6], [7]]);
    assert_eq!(winners("lift-off", Some(2)), [6]);
    for node in [0, 1, 3, 4] {
        assert!(winners("lift-off", Some(node)).iter().max().is_some_and(|&answer| answer <= 4));
    }
    for node in [0, 1, 3, 4, 16, 18] {
        assert!(winners("fir-tree", Some(node)).contains(&2));
    }
}
