//! Slides a node a short way, to a place drawn at random with odds that favour few crossings.
//!
//! As in [`crate::anneal`], the count changes only at *walls*: where the node passes over an edge,
//! or one of its edges passes over a node. Here an [`Index`] finds the walls of one short way, so a
//! slide costs about the same however large the level is.

use graphe_core::{Budget, Exhausted, Rng};

use super::index::{Index, Wedge};
use super::network::Network;
use crate::drawing::{Bounds, Spot};

/// A node never stops between two walls that are closer than this, so rounding changes nothing.
const NARROWEST: f64 = 200.0;

/// How much of the stretch between two walls a node may stop in.
const MIDDLE: f64 = 0.7;

/// A place on the way of a node where its crossings change.
#[derive(Clone, Copy)]
struct Wall {
    /// From 0 at the start of the way to 1 at its end.
    at: f32,
    /// What passing it adds to the count.
    jump: i32,
}

/// A drawing of a network whose nodes slide one at a time.
pub(super) struct Slider<'a> {
    pub spots: Vec<Spot>,
    /// The work done so far.
    pub work: u64,
    network: &'a Network,
    nodes: Index,
    edges: Index,
    room: Bounds,
    /// Steps on the scale of a node's edges alone would let a clump shrink for ever.
    least_step: f64,
    temperature: f32,
    rng: Rng,
    /// Scratch space: what an index found.
    found: Vec<u32>,
    /// Scratch space: the walls of the present way, in order.
    walls: Vec<Wall>,
    /// Scratch space: the odds of stopping before each wall.
    odds: Vec<f32>,
}

impl<'a> Slider<'a> {
    /// A place with `temperature` more crossings than another is about a third as likely.
    pub fn new(
        network: &'a Network,
        spots: Vec<Spot>,
        room: Bounds,
        temperature: f64,
        rng: Rng,
    ) -> Self {
        Self {
            nodes: Index::new(spots.iter().map(|&spot| [spot; 2])),
            edges: Index::new(network.level.edges().map(|ends| ends.map(|end| spots[end]))),
            least_step: 0.1 * room.longer_side() / (spots.len() as f64).sqrt(),
            spots,
            work: 0,
            network,
            room,
            temperature: temperature as f32,
            rng,
            found: Vec::new(),
            walls: Vec::new(),
            odds: Vec::new(),
        }
    }

    pub fn slide(&mut self, node: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        let way @ [from, to] = self.random_way(node);
        let work = self.list_walls(node, way);
        if let Some(share) = self.choose_stop((NARROWEST / (to - from).length()) as f32) {
            self.place(node, from + (to - from) * share);
        }
        self.work += work;
        budget.spend(work)
    }

    fn place(&mut self, node: usize, spot: Spot) {
        self.spots[node] = spot;
        self.nodes.update(node, [spot; 2]);
        for link in self.network.links(node) {
            self.edges.update(link.edge(), [spot, self.spots[link.other()]]);
        }
    }

    /// The ends of a segment through the node, about as long as one of its edges. Good places often
    /// lie in thin wedges that point at a neighbour, so half of the segments do too, nearly.
    fn random_way(&mut self, node: usize) -> [Spot; 2] {
        let (spot, links, rng) = (self.spots[node], self.network.links(node), &mut self.rng);
        let edge = self.spots[links[rng.below(links.len())].other()] - spot;
        let mut step = Spot::random(rng) * edge.length().max(self.least_step);
        if rng.below(2) == 0 {
            step = edge * (0.5 + rng.fraction()) + step * (0.5 / f64::from(1 << rng.below(6)));
        }
        [step * -0.5, step].map(|step| {
            let inside = self.room.nearest(spot + step) - spot;
            spot + step * (inside.x / step.x).min(inside.y / step.y).min(1.0)
        })
    }

