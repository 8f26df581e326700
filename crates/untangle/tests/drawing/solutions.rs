use graphe_core::{Budget, Rng};
use graphe_untangle::{Level, Point, clearance, draw, judge};

use crate::referee::wins;
use crate::samples::{FAMILIES, mesh, renumbered};

#[test]
fn every_drawing_wins_whatever_the_budget() {
    let mut rng = Rng::new(1);
    for (name, family) in FAMILIES {
        for count in (1..12).chain([20, 45, 90]) {
            for work in [0, 300, 5_000, 400_000] {
                let level = renumbered(&family(count, &mut rng), &mut rng);
                let points = draw(&level, &mut Budget::work(work)).unwrap();
                assert!(wins(&level, &points), "{name} with {work} units: {level}");
            }
        }
    }
}

#[test]
fn large_levels_need_no_budget() {
    for (name, family) in FAMILIES {
        let level = family(20_000, &mut Rng::new(2));
        let points = draw(&level, &mut Budget::work(0)).unwrap();
        assert!(judge(&level, &points, || true).solved, "{name}");
    }
}

#[test]
fn huge_lopsided_levels_leave_most_of_a_budget_unspent() {
    let nodes = 30_000;
    let shapes: [fn(usize) -> [usize; 2]; 4] = [
        |node| [node - 1, node],
        |node| [0, node],
        |node| [node / 2, node],
        |node| [node, node % 29_999 + 1],
    ];
    for edge in shapes {
        let level = Level::new(nodes, (1..nodes).map(edge)).unwrap();
        let budget = &mut Budget::work(20_000_000);
        let points = draw(&level, budget).unwrap();
        assert!(judge(&level, &points, || true).solved && budget.spend(10_000_000).is_ok());
    }
}

#[test]
fn small_levels_are_easy_to_read_and_the_work_ends_by_itself() {
    let mut rng = Rng::new(3);
    for (name, family) in FAMILIES {
        let level = renumbered(&family(25, &mut rng), &mut rng);
        let points = draw(&level, &mut Budget::unlimited()).unwrap();
        assert!(wins(&level, &points) && clearance(&level, &points) >= 20.0, "{name}: {level}");
    }
}

#[test]
fn a_large_mesh_looks_like_a_mesh() {
    let (level, square) = mesh(30, 0, &mut Rng::new(4));
    let points = draw(&level, &mut Budget::work(15_000_000)).unwrap();
    assert!(clearance(&level, &points) > clearance(&level, &square) / 2.0);
}

#[test]
fn an_impossible_level_has_no_drawing() {
    let level: Level = "0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,5".parse().unwrap();
    assert!(draw(&level, &mut Budget::unlimited()).is_err());
}

#[test]
fn clearance_counts_nodes_as_well_as_edges() {
    let measure = |code: &str, points: &[(i32, i32)]| {
        let points: Vec<Point> = points.iter().map(|&(x, y)| Point { x, y }).collect();
        clearance(&code.parse().unwrap(), &points)
    };
    assert_eq!(measure("0,0", &[(5, 5)]), 1000.0);
    assert_eq!(measure("0,1", &[(5, 5), (5, 5)]), 0.0);
    assert_eq!(measure("1,2", &[(0, 0), (30, 40), (100, 40)]), 500.0);
    assert_eq!(measure("1,2", &[(50, 39), (0, 40), (100, 40)]), 10.0);
}
