//! The screen of a game or a match.

mod buttons;
mod coach;
mod ending;
mod frame;
mod keys;
mod lamps;
mod pins;

use graphe_play::{BoardView, GameView};

use crate::ui::SharedScreen;

pub fn screen(view: &GameView<'_>) -> SharedScreen {
    match &view.board {
        BoardView::Lamps(board) => lamps::screen(view, board),
        BoardView::Pins(board) => pins::screen(view, board),
    }
}
