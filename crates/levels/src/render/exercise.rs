//! A level as it goes on paper, blank or with its answer.

use graphe_untangle::Point;
use graphe_words::Locale;

use super::figure::{Figure, Room};
use super::key::{Key, Obstacle};
use super::names::Names;
use super::{pebble, untangle};
use crate::{Entry, Level, Solution};

#[derive(Clone, Copy)]
pub struct Exercise<'a> {
    pub entry: &'a Entry,
    pub key: Option<&'a Key>,
    pub language: Locale,
}

impl<'a> Exercise<'a> {
    /// `None` if the figure has no place for a name that should stand beside its node.
    pub fn figure(self, names: &Names, room: Room) -> Option<Figure> {
        match &self.entry.level {
            Level::Pebble(level) => {
                pebble::figure(level, self.clicks().unwrap_or_default(), names, room)
            }
            Level::Untangle(level) => untangle::figure(self, level, names, room),
        }
    }

    pub fn clicks(self) -> Option<&'a [usize]> {
        match self.key?.best.as_ref()? {
            Solution::Clicks(clicks) => Some(clicks),
            Solution::Drawing(_) => None,
        }
    }

    pub fn drawing(self) -> Option<&'a [Point]> {
        match self.key?.best.as_ref()? {
            Solution::Drawing(points) => Some(points),
            Solution::Clicks(_) => None,
        }
    }

    pub fn obstacle(self) -> Option<&'a Obstacle> {
        self.key?.obstacle.as_ref()
    }

    /// The nodes that the answer takes from their start, where the goal counts them.
    pub fn moved(self) -> Vec<usize> {
        let (setup, drawing) = (&self.entry.setup, self.drawing().unwrap_or_default());
        let is_knot = matches!(setup.goal, graphe_untangle::Goal::Knot { .. });
        let pairs = drawing.iter().zip(&setup.start).enumerate();
        pairs.filter(|(_, (to, from))| is_knot && to != from).map(|(node, _)| node).collect()
    }
}
