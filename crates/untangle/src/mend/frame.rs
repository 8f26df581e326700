//! The last resort: a fresh drawing, laid over the player's.
//!
//! It comes in few sizes and turns, and slides by whole units. So the one that earlier hints were
//! leading to is found again from the nodes that already sit on it.

use graphe_core::Budget;

use super::scene::Scene;
use crate::drawing::{Bounds, Spot};
use crate::judge::is_untangled;
use crate::{Level, Point};

/// The ratio from one size to the next.
const GROWTH: f64 = 1.25;

/// The least side of a frame, for each node across. On a smaller one, rounding would show.
const LEAST_SPACING: f64 = 64.0;

const LEAST_SCALE: f64 = 1e-6;

/// By what factor the size of the player's drawing may have changed since the first hint.
const LEEWAY: f64 = 2.2;

/// Nobody follows hints one by one on a larger level, so its frame need not be found again.
const MOST_NODES: usize = 20_000;

/// One node, and one more in this many, may agree with a frame by chance.
const CHANCE: usize = 256;

/// The `fresh` drawing, which wins and is centred on the origin, brought within or near the room.
pub(super) fn lay_over(scene: &Scene, fresh: &[Point], budget: &mut Budget) -> Vec<Point> {
    let spots = Spot::all(fresh);
    let side = Bounds::of(&spots).longer_side().max(1.0);
    let room = scene.room.at_least(LEAST_SPACING * (fresh.len() as f64).sqrt());
    let mut scale = LEAST_SCALE;
    while scale * GROWTH * side < room.size().x.min(room.size().y) / GROWTH {
        scale *= GROWTH;
    }
    frame_in_use(scene, &spots, scale)
        .or_else(|| centred_frame(scene, &spots, scale, side, budget))
        .unwrap_or_else(|| fresh.to_vec())
}

/// The frame, of about this scale, on which the most nodes sit.
fn frame_in_use(scene: &Scene, fresh: &[Spot], usual_scale: f64) -> Option<Vec<Point>> {
    let (mut best, mut most_votes) = (None, 1 + fresh.len() / CHANCE);
    let mut scale = LEAST_SCALE;
    while fresh.len() <= MOST_NODES && scale < usual_scale * LEEWAY {
        for turn in (0..8).filter(|_| scale > usual_scale / LEEWAY) {
            let shape = shape(fresh, scale, turn);
            let (votes, slide) = commonest_slide(&shape, scene.home);
            let is_in_room = scene.room.nearest(slide) == slide;
            if votes > most_votes
                && is_in_room
                && let Some(frame) = slid_if_untangled(scene.level, &shape, slide)
            {
                (best, most_votes) = (Some(frame), votes);
            }
        }
        scale *= GROWTH;
    }
    best
}

/// A frame near the middle of the room, larger than `scale` if rounding would tangle it.
fn centred_frame(
    scene: &Scene,
    fresh: &[Spot],
    mut scale: f64,
    side: f64,
    budget: &mut Budget,
) -> Option<Vec<Point>> {
    let turn = best_turn(fresh, scene.home, scene.room);
    while scale * side < f64::from(Point::LIMIT) * 1.75 {
        if fresh.len() > MOST_NODES && budget.spend(fresh.len() as u64).is_err() {
            break;
        }
        // In coarse steps, so that it stays put while the first nodes move.
        let step = scale * side / 8.0;
        let middle = scene.room.at_least(scale * side + step).centre();
        let slide = Spot::of((Spot::of((middle * (1.0 / step)).rounded()) * step).rounded());
        let frame = slid_if_untangled(scene.level, &shape(fresh, scale, turn), slide);
        if frame.is_some() {
            return frame;
        }
        scale *= GROWTH;
    }
    None
}

/// One of the eight symmetries of a square.
fn turned(spot: Spot, turn: u8) -> Spot {
    let Spot { x, y } = if turn & 4 == 0 { spot } else { Spot { x: spot.y, y: spot.x } };
    Spot { x: if turn & 1 == 0 { x } else { -x }, y: if turn & 2 == 0 { y } else { -y } }
}

fn shape(fresh: &[Spot], scale: f64, turn: u8) -> Vec<Point> {
    fresh.iter().map(|&spot| (turned(spot, turn) * scale).rounded()).collect()
}

/// The turn that leaves the nodes nearest to where the player has them.
fn best_turn(fresh: &[Spot], home: &[Point], room: Bounds) -> u8 {
    let mut best = (f64::MIN, 0);
    for turn in 0..8 {
        let mut likeness = 0.0;
        for (&spot, &point) in fresh.iter().zip(home) {
            likeness += turned(spot, turn).dot(Spot::of(point) - room.centre());
        }
        if likeness > best.0 {
            best = (likeness, turn);
        }
    }
    best.1
}

/// The slide that brings the most nodes of `shape` home, and how many.
fn commonest_slide(shape: &[Point], home: &[Point]) -> (usize, Spot) {
    let slide = |(from, to): (&Point, &Point)| Point { x: to.x - from.x, y: to.y - from.y };
    let mut slides: Vec<Point> = shape.iter().zip(home).map(slide).collect();
    slides.sort_unstable();
    let commonest = slides.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
    commonest.map_or_else(Default::default, |run| (run.len(), Spot::of(run[0])))
}

/// `shape` moved by `slide`, if it then wins.
fn slid_if_untangled(level: &Level, shape: &[Point], slide: Spot) -> Option<Vec<Point>> {
    let frame: Vec<Point> =
        shape.iter().map(|&point| (Spot::of(point) + slide).rounded()).collect();
    is_untangled(level, &frame).then_some(frame)
}
