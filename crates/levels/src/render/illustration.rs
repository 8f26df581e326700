//! The figure of an exercise, whichever its game.

use super::exercise::Exercise;
use super::figure::{Figure, Room};
use super::names::Names;
use super::{pebble, untangle};
use crate::{Key, Level};

/// Gives `None` if the figure has no place for a name that should stand beside its node.
pub fn illustrate(exercise: Exercise, names: &Names, room: Room) -> Option<Figure> {
    match &exercise.entry.level {
        Level::Pebble(level) => {
            let clicks = exercise.key.and_then(Key::clicks).unwrap_or_default();
            pebble::figure(level, clicks, names, room)
        }
        Level::Untangle(level) => untangle::figure(exercise, level, names, room),
    }
}
