//! The lamps' names, which keep their size on the screen however small the lamps are drawn.
//!
//! As on a map, each name takes the clearest side of its lamp. One that has no room is shortened or
//! left out, until the player zooms in or points at its lamp.

use std::f64::consts::FRAC_1_SQRT_2;

use graphe_play::wording::name_of;

use crate::boards::camera::Camera;
use crate::boards::names::{Name, around, overlap};
use crate::boards::vector::{Bounds, Decimal, Vector};
use crate::platform::dom::{El, svg};

/// The characters that a shortened name keeps.
const SHORT: usize = 5;
/// With more lamps than this in view, names would only hide the drawing.
const MOST_IN_VIEW: usize = 150;
/// How far from its lamp's centre a name begins, in the drawing's units.
pub const CLEARANCE: f64 = 27.0;
/// The part of that distance which a bulb fills.
const BULB: f64 = 0.8;
/// Pixels of a name's outline that must not bite into its lamp.
const OUTLINE: f64 = 2.0;
/// Pixels by which a name must be nearer to its own lamp than to any other.
const PLAINLY: f64 = 2.0;
/// The sides of a lamp, the best first: for a name, and for a number.
const NAME_SIDES: [[i32; 2]; 8] =
    [[0, 1], [1, 0], [-1, 0], [0, -1], [1, -1], [-1, -1], [1, 1], [-1, 1]];
const NUMBER_SIDES: [[i32; 2]; 8] =
    [[1, -1], [-1, -1], [1, 0], [-1, 0], [1, 1], [-1, 1], [0, 1], [0, -1]];

/// A straight part of a wire.
pub type Segment = [Vector; 2];

pub struct Captions {
    /// Lies above the lamps.
    pub layer: El,
    /// One for each lamp, with its name in both forms.
    pub elements: Vec<El>,
    forms: Vec<Forms<Name>>,
    sides: [[i32; 2]; 8],
}

struct Forms<T> {
    whole: T,
    /// A name that is short already has none.
    short: Option<T>,
}

/// Where the forms of a name stand, and which of them has room.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Spot {
    Whole(Bounds),
    Short(Bounds),
    Nowhere,
}

impl Spot {
    fn place(self) -> Option<Bounds> {
        match self {
            Self::Whole(place) | Self::Short(place) => Some(place),
            Self::Nowhere => None,
        }
    }
}

impl Captions {
    pub fn new(labels: &[String], lamps: usize) -> Self {
        let forms = |node| {
            let name = name_of(labels, node);
            let start: String = name.chars().take(SHORT).collect();
            let is_long = name.chars().count() > SHORT + 1;
            let short = is_long.then(|| Name::new(&format!("{}…", start.trim_end())));
            Forms { whole: Name::new(&name), short }
        };
        let forms: Vec<Forms<Name>> = (0..lamps).map(forms).collect();
        let element = |Forms { whole, short }: &Forms<Name>| {
            let short = short.as_ref().map(|short| short.element.clone().class("short"));
            svg("g lamp-caption").child(whole.element.clone().class("whole")).children(short)
        };
        let elements: Vec<El> = forms.iter().map(element).collect();
        // Each lamp tells its own name to a screen reader.
        let layer = elements.iter().fold(svg("g").attr("aria-hidden", "true"), El::holding);
        let sides = if labels.is_empty() { NUMBER_SIDES } else { NAME_SIDES };
        Self { layer, elements, forms, sides }
    }

