//! The rules, click by click and against known answers.

use std::collections::HashSet;

use graphe_core::{Game, Rules};
use graphe_pebble::{Level, Position, Puzzle, Refusal, State};

fn played(code: &str, tokens: usize, clicks: &[usize]) -> Game<Puzzle> {
    let mut game = Game::new(Puzzle::new(code.parse().unwrap(), tokens));
    clicks.iter().for_each(|&click| game.play(click).unwrap());
    game
}

fn reachable(puzzle: &Puzzle, from: Position, allow: impl Fn(usize) -> bool) -> HashSet<Position> {
    let mut seen = HashSet::from([from.clone()]);
    let mut pending = vec![from];
    while let Some(position) = pending.pop() {
        for node in (0..puzzle.level().node_count()).filter(|&node| allow(node)) {
            let mut next = position.clone();
            if puzzle.apply(&mut next, &node).is_ok() && seen.insert(next.clone()) {
                pending.push(next);
            }
        }
    }
    seen
}

fn known_answers() -> impl Iterator<Item = (Level, Option<usize>)> {
    include_str!("data/fewest-tokens.jsonl").lines().map(|line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let fewest = case["min_tokens"].as_u64().map(|tokens| tokens as usize);
        (case["code"].as_str().unwrap().parse().unwrap(), fewest)
    })
}

#[test]
fn each_rule_refuses_with_its_reason_and_changes_nothing() {
    let cases: [(_, _, &[usize], _, _); 9] = [
        ("null,null,0/1/", 3, &[0], 2, Refusal::DarkChildren(vec![1])),
        ("null,null,0/1/", 3, &[0, 0], 2, Refusal::SpentChildren(vec![0])),
        ("null,null,0/1/", 2, &[0, 1], 2, Refusal::NoToken),
        ("null@,null,0/1/", 1, &[], 1, Refusal::NoToken),
        ("null!,0/", 2, &[], 0, Refusal::Spent),
        ("nullX,0/", 2, &[0], 0, Refusal::Crossed),
        ("null,0/", 2, &[0, 1], 0, Refusal::Finished),
        ("null,0/", 2, &[], 2, Refusal::NoSuchNode),
        ("null@,null@,null", 1, &[], 0, Refusal::TooManyLit),
    ];
    for (code, tokens, clicks, click, refusal) in cases {
        let mut game = played(code, tokens, clicks);
        let before = game.position().clone();
        assert_eq!(game.play(click), Err(refusal), "{code}");
        assert_eq!(*game.position(), before);
    }
}

#[test]
fn a_root_that_starts_lit_has_won_only_within_the_limit() {
    assert!(played("null@,0/@", 2, &[]).position().is_won());
    let game = played("null@,0/@", 1, &[]);
    assert!(!game.position().is_won() && game.rules().is_stuck(game.position()));
}

#[test]
fn trying_every_click_finds_the_known_fewest_tokens() {
    for (level, fewest) in known_answers() {
        let wins = |&tokens: &usize| {
            let puzzle = Puzzle::new(level.clone(), tokens);
            reachable(&puzzle, puzzle.start(), |_| true).iter().any(Position::is_won)
        };
        assert_eq!((0..=level.node_count()).find(wins), fewest, "{level}");
    }
}

#[test]
fn stuck_means_that_no_putting_out_lets_a_node_be_lit() {
    for (level, _) in known_answers() {
        let puzzle = Puzzle::new(level, 4);
        for position in reachable(&puzzle, puzzle.start(), |_| true) {
            let can_light = |position: &Position| {
                (0..puzzle.level().node_count()).any(|node| {
                    position.state(node) == State::Dark && puzzle.check(position, node).is_ok()
                })
            };
            let is_lit = |node| position.state(node) == State::Lit;
            let can_go_on = reachable(&puzzle, position.clone(), is_lit).iter().any(can_light);
            assert_eq!(puzzle.is_stuck(&position), !position.is_won() && !can_go_on);
        }
    }
}
