//! Which screen an address opens.

use graphe_levels::{Entry, Level, Link};

use super::arrivals;
use crate::catalogue::{Collection, Source};
use crate::context::Context;
use crate::editor::{Editor, History};
use crate::generating::Generating;
use crate::key::LevelKey;
use crate::live::Live;
use crate::pages::daily::{Bookmark, Daily};
use crate::pages::finale::Finale;
use crate::pages::home::Home;
use crate::pages::lesson::Lesson;
use crate::pages::mine::Mine;
use crate::pages::notice::Notice;
use crate::pages::results::{self, Class, Desk};
use crate::pages::statistics::Statistics;
use crate::pages::unfinished;
use crate::recipe::Recipe;
use crate::route::Route;
use crate::saves::{library, received, tickets};
use crate::screen::{Page, Screen, Setup};
use crate::shelf::Shelf;
use crate::stage::{Stage, level_title};
use crate::{matches, modes};

/// What some screens keep from one visit to the next.
#[derive(Default)]
pub struct Memory {
    /// The history of the editor that was left last.
    pub history: Option<History>,
    pub bookmark: Bookmark,
    pub desk: Desk,
    pub live: Live,
    /// How many levels were deleted since the player came to the list.
    pub just_deleted: usize,
}

pub fn find(route: &Route, memory: &mut Memory, cx: &mut Context) -> Option<Screen> {
    let is_live = memory.live.is_choosing_board;
    let generating = |key, recipe, cx| Some(Screen::Generating(Generating::new(key, recipe, cx)));
    let mine = |key, cx| Page::Mine(Box::new(Mine::new(key, memory.just_deleted, cx)));
    Some(Screen::Page(match *route {
        Route::Home => Page::Home(Box::new(Home::new(memory.live.listings(cx), cx))),
        Route::Live(ref place) => return memory.live.screen(place, &mut memory.desk, cx),
        Route::Shelf(Shelf::Mine) => mine(library::KEY.to_owned(), cx),
        Route::Pack(ref id) => mine(library::with_id(cx, id)?.0, cx),
        Route::Level(Shelf::Mine, ref id) => {
            return solo(Stage::custom(library::find(cx, id)?.1), cx);
        }
        Route::Received(ref id, level) => {
            let pack = received::find(cx, id)?;
            let mut page = Lesson::new(Source::Received(id.clone()), pack, cx);
            // A level that a correction has changed leads to the list.
            let index = level
                .and_then(|it| page.levels.active().find(|&index| page.levels.place(index) == it));
            if let Some(code) = tickets::room_of(id) {
                page.attend(memory.live.attendance(code, cx));
            }
            return lesson(page, index, cx);
        }
        Route::HandIn(_) => Page::Notice(arrivals::stray_hand_in(route, cx)),
        Route::Results(ref id, None) => {
            let class = Class::of_hand_ins(id, cx)?;
            Page::Results(Box::new(memory.desk.page(class, cx)))
        }
        Route::Results(ref id, Some(win)) => {
            return solo(results::replay(&Class::of_hand_ins(id, cx)?, win, None, cx.words)?, cx);
        }
        Route::Shelf(shelf) => {
            let levels = Collection::on(cx, shelf);
            let boards = levels.pack.entries.iter().filter(|_| shelf == Shelf::Duels);
            let under_way = boards.map(|board| unfinished::matches_on(board, cx)).collect();
            Page::Levels(Box::new(levels), under_way)
        }
        Route::Daily => Page::Daily(Box::new(Daily::new(memory.bookmark, cx))),
        Route::Unfinished => Page::Unfinished(unfinished::all(cx)),
        Route::Statistics => Page::Statistics(Box::new(Statistics::new(cx))),
        Route::Help => Page::Help,
        Route::Settings => Page::Settings { is_at_risk: cx.host.erases_idle_storage() },
        Route::Endless => return Some(Screen::Endless),
        Route::Code => return Some(Screen::Code),
        Route::Level(Shelf::Duels, ref id) => {
            let boards = Collection::on(cx, Shelf::Duels);
            let entry = boards.pack.entries[boards.index_of(id)?].clone();
            return if is_live { setup(entry, true, cx) } else { board(entry, cx) };
        }
        Route::Level(Shelf::Problems, ref id) => {
            let problems = Collection::on(cx, Shelf::Problems);
            return Screen::playing(
                modes::OPEN_PROBLEM,
                problems.stage(problems.index_of(id)?),
                cx,
            );
        }
        Route::Finale(shelf, ref chapter) => match Finale::new(shelf, chapter, cx) {
            Some(finale) => Page::Finale(Box::new(finale)),
            None => Page::Levels(Box::new(Collection::on(cx, shelf)), Vec::new()),
        },
        Route::Level(shelf, ref id) => return Screen::level(shelf, id, cx),
        Route::Link(ref link, number) => return linked(link, number, route, cx),
        Route::NewMatch(ref link) => match Link::from_fragment(&format!("/link/{link}")) {
            Ok(Link::Level(entry)) => return setup(entry, is_live, cx),
            _ => return None,
        },
        Route::Edit(ref id) => {
            return Some(Screen::Editor(Box::new(Editor::open(id, memory.history.take(), cx)?)));
        }
        Route::EndlessLevel(recipe) => return generating(LevelKey::Endless(recipe), recipe, cx),
        // A friend across the date line may be a day ahead.
        Route::DailyLevel(game, day) if day.before(1) <= cx.today() => {
            return generating(LevelKey::Daily(game, day), Recipe::daily(game, day), cx);
        }
        Route::DailyLevel(..) => Page::Notice(Notice::no_level(
            cx.words.daily_not_yet().to_owned(),
            Route::Daily,
            cx.words,
        )),
        Route::Challenge(..) | Route::Unknown => return None,
    }))
}

