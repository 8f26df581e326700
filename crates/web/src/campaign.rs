//! A campaign, and how far the player is in it.

use graphe_levels::save::{self, Best, Progress};
use graphe_levels::{Entry, GameKind, Pack};

use crate::play::Stage;
use crate::preferences::settings;
use crate::route::Route;
use crate::store;
use crate::text::Say;

texts! {
    LEVEL = "Level {0}" | "Niveau {0}";
}

pub const PROGRESS_KEY: &str = "progress";

pub struct Campaign {
    pub game: GameKind,
    pub pack: Pack,
    progress: Progress,
}

impl Campaign {
    pub fn load(game: GameKind) -> Self {
        let text = match game {
            GameKind::Pebble => include_str!(concat!(env!("OUT_DIR"), "/a")),
            GameKind::Untangle => include_str!(concat!(env!("OUT_DIR"), "/b")),
        };
        Self { game, pack: save::decode(text).0, progress: store::load(PROGRESS_KEY) }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.pack.entries
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.entries().iter().position(|entry| entry.id == id)
    }

    pub fn best(&self, index: usize) -> Option<Best> {
        self.progress.best(&self.key(index))
    }

    pub fn won_count(&self) -> usize {
        self.entries().len() - self.unwon().count()
    }

    pub fn is_open(&self, index: usize) -> bool {
        settings().unlock_all || self.best(index).is_some() || self.unwon().next() == Some(index)
    }

    /// The level to play now: the first that is not won.
    pub fn current(&self) -> Option<usize> {
        self.unwon().next()
    }

    pub fn route(&self, index: usize) -> Route {
        Route::Level(self.game, self.entries()[index].id.clone())
    }

    pub fn stage(&self, index: usize) -> Stage {
        Stage {
            proven: true,
            key: self.key(index),
            caption: LEVEL.with(&[&(index + 1)]),
            back: Some(Route::Picker(self.game)),
            next: (index + 1 < self.entries().len()).then(|| self.route(index + 1)),
            ..Stage::custom(self.entries()[index].clone())
        }
    }

    fn key(&self, index: usize) -> String {
        format!("{}/{}", self.game.letter(), self.entries()[index].id)
    }

    fn unwon(&self) -> impl Iterator<Item = usize> {
        (0..self.entries().len()).filter(|&index| self.best(index).is_none())
    }
}
