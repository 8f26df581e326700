//! What the campaign of famous graphs promises: exact targets, honest claims and true names.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use graphe_core::Budget;
use graphe_levels::{Entry, Pack, Solution};
use graphe_untangle::{Conflicts, Goal, Level, Puzzle, clearance, crossings_bound};

/// Crossing numbers that the engine's bound does not reach, from OEIS A110507. They allow curved
/// edges, so straight ones cannot do better.
const PUBLISHED: [(&str, u64); 4] =
    [("moebius-kantor", 4), ("pappus", 5), ("desargues", 6), ("mcgee", 8)];

/// Id, nodes, degrees, girth, whether it is bipartite, and how many symmetries it has.
type Portrait = (&'static str, usize, RangeInclusive<usize>, usize, bool, usize);

const PORTRAITS: [Portrait; 16] = [
    ("k5", 5, 4..=4, 3, false, 120),
    ("k33", 6, 3..=3, 4, true, 72),
    ("k6", 6, 5..=5, 3, false, 720),
    ("petersen", 10, 3..=3, 5, false, 120),
    ("k44", 8, 4..=4, 4, true, 1152),
    ("k7", 7, 6..=6, 3, false, 5040),
    ("k55", 10, 5..=5, 4, true, 28_800),
    ("k8", 8, 7..=7, 3, false, 40_320),
    ("heawood", 14, 3..=3, 6, true, 336),
    ("moebius-kantor", 16, 3..=3, 6, true, 96),
    ("pappus", 18, 3..=3, 6, true, 216),
    ("desargues", 20, 3..=3, 6, true, 240),
    ("mcgee", 24, 3..=3, 7, false, 32),
    ("groetzsch", 11, 3..=5, 4, false, 10),
    ("chvatal", 12, 4..=4, 4, false, 8),
    ("folkman", 20, 4..=4, 4, true, 3840),
];

fn puzzle_and_target(entry: &Entry) -> (Puzzle, u64) {
    let puzzle = entry.pins(0).unwrap();
    let Goal::FewestCrossings { crossings } = puzzle.goal() else { panic!("{}", entry.id) };
    (puzzle, crossings)
}

fn distances(level: &Level, from: usize) -> Vec<usize> {
    let mut distances = vec![usize::MAX; level.node_count()];
    let mut pending = VecDeque::from([(from, 0)]);
    while let Some((node, distance)) = pending.pop_front() {
        if distances[node] == usize::MAX {
            distances[node] = distance;
            pending.extend(level.neighbours(node).map(|next| (next, distance + 1)));
        }
    }
    distances
}

fn girth(level: &Level) -> usize {
    let shortest_cycle = |edge: [usize; 2]| {
        let others = level.edges().filter(|&other| other != edge);
        distances(&Level::new(level.node_count(), others).unwrap(), edge[0])[edge[1]] + 1
    };
    level.edges().map(shortest_cycle).min().unwrap()
}

/// Counts the renumberings that keep every distance.
fn symmetries(level: &Level) -> usize {
    let nodes = 0..level.node_count();
    let apart: Vec<_> = nodes.clone().map(|node| distances(level, node)).collect();
    let mut images: Vec<Vec<usize>> = vec![Vec::new()];
    for node in nodes.clone() {
        let mut longer = Vec::new();
        for image in &images {
            let fits = |&to: &usize| (0..node).all(|it| apart[node][it] == apart[to][image[it]]);
            longer.extend(nodes.clone().filter(fits).map(|to| [image, &[to][..]].concat()));
        }
        images = longer;
    }
    images.len()
}

#[test]
fn every_graph_has_a_chapter_and_speaks_both_languages() {
    let Pack { chapters, entries, .. } = Pack::famous_graphs();
    for entry in &entries {
        let chapter = chapters.iter().find(|chapter| chapter.id == entry.chapter).unwrap();
        for words in [&entry.title, &entry.idea, &chapter.title, &chapter.note] {
            assert!(
                !words.original.is_empty() && words.translation("fr").is_some(),
                "{}",
                entry.id
            );
        }
    }
}

#[test]
fn every_solution_has_exactly_the_target_and_the_circle_has_more() {
    for entry in Pack::famous_graphs().entries {
        let (id, (puzzle, target)) = (&entry.id, puzzle_and_target(&entry));
        let Some(Solution::Drawing(points)) = &entry.solution else { panic!("{id}") };
        let level = puzzle.level();
        assert_eq!(Conflicts::new(level, points).crossings(), target, "{id}");
        assert!(clearance(level, points) >= 25.0, "{id}: {}", clearance(level, points));
        assert!(entry.setup.start.is_empty(), "{id}");
        for start in (0..50).map(|seed| entry.pins(seed).unwrap()) {
            assert!(Conflicts::new(level, start.start_points()).crossings() > target, "{id}");
        }
    }
}

#[test]
fn a_target_is_called_least_only_if_proven_or_published() {
    for entry in Pack::famous_graphs().entries {
        let (id, (puzzle, target)) = (entry.id.as_str(), puzzle_and_target(&entry));
        let bound = crossings_bound(puzzle.level(), &mut Budget::unlimited());
        assert!(bound <= target, "{id}");
        let is_known = bound == target || PUBLISHED.contains(&(id, target));
        assert_eq!([entry.setup.is_least, entry.chapter != "records"], [is_known; 2], "{id}");
    }
}

#[test]
fn the_graphs_are_what_they_are_named() {
    let entries = Pack::famous_graphs().entries;
    assert_eq!(entries.len(), PORTRAITS.len());
    for (entry, portrait) in entries.iter().zip(PORTRAITS) {
        let (puzzle, _) = puzzle_and_target(entry);
        let (level, nodes) = (puzzle.level(), puzzle.level().node_count());
        let degrees = (0..nodes).map(|node| level.neighbours(node).len());
        let degrees = degrees.clone().min().unwrap()..=degrees.max().unwrap();
        let depths = distances(level, 0);
        let is_bipartite = level.edges().all(|[a, b]| depths[a] != depths[b]);
        let id = entry.id.as_str();
        assert_eq!((id, nodes, degrees, girth(level), is_bipartite, symmetries(level)), portrait);
    }
}