fn solo(stage: Stage, cx: &mut Context) -> Option<Screen> {
    Screen::playing(modes::open_question, stage, cx)
}

fn playing(stage: Stage, cx: &mut Context) -> Option<Screen> {
    Screen::playing(modes::OPEN_MATCH, stage, cx)
}

fn lesson(lesson: Lesson, index: Option<usize>, cx: &mut Context) -> Option<Screen> {
    match index {
        Some(index) => solo(lesson.stage(index), cx),
        None => Some(Screen::Page(Page::Lesson(Box::new(lesson)))),
    }
}

fn linked(link: &str, number: Option<usize>, route: &Route, cx: &mut Context) -> Option<Screen> {
    match Link::from_fragment(&format!("/link/{link}")) {
        Err(error) => Some(Screen::Page(Page::Notice(Notice::bad_link(error, cx.words)))),
        Ok(Link::Match(shared)) if shared.game.attempt.terms.is_none() => board(shared.entry, cx),
        Ok(Link::Match(shared)) => playing(matches::open(cx, shared)?, cx),
        Ok(Link::Pack(pack)) if number.is_none_or(|it| (1..=pack.entries.len()).contains(&it)) => {
            let index = number.map(|number| number - 1);
            lesson(Lesson::new(Source::Link(link.to_owned()), pack, cx), index, cx)
        }
        Ok(link) => solo(Screen::stage_of(link, route)?, cx),
    }
}

/// A board with no match named leads to its latest, or else to a new one.
fn board(entry: Entry, cx: &mut Context) -> Option<Screen> {
    match matches::latest_on(cx, &entry) {
        Some(stage) => playing(stage, cx),
        None => setup(entry, false, cx),
    }
}

fn setup(entry: Entry, is_live: bool, cx: &mut Context) -> Option<Screen> {
    let Level::Pebble(_) = entry.level else { return None };
    let (title, under_way) =
        (level_title(&entry, cx.words).to_owned(), unfinished::matches_on(&entry, cx));
    let own_name = cx.host.has_rooms().then(|| tickets::own_name(cx));
    let Stage { entry, back, .. } = matches::stage(cx, entry);
    let setup = Setup { entry, title, back, under_way, own_name, is_live };
    Some(Screen::Page(Page::Setup(Box::new(setup))))
}
