//! A campaign or a pack, and how far the player is in it.

use graphe_levels::save::{self, Best, Progress};
use graphe_levels::{Chapter, Entry, GameKind, Pack};

use crate::play::{Epilogue, Mode, Stage};
use crate::preferences::{language, settings};
use crate::route::{Route, Shelf};
use crate::text::Say;
use crate::{duel, library, progress};

texts! {
    LEVEL = "Level {0}" | "Niveau {0}";
    PACK = "A pack of levels" | "Recueil de niveaux";
}

/// So many unwon levels are open at a time, so that one hard level blocks nobody.
const OPEN_AT_ONCE: usize = 3;

enum Source {
    Shelf(Shelf),
    /// A link, by what follows `link/` in its address.
    Link(String),
}

pub struct Collection {
    source: Source,
    pub pack: Pack,
    /// What each level's wins are kept under.
    keys: Vec<String>,
    progress: Progress,
}

impl Collection {
    pub fn on(shelf: Shelf) -> Self {
        let shipped = |text| save::decode(text).0;
        let pack = match shelf {
            Shelf::Campaign(GameKind::Pebble) => {
                shipped(include_str!(concat!(env!("OUT_DIR"), "/a")))
            }
            Shelf::Campaign(GameKind::Untangle) => {
                shipped(include_str!(concat!(env!("OUT_DIR"), "/b")))
            }
            Shelf::Duels => shipped(include_str!(concat!(env!("OUT_DIR"), "/duel"))),
            Shelf::Mine => library::load(),
        };
        Self::new(Source::Shelf(shelf), pack)
    }

    pub fn linked(address: &str, pack: Pack) -> Self {
        Self::new(Source::Link(address.to_owned()), pack)
    }

    fn new(source: Source, pack: Pack) -> Self {
        let key = |entry: &Entry| match source {
            Source::Shelf(shelf @ (Shelf::Campaign(_) | Shelf::Duels)) => {
                format!("{}/{}", shelf.name(), entry.id)
            }
            _ => Stage::custom_key(&entry.challenge),
        };
        Self {
            keys: pack.entries.iter().map(key).collect(),
            source,
            pack,
            progress: progress::load(),
        }
    }

    pub fn shelf(&self) -> Option<Shelf> {
        match self.source {
            Source::Shelf(shelf) => Some(shelf),
            Source::Link(_) => None,
        }
    }

    pub fn title(&self) -> &str {
        match (self.shelf(), self.pack.title.get(language())) {
            (Some(Shelf::Duels), _) => duel::TITLE.say(),
            (_, "") => PACK.say(),
            (_, title) => title,
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.pack.entries
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.entries().iter().position(|entry| entry.id == id)
    }

    pub fn best(&self, index: usize) -> Option<Best> {
        self.progress.best(&self.keys[index])
    }

    pub fn won_count(&self) -> usize {
        self.keys.len() - self.unwon().count()
    }

    pub fn is_open(&self, index: usize) -> bool {
        let is_gated = matches!(self.shelf(), Some(Shelf::Campaign(_))) && !settings().unlock_all;
        !is_gated
            || self.best(index).is_some()
            || self.unwon().take(OPEN_AT_ONCE).any(|open| open == index)
    }

    /// The level to play now: the one after the latest win, or else the first that is not won.
    pub fn current(&self) -> Option<usize> {
        let latest = self
            .progress
            .wins()
            .iter()
            .rev()
            .find_map(|(won, _)| self.keys.iter().position(|key| key == won));
        let onward = self.unwon().find(|&index| Some(index) > latest && self.is_open(index));
        onward.or_else(|| self.unwon().next())
    }

    /// The chapter that `index` opens.
    pub fn chapter_from(&self, index: usize) -> Option<&Chapter> {
        self.chapter_unless_shared(index, index.wrapping_sub(1))
    }

    /// The chapter that `index` closes.
    pub fn chapter_until(&self, index: usize) -> Option<&Chapter> {
        self.chapter_unless_shared(index, index + 1)
    }

    fn chapter_unless_shared(&self, index: usize, neighbour: usize) -> Option<&Chapter> {
        let id = &self.entries()[index].chapter;
        let is_shared = self.entries().get(neighbour).is_some_and(|entry| entry.chapter == *id);
        self.pack.chapters.iter().find(|chapter| !is_shared && chapter.id == *id)
    }

    pub fn route(&self, index: usize) -> Route {
        match &self.source {
            Source::Shelf(shelf) => Route::Level(*shelf, self.entries()[index].id.clone()),
            Source::Link(address) => Route::Link(format!("{address}/{}", index + 1)),
        }
    }

    pub fn stage(&self, index: usize) -> Stage {
        let stage =
            Stage { key: self.keys[index].clone(), ..Stage::custom(self.entries()[index].clone()) };
        let back = match &self.source {
            Source::Shelf(Shelf::Mine) => return stage,
            Source::Shelf(shelf) => Route::Picker(*shelf),
            Source::Link(address) => Route::Link(address.clone()),
        };
        let noted =
            self.chapter_until(index).filter(|chapter| !chapter.note.get(language()).is_empty());
        Stage {
            mode: if self.shelf() == Some(Shelf::Duels) { Mode::Duel } else { Mode::Solo },
            caption: LEVEL.with(&[&(index + 1)]),
            proven: self.shelf().is_some(),
            back: Some(back),
            next: (index + 1 < self.keys.len()).then(|| self.route(index + 1)),
            epilogue: noted.cloned().map(Epilogue::Note),
            ..stage
        }
    }

    fn unwon(&self) -> impl Iterator<Item = usize> {
        (0..self.keys.len()).filter(|&index| self.best(index).is_none())
    }
}
