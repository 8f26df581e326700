//! Screens for an address that leads nowhere.

use std::convert::Infallible;

use graphe_core::Localize;
use graphe_levels::isolate_label;
use graphe_records::hand_in::HandIn;
use graphe_words::Locale;

use crate::address::route::Route;
use crate::tab::context::Context;
use crate::tab::model::Page;

/// Why an address leads nowhere, and the way out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NoticePage {
    /// What is the matter.
    pub title: &'static str,
    /// Why.
    pub why: String,
    /// The words of the way out.
    pub way_out: &'static str,
    /// Where it leads.
    pub route: Route,
}

impl NoticePage {
    pub(crate) fn not_found(words: Locale) -> Self {
        Self {
            title: words.notice_not_found(),
            why: words.notice_not_found_why().to_owned(),
            way_out: words.notice_home(),
            route: Route::Home,
        }
    }

    pub(crate) fn no_level(why: String, back: Route, words: Locale) -> Self {
        Self { title: words.notice_no_level(), why, way_out: words.notice_choose(), route: back }
    }
}

impl Page for NoticePage {
    type Command = Infallible;

    fn at(route: &Route, cx: &mut Context) -> Option<Self> {
        let words = cx.words;
        let from_home = |title, why| Some(Self { title, why, ..Self::not_found(words) });
        match *route {
            Route::Link(..) => {
                from_home(words.notice_bad_link(), route.linked()?.err()?.localize(words))
            }
            Route::HandIn(_) => from_home(words.results_hand_in(), stray_hand_in(route, words)),
            Route::Live(_) if !cx.host.has_rooms() => {
                from_home(words.lobby_title(), words.lobby_no_server().to_owned())
            }
            Route::DailyLevel(..) => {
                Some(Self::no_level(words.daily_not_yet().to_owned(), Route::Daily, words))
            }
            _ => None,
        }
    }
}

/// What a hand-in says where it has no table to go to.
fn stray_hand_in(route: &Route, words: Locale) -> String {
    match HandIn::from_fragment(&route.href()[1..]) {
        Ok(HandIn { name, title, .. }) => {
            let title = if title.is_empty() { words.untitled() } else { &title };
            words.results_stray(&*isolate_label(&name), &*isolate_label(title))
        }
        Err(error) => error.localize(words),
    }
}
