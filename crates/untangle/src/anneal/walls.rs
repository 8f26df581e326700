//! What one node's crossings depend on, while all the others stand still.
//!
//! The count changes only when the node passes a *wall*: a foreign edge, or the ray that prolongs
//! the way from one of its neighbours to another node. Each wall changes it by the same amount all
//! along. So once the walls are listed, the count at every place of a line is a running sum, and
//! costs less than a direct count at a single place.

use crate::Level;
use crate::drawing::Spot;

/// A part of the line through two nodes.
#[derive(Clone, Copy, Default)]
struct Wall {
    from: u32,
    to: u32,
    /// What passing it adds to the count, going from the negative side of that line to the positive.
    jump: i32,
}

#[derive(Default)]
pub(crate) struct Walls {
    /// The walls that start at `to`, and lead away from `from`.
    rays: Vec<Wall>,
    edges: Vec<Wall>,
    /// Scratch space: the jump of the ray behind each node, for one neighbour.
    ray_jumps: Vec<i32>,
    /// Scratch space: where each node is, along a line and off it.
    offsets: Vec<Spot>,
    /// Scratch space: the walls that a line meets.
    met: Vec<Wall>,
}

impl Walls {
    /// Lists the walls of `node`. `weights` gives, for an edge of it, what its crossing with each
    /// edge of the level counts for.
    pub fn survey<'w>(
        &mut self,
        level: &Level,
        spots: &[Spot],
        node: usize,
        weights: impl Fn(usize) -> &'w [i32],
    ) {
        let Self { rays, edges, ray_jumps, offsets, .. } = self;
        rays.clear();
        edges.clear();
        edges.extend(level.edges().map(|[a, b]| Wall { from: a as u32, to: b as u32, jump: 0 }));
        for spoke in level.incident(node) {
            let neighbour = level.other_end(spoke, node);
            offsets.clear();
            offsets.extend(spots.iter().map(|&spot| spot - spots[neighbour]));
            // As if the node stood on its neighbour, so that its own edges have no side.
            offsets[node] = Spot::default();
            ray_jumps.clear();
            ray_jumps.resize(spots.len(), 0);
            for (edge, weight) in edges.iter_mut().zip(weights(spoke)) {
                let (from, to) = (edge.from as usize, edge.to as usize);
                let jump = weight * sign(offsets[from].cross(offsets[to]));
                ray_jumps[from] += jump;
                ray_jumps[to] -= jump;
                edge.jump -= jump;
            }
            let ray = |(to, &jump)| Wall { from: neighbour as u32, to, jump };
            rays.extend((0..).zip(&*ray_jumps).map(ray));
        }
        for walls in [rays, edges] {
            let count = keep_in_place(walls, |wall| wall.jump != 0);
            walls.truncate(count);
        }
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.rays.len() + self.edges.len()
    }

    /// Visits each wall that the line `origin + t * way` meets. `visit` is given that `t`, as a
    /// numerator and a positive denominator, and what passing the wall forwards adds to the count.
    #[inline(always)]
    pub fn along(
        &mut self,
        spots: &[Spot],
        origin: Spot,
        way: Spot,
        mut visit: impl FnMut(f64, f64, i32),
    ) {
        let Self { rays, edges, offsets, met, .. } = self;
        let axis = way * (1.0 / way.dot(way));
        let offset = |&spot| Spot { x: axis.dot(spot - origin), y: axis.cross(spot - origin) };
        offsets.clear();
        offsets.extend(spots.iter().map(offset));
        let ends = |wall: &Wall| (offsets[wall.from as usize], offsets[wall.to as usize]);
        met.resize(met.len().max(rays.len() + edges.len()), Wall::default());
        let rays_met = keep_into(met, rays, |ray| {
            let (from, to) = ends(ray);
            to.y * (from.y - to.y) > 0.0
        });
        let edges_met = keep_into(&mut met[rays_met..], edges, |edge| {
            let (from, to) = ends(edge);
            from.y * to.y < 0.0
        });
        for wall in &met[..rays_met + edges_met] {
            let (from, to) = ends(wall);
            let drop = from.y - to.y;
            visit(to.cross(from) * drop.signum(), drop.abs(), wall.jump * sign(drop));
        }
    }

    /// What going straight from `from` to `to` adds to the count.
    pub fn change_between(&mut self, spots: &[Spot], from: Spot, to: Spot) -> i32 {
        let mut change = 0;
        self.along(spots, from, to - from, |reached, whole, jump| {
            change += jump * i32::from((0.0 < reached) & (reached < whole));
        });
        change
    }
}

#[inline(always)]
fn sign(value: f64) -> i32 {
    i32::from(value > 0.0) - i32::from(value < 0.0)
}

/// Copies the wanted walls to the start of `kept`, and counts them. Which are wanted cannot be
/// predicted, so this has no branch, unlike a filter.
#[inline(always)]
fn keep_into(kept: &mut [Wall], walls: &[Wall], is_wanted: impl Fn(&Wall) -> bool) -> usize {
    let mut count = 0;
    for wall in walls {
        kept[count] = *wall;
        count += usize::from(is_wanted(wall));
    }
    count
}

/// Moves the wanted walls to the start of `walls`, without a branch, and counts them.
#[inline(always)]
fn keep_in_place(walls: &mut [Wall], is_wanted: impl Fn(&Wall) -> bool) -> usize {
    let mut count = 0;
    for index in 0..walls.len() {
        let wall = walls[index];
        walls[count] = wall;
        count += usize::from(is_wanted(&wall));
    }
    count
}

#[cfg(test)]
mod tests {
    use graphe_core::Rng;

    use super::*;
    use crate::{Point, judge};

    #[test]
    fn jumps_add_up_to_the_change_in_crossings() {
        let (mut rng, mut walls) = (Rng::new(1), Walls::default());
        for _ in 0..300 {
            let level = Level::new(12, (0..30).map(|_| [rng.below(12), rng.below(12)])).unwrap();
            let mut random = || (Spot::random(&mut rng) * 1e8).rounded();
            let mut points: Vec<Point> = (0..12).map(|_| random()).collect();
            let (spots, to, ones) = (Spot::all(&points), random(), vec![1; level.edge_count()]);
            walls.survey(&level, &spots, 5, |_| &ones);
            let before = judge(&level, &points, || false).crossings as i32;
            points[5] = to;
            let after = judge(&level, &points, || false).crossings as i32;
            assert_eq!(walls.change_between(&spots, spots[5], Spot::of(to)), after - before);
        }
    }
}
