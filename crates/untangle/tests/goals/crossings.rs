use graphe_core::{Budget, Rng};
use graphe_untangle::{
    CrossingsError, FewestCrossings, Level, Puzzle, crossings_bound, fewest_crossings, is_planar,
};

use crate::graphs::{self, Case};
use crate::{networks, on_a_coarse_grid, points, referee};

/// The search's answer, once checked.
fn search(puzzle: &Puzzle, work: u64) -> Result<FewestCrossings, CrossingsError> {
    let found = fewest_crossings(puzzle, &mut Budget::work(work))?;
    let level = puzzle.level();
    assert!(!referee::has_contact(level, &found.positions), "{puzzle:?}");
    assert_eq!(referee::crossings(level, &found.positions).len() as u64, found.crossings);
    assert!(found.bound <= found.crossings, "{puzzle:?}");
    assert!(puzzle.moved(&found.positions).all(|node| puzzle.may_move(node)), "{puzzle:?}");
    Ok(found)
}

#[test]
fn famous_graphs_get_their_published_numbers() {
    for Case { name, puzzle, target, is_least } in graphs::famous(&[5, 6, 7, 8, 9, 10, 11, 12, 13])
    {
        let work = if puzzle.level().node_count() < 28 { 12_000_000 } else { 40_000_000 };
        let found = Some(search(&puzzle, work).unwrap().crossings);
        assert!(found == target || (found < target && !is_least), "{name}: {found:?}");
    }
}

#[test]
fn bounds_never_pass_a_published_number_and_often_meet_it() {
    let mut met = Vec::new();
    for Case { name, puzzle, target, .. } in graphs::famous(&Vec::from_iter(5..=18)) {
        let bound = Some(crossings_bound(puzzle.level(), &mut Budget::unlimited()));
        assert!(Some(1) <= bound && bound <= target, "{name}: {bound:?}");
        met.extend((bound == target).then_some(name));
    }
    for name in ["K5", "K8", "K11", "K13", "K5,5", "Petersen", "Heawood"] {
        assert!(met.iter().any(|met| met == name), "{name} is not among {met:?}");
    }
}

#[test]
fn any_level_gets_a_sound_drawing_whatever_the_budget() {
    let mut rng = Rng::new(1);
    for round in 0..150 {
        let nodes = 1 + rng.below(14);
        let edges: Vec<_> =
            (0..rng.below(4 * nodes)).map(|_| [0; 2].map(|_| rng.below(nodes))).collect();
        let level = Level::new(nodes, edges).unwrap();
        let work = [0, 300_000][round % 2];
        let found = search(&Puzzle::shuffled(level.clone(), 0), work).unwrap();
        assert_eq!(found.bound == 0, is_planar(&level));
        let nailed = on_a_coarse_grid(level, &mut rng);
        let outcome = search(&nailed, work);
        assert!(matches!(outcome, Ok(_) | Err(CrossingsError::NailsTouch { .. })), "{nailed:?}");
    }
}

#[test]
fn separate_parts_add_up_and_hanging_trees_cost_nothing() {
    let k6 = graphs::complete(6).puzzle.level().clone();
    let twins = k6.edges().flat_map(|ends| [ends, ends.map(|node| node + 6)]);
    let tail = (12..60).map(|node| [node - 1, node]);
    let bush = (60..120).map(|node| [if node == 60 { 0 } else { 60 + (node - 61) / 3 }, node]);
    let level = Level::new(125, twins.chain(tail).chain(bush).chain([[120, 121]])).unwrap();
    let found = search(&Puzzle::shuffled(level, 0), 20_000_000).unwrap();
    assert_eq!((found.crossings, found.bound), (6, 6));
}

#[test]
fn crossings_among_nails_are_proven_and_their_contacts_refused() {
    let nailed = |last| {
        let start = points([(0, 0), (900, 900), (900, 0), last]);
        Puzzle::new("0,1|2,3".parse().unwrap(), start).unwrap().with_nailed(0..4).unwrap()
    };
    let found = search(&nailed((0, 900)), 100_000).unwrap();
    assert_eq!((found.crossings, found.bound), (1, 1));
    assert_eq!(search(&nailed((5, 5)), 100_000), Err(CrossingsError::NailsTouch { node: 3 }));
}

#[test]
fn a_level_too_large_to_search_is_refused() {
    let outcome = search(&graphs::complete(300).puzzle, 0);
    assert!(matches!(outcome, Err(CrossingsError::TooLarge { .. })));
}

#[test]
fn a_large_grid_with_a_few_long_edges_is_unfolded() {
    let across = (0..900).filter(|node| node % 30 < 29).map(|node| [node, node + 1]);
    let down = (0..870).map(|node| [node, node + 30]);
    let level = Level::new(900, across.chain(down).chain([[100, 162], [700, 762]])).unwrap();
    let found = search(&Puzzle::shuffled(level, 0), 25_000_000).unwrap();
    assert!((1..=10).contains(&found.crossings), "{}", found.crossings);
}

fn large_networks() -> [Level; 4] {
    let rng = &mut Rng::new(7);
    [
        networks::small_world(600, 2, 3, rng),
        networks::roads(600, 5, rng),
        networks::geometric(300, 6, rng),
        networks::scale_free(200, rng),
    ]
}

#[test]
fn large_networks_get_at_most_three_quarters_of_the_crossings_of_sfdp() {
    // What Graphviz 2.43 leaves on the same levels.
    for (level, sfdp) in large_networks().into_iter().zip([480, 147, 617, 2766]) {
        let found = search(&Puzzle::shuffled(level, 0), 12_000_000).unwrap();
        assert!(4 * found.crossings <= 3 * sfdp, "{} against {sfdp}", found.crossings);
    }
}

#[test]
fn a_large_network_gets_the_same_sound_drawing_from_the_same_budget() {
    for (level, work) in large_networks().into_iter().zip([3_000_000, 0, 1_000_000, 100_000]) {
        let puzzle = Puzzle::shuffled(level, 0);
        assert_eq!(search(&puzzle, work).unwrap(), search(&puzzle, work).unwrap());
    }
}

#[test]
fn a_good_drawing_of_a_large_network_is_never_made_worse() {
    let [level, ..] = large_networks();
    let good = search(&Puzzle::shuffled(level.clone(), 0), 12_000_000).unwrap();
    let again = search(&Puzzle::new(level, good.positions).unwrap(), 4_000_000).unwrap();
    assert!(again.crossings <= good.crossings);
}

#[test]
fn thousands_of_hanging_nodes_add_no_crossing() {
    let (k5, rng) = (graphs::complete(5).puzzle, &mut Rng::new(1));
    let forest = (5..3000).map(|node| [if node < 1000 { node - 1 } else { rng.below(node) }, node]);
    let level = Level::new(3000, k5.level().edges().chain(forest)).unwrap();
    assert_eq!(search(&Puzzle::shuffled(level, 0), 1_000_000).unwrap().crossings, 1);
}
