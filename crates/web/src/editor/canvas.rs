//! The editor's drawing: either game's board, with taps that edit instead of play.

use std::rc::Rc;

use graphe_core::Rules;
use graphe_jobs::Proof;
use graphe_levels::Challenge;
use graphe_untangle::Point;

use super::edits::Work;
use crate::board::{Gesture, Input, Key};
use crate::dom::{Action, El};
use crate::{pebble, untangle};

/// What the designer did on the drawing.
pub enum Touch {
    Node(usize),
    /// An empty spot.
    Spot(Point),
    Moved(Vec<(usize, Point)>),
}

pub enum Canvas {
    Lamps(Box<pebble::Board>),
    Pins(Box<untangle::Board>),
}

impl Canvas {
    pub fn new(Work { entry, draft }: &Work, receive: Rc<dyn Fn(Input)>, draw: Action) -> Self {
        match &entry.challenge {
            Challenge::Pebble(puzzle) => {
                Self::Lamps(Box::new(pebble::Board::new(puzzle.level(), &entry.labels, receive)))
            }
            Challenge::Untangle(level) => Self::Pins(Box::new(untangle::Board::new(
                level,
                &entry.labels,
                &draft.points,
                receive,
                draw,
            ))),
        }
    }

    pub fn element(&self) -> &El {
        match self {
            Self::Lamps(board) => board.element(),
            Self::Pins(board) => board.element(),
        }
    }

    pub fn draw(&mut self) {
        if let Self::Pins(board) = self {
            board.draw();
        }
    }

    pub fn show(&mut self, Work { entry, draft }: &Work) {
        match (self, &entry.challenge) {
            (Self::Lamps(board), Challenge::Pebble(puzzle)) => {
                let (level, start) = (puzzle.level(), puzzle.start());
                board.set_level(
                    level,
                    &entry.labels,
                    (0..level.node_count()).map(|node| start.state(node).into()).collect(),
                );
                board.accent("unneeded", level.unneeded());
            }
            (Self::Pins(board), Challenge::Untangle(level)) => {
                board.set_level(level, &entry.labels, &draft.points);
            }
            _ => {}
        }
    }

    pub fn select(&mut self, node: Option<usize>) {
        match self {
            Self::Lamps(board) => {
                board.accent("selected", node.into_iter().collect());
                board.accent("culprit", Vec::new());
            }
            Self::Pins(board) => board.select(node),
        }
    }

    pub fn show_cycle(&mut self, nodes: Vec<usize>) {
        if let Self::Lamps(board) = self {
            board.accent("culprit", nodes);
        }
    }

    pub fn show_proof(&mut self, proof: Option<&Proof>) {
        if let Self::Pins(board) = self {
            board.show_proof(proof);
        }
    }

    /// Where a node goes that is added without a tap.
    pub fn free_spot(&self) -> Point {
        match self {
            Self::Lamps(_) => Point { x: 0, y: 0 },
            Self::Pins(board) => board.free_spot(),
        }
    }

    pub fn input(&mut self, input: Input) -> Option<Touch> {
        let is_tap = matches!(input, Input::Gesture(Gesture::Tap { long: false, .. }));
        let spot = || Touch::Spot(Point { x: 0, y: 0 });
        match (self, input) {
            (Self::Lamps(board), _) => {
                board.input(input).map(Touch::Node).or_else(|| is_tap.then(spot))
            }
            (Self::Pins(board), _) if is_tap => {
                Some(board.take_press().map_or_else(Touch::Spot, Touch::Node))
            }
            // Enter selects here, so it is Shift and Enter that pick a pin up.
            (Self::Pins(board), Input::Key(Key::Activate { shift })) => match board.idle_cursor() {
                Some(node) if !shift => Some(Touch::Node(node)),
                _ => board.input(Input::Key(Key::Activate { shift: false })).map(Touch::Moved),
            },
            (Self::Pins(board), _) => board.input(input).map(Touch::Moved),
        }
    }
}
