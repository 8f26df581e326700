//! Holds the fast conflict counts against a naive one that shares no code with them.

use graphe_core::{Rng, Rules};
use graphe_untangle::{Conflicts, Level, Point, Puzzle, judge};

fn turn(a: Point, b: Point, c: Point) -> i128 {
    let [ax, ay, bx, by, cx, cy] = [a.x, a.y, b.x, b.y, c.x, c.y].map(i128::from);
    ((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)).signum()
}

fn lies_on(point: Point, [a, b]: [Point; 2]) -> bool {
    turn(a, b, point) == 0 && a.min(b) <= point && point <= a.max(b)
}

fn meet(points: &[Point], first: [usize; 2], second: [usize; 2]) -> bool {
    let ([a, b], [c, d]) = (first.map(|node| points[node]), second.map(|node| points[node]));
    let shared = first.iter().find(|end| second.contains(end)).map(|&node| points[node]);
    let touches = [(a, [c, d]), (b, [c, d]), (c, [a, b]), (d, [a, b])];
    touches.iter().any(|&(end, segment)| Some(end) != shared && lies_on(end, segment))
        || (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0)
}

/// The crossings, and which edges and which nodes are in conflict.
fn naive(level: &Level, points: &[Point]) -> (u64, Vec<bool>, Vec<bool>) {
    let (mut edges, mut nodes) = (vec![false; level.edge_count()], vec![false; points.len()]);
    let mut crossings = 0;
    for (edge, ends) in level.edges().enumerate() {
        edges[edge] |= points[ends[0]] == points[ends[1]];
        for other in (0..edge).filter(|&other| meet(points, ends, level.edge(other))) {
            (edges[edge], edges[other], crossings) = (true, true, crossings + 1);
        }
        for node in (0..points.len()).filter(|node| !ends.contains(node)) {
            if lies_on(points[node], ends.map(|end| points[end])) {
                (edges[edge], nodes[node]) = (true, true);
            }
        }
    }
    for (node, point) in points.iter().enumerate() {
        nodes[node] |= points.iter().filter(|&other| other == point).count() > 1;
    }
    (crossings, edges, nodes)
}

/// Checks a drawing that was reached by moves, then a fresh count and a verdict of the same.
fn check(level: &Level, moved: &Conflicts) {
    let points = moved.points();
    let expected = naive(level, points);
    let solved = expected.0 == 0 && !expected.2.contains(&true);
    for conflicts in [moved, &Conflicts::new(level, points)] {
        let edges = (0..level.edge_count()).map(|edge| conflicts.edge_in_conflict(edge)).collect();
        let nodes = (0..points.len()).map(|node| conflicts.node_in_conflict(node)).collect();
        assert_eq!((conflicts.crossings(), edges, nodes), expected, "{level} at {points:?}");
        assert_eq!(conflicts.is_solved(), solved, "{level} at {points:?}");
        assert_eq!(conflicts.spots(level, 1).len(), usize::from(!solved), "{level} at {points:?}");
    }
    let verdict = judge(level, points, || false);
    assert_eq!((verdict.solved, verdict.crossings), (solved, expected.0), "{level} at {points:?}");
}

/// Plays random levels from the circle, moving nodes to points made of `coordinates`.
fn play_on(coordinates: &[i32], most_nodes: usize, games: u64) {
    for seed in 0..games {
        let rng = &mut Rng::new(seed);
        let point = |rng: &mut Rng| {
            let [x, y] = [(); 2].map(|()| coordinates[rng.below(coordinates.len())]);
            Point { x, y }
        };
        let nodes = 1 + rng.below(most_nodes);
        let edges = (0..rng.below(3 * nodes)).map(|_| [rng.below(nodes), rng.below(nodes)]);
        let puzzle = Puzzle::shuffled(Level::new(nodes, edges).unwrap(), seed);
        let level = puzzle.level();
        let mut conflicts = Conflicts::new(level, &puzzle.start());
        for _ in 0..12 {
            check(level, &conflicts);
            let mut points = conflicts.points().to_vec();
            if rng.below(2) == 0 {
                let node = rng.below(nodes);
                points[node] = point(rng);
                conflicts.move_node(level, node, points[node]);
            } else {
                (0..rng.below(2 * nodes)).for_each(|_| points[rng.below(nodes)] = point(rng));
                conflicts.move_to(level, &points);
            }
            assert_eq!(conflicts.points(), points);
        }
    }
}

#[test]
fn tiny_grids_full_of_degeneracies() {
    play_on(&[0, 1, 2], 7, 1000);
    play_on(&[-3, -2, -1, 0, 1, 2, 3], 12, 1000);
}

#[test]
fn extreme_coordinates() {
    const FAR: i32 = Point::LIMIT;
    play_on(&[-FAR, 1 - FAR, 2 - FAR, -1, 0, 1, FAR - 2, FAR - 1, FAR], 10, 1000);
}

#[test]
fn larger_drawings() {
    play_on(&Vec::from_iter(0..25), 70, 50);
}

/// Random drawings are seldom near a win, where one missed conflict changes the verdict.
#[test]
fn drawings_grown_to_the_brink_of_a_conflict() {
    for seed in 0..60 {
        let rng = &mut Rng::new(seed);
        let mut points: Vec<_> = (0..49).map(|i| Point { x: i / 7, y: i % 7 }).collect();
        rng.shuffle(&mut points);
        points.truncate(20);
        let mut edges = Vec::new();
        for _ in 0..100 {
            edges.push([rng.below(20), rng.below(20)]);
            let level = Level::new(20, edges.iter().copied()).unwrap();
            let conflicts = Conflicts::new(&level, &points);
            check(&level, &conflicts);
            edges.pop_if(|_| !conflicts.is_solved());
        }
    }
}

#[test]
fn known_drawings() {
    for line in include_str!("data/drawings.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let level: Level = case["code"].as_str().unwrap().parse().unwrap();
        let points: Vec<[i32; 2]> = serde_json::from_value(case["positions"].clone()).unwrap();
        let points: Vec<_> = points.into_iter().map(|[x, y]| Point { x, y }).collect();
        let conflicts = Conflicts::new(&level, &points);
        assert_eq!(conflicts.is_solved(), case["solved"], "{}", case["name"]);
        check(&level, &conflicts);
    }
}

#[test]
fn spots_mark_every_kind_of_conflict() {
    let level = "0,1|2,3|6,6".parse().unwrap();
    let at = |(x, y)| Point { x, y };
    let points = [(0, 0), (12, 12), (0, 8), (8, 0), (9, 9), (20, 20), (20, 20)].map(at);
    let conflicts = Conflicts::new(&level, &points);
    assert_eq!(conflicts.spots(&level, 9), [(4, 4), (9, 9), (20, 20)].map(at));
    assert_eq!(conflicts.spots(&level, 0), []);
    assert!(!judge(&level, &points, || true).counted_all);
}

#[test]
fn a_point_off_the_board_is_clamped() {
    let level = "0,1".parse().unwrap();
    let mut conflicts = Conflicts::new(&level, &[Point { x: i32::MAX, y: 0 }, Point::default()]);
    conflicts.move_node(&level, 1, Point { x: Point::LIMIT + 1, y: 0 });
    assert!(!conflicts.is_solved());
}
