//! What playing a level has in common in both games.

mod coach;
mod ending;
mod frame;
mod session;
mod stage;

pub use coach::{Coach, Tone};
pub use ending::{NOTE, Victory, ending_card, stars};
pub use frame::{Command, Frame, REDO, UNDO, is_typing, shortcut};
use graphe_levels::Challenge;
pub use session::{GAME_PREFIX, Session, Travel, overwrite_game, saved_game};
pub use stage::{Epilogue, Mode, Stage};

use crate::dom::El;
use crate::{duel, pebble, players, untangle};

pub fn screen(stage: Stage) -> El {
    players::count(stage.entry.challenge.game());
    match stage.entry.challenge.clone() {
        Challenge::Pebble(puzzle) if stage.mode == Mode::Duel => duel::screen(stage, &puzzle),
        Challenge::Pebble(puzzle) => pebble::screen(stage, puzzle),
        Challenge::Untangle(level) => untangle::screen(stage, level),
    }
}
