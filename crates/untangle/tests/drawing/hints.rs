use graphe_core::{Budget, Rng};
use graphe_untangle::{Level, Point, mend};

use crate::referee::wins;
use crate::samples::FAMILIES;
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
