//! What playing a level has in common in both games.

mod coach;
mod frame;
mod session;
mod victory;

pub use coach::{Coach, Tone};
pub use frame::{Command, Frame};
use graphe_levels::{Challenge, Entry};
pub use session::{GAME_PREFIX, Session, Travel};
pub use victory::Victory;

use crate::dom::El;
use crate::preferences::language;
use crate::route::Route;
use crate::text::Say;
use crate::{pebble, untangle};

texts! {
    CUSTOM = "Custom level" | "Niveau libre";
}

/// A level, and where it stands among the screens.
#[derive(Clone)]
pub struct Stage {
    pub entry: Entry,
    /// What its game and its wins are saved under.
    pub key: String,
    /// What it is, under its title.
    pub caption: String,
    /// Where leaving leads, if not to the screen before.
    pub back: Option<Route>,
    pub next: Option<Route>,
}

impl Stage {
    /// A level that belongs to no campaign.
    pub fn custom(entry: Entry) -> Self {
        let game = entry.challenge.game();
        let key = format!("custom/{}/{}", game.letter(), entry.challenge.fingerprint());
        Self { entry, key, caption: game.name().to_owned(), back: None, next: None }
    }

    pub fn title(&self) -> &str {
        match self.entry.title.get(language()) {
            "" => CUSTOM.say(),
            title => title,
        }
    }
}

pub fn screen(stage: Stage) -> El {
    match stage.entry.challenge.clone() {
        Challenge::Pebble(puzzle) => pebble::screen(stage, puzzle),
        Challenge::Untangle(level) => untangle::screen(stage, level),
    }
}
