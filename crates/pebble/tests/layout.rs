//! What every drawing promises, checked on the SVG paths themselves.

use graphe_core::Rng;
use graphe_pebble::{Layout, Level, Marks, Route};

const PHONE: f32 = 374.0 / 600.0;
const ASPECTS: [f32; 2] = [PHONE, 2.0];

type Point = [f64; 2];

fn level(count: usize, mut children: impl FnMut(usize) -> Vec<usize>) -> Level {
    Level::new((0..count).map(|node| (children(node), Marks::default())).collect()).unwrap()
}

/// Some nodes are unneeded, and in one level out of three some are shifted.
fn random_level(rng: &mut Rng) -> Level {
    let (count, reach, shifts) = (1 + rng.below(40), 2 + rng.below(30), rng.below(3) == 0);
    let node = |node: usize| {
        let degree = rng.below(4).min(node);
        let children = (0..degree).map(|_| node - 1 - rng.below(reach.min(node))).collect();
        let shift = if shifts { [0, 0, 0, 1, -1, 2][rng.below(6)] } else { 0 };
        (children, Marks { shift, ..Marks::default() })
    };
    Level::new((0..count).map(node).collect()).unwrap()
}

fn random_tree(count: usize, rng: &mut Rng) -> Level {
    let parents: Vec<_> = (1..count).map(|next| next + rng.below(count - next)).collect();
    level(count, |node| (0..node).filter(|&child| parents[child] == node).collect())
}

fn binary_tree(leaves: usize) -> Level {
    level(2 * leaves - 1, |node| {
        node.checked_sub(leaves).map_or(vec![], |n| vec![2 * n, 2 * n + 1])
    })
}

fn star(leaves: usize) -> Level {
    level(leaves + 1, |node| if node == leaves { (0..leaves).collect() } else { vec![] })
}

fn distance(from: Point, to: Point) -> f64 {
    let (x, y) = (from[0] - to[0], from[1] - to[1]);
    (x * x + y * y).sqrt()
}

fn centre(layout: &Layout, node: usize) -> Point {
    layout.centre(node).map(f64::from)
}

/// Points along the path, a few units apart.
fn samples(route: &Route) -> Vec<Point> {
    let mut samples: Vec<Point> = Vec::new();
    for command in route.svg_path().split(['M', 'L', 'C']).skip(1) {
        let numbers: Vec<i32> = command.split(' ').map(|number| number.parse().unwrap()).collect();
        let points = numbers.chunks(2).map(|pair| [pair[0].into(), pair[1].into()]);
        let controls: Vec<Point> = samples.last().copied().into_iter().chain(points).collect();
        let length: f64 = controls.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
        let steps = (length / 3.0) as u32 + 1;
        for t in (1..=steps).map(|step| f64::from(step) / f64::from(steps)) {
            let mut hull = controls.clone();
            for last in (1..hull.len()).rev() {
                for at in 0..last {
                    hull[at] = [0, 1].map(|i| hull[at][i] * (1.0 - t) + hull[at + 1][i] * t);
                }
            }
            samples.push(hull[0]);
        }
    }
    samples
}

fn closest_centres(level: &Level, layout: &Layout) -> f64 {
    let pairs = (0..level.node_count()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| distance(centre(layout, a), centre(layout, b))).fold(f64::MAX, f64::min)
}

fn assert_clear(level: &Level, layout: &Layout, route: &Route) {
    let samples = samples(route);
    assert_eq!(samples[0], centre(layout, route.parent));
    assert_eq!(samples[samples.len() - 1], centre(layout, route.child));
    let size = layout.size().map(f64::from);
    assert!(samples.iter().all(|at| (0..2).all(|i| 0.0 < at[i] && at[i] < size[i])), "{level}");
    for node in (0..level.node_count()).filter(|&node| node != route.parent && node != route.child)
    {
        let radius = if node == level.root() { Layout::ROOT_RADIUS } else { Layout::RADIUS };
        let is_clear = |&at: &Point| distance(at, centre(layout, node)) >= f64::from(radius + 4);
        assert!(samples.iter().all(is_clear), "{route:?} touches {node} in {level}");
    }
}

#[test]
fn the_root_is_on_top_and_no_edge_touches_another_node() {
    let mut rng = Rng::new(1);
    for aspect in ASPECTS.repeat(150) {
        let level = random_level(&mut rng);
        let layout = Layout::new(&level, aspect);
        let [x, y] = layout.centre(level.root());
        assert_eq!(2 * x, layout.size()[0]);
        let first_free = y + i32::from(level.marks(level.root()).shift <= 0);
        assert!((0..level.root()).all(|node| layout.centre(node)[1] >= first_free), "{level}");
        assert!(closest_centres(&level, &layout) >= 50.0, "{level}");
        layout.edges().iter().for_each(|route| assert_clear(&level, &layout, route));
    }
}

