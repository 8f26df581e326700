//! B-Graphe's figure.

use graphe_untangle::{Conflicts, Goal, Level, Obstruction, Puzzle, clearance_down_to};

use super::exercise::Exercise;
use super::figure::{BLACK, CHALK, DOTTED, Disc, Figure, GREY, INK, Room};
use super::frame::Frame;
use super::names::Names;
use crate::{Key, Obstacle};

const RADIUS: i32 = 14;
/// Half the side of the square around a nailed pin.
const NAIL: i32 = RADIUS + 3;
/// The figure's side, in the units of [`RADIUS`], which grows from there until the discs keep
/// clear, and the size of its font. An ordinary level is airy where it has a whole sheet.
const AIRY: (f64, i32) = (500.0, RADIUS);
const COMPACT: (f64, i32) = (340.0, 18);
const AIRY_WIDTH: i32 = 1800;
const LARGEST_SIDE: f64 = 20_000.0;
/// A start, or a drawing with crossings, may have gaps that no readable disc fits in.
const LARGEST_SIDE_WITH_GOAL: f64 = 1500.0;

pub fn figure(exercise: Exercise, level: &Level, names: &Names, room: Room) -> Option<Figure> {
    let (setup, count, moved) = (&exercise.entry.setup, level.node_count(), exercise.moved());
    let given = exercise
        .key
        .and_then(Key::drawing)
        .or((setup.start.len() == count).then_some(&setup.start));
    let circle = given.is_none().then(|| Puzzle::shuffled(level.clone(), 0));
    let points = given.or(circle.as_ref().map(Puzzle::start_points))?;
    let is_airy = setup.is_classic() && room[0] >= AIRY_WIDTH;
    let (smallest_side, font_size) = if is_airy { AIRY } else { COMPACT };
    let on_circle = count as f64 * f64::from(font_size);
    let side_for_gap = |gap: i32| f64::from(gap) * 1000.0 / clearance_down_to(level, points, 1.0);
    let side = match given {
        None => on_circle,
        Some(_) if is_airy => side_for_gap(2 * (RADIUS + 4)),
        Some(_) if setup.is_classic() => side_for_gap(2 * RADIUS),
        Some(_) => side_for_gap(NAIL + 2).min(LARGEST_SIDE_WITH_GOAL.max(on_circle)),
    };
    let side = side.clamp(smallest_side, LARGEST_SIDE) as i64;
    let former = || moved.iter().map(|&node| &setup.start[node]);
    let mut frame = Frame::around(points.iter().chain(former()), side);
    let captions = frame.make_room(level, points, NAIL + 1, names)?;
    let centres = frame.place_all(points);

    let mut figure = Figure::new(frame.size(), 24, font_size);
    let pins =
        Pins { exercise, names, centres: &centres, disc: Disc { radius: RADIUS, font_size } };
    if exercise.key.is_none()
        && (!setup.nailed.is_empty() || matches!(setup.goal, Goal::Knot { .. }))
    {
        pins.trace(&mut figure);
    }
    for (&node, &from) in moved.iter().zip(former()) {
        trail(&mut figure, frame.place(from), centres[node]);
    }
    threads(&mut figure, level, &centres, exercise.obstacle());
    if exercise.rings() > 0 {
        for spot in Conflicts::new(level, points).spots(level, exercise.rings()) {
            figure.circle(frame.place(spot), RADIUS / 2, r#" fill="none" stroke-width="2""#);
        }
    }
    pins.draw(&mut figure, &moved);
    figure.add_captions(&captions);
    Some(figure)
}

/// Marks where a pin started, and its way from there.
fn trail(figure: &mut Figure, from: [i32; 2], to: [i32; 2]) {
    figure.line([from, to], r##" stroke="#777" stroke-dasharray="2 5""##);
    figure.circle(from, RADIUS * 2 / 3, DOTTED);
}

/// Draws the threads. Those of an obstruction are thick, and the others then pale.
fn threads(figure: &mut Figure, level: &Level, centres: &[[i32; 2]], obstacle: Option<&Obstacle>) {
    let mut line = |ends: [usize; 2], style| figure.line(ends.map(|end| centres[end]), style);
    let Some(Obstacle::NotPlanar(witness)) = obstacle else {
        return level.edges().for_each(|ends| line(ends, ""));
    };
    level.edges().for_each(|ends| line(ends, r##" stroke="#888""##));
    witness.edges().for_each(|ends| line(ends, r#" stroke-width="5""#));
}

struct Pins<'a> {
    exercise: Exercise<'a>,
    names: &'a Names,
    centres: &'a [[i32; 2]],
    disc: Disc,
}

impl Pins<'_> {
    fn draw(&self, figure: &mut Figure, moved: &[usize]) {
        let (black, grey) = match self.exercise.obstacle() {
            Some(Obstacle::NotPlanar(witness)) if witness.kind() == Obstruction::K33 => {
                witness.corners().split_at(3)
            }
            Some(Obstacle::NotPlanar(witness)) => (witness.corners(), moved),
            Some(Obstacle::Nails(nails)) => (&[][..], &nails[..]),
            _ => (&[][..], moved),
        };
        for (node, &centre) in self.centres.iter().enumerate() {
            self.nail(figure, node);
            let (fill, ink) = match node {
                _ if black.contains(&node) => (BLACK, CHALK),
                _ if grey.binary_search(&node).is_ok() => (GREY, INK),
                _ => ("", INK),
            };
            figure.circle(centre, RADIUS, fill);
            figure.name(centre, &self.names.inside(node), self.disc, ink);
        }
    }

    /// Whether `node` is nailed, in which case it gets a black square.
    fn nail(&self, figure: &mut Figure, node: usize) -> bool {
        let is_nailed = self.exercise.entry.setup.nailed.binary_search(&node).is_ok();
        if is_nailed {
            let ([x, y], side) = (self.centres[node].map(|value| value - NAIL), 2 * NAIL);
            figure.add(format_args!(
                r#"<rect x="{x}" y="{y}" width="{side}" height="{side}"{BLACK}/>"#
            ));
        }
        is_nailed
    }

    /// Fills the tracing of a figure that is still empty.
    fn trace(&self, figure: &mut Figure) {
        for (node, &centre) in self.centres.iter().enumerate() {
            let (outline, ink) = match self.nail(figure, node) {
                true => ("", INK),
                false => (r##" stroke="#aaa""##, r##"fill="#999" stroke="none""##),
            };
            figure.circle(centre, RADIUS, outline);
            figure.name(centre, &self.names.inside(node), self.disc, ink);
        }
        figure.tracing = std::mem::take(&mut figure.body);
    }
}