    /// Places the names for `camera`, at `enlargement` times the size that the style sheet gives.
    pub fn arrange(&self, centres: &[Vector], wires: &[Segment], camera: Camera, enlargement: f64) {
        let lens = Camera {
            size: camera.size * (1.0 / enlargement),
            scale: camera.scale / enlargement,
            ..camera
        };
        let screen = lens.screen();
        let lamps: Vec<Vector> = centres.iter().map(|&at| lens.project(at)).collect();
        let wires = wires.iter().map(|ends| ends.map(|end| lens.project(end)));
        let wires = wires.filter(|&wire| length_within(wire, screen) > 0.0).collect();
        let sizes = self.forms.iter().map(|Forms { whole, short }| Forms {
            whole: whole.size,
            short: short.as_ref().map(|short| short.size),
        });
        let clearance = CLEARANCE * lens.scale + OUTLINE;
        let room = Room { screen, lamps: &lamps, wires, clearance, sides: self.sides };
        let (corner, unit) = (lens.visible().low, Decimal(1.0 / lens.scale));
        self.layer.set("transform", &format!("translate({corner}) scale({unit})"));
        for (node, spot) in room.share(&sizes.collect::<Vec<_>>()).into_iter().enumerate() {
            let Forms { whole, short } = &self.forms[node];
            let shown = match spot {
                Spot::Whole(_) => "whole",
                Spot::Short(_) => "short",
                Spot::Nowhere => "none",
            };
            self.elements[node].set("data-shown", shown);
            if let (Spot::Short(place), Some(short)) = (spot, short) {
                short.put_at(place.centre());
            }
            if let Spot::Whole(place) = spot {
                whole.put_at(place.centre());
            } else if screen.contains(lamps[node]) {
                // It shows while the lamp is pointed at: above, where no finger hides it.
                whole.put_at(room.beside(node, whole.size, [0, -1]).centre());
            }
        }
    }
}

/// What names must keep clear of, in pixels.
struct Room<'a> {
    screen: Bounds,
    lamps: &'a [Vector],
    wires: Vec<Segment>,
    clearance: f64,
    sides: [[i32; 2]; 8],
}

impl Room<'_> {
    /// Places every name in its shortest form first, so that no long name crowds out another.
    fn share(&self, sizes: &[Forms<Vector>]) -> Vec<Spot> {
        let mut spots = vec![Spot::Nowhere; sizes.len()];
        let in_view: Vec<usize> =
            (0..sizes.len()).filter(|&node| self.screen.contains(self.lamps[node])).collect();
        if in_view.len() > MOST_IN_VIEW {
            return spots;
        }
        let find = |spots: &[Spot], node: usize, size| {
            let others = || in_view.iter().copied().filter(move |&other| other != node);
            let is_free = |place: Bounds| {
                self.is_clear(node, place)
                    && others().all(|other| {
                        self.is_plainly_of(node, other, place)
                            && spots[other]
                                .place()
                                .is_none_or(|name| overlap(place, name.grown(1.0)) == 0.0)
                    })
            };
            let places = self.sides.into_iter().map(|side| self.beside(node, size, side));
            places
                .filter(|&place| is_free(place))
                .min_by_key(|&place| self.wire_under(place) as u32)
        };
        for &node in &in_view {
            let spot = match sizes[node].short {
                Some(size) => find(&spots, node, size).map(Spot::Short),
                None => find(&spots, node, sizes[node].whole).map(Spot::Whole),
            };
            spots[node] = spot.unwrap_or(Spot::Nowhere);
        }
        for &node in in_view.iter().filter(|&&node| sizes[node].short.is_some()) {
            if let Some(place) = find(&spots, node, sizes[node].whole) {
                spots[node] = Spot::Whole(place);
            }
        }
        spots
    }

    /// How far `place` is from the centre of a lamp.
    fn gap(&self, node: usize, place: Bounds) -> f64 {
        (place.confine(self.lamps[node]) - self.lamps[node]).length()
    }

    /// Whether a name in `place` leaves its own bulb uncovered.
    fn is_clear(&self, node: usize, place: Bounds) -> bool {
        self.gap(node, place) >= BULB * self.clearance
    }

    /// Whether a name in `place` is seen to belong to `node` rather than to `other`.
    fn is_plainly_of(&self, node: usize, other: usize, place: Bounds) -> bool {
        let to_middle = |node: usize| (place.centre() - self.lamps[node]).length();
        self.gap(node, place) + PLAINLY <= self.gap(other, place)
            && to_middle(node) + PLAINLY <= to_middle(other)
    }

    /// The length of wire that a name in `place` would hide.
    fn wire_under(&self, place: Bounds) -> f64 {
        self.wires.iter().map(|&wire| length_within(wire, place)).sum()
    }

    /// The place on one `side` of a lamp. It slides along the board's edge rather than over it.
    fn beside(&self, node: usize, size: Vector, side: [i32; 2]) -> Bounds {
        let side = Vector::from(side);
        let gap = self.clearance
            * match (side.x == 0.0, side.y == 0.0) {
                // A line of text has air of its own above and below.
                (true, _) => (1.0 + BULB) / 2.0,
                (false, true) => 1.0,
                (false, false) => FRAC_1_SQRT_2,
            };
        let reach = size * 0.5 + Vector::splat(gap);
        let centre = self.lamps[node] + Vector::new(side.x * reach.x, side.y * reach.y);
        let inside = Bounds { low: size * 0.5, high: self.screen.high - size * 0.5 };
        around(inside.confine(centre), size)
    }
}

