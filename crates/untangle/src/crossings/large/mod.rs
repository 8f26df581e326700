//! The search for large levels, in which moving one node at a time would never shift a whole region.
//!
//! Nodes are merged in pairs, again and again, into ever smaller [`network`]s. The smallest is
//! [`unfold`]ed. Each network is then improved by [`slide`]s, and its merged nodes are parted to
//! give a first drawing of the next larger one.

mod index;
mod network;
mod slide;
mod unfold;

use graphe_core::{Budget, Rng};

use crate::Level;
use crate::drawing::{Bounds, Spot};
use network::Network;
use slide::Slider;
use unfold::unfolded;

/// Merging stops at this many nodes.
const FEWEST_NODES: usize = 30;

/// The temperature, in crossings, at which the slides of a network begin and end.
const WARM: f64 = 0.7;
const COLD: f64 = 0.06;

/// How many times each node slides before the drawing is indexed afresh.
const SWEEPS: usize = 2;

/// A node with more links than this stays where a smaller network put it: one slide of it would cost
/// as much as those of all the others.
const MOST_LINKS: usize = 500;

/// With fewer nodes, a second thread saves less time than it takes to start.
const SHARED_NODES: usize = 150;

/// A new drawing of a connected level, for about `work`. If the budget ends first, the drawing is
/// only rougher.
pub(super) fn draw(
    level: &Level,
    room: Bounds,
    work: u64,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Vec<Spot> {
    let (mut network, mut larger) = (Network::of(level), Vec::new());
    while network.node_count() > FEWEST_NODES {
        let (merged, groups) = network.merged(rng);
        larger.push((std::mem::replace(&mut network, merged), groups));
    }
    // A small network needs less work, but more for each node: its moves matter most.
    let claim = |network: &Network| (network.level.edge_count() as f64).sqrt();
    let claims = claim(&network) + larger.iter().map(|(it, _)| claim(it)).sum::<f64>();
    let share = |network: &Network| (work as f64 * claim(network) / claims) as u64;
    let mut spots = unfolded(&network.level, room, rng);
    loop {
        cool(&network, &mut spots, room, share(&network), rng, budget);
        let Some((next, groups)) = larger.pop() else { return spots };
        spots = parted(&network, &spots, &next, &groups, room, rng);
        network = next;
    }
}

/// Slides the nodes of an existing drawing, for about `work`. The result may be worse.
pub(super) fn retouch(
    level: &Level,
    spots: &mut [Spot],
    room: Bounds,
    work: u64,
    rng: &mut Rng,
    budget: &mut Budget,
) {
    cool(&Network::of(level), spots, room, work, rng, budget);
}

/// Slides every node again and again, ever more greedily, until `work` is done.
fn cool(
    network: &Network,
    spots: &mut [Spot],
    room: Bounds,
    work: u64,
    rng: &mut Rng,
    budget: &mut Budget,
) {
    let is_hub = |node: &usize| network.links(*node).len() > MOST_LINKS;
    let mut nodes: Vec<usize> = (0..spots.len()).filter(|node| !is_hub(node)).collect();
    let (mut done, mut last_round, mut progress) = (0, 0, 0.0);
    while progress < 1.0 && !budget.is_exhausted() {
        // Where the work will stand after this round, if it costs as much as the last one.
        progress = ((done + last_round) as f64 / work as f64).min(1.0);
        let temperature = network.mean_weight() * (WARM + (COLD - WARM) * progress);
        // Each thread moves the nodes on its side of a random line, and takes the others as fixed.
        // That errs a little along the line, which the next round mends, so the last is not shared.
        let is_shared = nodes.len() >= SHARED_NODES && progress < 1.0;
        let across = Spot::random(rng);
        nodes.sort_by(|&a, &b| across.dot(spots[a]).total_cmp(&across.dot(spots[b])));
        let parts: Vec<&[usize]> =
            nodes.chunks(nodes.len().div_ceil(1 + usize::from(is_shared))).collect();
        let seeds = [rng.next_u64(), rng.next_u64()];
        let round = |part: usize, budget: &mut Budget| {
            let rng = Rng::new(seeds[part]);
            let mut slider = Slider::new(network, spots.to_vec(), room, temperature, rng);
            // Running out of budget leaves the nodes where they have got to.
            _ = (0..SWEEPS).flat_map(|_| parts[part]).try_for_each(|&it| slider.slide(it, budget));
            slider
        };
        let sliders =
            if is_shared { budget.side_by_side(round).into() } else { vec![round(0, budget)] };
        last_round = sliders.iter().map(|slider| slider.work).sum();
        done += last_round;
        for (nodes, slider) in parts.into_iter().zip(sliders) {
            nodes.iter().for_each(|&node| spots[node] = slider.spots[node]);
        }
    }
}

/// A drawing of `larger` with about the crossings of `merged` at `spots`: the nodes of each group
/// stay close to its place, each leaning towards its own neighbours.
fn parted(
    merged: &Network,
    spots: &[Spot],
    larger: &Network,
    groups: &[usize],
    room: Bounds,
    rng: &mut Rng,
) -> Vec<Spot> {
    /// How far a node may lean, as a share of its group's shortest edge.
    const LEAN: f64 = 0.4;
    let place = |node: usize| {
        let (group, links) = (groups[node], larger.links(node));
        let centre = spots[group];
        if links.iter().all(|link| groups[link.other()] != group) {
            return centre;
        }
        let lengths =
            merged.links(group).iter().map(|link| (spots[link.other()] - centre).length());
        let reach = lengths.fold(room.longer_side(), f64::min).max(room.longer_side() / 2000.0);
        let (mut way, mut weights) = (Spot::random(rng) * 0.1, 0.0);
        for link in links {
            let towards = spots[groups[link.other()]] - centre;
            way += towards * (f64::from(link.weight) / towards.length().max(1.0));
            weights += f64::from(link.weight);
        }
        room.nearest(centre + way * (LEAN * reach / weights))
    };
    (0..larger.node_count()).map(place).collect()
}
