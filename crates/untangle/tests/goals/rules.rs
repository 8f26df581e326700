use graphe_core::{Game, Rng};
use graphe_untangle::{
    Conflicts, Goal, KnotShape, Point, Puzzle, Refusal, Standing, generate_knot, region,
};

use crate::{points, referee};

fn cross() -> Puzzle {
    Puzzle::new("0,1|2,3".parse().unwrap(), points([(0, 0), (90, 90), (90, 0), (0, 90)])).unwrap()
}

fn standing(game: &Game<Puzzle>) -> Standing {
    game.rules().standing(&Conflicts::new(game.rules().level(), game.position()))
}

fn drag(game: &mut Game<Puzzle>, node: usize, x: i32, y: i32) -> Result<Standing, Refusal> {
    game.play(vec![(node, Point { x, y })]).map(|()| standing(game))
}

#[test]
fn adjusting_a_pin_is_free_and_putting_it_back_refunds_it() {
    let game = &mut Game::new(cross().with_goal(Goal::Knot { moves: 1 }).unwrap());
    assert_eq!(drag(game, 2, 95, 0), Ok(Standing::TooManyCrossings));
    assert_eq!(drag(game, 1, 80, 80), Ok(Standing::TooManyCrossings));
    assert_eq!(drag(game, 1, 20, 20), Ok(Standing::TooManyMoves));
    assert!(game.rules().moved(game.position()).eq([1, 2]));
    assert_eq!(drag(game, 2, 90, 0), Ok(Standing::Won));
}

#[test]
fn three_edges_through_a_point_are_three_crossings_and_a_contact_never_wins() {
    let star = points([(-9, 0), (9, 0), (0, -9), (0, 9), (-9, -9), (9, 9)]);
    let puzzle = Puzzle::new("0,1|2,3|4,5".parse().unwrap(), star).unwrap();
    let game = |crossings| {
        Game::new(puzzle.clone().with_goal(Goal::FewestCrossings { crossings }).unwrap())
    };
    assert_eq!([2, 3].map(|n| standing(&game(n))), [Standing::TooManyCrossings, Standing::Won]);
    assert_eq!(drag(&mut game(99), 5, 5, 0), Ok(Standing::Touching));
}

#[test]
fn a_nail_refuses_the_whole_drag_and_spoils_a_forged_position() {
    let puzzle = cross().with_nailed([3, 1, 3]).unwrap();
    assert_eq!(puzzle.nailed(), [1, 3]);
    assert_eq!([0, 1, 4].map(|node| puzzle.may_move(node)), [true, false, false]);
    let mut game = Game::new(puzzle.clone());
    let both = vec![(0, Point { x: 5, y: 5 }), (1, Point { x: 20, y: 20 })];
    assert_eq!(game.play(both), Err(Refusal::Nailed { node: 1 }));
    assert_eq!(game.position(), puzzle.start_points());
    let forged = points([(0, 0), (20, 20), (90, 0), (0, 90)]);
    assert_eq!(puzzle.standing(&Conflicts::new(puzzle.level(), &forged)), Standing::NailMoved);
}

#[test]
fn absurd_puzzles_are_refused() {
    assert_eq!(cross().with_nailed([0, 4]), Err(Refusal::NoSuchNode { node: 4, last: 3 }));
    for moves in [0, 5, usize::MAX] {
        let refusal = cross().with_goal(Goal::Knot { moves });
        assert_eq!(refusal, Err(Refusal::AbsurdMoves { moves, nodes: 4 }));
    }
}

#[test]
fn a_region_holds_the_places_that_win_and_no_others() {
    const CORNERS: [Point; 2] = [Point { x: 12_000, y: -12_000 }, Point { x: -12_000, y: 12_000 }];
    let (mut rng, mut wins) = (Rng::new(1), 0);
    for seed in 0..12 {
        let knot = generate_knot(KnotShape::new(2), seed).unwrap();
        let (level, node) = (knot.puzzle.level(), knot.puzzle.moved(&knot.win).next().unwrap());
        let pieces = region(level, &knot.win, node, CORNERS);
        for _ in 0..400 {
            let mut position = knot.win.clone();
            let mut coordinate = || rng.below(24_000) as i32 - 12_000;
            position[node] = Point { x: coordinate(), y: coordinate() };
            let depths: Vec<f64> = pieces.iter().map(|it| depth_in(it, position[node])).collect();
            // Corners are rounded, so the very border may go either way.
            if depths.iter().all(|depth| depth.abs() > 2.0) {
                let is_won = referee::wins(level, &position);
                assert_eq!(
                    depths.iter().filter(|&&depth| depth > 0.0).count(),
                    usize::from(is_won)
                );
                wins += u32::from(is_won);
            }
        }
    }
    assert!(wins > 100, "{wins}");
}

/// How far inside a convex polygon `point` is.
fn depth_in(polygon: &[Point], point: Point) -> f64 {
    let sides = polygon.iter().zip(polygon.iter().cycle().skip(1)).filter(|(a, b)| a != b);
    let depth = |(a, b): (&Point, &Point)| {
        let [x, y, u, v] = [b.x - a.x, b.y - a.y, point.x - a.x, point.y - a.y].map(f64::from);
        (x * v - y * u) / x.hypot(y)
    };
    sides.map(depth).fold(f64::MAX, f64::min)
}