/// The length of the part of a segment that lies in `bounds`.
fn length_within([from, to]: Segment, bounds: Bounds) -> f64 {
    let (step, low, high) = (to - from, bounds.low - from, bounds.high - from);
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (step, low, high) in [(step.x, low.x, high.x), (step.y, low.y, high.y)] {
        // A step of 0 gives infinities, which put the whole segment in or out.
        let (one, other) = (low / step, high / step);
        (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
    }
    (leaves - enters).max(0.0) * step.length()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::names;

    fn share(lamps: &[[i32; 2]], wires: &[[[i32; 2]; 2]], screen: [i32; 2]) -> Vec<Spot> {
        let room = Room {
            screen: Bounds { low: Vector::default(), high: screen.into() },
            lamps: &lamps.iter().map(|&at| at.into()).collect::<Vec<_>>(),
            wires: wires.iter().map(|ends| ends.map(Vector::from)).collect(),
            clearance: 10.0,
            sides: NAME_SIDES,
        };
        let size = |_| Forms {
            whole: names::size("Equations of x"),
            short: Some(names::size("Equat…")),
        };
        room.share(&lamps.iter().map(size).collect::<Vec<_>>())
    }

    #[test]
    fn a_name_takes_the_side_that_no_wire_runs_through() {
        let wires = [[[200, 100], [200, 200]], [[200, 100], [400, 100]]];
        let [Spot::Whole(place)] = share(&[[200, 100]], &wires, [400, 200])[..] else { panic!() };
        assert_eq!((place.high.x.round(), place.centre().y), (190.0, 100.0));
    }

    #[test]
    fn a_name_hides_a_wire_rather_than_stand_between_two_lamps() {
        let wires = [
            [[200, 0], [200, 200]],
            [[0, 0], [200, 100]],
            [[0, 100], [200, 100]],
            [[0, 200], [200, 100]],
        ];
        let spots = share(&[[200, 100], [310, 100]], &wires, [500, 200]);
        assert!(spots[0].place().unwrap().centre().x <= 200.0);
    }

    #[test]
    fn crowded_names_are_all_shortened_before_any_is_left_out() {
        let row = [[30, 30], [90, 30], [150, 30], [210, 30]];
        assert!(share(&row, &[], [240, 60]).iter().all(|&spot| spot != Spot::Nowhere));
        assert!(share(&row, &[], [240, 60]).iter().any(|spot| matches!(spot, Spot::Short(_))));
        let far_apart = row.map(|[x, y]| [3 * x, y]);
        assert!(
            share(&far_apart, &[], [720, 60]).iter().all(|spot| matches!(spot, Spot::Whole(_)))
        );
    }
}
