//! The last resort: a fresh drawing, laid over the player's.
//!
//! It comes in few sizes and turns, and slides by whole units. So the one that earlier hints were
//! leading to is found again from the nodes that already sit on it.

use super::is_won;
use crate::drawing::{Bounds, Spot};
use crate::level::{pack, unpack};
use crate::{Level, Point};

/// The ratio from one size to the next.
const GROWTH: f64 = 1.25;

/// How many sizes are looked at, on each side of the one that suits.
const OTHER_SIZES: usize = 4;

/// Fewer nodes than this may agree with a frame by chance.
const QUORUM: usize = 2;

/// The `fresh` drawing, which wins and is centred on the origin, brought within or near `room`.
pub(super) fn lay_over(level: &Level, fresh: &[Point], home: &[Point], room: Bounds) -> Vec<Point> {
    let fresh_spots = Spot::all(fresh);
    let side = Bounds::of(&fresh_spots).longer_side().max(1.0);
    let mut scales = vec![1.0 / 65_536.0 / 16.0];
    while scales[scales.len() - 1] * side < 0.85 * room.longer_side() {
        scales.push(scales[scales.len() - 1] * GROWTH);
    }
    let mut scale = scales[scales.len().saturating_sub(2)];
    let turn = best_turn(&fresh_spots, home, room);
    let mut best = (QUORUM - 1, Vec::new());
    let mut other_scale = scales[scales.len().saturating_sub(2 + OTHER_SIZES)];
    for _ in 0..=2 * OTHER_SIZES {
        for turn in 0..8 {
            let shape = shape(&fresh_spots, other_scale, turn);
            let (votes, slide) = commonest_slide(&shape, home);
            if votes > best.0
                && let Some(frame) = slid(level, &shape, slide, Some(room))
            {
                best = (votes, frame);
            }
        }
        other_scale *= GROWTH;
    }
    while best.1.is_empty() && scale * side < f64::from(Point::LIMIT) * 2.0 {
        let shape = shape(&fresh_spots, scale, turn);
        let centre = room.at_least(scale * side + 2.0).centre();
        best.1 = slid(level, &shape, centre.rounded(), None).unwrap_or_default();
        scale *= GROWTH;
    }
    if best.1.is_empty() { fresh.to_vec() } else { best.1 }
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
fn commonest_slide(shape: &[Point], home: &[Point]) -> (usize, Point) {
    let key = |(from, to): (&Point, &Point)| {
        pack((to.x - from.x) as u32 as usize, (to.y - from.y) as u32 as usize)
    };
    let mut slides: Vec<u64> = shape.iter().zip(home).map(key).collect();
    slides.sort_unstable();
    let commonest = slides.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).unwrap_or(&[0]);
    let [x, y] = unpack(commonest[0]);
    (commonest.len(), Point { x: x as i32, y: y as i32 })
}

/// `shape` moved by `slide`, if it then wins and is centred within `room`.
fn slid(level: &Level, shape: &[Point], slide: Point, room: Option<Bounds>) -> Option<Vec<Point>> {
    let slide = Spot::of(slide);
    let frame: Vec<Point> =
        shape.iter().map(|&point| (Spot::of(point) + slide).rounded()).collect();
    (room.is_none_or(|room| room.nearest(slide) == slide) && is_won(level, &frame)).then_some(frame)
}
