//! Reshapes a winning position by moving its nodes continuously, which cannot tangle it.

use graphe_core::Budget;

use super::scene::Scene;
use crate::Point;
use crate::drawing::{Forces, Spot, relax};
use crate::judge::is_untangled;

const POLISH_STEPS: usize = 120;

/// The reach in spacings, the anchors' stiffness and the steps: first to travel, then to arrive.
const BENDS: [(f64, f64, usize); 2] = [(0.8, 100.0, 80), (0.4, 1000.0, 30)];

/// Fewer than one solved node in this many are not worth bending a drawing for.
const RARE: usize = 8;

/// Brings the nodes that the player has got right close to their homes, and lets the others follow.
pub(super) fn bend(scene: &Scene, goal: &mut [Point], budget: &mut Budget) {
    let solved = (0..goal.len()).filter(|&node| looks_solved(scene, node));
    let anchors: Vec<_> = solved.map(|node| (node, Spot::of(scene.home[node]))).collect();
    if anchors.len() < 3 || anchors.len() * RARE < goal.len() || budget.is_exhausted() {
        return;
    }
    adopt_if_untangled(scene, goal, &aligned(goal, &anchors));
    for (reach, anchor_stiffness, steps) in BENDS {
        let free = Forces::new(scene.level, scene.spacing * reach, 0.5);
        relax_within_room(
            scene,
            Forces { anchors: &anchors, anchor_stiffness, ..free },
            goal,
            steps,
            budget,
        );
    }
}

/// Whether most of the node's edges are short, which is rare in a tangle.
fn looks_solved(scene: &Scene, node: usize) -> bool {
    let length = |other: usize| (Spot::of(scene.home[other]) - Spot::of(scene.home[node])).length();
    let neighbours = scene.level.neighbours(node);
    let short = neighbours.clone().filter(|&other| length(other) < 2.0 * scene.spacing).count();
    short >= 2 && 2 * short > neighbours.len()
}

/// The drawing turned, scaled, slid and perhaps mirrored to fit the anchors, by least squares.
pub(crate) fn aligned(points: &[Point], anchors: &[(usize, Spot)]) -> Vec<Spot> {
    let (mut from, mut to) = (Spot::default(), Spot::default());
    for &(node, anchor) in anchors {
        from += Spot::of(points[node]) * (1.0 / anchors.len() as f64);
        to += anchor * (1.0 / anchors.len() as f64);
    }
    let (mut x_axis, mut y_axis, mut spread) = (Spot::default(), Spot::default(), 0.0);
    for &(node, anchor) in anchors {
        let way = Spot::of(points[node]) - from;
        x_axis += (anchor - to) * way.x;
        y_axis += (anchor - to) * way.y;
        spread += way.dot(way);
    }
    let handedness = if x_axis.cross(y_axis) < 0.0 { -1.0 } else { 1.0 };
    let x_axis = (x_axis + Spot { x: y_axis.y, y: -y_axis.x } * handedness) * (1.0 / spread);
    let y_axis = Spot { x: -x_axis.y, y: x_axis.x } * handedness;
    let ways = points.iter().map(|&point| Spot::of(point) - from);
    ways.map(|way| to + x_axis * way.x + y_axis * way.y).collect()
}

/// Gives the moved nodes, but for `fixed`, all the room that they can have.
pub(super) fn polish(scene: &Scene, goal: &mut [Point], fixed: Option<usize>, budget: &mut Budget) {
    let stays = |node: usize| goal[node] == scene.home[node] || Some(node) == fixed;
    let pinned: Vec<bool> = (0..goal.len()).map(stays).collect();
    let forces = Forces { pinned: &pinned, ..Forces::new(scene.level, scene.spacing, 0.5) };
    relax_within_room(scene, forces, goal, POLISH_STEPS, budget);
}

fn relax_within_room(
    scene: &Scene,
    forces: Forces,
    goal: &mut [Point],
    steps: usize,
    budget: &mut Budget,
) {
    let mut spots = Spot::all(goal);
    if relax(&Forces { walls: Some(scene.room), ..forces }, &mut spots, steps, budget).is_some() {
        adopt_if_untangled(scene, goal, &spots);
    }
}

/// Leaves `goal` as it is if rounding would tangle `spots`.
fn adopt_if_untangled(scene: &Scene, goal: &mut [Point], spots: &[Spot]) {
    let rounded: Vec<Point> = spots.iter().map(|spot| spot.rounded()).collect();
    if is_untangled(scene.level, &rounded) {
        goal.copy_from_slice(&rounded);
    }
}
