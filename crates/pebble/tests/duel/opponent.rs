//! The computer player, against plain minimax.

use graphe_core::{Budget, Rng, Rules};
use graphe_pebble::{Duel, DuelPosition, Level, Review, Strength};

use crate::plain::{Plain, after, random_level};

const STRENGTHS: [Strength; 3] = [Strength::Easy, Strength::Medium, Strength::Strongest];

/// Small duels with every mark, with and without a limit.
fn duels(count: u64) -> impl Iterator<Item = (Duel, Rng)> {
    (0..count).map(|seed| {
        let mut rng = Rng::new(seed);
        let (nodes, crossed, started) = (3 + rng.below(8), rng.below(4) * 25, rng.below(3) * 15);
        let level = random_level(&mut rng, nodes, crossed, started);
        (Duel::new(level, (rng.below(3) > 0).then_some(rng.below(8))), rng)
    })
}

/// The clicks of a whole match played at random, and every position on the way.
fn random_match(duel: &Duel, rng: &mut Rng) -> (Vec<usize>, Vec<DuelPosition>) {
    let (mut clicks, mut positions) = (Vec::new(), vec![duel.start()]);
    while duel.outcome(&positions[clicks.len()]).is_none() {
        let (mut position, node) = (positions[clicks.len()].clone(), rng.below(10));
        if duel.apply(&mut position, &node).is_ok() {
            clicks.push(node);
            positions.push(position);
        }
    }
    (clicks, positions)
}

#[test]
fn the_best_turn_wins_soonest_or_loses_latest_and_wastes_no_lamp() {
    for (duel, mut rng) in duels(1200) {
        let mut plain = Plain::new(&duel);
        for position in random_match(&duel, &mut rng).1 {
            let length = plain.length(&position);
            let advice = duel.best_turn(&position, &mut Budget::unlimited());
            assert_eq!(advice.wins, Some(length % 2 == 1), "{duel:?} {position:?}");
            assert_eq!(advice.clicks.is_empty(), length == 0);
            let mut is_best = |clicks: &[usize]| {
                let mut next = position.clone();
                clicks.iter().all(|click| duel.apply(&mut next, click).is_ok())
                    && next.turns() == position.turns() + 1
                    && plain.length(&next) + 1 == length
            };
            assert!(length == 0 || is_best(&advice.clicks), "{duel:?} {position:?}");
            for spared in 0..advice.clicks.len() {
                let mut fewer = advice.clicks.clone();
                fewer.remove(spared);
                assert!(!is_best(&fewer), "{duel:?} {position:?}");
            }
        }
    }
}

/// A review asks the exact search alone, where the lookahead would settle so small a level first.
#[test]
fn a_review_finds_the_last_won_position_of_the_loser() {
    for (duel, mut rng) in duels(2500) {
        let mut plain = Plain::new(&duel);
        let (clicks, positions) = random_match(&duel, &mut rng);
        let loser = positions[clicks.len()].player();
        let starts_turn = |at: usize| at == 0 || positions[at - 1].turns() < positions[at].turns();
        let thrown = (0..clicks.len()).rfind(|&at| {
            starts_turn(at) && positions[at].player() == loser && plain.wins(&positions[at])
        });
        match duel.review(&clicks, &mut Budget::unlimited()) {
            Review::LostAt { turn, click, better } => {
                assert_eq!((Some(click), turn), (thrown, positions[click].turns() + 1), "{duel:?}");
                assert!(!plain.wins(&after(&duel, &positions[click], &better)));
            }
            review => assert_eq!((review, thrown), (Review::LostFromTheStart, None), "{duel:?}"),
        }
    }
}

#[test]
fn a_review_does_not_guess() {
    let duel = Duel::new("null,0/,1/".parse().unwrap(), None);
    assert_eq!(duel.review(&[0, 1, 2], &mut Budget::work(1)), Review::Unknown);
    assert_eq!(duel.review(&[0, 1], &mut Budget::unlimited()), Review::Unknown);
    assert_eq!(duel.review(&[2], &mut Budget::unlimited()), Review::Unknown);
}

#[test]
fn each_strength_sees_as_far_as_it_says_and_claims_only_the_truth() {
    for (duel, mut rng) in duels(300) {
        let mut plain = Plain::new(&duel);
        let (clicks, positions) = random_match(&duel, &mut rng);
        for position in &positions[..clicks.len()] {
            let length = plain.length(position);
            for (strength, sight) in STRENGTHS.into_iter().zip([2, 6, 99]) {
                let advice = duel.computer_turn(
                    position,
                    strength,
                    rng.next_u64(),
                    &mut Budget::unlimited(),
                );
                let played = 1 + plain.length(&after(&duel, position, &advice.clicks));
                assert!(played == length || played.min(length) > sight, "{duel:?} {position:?}");
                assert!(advice.wins.is_none_or(|wins| wins == (length % 2 == 1)));
            }
            let hurried = duel.best_turn(position, &mut Budget::work(rng.below(200) as u64));
            assert_eq!(after(&duel, position, &hurried.clicks).turns(), position.turns() + 1);
            assert!(hurried.wins.is_none_or(|wins| wins == (length % 2 == 1)));
        }
    }
}

#[test]
fn the_seed_varies_the_turn() {
    let duel = Duel::new("null,null,null".parse().unwrap(), None);
    for strength in STRENGTHS {
        let turn =
            |seed| duel.computer_turn(&duel.start(), strength, seed, &mut Budget::unlimited());
        assert!((1..20).any(|seed| turn(seed) != turn(0)));
    }
}

#[test]
fn long_matches_without_choices_are_solved_on_a_small_budget() {
    for count in [50_000_usize, 50_001] {
        let chain = |node: usize| (node.saturating_sub(1)..node).collect();
        let on_two = |node: usize| (node.saturating_sub(2)..node).collect();
        let fan = |node: usize| (0..node.min(1)).collect();
        let two_chains = |node: usize| node.checked_sub(2).into_iter().collect();
        // Who wins these shapes repeats with every fourth node, so a short one tells the answer.
        for children in [&chain as &dyn Fn(usize) -> Vec<usize>, &on_two, &fan, &two_chains] {
            let duel = |count| {
                let nodes = (0..count).map(|node| (children(node), Default::default()));
                Duel::new(Level::new(nodes.collect()).unwrap(), Some(3))
            };
            let (long, short) = (duel(count), duel(8 + count % 4));
            let advice = long.best_turn(&long.start(), &mut Budget::work(10_000_000));
            assert_eq!(advice.wins, Some(Plain::new(&short).wins(&short.start())), "{short:?}");
        }
    }
}

#[test]
fn a_thousand_nodes_are_solved_on_a_small_budget() {
    for count in [999_usize, 1000] {
        let chain = |node: usize| node.checked_sub(1).into_iter().collect();
        let tree = |node: usize| (2 * node + 1..count.min(2 * node + 3)).collect();
        let fan = |node: usize| (0..node.min(1)).collect();
        // In the tree of 1,000, the leaf with no sibling gives the opponent a free turn.
        let shapes: [(&dyn Fn(usize) -> Vec<usize>, _); 3] =
            [(&chain, count == 999), (&tree, count == 1000), (&fan, count == 999)];
        for (children, wins) in shapes {
            let nodes = (0..count).map(|node| (children(node), Default::default())).collect();
            let duel = Duel::new(Level::new(nodes).unwrap(), None);
            let advice = duel.best_turn(&duel.start(), &mut Budget::work(10_000_000));
            assert_eq!(advice.wins, Some(wins), "{count}");
        }
    }
}
