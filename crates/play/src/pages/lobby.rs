//! The way into live rooms: a code to type, the player's rooms, and what a new one can be about.

use graphe_levels::{GameKind, Pack};
use graphe_live::Code;

use crate::catalogue::{self, Collection};
use crate::context::Context;
use crate::saves::library;
use crate::shelf::Shelf;

const RACED: [Shelf; 3] =
    [Shelf::Campaign(GameKind::Pebble), Shelf::Campaign(GameKind::Untangle), Shelf::Knots];

/// What the lobby shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Lobby {
    /// The player's rooms, the one visited last first.
    pub rooms: Vec<RoomListing>,
    /// The player's own packs, each with its name.
    pub packs: Vec<(Course, String)>,
    /// The chapters of each campaign, under its name.
    pub chapters: Vec<(&'static str, Vec<(Course, String)>)>,
}

/// One of the player's rooms.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomListing {
    /// Its code.
    pub code: Code,
    /// The title of its level or its pack.
    pub title: String,
    /// How it stands.
    pub details: String,
    /// Whether Home lists it.
    pub is_current: bool,
    /// Whether the player is waited for.
    pub is_urgent: bool,
}

/// What a class or a race is opened on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Course {
    /// The player's own pack that is stored under this key.
    Own(String),
    /// The chapter of a campaign that has this id.
    Chapter(Shelf, String),
}

impl Lobby {
    pub(crate) fn new(rooms: Vec<RoomListing>, cx: &mut Context) -> Self {
        let (language, words) = (cx.words, cx.words);
        let own = |(key, pack): (String, Pack)| {
            let title = Some(pack.title.get(language)).filter(|title| !title.is_empty());
            (!pack.entries.is_empty())
                .then(|| (Course::Own(key), title.unwrap_or(words.mine_title()).to_owned()))
        };
        let packs = library::all(cx).into_iter().filter_map(own).collect();
        let chapters = RACED.map(|shelf| {
            let levels = Collection::on(cx, shelf);
            let chapters = levels.active().filter_map(|index| levels.chapter_from(index));
            let named = chapters.map(|chapter| {
                (Course::Chapter(shelf, chapter.id.clone()), chapter.title.get(language).to_owned())
            });
            (shelf.title(words), named.collect())
        });
        Self { rooms, packs, chapters: chapters.into() }
    }
}

impl Course {
    pub(crate) fn pack(&self, is_race: bool, cx: &mut Context) -> Option<Pack> {
        match self {
            Self::Own(key) => {
                // A pack from before there were ids gets its own before it leaves.
                library::update(cx, key, |_| {});
                cx.store.find(key)
            }
            Self::Chapter(shelf, id) => {
                let mut pack = catalogue::pack_on(cx, *shelf);
                pack.title = pack.chapters.drain(..).find(|chapter| chapter.id == *id)?.title;
                pack.entries.retain_mut(|entry| std::mem::take(&mut entry.chapter) == *id);
                pack.id = format!("{}-{id}", shelf.name());
                (pack.withheld.hints, pack.withheld.solutions) = (is_race, is_race);
                Some(pack)
            }
        }
    }
}
