//! Turns the comings and goings of pointers into gestures. Mouse, pen and finger are alike here.

use super::vector::Vector;

/// What the player did, in the board's pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    /// A pointer is over the board without pressing, or has left it.
    Hover(Option<Vector>),
    /// A press began. It ends in `Tap`, `Release` or `Cancel`.
    Press { at: Vector, touch: bool, shift: bool },
    /// The press moved.
    Drag { at: Vector, by: Vector },
    /// The press ended where it began.
    Tap { at: Vector, long: bool },
    /// The press ended after moving.
    Release,
    /// The press came to nothing, as when a second finger lands.
    Cancel,
    /// A pinch or the wheel.
    Steer { around: Vector, factor: f64, by: Vector },
}

/// Pixels that a press may wander and still be a tap.
const TOUCH_SLOP: f64 = 8.0;
const MOUSE_SLOP: f64 = 3.0;
/// Milliseconds after which a finger is pointing rather than tapping.
const LONG_PRESS: f64 = 550.0;

#[derive(Debug, Clone, Copy)]
pub struct Pointer {
    pub id: i32,
    pub at: Vector,
    pub touch: bool,
    pub shift: bool,
    pub time: f64,
}

#[derive(Debug, Default)]
enum State {
    #[default]
    Idle,
    Pressed(Pointer),
    Dragging(Pointer),
    Pinching([Pointer; 2]),
}

#[derive(Debug, Default)]
pub struct Recognizer(State);

impl Recognizer {
    pub fn down(&mut self, pointer: Pointer) -> Option<Gesture> {
        match self.0 {
            State::Pressed(first) | State::Dragging(first) if first.id != pointer.id => {
                self.0 = State::Pinching([first, pointer]);
                Some(Gesture::Cancel)
            }
            State::Pinching(_) => None,
            _ => {
                self.0 = State::Pressed(pointer);
                Some(Gesture::Press { at: pointer.at, touch: pointer.touch, shift: pointer.shift })
            }
        }
    }

    pub fn moved(&mut self, pointer: Pointer) -> Option<Gesture> {
        let slop = if pointer.touch { TOUCH_SLOP } else { MOUSE_SLOP };
        match &mut self.0 {
            State::Idle => (!pointer.touch).then_some(Gesture::Hover(Some(pointer.at))),
            State::Pressed(start) if (pointer.at - start.at).length() <= slop => None,
            State::Pressed(last) | State::Dragging(last) if last.id == pointer.id => {
                let by = pointer.at - last.at;
                self.0 = State::Dragging(pointer);
                Some(Gesture::Drag { at: pointer.at, by })
            }
            State::Pinching(fingers) => {
                let spread = |[a, b]: &[Pointer; 2]| {
                    (a.at.towards(b.at, 0.5), (a.at - b.at).length().max(1.0))
                };
                let (around, width) = spread(fingers);
                *fingers.iter_mut().find(|finger| finger.id == pointer.id)? = pointer;
                let (middle, new_width) = spread(fingers);
                Some(Gesture::Steer { around, factor: new_width / width, by: middle - around })
            }
            _ => None,
        }
    }

    pub fn up(&mut self, pointer: Pointer) -> Option<Gesture> {
        let gesture = match self.0 {
            State::Pressed(start) if start.id == pointer.id => Gesture::Tap {
                at: start.at,
                long: start.touch && pointer.time - start.time > LONG_PRESS,
            },
            State::Dragging(last) if last.id == pointer.id => Gesture::Release,
            State::Pinching(fingers) if fingers.iter().any(|finger| finger.id == pointer.id) => {
                Gesture::Cancel
            }
            _ => return None,
        };
        self.0 = State::Idle;
        Some(gesture)
    }

    pub fn cancelled(&mut self, pointer: Pointer) -> Option<Gesture> {
        self.up(pointer).map(|_| Gesture::Cancel)
    }

    pub fn left(&mut self, pointer: Pointer) -> Option<Gesture> {
        (matches!(self.0, State::Idle) && !pointer.touch).then_some(Gesture::Hover(None))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finger(id: i32, x: f64) -> Pointer {
        Pointer { id, at: Vector::new(x, 0.0), touch: true, shift: false, time: 0.0 }
    }

    #[test]
    fn a_trembling_finger_still_taps() {
        let mut recognizer = Recognizer::default();
        recognizer.down(finger(1, 0.0));
        assert_eq!(recognizer.moved(finger(1, 5.0)), None);
        assert_eq!(
            recognizer.up(finger(1, 5.0)),
            Some(Gesture::Tap { at: Vector::default(), long: false })
        );
    }

    #[test]
    fn a_second_finger_turns_a_drag_into_a_pinch() {
        let mut recognizer = Recognizer::default();
        recognizer.down(finger(1, 0.0));
        recognizer.moved(finger(1, 20.0));
        assert_eq!(recognizer.down(finger(2, 120.0)), Some(Gesture::Cancel));
        assert!(matches!(
            recognizer.moved(finger(2, 220.0)),
            Some(Gesture::Steer { factor: 2.0, .. })
        ));
        recognizer.up(finger(2, 220.0));
        assert_eq!(recognizer.up(finger(1, 20.0)), None);
    }
}
