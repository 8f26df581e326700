//! Each problem is won by one first lamp alone, and for the reason that its idea gives.

use graphe_core::Rules;
use graphe_pebble::{Duel, Layout, Player, State};

use self::Tactic::{Crosses, Parity, Sacrifice, Tokens};
use crate::duels;
use crate::habits::{Habit, is_lost, play_best, swept, winning_choices};

/// What the winning first turn relies on.
#[derive(Debug, Clone, Copy)]
enum Tactic {
    /// The same lamp loses if nothing is put out.
    Sacrifice,
    /// The move wins with nothing put out and no limit: only the count of moves matters.
    Parity,
    /// The move loses if there is no limit.
    Tokens,
    /// The move loses if no lamp is crossed.
    Crosses,
}

/// Each problem's id, its winning lamp, how many turns the player needs, and its tactics.
const CLAIMS: [(&str, usize, usize, &[Tactic]); 12] = [
    ("sacrifice", 0, 1, &[Sacrifice]),
    ("last-token", 2, 1, &[Tokens]),
    ("odd-ladder", 0, 2, &[Parity]),
    ("shared-support", 5, 2, &[Sacrifice]),
    ("plain-one-first", 1, 2, &[Crosses]),
    ("out-of-reach", 2, 2, &[Tokens, Crosses]),
    ("two-by-two", 7, 3, &[Sacrifice]),
    ("spare-move", 3, 3, &[Sacrifice, Crosses]),
    ("famine", 4, 3, &[Tokens]),
    ("tempo", 7, 4, &[Parity, Crosses]),
    ("double-blow", 3, 4, &[Sacrifice, Tokens]),
    ("poisoned-gift", 1, 5, &[Sacrifice, Tokens]),
];

fn problems() -> Vec<Duel> {
    let (ids, duels): (Vec<_>, _) =
        duels(include_str!("../../campaigns/problems.toml")).into_iter().unzip();
    assert_eq!(ids, CLAIMS.map(|claim| claim.0));
    duels
}

impl Tactic {
    fn explains(self, duel: &Duel, key: usize) -> bool {
        let wins_by_sweeping = |duel: &Duel| is_lost(duel, &swept(duel, &duel.start(), key));
        let wins_sparing_all = |duel: &Duel| {
            let mut position = duel.start();
            duel.apply(&mut position, &key).unwrap();
            is_lost(duel, &position)
        };
        let unlimited = Duel::new(duel.level().clone(), None);
        match self {
            Sacrifice => !wins_sparing_all(duel),
            Parity => wins_sparing_all(duel) && wins_sparing_all(&unlimited),
            Tokens => !wins_by_sweeping(&unlimited),
            Crosses => {
                let uncrossed = duel.level().to_string().replace('X', "").parse().unwrap();
                !wins_by_sweeping(&Duel::new(uncrossed, duel.tokens()))
            }
        }
    }
}

#[test]
fn each_is_a_small_position_that_a_match_could_reach() {
    for (duel, (id, ..)) in problems().iter().zip(CLAIMS) {
        let (level, start) = (duel.level(), duel.start());
        assert!(level.node_count() <= 14 && Some(start.lit_count()) <= duel.tokens(), "{id}");
        let is_dark = |&node: &usize| start.state(node) == State::Dark;
        for node in (0..level.node_count()).filter(|node| !is_dark(node)) {
            assert!(!level.children(node).iter().any(is_dark), "{id}");
        }
    }
}

#[test]
fn one_lamp_wins_and_the_wins_grow_longer() {
    assert!(CLAIMS.is_sorted_by_key(|claim| claim.2));
    for (duel, (id, key, turns, _)) in problems().iter().zip(CLAIMS) {
        let mut position = duel.start();
        assert_eq!(winning_choices(duel, &position), [key], "{id}");
        while duel.outcome(&position).is_none() {
            play_best(duel, &mut position);
        }
        assert_eq!((position.player(), position.turns()), (Player::Second, 2 * turns - 1), "{id}");
    }
}

#[test]
fn a_losing_lamp_is_higher_or_leaves_fewer_answers() {
    for (duel, (id, key, ..)) in problems().iter().zip(CLAIMS) {
        let (layout, start) = (Layout::new(duel.level(), 0.7), duel.start());
        let is_tempted = |habit: Habit| {
            let cost = |node| habit.cost(duel, &layout, &start, [0, 0], node);
            duel.choices(&start).into_iter().any(|node| cost(node) < cost(key))
        };
        assert!(is_tempted(Habit::Climb) || is_tempted(Habit::Greedy), "{id}");
    }
}

#[test]
fn each_needs_its_tactics() {
    for (duel, (id, key, _, tactics)) in problems().iter().zip(CLAIMS) {
        for tactic in tactics {
            assert!(tactic.explains(duel, key), "{id}: {tactic:?}");
        }
    }
}
