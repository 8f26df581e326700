//! The rules, click by click.

use graphe_core::Rules;
use graphe_pebble::{Cause, Duel, DuelPosition, Outcome, Player, Refusal};

use crate::plain::after;

fn played(code: &str, tokens: Option<usize>, clicks: &[usize]) -> (Duel, DuelPosition) {
    let duel = Duel::new(code.parse().unwrap(), tokens);
    let position = after(&duel, &duel.start(), clicks);
    (duel, position)
}

#[test]
fn lighting_ends_the_turn_and_putting_out_does_not() {
    let (_, position) = played("null,null,null,null@", None, &[0, 0, 1, 3]);
    assert_eq!((position.turns(), position.player(), position.lit_count()), (2, Player::First, 1));
    let owners = [0, 1, 2, 3].map(|node| position.lit_by(node));
    assert_eq!(owners, [Some(Player::First), Some(Player::Second), None, None]);
}

#[test]
fn the_match_goes_on_after_the_root() {
    let (duel, position) = played("null,null,0/", None, &[0, 2]);
    assert_eq!((duel.outcome(&position), duel.choices(&position)), (None, vec![1]));
}

#[test]
fn a_player_at_or_past_the_limit_may_put_lamps_out() {
    let (duel, position) = played("null@,null@,null@,0/,0/1/", Some(2), &[2]);
    assert_eq!(
        (duel.choices(&position), duel.check(&position, 3)),
        (vec![3], Err(Refusal::NoToken))
    );
    assert_eq!(duel.check(&duel.start(), 3), Err(Refusal::NoToken));
    assert_eq!(duel.check(&after(&duel, &position, &[1]), 3), Ok(()));
}

#[test]
fn a_match_ends_with_its_cause() {
    let cases: [(_, _, &[usize], _, _); 4] = [
        ("null,0/", None, &[0, 1], Player::Second, Cause::Blocked),
        ("null,0/", None, &[0, 0], Player::First, Cause::PutOutTooMuch),
        ("nullX,null", Some(1), &[0], Player::First, Cause::Blocked),
        ("null@", None, &[], Player::Second, Cause::Blocked),
    ];
    for (code, tokens, clicks, winner, cause) in cases {
        let (duel, position) = played(code, tokens, clicks);
        assert_eq!(duel.outcome(&position), Some(Outcome { winner, cause }), "{code}");
        assert_eq!(duel.check(&position, 0), Err(Refusal::Finished));
        assert_eq!(duel.check(&position, 9), Err(Refusal::NoSuchNode));
    }
}
