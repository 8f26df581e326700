//! A level, and where it stands among the screens.

use graphe_levels::save::{SavedGame, encode};
use graphe_levels::{Challenge, Chapter, Entry, Link, SharedGame};

use crate::preferences::language;
use crate::route::Route;
use crate::text::Say;

texts! {
    CUSTOM = "Custom level" | "Niveau libre";
    REPLAY = "Replay" | "Rediffusion";
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Solo,
    /// Someone's win plays itself. Nothing is saved.
    Replay,
    Duel,
}

/// What a win offers besides the way on.
#[derive(Clone)]
pub enum Epilogue {
    /// The note that ends a chapter.
    Note(Chapter),
    /// A result to copy.
    Daily,
}

#[derive(Clone)]
pub struct Stage {
    pub entry: Entry,
    pub mode: Mode,
    /// What its game and its wins are saved under.
    pub key: String,
    /// What it is, under its title.
    pub caption: String,
    /// Whether the level is known to be winnable, so that the worker can wait for the first move.
    pub proven: bool,
    /// The game that a link brought, which stands until the player's own is saved.
    pub opening: Option<SavedGame>,
    /// Where leaving leads, if not to the screen before.
    pub back: Option<Route>,
    pub next: Option<Route>,
    pub epilogue: Option<Epilogue>,
}

impl Stage {
    /// A level that belongs to no campaign.
    pub fn custom(entry: Entry) -> Self {
        let game = entry.challenge.game();
        Self {
            key: Self::custom_key(&entry.challenge),
            entry,
            mode: Mode::Solo,
            caption: game.name().to_owned(),
            proven: false,
            opening: None,
            back: None,
            next: None,
            epilogue: None,
        }
    }

    /// The key of a level that belongs to no campaign: the same wherever it is met.
    pub fn custom_key(challenge: &Challenge) -> String {
        format!("custom/{}/{}", challenge.game().letter(), challenge.fingerprint())
    }

    /// A game that came in a link. It has a key of its own, so it replaces none of the player's.
    pub fn shared(SharedGame { entry, game }: SharedGame, mode: Mode) -> Self {
        let mut stage = Self { mode, ..Self::custom(entry) };
        let digest =
            encode(&game).bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte));
        stage.key = format!("shared/{digest}/{}", stage.key);
        if mode == Mode::Replay {
            stage.caption = REPLAY.say().to_owned();
            stage.next = Some(stage.level_route());
        }
        stage.opening = Some(game);
        stage
    }

    pub fn title(&self) -> &str {
        match self.entry.title.get(language()) {
            "" => CUSTOM.say(),
            title => title,
        }
    }

    /// The level as others may see it: without its solution.
    pub fn public_entry(&self) -> Entry {
        let mut entry = Entry::new(self.entry.challenge.clone());
        (entry.title, entry.labels) = (self.entry.title.clone(), self.entry.labels.clone());
        entry
    }

    pub fn level_route(&self) -> Route {
        Route::link(&Link::Level(self.public_entry()))
    }

    /// Where a match on this level is set up.
    pub fn duel_route(&self) -> Route {
        Route::link(&Link::Match(self.blank_match()))
    }

    /// The stage that [`duel_route`](Self::duel_route) leads to.
    pub fn own_duel(&self) -> Self {
        Self::shared(self.blank_match(), Mode::Duel)
    }

    fn blank_match(&self) -> SharedGame {
        SharedGame { entry: self.public_entry(), game: SavedGame::default() }
    }
}
