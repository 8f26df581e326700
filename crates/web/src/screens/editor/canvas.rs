//! The editor's drawing: either game's board, with taps that edit instead of play.

use std::rc::Rc;

use graphe_levels::Level;
use graphe_play::{EditorCommand, EditorView, Look};
use graphe_untangle::Point;

use crate::boards::{Gesture, Input, Keystroke, lamps, pins};
use crate::platform::dom::{Action, El};

pub enum Canvas {
    Lamps(Box<lamps::Board>),
    Pins(Box<pins::Board>),
}

impl Canvas {
    pub fn new(view: &EditorView<'_>, receive: Rc<dyn Fn(Input)>, draw: Action) -> Self {
        let labels = &view.entry.labels;
        match &view.entry.level {
            Level::Pebble(level) => {
                Self::Lamps(Box::new(lamps::Board::new(level, labels, receive)))
            }
            Level::Untangle(level) => {
                Self::Pins(Box::new(pins::Board::new(level, labels, view.points, receive, draw)))
            }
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

    pub fn show(&mut self, view: &EditorView<'_>) {
        match (self, &view.entry.level) {
            (Self::Lamps(board), Level::Pebble(level)) => {
                let start = graphe_pebble::Position::start(level);
                let looks: Vec<Look> =
                    (0..level.node_count()).map(|node| start.state(node).into()).collect();
                board.set_level(level, &view.entry.labels, &looks);
                board.accent("unneeded", level.unneeded());
                board.accent("selected", selection(view));
                board.accent("culprit", view.cycle.to_vec());
            }
            (Self::Pins(board), Level::Untangle(level)) => {
                board.set_level(level, &view.entry.labels, view.points);
                board.show_nails(&view.entry.setup.nailed);
                board.select(selection(view));
                board.set_selecting(view.picked.is_some());
                board.show_proof(view.proof);
            }
            _ => {}
        }
    }

    /// Where a node goes that is added without a tap.
    pub fn free_spot(&self) -> Point {
        match self {
            Self::Lamps(_) => Point::default(),
            Self::Pins(board) => board.free_spot(),
        }
    }

    pub fn input(&mut self, input: Input) -> Option<EditorCommand> {
        let is_tap = matches!(input, Input::Gesture(Gesture::Tap { long: false, .. }));
        let is_escape = matches!(input, Input::Key(Keystroke::Escape));
        let command = match (self, input) {
            (Self::Lamps(board), _) => {
                let is_on_nothing = is_tap && !board.is_pointing();
                board
                    .input(input)
                    .map(EditorCommand::Tap)
                    .or(is_on_nothing.then_some(EditorCommand::Add(Point::default())))
            }
            (Self::Pins(board), _) if is_tap => {
                Some(board.take_press().map_or_else(EditorCommand::Add, EditorCommand::Tap))
            }
            // Enter selects here, so it is Shift and Enter that pick a pin up.
            (Self::Pins(board), Input::Key(Keystroke::Activate { shift })) => {
                match board.idle_cursor() {
                    Some(node) if !shift => Some(EditorCommand::Tap(node)),
                    _ => board
                        .input(Input::Key(Keystroke::Activate { shift: false }))
                        .map(EditorCommand::Move),
                }
            }
            (Self::Pins(board), _) => {
                let before = board.selected().to_vec();
                let moved = board.input(input).map(EditorCommand::Move);
                let has_caught = board.selected().len() > before.len();
                moved.or(has_caught.then(|| EditorCommand::Pick(board.selected().to_vec())))
            }
        };
        command.or(is_escape.then_some(EditorCommand::Deselect))
    }
}

fn selection(view: &EditorView<'_>) -> Vec<usize> {
    view.picked.map_or(Vec::from_iter(view.selected), <[usize]>::to_vec)
}
