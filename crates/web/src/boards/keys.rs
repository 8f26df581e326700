//! Playing by keyboard.

use web_sys::KeyboardEvent;

use super::vector::Vector;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Keystroke {
    /// An arrow key, as a step of length one.
    Arrow {
        direction: Vector,
        shift: bool,
    },
    /// The next node by number, or the one before: this way none is out of reach.
    Cycle {
        forward: bool,
    },
    /// Enter or Space.
    Activate {
        shift: bool,
    },
    Escape,
}

impl Keystroke {
    pub fn of(event: &KeyboardEvent) -> Option<Self> {
        let shift = event.shift_key();
        let arrow = |x, y| Self::Arrow { direction: Vector::new(x, y), shift };
        Some(match event.key().as_str() {
            "ArrowLeft" => arrow(-1.0, 0.0),
            "ArrowRight" => arrow(1.0, 0.0),
            "ArrowUp" => arrow(0.0, -1.0),
            "ArrowDown" => arrow(0.0, 1.0),
            "PageDown" | "." => Self::Cycle { forward: true },
            "PageUp" | "," => Self::Cycle { forward: false },
            "Enter" | " " => Self::Activate { shift },
            "Escape" => Self::Escape,
            _ => return None,
        })
    }

    /// The node that this key leads to from `from`, if it is a key that travels.
    pub fn destination(self, from: usize, places: &[Vector]) -> Option<usize> {
        match self {
            Self::Arrow { direction, .. } => nearest_towards(places, places[from], direction),
            Self::Cycle { forward } => {
                Some((from + if forward { 1 } else { places.len() - 1 }) % places.len())
            }
            _ => None,
        }
    }
}

/// The nearest node that lies in `direction`, those straight ahead being preferred.
fn nearest_towards(places: &[Vector], from: Vector, direction: Vector) -> Option<usize> {
    let mut best = (None, f64::MAX);
    for (node, &place) in places.iter().enumerate() {
        let ahead = (place - from).dot(direction);
        let aside = (place - from - direction * ahead).length();
        let cost = ahead + 2.0 * aside + aside * aside / (4.0 * ahead);
        if ahead > 0.0 && cost < best.1 {
            best = (Some(node), cost);
        }
    }
    best.0
}
