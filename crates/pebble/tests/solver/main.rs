//! The solver, against known answers, a brute force and a plain search.

mod baseline;
mod brute;
mod levels;

use graphe_core::{Budget, Game, Rng, Rules};
use graphe_pebble::{
    Analysis, Level, Marks, Outlook, Position, Puzzle, solve, solve_from, solve_reporting,
};

fn assert_wins(level: &Level, tokens: usize, from: &Position, clicks: &[usize]) {
    let (puzzle, mut position) = (Puzzle::new(level.clone(), tokens), from.clone());
    for click in clicks {
        puzzle.apply(&mut position, click).unwrap_or_else(|why| panic!("{level}: {why}"));
    }
    assert!(position.is_won() && position.lit_count() <= tokens, "{level}");
}

fn start(level: &Level) -> Position {
    Puzzle::new(level.clone(), level.node_count()).start()
}

/// The fewest tokens, which must be proven and come with clicks that win.
fn proven(level: &Level, from: &Position) -> Option<usize> {
    let Analysis { min_tokens, lower_bound, optimal, clicks, .. } =
        solve_from(level, from, &mut Budget::work(1 << 30));
    assert!(optimal, "{level}");
    min_tokens.inspect(|&tokens| {
        assert_eq!(lower_bound, tokens);
        assert_wins(level, tokens, from, &clicks);
    })
}

/// `level` with random marks, and now and then an edge less, so that some nodes are not needed.
fn marked(level: &Level, rng: &mut Rng) -> Level {
    let rarity = 3 + rng.below(20);
    let node = |node| {
        let (crossed, lit) = (rng.below(rarity) == 0, rng.below(rarity + 3) == 0);
        let spent = !lit && rng.below(60) == 0;
        let children = level.children(node).iter().copied().filter(|_| rng.below(30) > 0);
        (children.collect(), Marks { crossed, lit, spent, shift: 0 })
    };
    Level::new((0..level.node_count()).map(node).collect()).unwrap()
}

/// `level` with a few crosses and lit leaves, which leave every node needed.
fn lightly_marked(level: &Level, rng: &mut Rng) -> Level {
    let node = |node| {
        let children = level.children(node).to_vec();
        let (crossed, lit) = (rng.below(20) == 0, children.is_empty() && rng.below(8) == 0);
        (children, Marks { crossed, lit, ..Marks::default() })
    };
    Level::new((0..level.node_count()).map(node).collect()).unwrap()
}

fn after_random_clicks(level: &Level, rng: &mut Rng) -> Position {
    let mut game = Game::new(Puzzle::new(level.clone(), level.node_count()));
    for _ in 0..rng.below(level.node_count()) {
        // A refused click changes nothing.
        let _ = game.play(rng.below(level.node_count()));
    }
    game.position().clone()
}

#[test]
fn every_known_answer_is_proven() {
    for case in levels::cases() {
        assert_eq!(proven(&case.level, &start(&case.level)), case.fewest, "{}", case.name);
    }
}

#[test]
fn marked_levels_and_positions_agree_with_trying_every_click() {
    let mut rng = Rng::new(1);
    for _ in 0..1_500 {
        let shared = [0, 40, 100, 180][rng.below(4)];
        let level = levels::random(1 + rng.below(10), 2 + rng.below(8), shared, &mut rng);
        let level = marked(&level, &mut rng);
        let position = after_random_clicks(&level, &mut rng);
        let fewest = brute::fewest_tokens(&level, &position);
        assert_eq!(proven(&level, &position), fewest, "{level} {position:?}");
        for tokens in position.lit_count()..=level.node_count() {
            let outlook =
                Puzzle::new(level.clone(), tokens).outlook(&position, &mut Budget::unlimited());
            assert_eq!(
                outlook == Outlook::Lost,
                fewest.is_none_or(|fewest| tokens < fewest),
                "{level}"
            );
            if let Outlook::Winnable(clicks) = outlook {
                assert_wins(&level, tokens, &position, &clicks);
            }
        }
    }
}

#[test]
fn larger_levels_agree_with_the_baseline() {
    let mut rng = Rng::new(2);
    for _ in 0..1_200 {
        let plain =
            levels::random(15 + rng.below(60), 3 + rng.below(20), rng.below(12).pow(2), &mut rng);
        for level in [lightly_marked(&plain, &mut rng), plain] {
            let fewest = baseline::fewest_tokens(&level);
            assert_eq!(proven(&level, &start(&level)), Some(fewest), "{level}");
        }
    }
}

#[test]
fn pyramids_and_butterflies_are_proven() {
    for (level, fewest) in [(levels::pyramid(60), 62), (levels::butterfly(5), 34)] {
        assert_eq!(proven(&level, &start(&level)), Some(fewest));
    }
}

#[test]
fn huge_trees_take_no_search_whatever_their_marks() {
    let mut rng = Rng::new(3);
    let star = levels::unmarked([vec![vec![]; 99_999], vec![(0..99_999).collect()]].concat());
    let trees = [1, 3, 100_000].map(|reach| levels::random(100_000, reach, 0, &mut rng));
    for tree in trees.iter().chain([&star]) {
        for level in [tree, &lightly_marked(tree, &mut rng)] {
            let analysis = solve(level, &mut Budget::work(0));
            assert!(analysis.optimal);
            assert_wins(level, analysis.lower_bound, &start(level), &analysis.clicks);
        }
    }
}

#[test]
fn any_budget_gives_a_win_and_true_bounds() {
    let case = levels::cases().find(|case| case.name == "layered-300-1").unwrap();
    let (level, fewest) = (&case.level, case.fewest.unwrap());
    for work in (0..20).map(|power| (1 << power) - 1) {
        let report = |lower, upper| assert!((lower..=upper).contains(&fewest));
        let analysis = solve_reporting(level, Some(fewest), &mut Budget::work(work), report);
        let found = analysis.min_tokens.unwrap();
        assert!((analysis.lower_bound..=found).contains(&fewest));
        assert_eq!(analysis.optimal, analysis.lower_bound == found);
        assert_wins(level, found, &start(level), &analysis.clicks);
    }
    let puzzle = Puzzle::new(level.clone(), fewest - 1);
    assert_eq!(puzzle.outlook(&puzzle.start(), &mut Budget::work(0)), Outlook::Unknown);
}

#[test]
fn following_one_hint_at_a_time_wins() {
    for case in levels::cases().filter(|case| case.level.node_count() <= 120) {
        let Some(tokens) = case.fewest else { continue };
        let puzzle = Puzzle::new(case.level, tokens);
        let mut position = puzzle.start();
        while !position.is_won() {
            let Outlook::Winnable(clicks) = puzzle.outlook(&position, &mut Budget::unlimited())
            else {
                panic!("{} was lost", case.name);
            };
            puzzle.apply(&mut position, &clicks[0]).unwrap();
        }
    }
}

#[test]
fn nothing_is_put_out_once_the_tokens_suffice() {
    let puzzle = Puzzle::new("null,0/,1/,2/".parse().unwrap(), 3);
    let outlook = puzzle.outlook(&puzzle.start(), &mut Budget::unlimited());
    assert_eq!(outlook, Outlook::Winnable(vec![0, 1, 0, 2, 3]));
}
