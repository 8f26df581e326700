//! What playing a level has in common in both games.

mod coach;
mod ending;
mod frame;
mod session;
mod stage;

pub use coach::{Coach, Tone};
pub use ending::{Victory, ending_card, stars};
pub use frame::{Command, Frame};
use graphe_levels::Challenge;
pub use session::{GAME_PREFIX, Session, Travel, overwrite_game, saved_game};
pub use stage::{Mode, Stage};

use crate::dom::El;
use crate::{duel, pebble, untangle};

pub fn screen(stage: Stage) -> El {
    match (stage.entry.challenge.clone(), stage.mode) {
        (Challenge::Pebble(puzzle), Mode::Duel) => duel::screen(stage, &puzzle),
        (Challenge::Pebble(puzzle), _) => pebble::screen(stage, puzzle),
        (Challenge::Untangle(level), _) => untangle::screen(stage, level),
    }
}
