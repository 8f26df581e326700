use graphe_core::Budget;
use graphe_untangle::{
    Goal, Knot, KnotError, KnotShape, Point, Puzzle, clearance, fewest_moves, generate_knot,
    moves_bound,
};

use crate::{after, fewest_lifts, is_clear_without, referee};

fn shape(moves: usize, nodes: usize, nails: usize) -> KnotShape {
    let mut shape = KnotShape::new(moves);
    (shape.nodes, shape.nails) = (nodes, nails);
    shape
}

fn corners(points: &[Point]) -> [i32; 4] {
    let least = |value: fn(&Point) -> i32| points.iter().map(value).min().unwrap();
    [least(|it| it.x), least(|it| it.y), least(|it| -it.x), least(|it| -it.y)]
}

/// Whether some way of breaking ties lets `lifts` more lifts of a most crossed node clear the start.
fn reflex_wins(puzzle: &Puzzle, lifted: u64, lifts: usize) -> bool {
    if lifts == 0 {
        return is_clear_without(puzzle, lifted);
    }
    let mut counts = vec![0; puzzle.level().node_count()];
    for pair in referee::crossings(puzzle.level(), puzzle.start_points()) {
        let nodes = pair.map(|edge| puzzle.level().edge(edge)).concat();
        if nodes.iter().all(|node| lifted >> node & 1 == 0) {
            for node in nodes.into_iter().filter(|&node| puzzle.may_move(node)) {
                counts[node] += 1;
            }
        }
    }
    let most = counts.iter().max().copied();
    let mut tempting = (0..counts.len()).filter(|&node| Some(counts[node]) == most);
    tempting.any(|node| reflex_wins(puzzle, lifted | 1 << node, lifts - 1))
}

fn checked(shape: KnotShape, seed: u64) -> Knot {
    let knot = generate_knot(shape, seed).unwrap();
    let (Knot { puzzle, win, .. }, case) = (&knot, format!("{shape:?}, seed {seed}"));
    let (level, start) = (puzzle.level(), puzzle.start_points());
    assert_eq!((level.node_count(), puzzle.nailed().len()), (shape.nodes, shape.nails), "{case}");
    assert_eq!(puzzle.goal(), Goal::Knot { moves: shape.moves });
    assert!(referee::wins(level, win) && corners(win) == corners(start), "{case}");
    assert_eq!(puzzle.moved(win).filter(|&node| puzzle.may_move(node)).count(), shape.moves);
    assert_eq!(puzzle.moved(win).count(), shape.moves, "{case}");
    assert!(clearance(level, win) >= 60.0 && clearance(level, start) >= 25.0, "{case}");
    assert_eq!(moves_bound(puzzle, &mut Budget::unlimited()).unwrap(), shape.moves, "{case}");
    assert_eq!(knot.defeats_reflex, !reflex_wins(puzzle, 0, shape.moves), "{case}");
    knot
}

#[test]
fn most_knots_defeat_the_reflex_and_the_solver_finds_their_least_with_room() {
    for shape in KnotShape::MOVES.map(KnotShape::new) {
        let knots: Vec<Knot> = (0..6).map(|seed| checked(shape, seed)).collect();
        let subtle = knots.iter().filter(|knot| knot.defeats_reflex).count();
        assert!(shape.moves < 3 || 2 * subtle >= knots.len(), "{shape:?}");
        for Knot { puzzle, .. } in &knots[..3] {
            let found = fewest_moves(puzzle, &mut Budget::unlimited()).unwrap();
            assert_eq!([found.moves.len(), found.bound], [shape.moves; 2]);
            let win = after(puzzle, &found.moves);
            assert!(referee::wins(puzzle.level(), &win) && clearance(puzzle.level(), &win) > 30.0);
        }
    }
}

#[test]
fn trying_every_set_of_nodes_finds_no_shorter_win_unless_nails_are_pulled() {
    for (moves, nodes, nails) in [(1, 4, 0), (2, 8, 0), (3, 11, 0), (2, 10, 1), (3, 12, 2)] {
        for seed in 0..3 {
            let Knot { puzzle, .. } = checked(shape(moves, nodes, nails), seed);
            assert_eq!(fewest_lifts(&puzzle), Some(moves));
            assert_eq!(fewest_lifts(&puzzle.with_nailed([]).unwrap()) < Some(moves), nails > 0);
        }
    }
}

#[test]
fn absurd_shapes_are_refused() {
    for moves in [0, 7, usize::MAX] {
        assert_eq!(generate_knot(KnotShape::new(moves), 0), Err(KnotError::NoSuchMoves(moves)));
    }
    for shape in [shape(3, 8, 0), shape(3, 41, 0), shape(1, 0, 0)] {
        assert_eq!(generate_knot(shape, 0), Err(KnotError::NoSuchSize(shape)));
    }
    assert_eq!(generate_knot(shape(3, 20, 4), 0), Err(KnotError::TooManyNails(4)));
}

/// Links name knots by their seeds. If this fails, restore the generator: never the file.
#[test]
fn released_seeds_give_the_same_knots() {
    for line in include_str!("../data/knots.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let number = |name: &str| case[name].as_u64().unwrap();
        let nailed: Vec<usize> = serde_json::from_value(case["nailed"].clone()).unwrap();
        let shape = shape(number("moves") as usize, number("nodes") as usize, nailed.len());
        let Knot { puzzle, win, .. } = checked(shape, number("seed"));
        let pairs = |points: &[Point]| Vec::from_iter(points.iter().map(|it| vec![it.x, it.y]));
        assert_eq!(case["code"], puzzle.level().to_string());
        assert_eq!(case["start"], serde_json::json!(pairs(puzzle.start_points())));
        assert_eq!(case["win"], serde_json::json!(pairs(&win)));
        assert_eq!(nailed, puzzle.nailed());
    }
}