    /// Finds the walls that `node` meets between `from` and `to`, and returns the work that it took.
    fn list_walls(&mut self, node: usize, [from, to]: [Spot; 2]) -> u64 {
        let Self { network, spots, found, walls, .. } = self;
        let (way, links) = (to - from, network.links(node));
        let wall =
            |before: f64, after: f64, jump| Wall { at: (before / (before - after)) as f32, jump };
        walls.clear();
        let mut blocks = self.edges.find(&Wedge::along([from, to]), found);
        for &edge in &*found {
            let ends = network.level.edge(edge as usize);
            let [a, b] = ends.map(|end| spots[end]);
            let side = |spot: Spot| (b - a).cross(spot - a);
            let (before, after) = (side(from), side(to));
            let is_across = way.cross(a - from) * way.cross(b - from) < 0.0;
            if is_across & (before * after < 0.0) & !ends.contains(&node) {
                let sides: i32 =
                    links.iter().map(|it| it.weight * sign(side(spots[it.other()]))).sum();
                walls.push(wall(
                    before,
                    after,
                    sides * sign(before) * network.weights[edge as usize],
                ));
            }
        }
        for link in links {
            let pivot = spots[link.other()];
            blocks += self.nodes.find(&Wedge::new(pivot, [from, to]), found);
            for swept in found.iter().map(|&swept| swept as usize) {
                let side = |spot: Spot| (spots[swept] - pivot).cross(spot - pivot);
                let (before, after) = (side(from), side(to));
                let is_within = way.cross(spots[swept] - from) * way.cross(pivot - from) > 0.0;
                if is_within & (before * after < 0.0) & (swept != node) {
                    let onward = network.links(swept).iter().filter(|it| it.other() != node);
                    let sides: i32 =
                        onward.map(|it| it.weight * sign(side(spots[it.other()]))).sum();
                    walls.push(wall(before, after, sides * sign(after) * link.weight));
                }
            }
        }
        walls.retain(|wall| wall.jump != 0);
        // The bits of positive numbers sort as the numbers do.
        walls.sort_unstable_by_key(|wall| {
            u64::from(wall.at.to_bits()) << 32 | u64::from(wall.jump as u32)
        });
        2 * blocks + 4 * walls.len() as u64
    }

    /// Draws a share of the way, in a stretch that is wider than `narrowest`.
    fn choose_stop(&mut self, narrowest: f32) -> Option<f64> {
        let Self { walls, odds, rng, .. } = self;
        walls.push(Wall { at: 1.0, jump: 0 });
        let (mut count, mut least) = (0, 0);
        for wall in &*walls {
            count += wall.jump;
            least = least.min(count);
        }
        odds.clear();
        let (mut total, mut start, mut excess) = (0.0, 0.0, -least);
        for wall in &*walls {
            let width = wall.at - start;
            total += if width > narrowest {
                width * decay(excess as f32 / self.temperature)
            } else {
                0.0
            };
            odds.push(total);
            (start, excess) = (wall.at, excess + wall.jump);
        }
        let drawn = total * rng.fraction() as f32;
        let chosen = odds.partition_point(|&sum| sum <= drawn);
        let end = walls.get(chosen).filter(|_| total > 1e-12)?.at;
        let start = chosen.checked_sub(1).map_or(0.0, |before| walls[before].at);
        Some(f64::from(start) + f64::from(end - start) * (0.5 + MIDDLE * (rng.fraction() - 0.5)))
    }
}

/// About `exp(-x)`, by operations that give the same result on every platform.
#[inline(always)]
fn decay(x: f32) -> f32 {
    (0..4).fold(1.0 / (1.0 + x.min(100.0) / 16.0), |power, _| power * power)
}

#[inline(always)]
fn sign(value: f64) -> i32 {
    i32::from(value > 0.0) - i32::from(value < 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, judge};

    #[test]
    fn the_walls_add_up_to_the_change_in_crossings_while_nodes_move() {
        let rng = &mut Rng::new(1);
        let room = Bounds::around(Spot::default(), Spot { x: 2e7, y: 2e7 });
        for nodes in [3, 8, 9, 70, 200] {
            let ring = (0..nodes).map(|node| [node, (node + 1) % nodes]);
            let chords: Vec<_> = (0..nodes).map(|_| [0; 2].map(|_| rng.below(nodes))).collect();
            let network = Network::of(&Level::new(nodes, ring.chain(chords)).unwrap());
            let mut random = || Spot::of(room.random_spot(rng).rounded());
            let spots = (0..nodes).map(|_| random()).collect();
            let mut slider = Slider::new(&network, spots, room, 1.0, Rng::new(0));
            let count = |spots: &[Spot]| {
                let points: Vec<_> = spots.iter().map(|spot| spot.rounded()).collect();
                judge(&network.level, &points, || false).crossings as i32
            };
            for node in (0..60).map(|step| step % nodes) {
                let (before, to) = (count(&slider.spots), random());
                slider.list_walls(node, [slider.spots[node], to]);
                slider.place(node, to);
                let jumps: i32 = slider.walls.iter().map(|wall| wall.jump).sum();
                assert_eq!(jumps, count(&slider.spots) - before);
            }
        }
    }
}
