//! Which screen an address opens.

use graphe_levels::{Challenge, Entry, Link, Pack};

use crate::catalogue::{Collection, Source};
use crate::context::Context;
use crate::editor::{Editor, History};
use crate::effect::Effect;
use crate::generating::Generating;
use crate::key::LevelKey;
use crate::midend::Playing;
use crate::pages::daily::Daily;
use crate::pages::home::Home;
use crate::pages::notice::Notice;
use crate::pages::statistics::Statistics;
use crate::pages::unfinished::{self, Unfinished};
use crate::recipe::Recipe;
use crate::route::{Route, Shelf};
use crate::stage::{Stage, level_title};
use crate::{matches, modes};

/// A screen that follows from the saves alone, and is made again when they change.
#[derive(Debug, PartialEq)]
pub enum Page {
    /// The first screen.
    Home(Box<Home>),
    /// The levels of a campaign or a pack, and the matches in progress on each if they are boards.
    Levels(Collection, Vec<Vec<Unfinished>>),
    /// "My levels".
    Mine(Collection),
    /// Today's puzzles.
    Daily(Daily),
    /// The games in progress.
    Unfinished(Vec<Unfinished>),
    /// The form that starts a match.
    Setup(Box<Setup>),
    /// The statistics.
    Statistics(Box<Statistics>),
    /// The rules and the keys.
    Help,
    /// The settings.
    Settings {
        /// Whether the storage is erased after a week without a visit.
        is_at_risk: bool,
    },
    /// An address that leads nowhere.
    Notice(Notice),
}

/// What the form that starts a match shows.
#[derive(Debug, PartialEq)]
pub struct Setup {
    /// The level.
    pub entry: Entry,
    /// Its name.
    pub title: String,
    /// Where leaving leads, if not to the screen before.
    pub back: Option<Route>,
    /// The matches in progress on it.
    pub under_way: Vec<Unfinished>,
}

pub enum Screen {
    Page(Page),
    Endless,
    Code,
    Generating(Generating),
    Game(Box<dyn Playing>),
    Editor(Box<Editor>),
}

impl Screen {
    /// `history` is that of the editor that was left last.
    pub fn open(route: &Route, history: &mut Option<History>, cx: &mut Context) -> Self {
        Self::find(route, history, cx)
            .unwrap_or_else(|| Self::Page(Page::Notice(Notice::not_found(cx.words))))
    }

    fn find(route: &Route, history: &mut Option<History>, cx: &mut Context) -> Option<Self> {
        Some(Self::Page(match *route {
            Route::Home => Page::Home(Box::new(Home::new(cx))),
            Route::Shelf(Shelf::Mine) => Page::Mine(Collection::on(cx, Shelf::Mine)),
            Route::Shelf(shelf) => {
                let levels = Collection::on(cx, shelf);
                let boards = levels.pack.entries.iter().filter(|_| shelf == Shelf::Duels);
                let under_way = boards.map(|board| unfinished::matches_on(board, cx)).collect();
                Page::Levels(levels, under_way)
            }
            Route::Daily => Page::Daily(Daily::new(cx)),
            Route::Unfinished => Page::Unfinished(unfinished::all(cx)),
            Route::Statistics => Page::Statistics(Box::new(Statistics::new(cx))),
            Route::Help => Page::Help,
            Route::Settings => Page::Settings { is_at_risk: cx.host.erases_idle_storage() },
            Route::Endless => return Some(Self::Endless),
            Route::Code => return Some(Self::Code),
            Route::Level(shelf, ref id) => return Self::level(shelf, id, cx),
            Route::Link(ref link, number) => return Self::link(link, number, cx),
            Route::NewMatch(ref link) => match Link::from_fragment(&format!("/link/{link}")) {
                Ok(Link::Level(entry)) => return Self::setup(entry, cx),
                _ => return None,
            },
            Route::Edit(ref id) => {
                return Some(Self::Editor(Box::new(Editor::open(id, history.take(), cx)?)));
            }
            Route::EndlessLevel(recipe) => {
                return Some(Self::Generating(Generating::new(
                    LevelKey::Endless(recipe),
                    recipe,
                    cx,
                )));
            }
            // A friend across the date line may be a day ahead.
            Route::DailyLevel(game, day) if day.before(1) <= cx.today() => {
                return Some(Self::Generating(Generating::new(
                    LevelKey::Daily(game, day),
                    Recipe::daily(game, day),
                    cx,
                )));
            }
            Route::DailyLevel(..) => Page::Notice(Notice::no_level(
                cx.words.daily_not_yet().to_owned(),
                Route::Daily,
                cx.words,
            )),
            Route::Unknown => return None,
        }))
    }

    pub fn game(stage: Stage, cx: &mut Context) -> Option<Self> {
        let game = stage.key.game();
        let playing = modes::open(stage, cx)?;
        cx.emit(Effect::CountPlayer(game));
        Some(Self::Game(playing))
    }

    fn level(shelf: Shelf, id: &str, cx: &mut Context) -> Option<Self> {
        let levels = Collection::on(cx, shelf);
        let index = levels.index_of(id)?;
        if shelf == Shelf::Duels {
            return Self::board(levels.pack.entries[index].clone(), cx);
        }
        if levels.is_open(index) {
            Self::game(levels.stage(index), cx)
        } else {
            Some(Self::Page(Page::Notice(Notice::locked(shelf, cx.words))))
        }
    }

    fn link(link: &str, number: Option<usize>, cx: &mut Context) -> Option<Self> {
        let stage = match Link::from_fragment(&format!("/link/{link}")) {
            Ok(Link::Level(entry)) => Stage::custom(entry),
            Ok(Link::Position(shared)) => {
                Stage::position(shared, Route::Link(link.to_owned(), None))
            }
            Ok(Link::Replay(shared)) => Stage::replay(shared),
            Ok(Link::Match(shared)) if shared.game.attempt.terms.is_none() => {
                return Self::board(shared.entry, cx);
            }
            Ok(Link::Match(shared)) => matches::open(cx, shared)?,
            Ok(Link::Pack(pack)) => return Self::pack(link, pack, number, cx),
            Ok(_) => return None,
            Err(error) => return Some(Self::Page(Page::Notice(Notice::bad_link(error, cx.words)))),
        };
        Self::game(stage, cx)
    }

    fn pack(link: &str, pack: Pack, number: Option<usize>, cx: &mut Context) -> Option<Self> {
        let levels = Collection::new(cx, Source::Link(link.to_owned()), pack);
        let Some(number) = number else {
            return Some(Self::Page(Page::Levels(levels, Vec::new())));
        };
        let index = number.checked_sub(1).filter(|&index| index < levels.pack.entries.len())?;
        Self::game(levels.stage(index), cx)
    }

    /// A board with no match named leads to its latest, or else to a new one.
    fn board(entry: Entry, cx: &mut Context) -> Option<Self> {
        match matches::latest_on(cx, &entry) {
            Some(stage) => Self::game(stage, cx),
            None => Self::setup(entry, cx),
        }
    }

    fn setup(entry: Entry, cx: &mut Context) -> Option<Self> {
        let Challenge::Pebble(_) = entry.challenge else { return None };
        let (title, under_way) =
            (level_title(&entry, cx.words).to_owned(), unfinished::matches_on(&entry, cx));
        let Stage { entry, back, .. } = matches::stage(cx, entry);
        Some(Self::Page(Page::Setup(Box::new(Setup { entry, title, back, under_way }))))
    }
}
