use graphe_core::{Budget, Rng};
use graphe_untangle::{Family, NoWin, Puzzle, draw, fewest_moves, generate, mend, moves_bound};

use crate::graphs::{self, Case};
use crate::{after, fewest_lifts, on_a_coarse_grid, points, referee};

#[test]
fn the_bound_is_the_fewest_lifts_and_wins_respect_it_and_the_nails() {
    let (mut rng, mut wins) = (Rng::new(1), 0);
    for seed in 0..120 {
        let level = generate(Family::ALL[seed % 7], 6 + seed % 4, seed as u64).unwrap();
        let puzzle = on_a_coarse_grid(level, &mut rng);
        let least = fewest_lifts(&puzzle);
        assert_eq!(moves_bound(&puzzle, &mut Budget::unlimited()).ok(), least, "{puzzle:?}");
        match fewest_moves(&puzzle, &mut Budget::work([0, 400_000, 400_000][seed % 3])) {
            Ok(found) => {
                assert!(referee::wins(puzzle.level(), &after(&puzzle, &found.moves)), "{puzzle:?}");
                assert!(Some(found.bound) <= least && least <= Some(found.moves.len()));
                wins += 1;
            }
            Err(NoWin::NailsInConflict(_)) => assert_eq!(least, None),
            Err(error) => assert!(!puzzle.nailed().is_empty(), "{error}"),
        }
    }
    assert!(wins > 90, "{wins}");
}

#[test]
fn the_samples_take_no_more_moves_than_an_annealer_found() {
    for Case { name, puzzle, target, .. } in graphs::read(include_str!("../data/moves.jsonl")) {
        let found = fewest_moves(&puzzle, &mut Budget::work(30_000_000)).unwrap();
        assert!(referee::wins(puzzle.level(), &after(&puzzle, &found.moves)), "{name}");
        assert!(found.moves.len() as u64 <= target.unwrap(), "{name}: {}", found.moves.len());
    }
}

#[test]
fn without_nails_it_is_never_longer_than_the_hints() {
    for seed in 0..4 {
        let puzzle = Puzzle::shuffled(generate(Family::Nested, 12, seed).unwrap(), seed);
        let budget = || Budget::work(2_000_000);
        let hints = mend(puzzle.level(), puzzle.start_points(), None, &mut budget()).unwrap();
        assert!(fewest_moves(&puzzle, &mut budget()).unwrap().moves.len() <= hints.len());
    }
}

#[test]
fn nails_are_worked_round_on_a_large_level() {
    let level = generate(Family::Mesh, 700, 1).unwrap();
    let two_nails = Puzzle::shuffled(level.clone(), 1).with_nailed([5, 9]).unwrap();
    let mut start = draw(&level, &mut Budget::work(3_000_000)).unwrap();
    start.swap(0, 1);
    let nearly_right = Puzzle::new(level, start).unwrap().with_nailed(10..700).unwrap();
    for puzzle in [two_nails, nearly_right] {
        let found = fewest_moves(&puzzle, &mut Budget::work(8_000_000)).unwrap();
        assert!(referee::wins(puzzle.level(), &after(&puzzle, &found.moves)));
    }
}

#[test]
fn what_cannot_be_won_is_proven_or_left_undecided() {
    let solve = |puzzle: &Puzzle| fewest_moves(puzzle, &mut Budget::work(2_000_000));
    assert!(matches!(solve(&graphs::complete(5).puzzle), Err(NoWin::NotPlanar(_))));
    // A nailed triangle keeps node 3 from node 4, and node 5 is joined to both.
    let start = points([(0, 0), (900, 0), (450, 800), (450, 300), (450, -300), (100, 700)]);
    let puzzle = Puzzle::new("0,1|1,2|2,0|3,5|4,5".parse().unwrap(), start).unwrap();
    let nailed = |count| puzzle.clone().with_nailed(0..count).unwrap();
    assert!(matches!(solve(&nailed(5)), Err(NoWin::Undecided { bound: 1 })));
    assert!(matches!(solve(&nailed(6)), Err(NoWin::NailsInConflict(_))));
}
