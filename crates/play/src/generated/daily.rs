//! The puzzles of one day, and the calendar of results.

use graphe_levels::Entry;
use graphe_records::Progress;

use super::previews::Previews;
use crate::address::day::Day;
use crate::address::level_key::LevelKey;
use crate::address::recipe::{DailyKind, Recipe};
use crate::address::route::Route;
use crate::game::sharing;
use crate::progress::{games, wins};
use crate::tab::context::Context;
use crate::tab::model::Page;

/// What the player does on the daily page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyCommand {
    /// Shows the puzzles of this day.
    ShowDay(Day),
    /// Turns the calendar to the month of this day.
    ShowMonth(Day),
    /// Offers the result of one of the shown day's puzzles.
    ShareResult(DailyKind),
}

/// The day and the month that the player has turned to. Without them, the page follows today.
#[derive(Debug, Clone, Copy, Default)]
struct Bookmark {
    pub day: Option<Day>,
    pub month: Option<Day>,
}

/// What the daily page shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Daily {
    /// The day, by the player's calendar.
    pub today: Day,
    /// The day whose puzzles are shown.
    pub day: Day,
    /// The puzzles of the day that is shown.
    pub games: [DailyGame; 3],
    /// Each day of one month, and how each of its puzzles was won.
    pub month: Vec<(Day, [DayMark; 3])>,
}

/// How one day's puzzle was won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DayMark {
    /// The puzzle was not won.
    Open,
    /// Too late for the streak, or by its solution.
    Extra,
    /// In time.
    Counted,
}

/// How the player stands in one of the daily puzzles.
#[derive(Debug, Clone, PartialEq)]
pub struct DailyGame {
    /// Which one.
    pub game: DailyKind,
    /// What makes it on the day that is shown.
    pub recipe: Recipe,
    /// Its size or its difficulty, in words.
    pub measure: String,
    /// Its level, once the worker has made that.
    pub preview: Option<Entry>,
    /// The stars won on it.
    pub stars: u32,
    /// Whether it is in progress.
    pub is_begun: bool,
    /// Whether today is shown, and yesterday's is in progress or would join two runs of wins.
    pub offers_yesterday: bool,
    /// The run of days won.
    pub streak: u32,
}

impl Daily {
    fn new(cx: &mut Context) -> Self {
        cx.watch_for_midnight();
        let bookmark = *cx.kept.entry::<Bookmark>();
        let (today, progress) = (cx.today(), wins::load(cx));
        let day = bookmark.day.unwrap_or(today).min(today);
        let games = DailyKind::ALL.map(|game| {
            let is_counted = |ago| mark(&progress, game, day.before(ago)) == DayMark::Counted;
            let [is_begun, is_eve_begun] = [0, 1].map(|ago| {
                let saved = games::glance(cx, &LevelKey::Daily(game, day.before(ago)));
                saved.is_some_and(|saved| saved.is_in_progress)
            });
            let recipe = Recipe::daily(game, day);
            DailyGame {
                game,
                recipe,
                measure: recipe.measure(cx.words),
                preview: None,
                stars: wins::daily(&progress, game, day).map_or(0, |(best, _)| best.stars),
                is_begun,
                offers_yesterday: day == today
                    && !is_counted(1)
                    && !wins::is_spoiled(&progress, game, day.before(1))
                    && (is_eve_begun || is_counted(2)),
                streak: games::streaks(cx, game).current,
            }
        });
        let marks = |day| (day, DailyKind::ALL.map(|kind| mark(&progress, kind, day)));
        let month = bookmark.month.unwrap_or(day).min(today).month().map(Day).map(marks).collect();
        cx.with(|previews: &mut Previews, cx| {
            previews.want(&games.each_ref().map(|it| it.recipe), cx)
        });
        let mut daily = Self { today, day, games, month };
        daily.take_replies(cx);
        daily
    }
}

fn mark(progress: &Progress, kind: DailyKind, day: Day) -> DayMark {
    match wins::daily(progress, kind, day) {
        None => DayMark::Open,
        Some((_, false)) => DayMark::Extra,
        Some((_, true)) => DayMark::Counted,
    }
}

impl Page for Daily {
    type Command = DailyCommand;

    fn at(route: &Route, cx: &mut Context) -> Option<Self> {
        (*route == Route::Daily).then(|| Self::new(cx))
    }

    fn arrive(route: &Route, cx: &mut Context) {
        cx.kept.entry::<Previews>().cancel();
        if *route == Route::Home {
            cx.kept.take::<Bookmark>();
        }
    }

    fn command(&mut self, command: DailyCommand, cx: &mut Context) {
        match command {
            DailyCommand::ShowDay(day) => {
                cx.kept.put(Bookmark { day: (day != self.today).then_some(day), month: None })
            }
            DailyCommand::ShowMonth(day) => cx.kept.entry::<Bookmark>().month = Some(day),
            DailyCommand::ShareResult(kind) => return sharing::daily_result(kind, self.day, cx),
        }
        cx.refresh();
    }

    fn take_replies(&mut self, cx: &mut Context) {
        let previews = cx.kept.entry::<Previews>();
        previews.take_replies();
        for game in &mut self.games {
            game.preview = previews.get(game.recipe);
        }
    }
}
