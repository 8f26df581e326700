//! Delaunay triangulations, whole or thinned.

use graphe_core::{Budget, Exhausted, Rng};

use super::map::Map;
use super::parts::{Edges, permutation};

/// Points lie in a square of this side, which keeps the circle test within 128 bits.
const SIDE: usize = 1 << 28;

type Site = [i64; 2];

pub(super) fn delaunay(
    nodes: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Edges, Exhausted> {
    Ok(triangulate(&scatter(nodes, rng), budget)?.edges())
}

/// A random spanning tree of a mesh, with the edges that tie up its loose ends and a few more.
pub(super) fn sparse(nodes: usize, rng: &mut Rng, budget: &mut Budget) -> Result<Edges, Exhausted> {
    let mesh = delaunay(nodes, rng, budget)?;
    let order = permutation(mesh.len(), rng);
    let mut leaders: Vec<_> = (0..nodes).collect();
    let mut degrees = vec![0_u32; nodes];
    let (mut kept, mut spare) = (Edges::new(), Edges::new());
    for edge in order {
        budget.spend(1)?;
        let [a, b] = mesh[edge];
        let [first, second] = [leader(&mut leaders, a), leader(&mut leaders, b)];
        if first == second {
            spare.push([a, b]);
        } else {
            leaders[first.max(second)] = first.min(second);
            keep([a, b], &mut kept, &mut degrees);
        }
    }
    for [a, b] in spare {
        if degrees[a].min(degrees[b]) < 2 || degrees[a].max(degrees[b]) == 2 {
            keep([a, b], &mut kept, &mut degrees);
        }
    }
    Ok(kept)
}

fn keep([a, b]: [usize; 2], kept: &mut Edges, degrees: &mut [u32]) {
    kept.push([a, b]);
    degrees[a] += 1;
    degrees[b] += 1;
}

/// The node that stands for all those joined to `node` so far.
fn leader(leaders: &mut [usize], mut node: usize) -> usize {
    while leaders[node] != node {
        leaders[node] = leaders[leaders[node]];
        node = leaders[node];
    }
    node
}

/// Random points from left to right, one in each of `count` upright strips.
fn scatter(count: usize, rng: &mut Rng) -> Vec<Site> {
    let strip = SIDE / count;
    let site = |index| [(index * strip + rng.below(strip)) as i64, rng.below(SIDE) as i64];
    (0..count).map(site).collect()
}

/// Joins each site to all that it sees of the hull of those on its left, then flips what it spoilt.
fn triangulate(sites: &[Site], budget: &mut Budget) -> Result<Map, Exhausted> {
    let mut map = Map::segment();
    // The dart of the outer face that leaves the rightmost site.
    let mut outer = 1;
    let mut suspects = Vec::new();
    for &site in &sites[2..] {
        budget.spend(10)?;
        let faces_site = |map: &Map, dart: usize| {
            turn(sites[map.origin(dart)], sites[map.origin(dart ^ 1)], site) > 0
        };
        outer = map.sprout(outer);
        while faces_site(&map, map.next(outer)) {
            let hidden = map.next(outer);
            outer = map.join(outer, map.next(hidden));
            suspects.push(hidden);
        }
        while faces_site(&map, map.previous(map.previous(outer))) {
            let hidden = map.previous(map.previous(outer));
            map.join(hidden, outer);
            suspects.push(hidden);
        }
        while let Some(dart) = suspects.pop() {
            if is_spoilt(&map, sites, dart) {
                suspects.push(map.next(dart ^ 1));
                suspects.push(map.previous(dart ^ 1));
                map.flip(dart);
            }
        }
    }
    Ok(map)
}

/// Whether a triangle lies on the right of `dart`, with its far corner inside the circle of the
/// triangle on the left.
fn is_spoilt(map: &Map, sites: &[Site], dart: usize) -> bool {
    let site = |dart| sites[map.origin(dart)];
    let [a, b] = [site(dart), site(dart ^ 1)];
    let [left, right] = [site(map.previous(dart)), site(map.previous(dart ^ 1))];
    turn(a, b, right) < 0 && in_circle([a, b, left], right)
}

/// Positive if `c` is on the left of the line from `a` to `b`.
fn turn(a: Site, b: Site, c: Site) -> i64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// Whether `site` is strictly inside the circle through three corners that turn left.
fn in_circle([a, b, c]: [Site; 3], site: Site) -> bool {
    let term = |corner: Site, second, third| {
        let [x, y] = [corner[0] - site[0], corner[1] - site[1]];
        i128::from(x * x + y * y) * i128::from(turn(site, second, third))
    };
    term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Point, judge};

    #[test]
    fn circles_are_empty_even_among_aligned_and_cocircular_sites() {
        let mut rng = Rng::new(1);
        for round in 0..300 {
            let sites = match round % 3 {
                0 => scatter(40, &mut rng),
                rows => (0..12).map(|x| [x, rng.below(rows + 1) as i64]).collect(),
            };
            let map = triangulate(&sites, &mut Budget::unlimited()).unwrap();
            for dart in 0..map.dart_count() {
                let corners @ [a, b, c] =
                    [dart, dart ^ 1, map.previous(dart)].map(|dart| sites[map.origin(dart)]);
                assert!(turn(a, b, c) <= 0 || !sites.iter().any(|&site| in_circle(corners, site)));
            }
            let points: Vec<_> =
                sites.iter().map(|&[x, y]| Point { x: x as i32, y: y as i32 }).collect();
            assert!(
                judge(&Level::new(sites.len(), map.edges()).unwrap(), &points, || false).solved
            );
        }
    }
}
