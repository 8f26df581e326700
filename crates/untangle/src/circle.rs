//! The starting position: nodes on a circle, in a tangled order.

use std::cmp::Reverse;

use graphe_core::Rng;

use crate::{Level, Point};

const SMALL_RADIUS: f64 = 10_000.0;

/// Fair shuffles tried before a crossing is arranged.
const SHUFFLES: usize = 8;

/// A point for each node. Two edges cross unless no order makes any.
pub(crate) fn shuffled(level: &Level, seed: u64) -> Vec<Point> {
    let mut rng = Rng::new(seed);
    let mut places: Vec<usize> = (0..level.node_count()).collect();
    let is_tangled = (0..SHUFFLES).any(|_| {
        rng.shuffle(&mut places);
        has_crossing(level, &places)
    });
    if !is_tangled && let Some([[a, b], [c, d]]) = disjoint_edges(level, &mut rng) {
        // Of the three ways to pair four places, exactly one crosses.
        places.swap(b, c);
        if !interleave([places[a], places[b]], [places[c], places[d]]) {
            places.swap(b, c);
            places.swap(b, d);
        }
    }
    places.iter().map(|&place| point(place, places.len())).collect()
}

fn interleave([a, b]: [usize; 2], [c, d]: [usize; 2]) -> bool {
    ((a < c) != (b < c)) != ((a < d) != (b < d))
}

/// Chords that do not cross nest like brackets.
fn has_crossing(level: &Level, places: &[usize]) -> bool {
    let chord = |[a, b]: [usize; 2]| (places[a].min(places[b]), Reverse(places[a].max(places[b])));
    let mut chords: Vec<_> = level.edges().map(chord).collect();
    chords.sort_unstable();
    let mut open_ends = Vec::new();
    chords.iter().any(|&(start, Reverse(end))| {
        while open_ends.pop_if(|open| *open <= start).is_some() {}
        let crosses = open_ends.last().is_some_and(|&open| open < end);
        open_ends.push(end);
        crosses
    })
}

/// Two edges without a shared end. Only a star and a triangle have none.
fn disjoint_edges(level: &Level, rng: &mut Rng) -> Option<[[usize; 2]; 2]> {
    let [a, b] = level.edges().nth(rng.below(level.edge_count()))?;
    let avoiding = |node: usize| level.edges().find(|edge| !edge.contains(&node));
    // If these three each touch every edge, the level is one of the two exceptions.
    [Some([a, b]), avoiding(a), avoiding(b)].into_iter().flatten().find_map(|first| {
        let second = level.edges().find(|edge| !edge.iter().any(|end| first.contains(end)))?;
        Some([first, second])
    })
}

/// The point at `place` of `count`, clockwise from the top.
///
/// A point stands `2π²r/count²` outside the chord of its neighbours and rounding takes at most √2
/// of that, so a radius of `count²/10` keeps the points strictly convex. The board has room for
/// that up to 100,000 points; more are still distinct.
fn point(place: usize, count: usize) -> Point {
    on_circle(place, count, radius(count))
}

/// The radius of the starting circle of `count` nodes.
pub(crate) fn radius(count: usize) -> f64 {
    let count = count as f64;
    (count * count / 10.0).clamp(SMALL_RADIUS, f64::from(Point::LIMIT))
}

/// Where the node at `place`, of `count`, stands on a circle of `radius`.
pub(crate) fn on_circle(place: usize, count: usize, radius: f64) -> Point {
    let count = count as f64;
    let (sine, cosine) = sine_and_cosine(std::f64::consts::PI * (2.0 * place as f64 / count - 1.0));
    Point { x: (-radius * sine).round() as i32, y: (radius * cosine).round() as i32 }
}

/// Taylor's series, for angles within ±π. Unlike the library's, it is the same on every platform.
pub(crate) fn sine_and_cosine(angle: f64) -> (f64, f64) {
    let (mut sine, mut cosine) = (1.0, 1.0);
    for term in (1..=14).rev() {
        let even = f64::from(2 * term);
        sine = 1.0 - sine * angle * angle / (even * (even + 1.0));
        cosine = 1.0 - cosine * angle * angle / (even * (even - 1.0));
    }
    (sine * angle, cosine)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Conflicts;
    use crate::geometry::side;

    #[test]
    fn points_are_strictly_convex() {
        for count in (3..700).chain([5_000, 100_000]) {
            let at = |place: usize| point(place % count, count);
            assert!((0..count).all(|i| side(at(i), at(i + 1), at(i + 2)) > 0), "{count} points");
        }
    }

    #[test]
    fn a_seed_names_one_position() {
        let points = shuffled(&"0,1|2,3|4,4".parse().unwrap(), 1);
        let points: Vec<_> = points.iter().map(|point| (point.x, point.y)).collect();
        assert_eq!(
            points,
            [(-9511, -3090), (9511, -3090), (5878, 8090), (0, -10000), (-5878, 8090)]
        );
    }

    #[test]
    fn every_small_level_starts_tangled_if_it_can() {
        let pairs: Vec<_> = (0..5).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
        for chosen in 0..1 << pairs.len() {
            let edges = (0..pairs.len()).filter(|i| chosen >> i & 1 == 1).map(|i| pairs[i]);
            let level = Level::new(5, edges).unwrap();
            let can_cross = level
                .edges()
                .any(|[a, b]| level.edges().any(|e| !e.contains(&a) && !e.contains(&b)));
            for seed in 0..20 {
                assert_eq!(disjoint_edges(&level, &mut Rng::new(seed)).is_some(), can_cross);
                let conflicts = Conflicts::new(&level, &shuffled(&level, seed));
                assert_eq!(conflicts.is_solved(), !can_cross, "{level}, seed {seed}");
            }
        }
    }

    #[test]
    fn two_edges_among_many_nodes_start_crossed() {
        let level = "0,1|2,499".parse().unwrap();
        for seed in 0..200 {
            assert_eq!(Conflicts::new(&level, &shuffled(&level, seed)).crossings(), 1);
        }
    }
}
