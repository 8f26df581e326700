use graphe_core::{Budget, Rng};
use graphe_untangle::{Level, Point, clearance, draw, mend};

use crate::referee::wins;
use crate::samples::{FAMILIES, corners, mesh, renumbered, thrown};
use crate::{circle, degenerate};

/// The moves and where they lead, once checked.
fn plan(
    level: &Level,
    points: &[Point],
    earlier: Option<&[Point]>,
    work: u64,
) -> (Vec<(usize, Point)>, Vec<Point>) {
    let moves = mend(level, points, earlier, &mut Budget::work(work)).unwrap();
    let mut goal = points.to_vec();
    for &(node, to) in &moves {
        assert!(goal[node] == points[node] && to != points[node], "each node moves once");
        goal[node] = to;
    }
    assert!(wins(level, &goal), "{level} from {points:?}");
    (moves, goal)
}

#[test]
fn any_position_is_mended_whatever_the_budget() {
    let mut rng = Rng::new(1);
    for (_, family) in FAMILIES {
        for count in [1, 2, 4, 9, 30] {
            let level = family(count, &mut rng);
            for points in degenerate(level.node_count()).into_iter().chain([circle(&level, 1)]) {
                plan(&level, &points, None, [0, 3_000, 200_000][rng.below(3)]);
            }
        }
    }
}

#[test]
fn a_won_position_needs_no_move_and_an_impossible_level_has_none() {
    let (level, points) = mesh(5, 200, &mut Rng::new(2));
    assert_eq!(plan(&level, &points, None, 0).0, []);
    let level: Level = "0,1|0,2|0,3|0,4|1,2|1,3|1,4|2,3|2,4|3,4".parse().unwrap();
    assert!(mend(&level, &circle(&level, 1), None, &mut Budget::unlimited()).is_err());
}

#[test]
fn three_thrown_nodes_take_three_moves_to_places_with_room() {
    let mut rng = Rng::new(3);
    for round in 0..12 {
        let (level, solved) = mesh(7, [0, 200][round % 2], &mut rng);
        let turn = |&Point { x, y }: &Point| Point { x: 3 * x + 4 * y, y: 4 * x - 3 * y };
        let solved: Vec<Point> = solved.iter().map(turn).collect();
        let (moves, goal) = plan(&level, &thrown(&solved, 3, &mut rng), None, u64::MAX);
        assert!(moves.len() <= 3, "round {round}: {moves:?}");
        assert!(clearance(&level, &goal) >= 5.0, "round {round}");
        let [[low, high], [least, most]] = [&solved, &goal].map(|points| corners(points));
        assert!((most.x - least.x).max(most.y - least.y) < (high.x - low.x) * 3 / 2);
    }
}

#[test]
fn other_drawings_are_mended_as_sparingly() {
    let mut rng = Rng::new(4);
    for (name, family) in FAMILIES {
        let level = renumbered(&family(30, &mut rng), &mut rng);
        let solved = draw(&level, &mut Budget::work(500_000)).unwrap();
        let (moves, _) = plan(&level, &thrown(&solved, 3, &mut rng), None, u64::MAX);
        assert!(moves.len() <= 6, "{name}: {moves:?}");
    }
    let (level, solved) = mesh(30, 200, &mut rng);
    assert!(plan(&level, &thrown(&solved, 10, &mut rng), None, 3_000_000).0.len() <= 10);
}

#[test]
fn the_solved_half_of_a_drawing_is_kept() {
    let mut rng = Rng::new(8);
    let (level, solved) = mesh(16, 200, &mut rng);
    let mut points = thrown(&solved, 256, &mut rng);
    points[128..].copy_from_slice(&solved[128..]);
    assert!(plan(&level, &points, None, u64::MAX).0.len() <= 128);
}

#[test]
fn with_the_earlier_goal_each_hint_shortens_the_next() {
    let mut rng = Rng::new(5);
    for (name, family) in FAMILIES {
        let level = family(25, &mut rng);
        let mut points = circle(&level, 1);
        let (mut moves, mut goal) = plan(&level, &points, None, 100_000);
        while let Some(&(node, to)) = moves.first() {
            points[node] = to;
            let before = moves.len();
            (moves, goal) = plan(&level, &points, Some(&goal), [0, 20_000][rng.below(2)]);
            assert!(moves.len() < before, "{name}");
        }
    }
}

#[test]
fn an_earlier_goal_that_does_not_win_is_ignored() {
    let (level, _) = mesh(3, 0, &mut Rng::new(6));
    let points = circle(&level, 1);
    for earlier in [&points[..], &points[..2], &[]] {
        plan(&level, &points, Some(earlier), 10_000);
    }
}

#[test]
fn without_it_first_moves_still_lead_to_a_win() {
    let mut rng = Rng::new(7);
    for (name, family) in FAMILIES {
        for (count, work) in [(8, u64::MAX), (40, 0)] {
            let level = family(count, &mut rng);
            let mut seen = vec![circle(&level, 2)];
            while let Some(&(node, to)) = plan(&level, &seen[seen.len() - 1], None, work).0.first()
            {
                let mut points = seen[seen.len() - 1].clone();
                points[node] = to;
                assert!(!seen.contains(&points) && seen.len() <= 2 * count, "{name}, {count}");
                seen.push(points);
            }
        }
    }
}