#[test]
fn no_edge_hides_under_another() {
    let mut rng = Rng::new(2);
    for aspect in ASPECTS.repeat(60) {
        let level = random_level(&mut rng);
        let layout = Layout::new(&level, aspect);
        let paths: Vec<_> = layout.edges().iter().map(samples).collect();
        for (index, path) in paths.iter().enumerate() {
            let ends = [path[0], path[path.len() - 1]];
            let outside = |&&at: &&Point| ends.iter().all(|&end| distance(at, end) > 20.0);
            let visible: Vec<_> = path.iter().filter(outside).collect();
            for other in paths[..index].iter().chain(&paths[index + 1..]) {
                let is_near =
                    |a: Point, b: Point| (a[1] - b[1]).abs() < 2.0 && distance(a, b) < 2.0;
                let covered = |at: &&&Point| other.iter().any(|&near| is_near(***at, near));
                assert!(visible.iter().filter(covered).count() * 2 <= visible.len(), "{level}");
            }
        }
    }
}

#[test]
fn trees_have_no_crossing() {
    let mut rng = Rng::new(3);
    for aspect in ASPECTS.repeat(20) {
        let tree = random_tree(2 + rng.below(50), &mut rng);
        let paths: Vec<_> = Layout::new(&tree, aspect).edges().iter().map(samples).collect();
        for (index, path) in paths.iter().enumerate() {
            for other in &paths[..index] {
                // Siblings are only compared once they have left their parent.
                let sides = path.iter().filter(|at| at[1] > path[0][1] + 20.0).filter_map(|at| {
                    let pair =
                        other.windows(2).find(|pair| pair[0][1] < at[1] && at[1] < pair[1][1])?;
                    let along = (at[1] - pair[0][1]) / (pair[1][1] - pair[0][1]);
                    Some(at[0] < pair[0][0] + along * (pair[1][0] - pair[0][0]))
                });
                assert!(sides.collect::<Vec<_>>().is_sorted_by(|a, b| a == b), "{tree}");
            }
        }
    }
}

#[test]
fn a_symmetric_level_looks_symmetric_with_parents_over_their_children() {
    let tree = binary_tree(8);
    let layout = Layout::new(&tree, 2.0);
    for parent in 8..15 {
        let sum: i32 = tree.children(parent).iter().map(|&child| layout.centre(child)[0]).sum();
        assert!((2 * layout.centre(parent)[0] - sum).abs() <= 2);
    }
    let written_askew = "null,null,0/1/,null,null,3/4/,null,2/5/6/".parse().unwrap();
    for level in [binary_tree(16), star(20), written_askew] {
        for layout in ASPECTS.map(|aspect| Layout::new(&level, aspect)) {
            let centres: Vec<_> = (0..level.node_count()).map(|node| layout.centre(node)).collect();
            let has_twin = |&[x, y]: &[i32; 2]| centres.contains(&[layout.size()[0] - x, y]);
            assert!(centres.iter().all(has_twin), "{level}");
        }
    }
}

#[test]
fn a_shift_moves_one_node_by_one_row() {
    let centres = |code: &str| {
        let level: Level = code.parse().unwrap();
        let layout = Layout::new(&level, 1.0);
        (0..level.node_count()).map(|node| layout.centre(node)).collect::<Vec<_>>()
    };
    let line = centres("null,null,0/1/+");
    assert!(line.iter().all(|at| at[1] == line[2][1]));
    assert_eq!(line[0][0] + line[1][0], 2 * line[2][0]);
    let crowded = "null,".repeat(20) + "null+";
    let layout = Layout::new(&crowded.parse().unwrap(), PHONE);
    assert!((0..20).all(|node| layout.centre(node)[1] >= layout.centre(20)[1]));
    let lowered = centres("null,0/,null+,1/2/");
    assert_eq!(lowered[2][1], lowered[0][1]);
    let raised = centres("null-,0/,null-,1/2/");
    assert_eq!([raised[0][1], raised[2][1]], [raised[1][1]; 2]);
}

#[test]
fn forty_nodes_in_wide_rows_can_be_tapped_on_a_phone() {
    let mut rng = Rng::new(4);
    let trees = (0..20).map(|_| random_tree(40, &mut rng));
    for level in trees.chain([star(39), binary_tree(16), binary_tree(20)]) {
        let layout = Layout::new(&level, PHONE);
        let [width, height] = layout.size().map(f64::from);
        let pixels = closest_centres(&level, &layout) * (374.0 / width).min(600.0 / height);
        assert!(pixels >= 44.0, "{pixels} px in {level}");
    }
}

#[test]
fn huge_numbers_of_paths_and_long_edges_are_still_drawn_clear() {
    let ladder = level(1_000, |node| (node.saturating_sub(2)..node).collect());
    let fan = level(1_000, |node| node.checked_sub(1).map_or(vec![], |last| vec![last, 0]));
    let complete = level(150, |node| (0..node).collect());
    for level in [ladder, fan, complete, star(999)] {
        let layout = Layout::new(&level, PHONE);
        let some = layout.edges().iter().step_by(layout.edges().len() / 7);
        some.for_each(|route| assert_clear(&level, &layout, route));
    }
}

#[test]
fn a_view_without_a_shape_counts_as_square() {
    let tree = binary_tree(8);
    for aspect in [0.0, -1.0, f32::NAN] {
        assert_eq!(Layout::new(&tree, aspect), Layout::new(&tree, 1.0));
    }
}
