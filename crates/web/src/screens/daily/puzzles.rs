//! The page, and a card for each puzzle of the day.

use std::cell::RefCell;
use std::rc::Rc;

use graphe_play::{Daily, DailyCommand, DailyGame, Route, View};

use super::calendar::calendar;
use crate::boards::thumbnail::Preview;
use crate::platform::dom::{El, el};
use crate::platform::events::sending;
use crate::platform::preferences::words;
use crate::ui::{
    Build, Screen, SharedScreen, button, icon_button, icons, link_button, page, stars,
};

struct Puzzles {
    root: El,
    previews: [Preview; 3],
}

impl Build for Daily {
    fn build(&self) -> SharedScreen {
        let (words, previews) = (words(), [(); 3].map(|()| Preview::new()));
        let today = (self.day != self.today).then(|| {
            let show = sending(DailyCommand::ShowDay(self.today));
            button(icons::CALENDAR, words.daily_today(), show).class("to-today")
        });
        let heading =
            el("div verdict day").child(el("h2").text(&self.day.in_words(words))).children(today);
        let cards =
            self.games.iter().zip(&previews).map(|(game, preview)| card(game, self, preview));
        let root = page("daily", words.daily_title(), Some(&Route::Home))
            .child(el("div puzzles").child(heading).children(cards))
            .child(calendar(self))
            .child(el("p lead").text(words.daily_lead()));
        Rc::new(RefCell::new(Puzzles { root, previews }))
    }
}

fn card(puzzle: &DailyGame, daily: &Daily, preview: &Preview) -> El {
    let (kind, words) = (puzzle.game, words());
    let label = match puzzle.stars {
        _ if puzzle.is_begun => words.resume(),
        0 => words.play(),
        _ => words.ending_again(),
    };
    let result = (puzzle.stars > 0).then(|| {
        let share = sending(DailyCommand::ShareResult(kind));
        icon_button(icons::COPY, words.ending_copy(), share)
            .class("result")
            .attr("name", kind.name())
    });
    let yesterday = puzzle.offers_yesterday.then(|| {
        let route = Route::DailyLevel(kind, daily.today.before(1));
        link_button(icons::CALENDAR, words.daily_yesterday(), &route).class("yesterday")
    });
    let figures = el("p figure")
        .child(el("span").text(&[&puzzle.measure, " · "].concat()))
        .child(el("span streak").text(&words.daily_streak(puzzle.streak)));
    let play = link_button(icons::PLAY, label, &Route::DailyLevel(kind, daily.day));
    play.toggle("primary", puzzle.stars == 0 || puzzle.is_begun);
    let about = el("div about")
        .child(el("div verdict").child(el("h3").text(kind.title(words))).child(stars(puzzle.stars)))
        .child(figures)
        .child(el("div row").child(play.class("open")).children(result).children(yesterday));
    el("section card puzzle")
        .attr("data-game", kind.game().letter())
        .attr("data-kind", kind.name())
        .holding(&preview.root)
        .child(about)
}

impl Screen for Puzzles {
    fn root(&self) -> &El {
        &self.root
    }

    fn show(&mut self, view: &View<'_>) {
        let View::Daily(daily) = view else { return };
        for (preview, game) in self.previews.iter_mut().zip(&daily.games) {
            preview.show(game.preview.as_ref(), game.stars > 0);
        }
    }
}
