//! Screens for an address that leads nowhere.

use graphe_core::Localize;
use graphe_levels::LinkError;
use graphe_words::Locale;

use crate::route::Route;
use crate::shelf::Shelf;

/// Why an address leads nowhere, and the way out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    /// What is the matter.
    pub title: &'static str,
    /// Why.
    pub why: String,
    /// The words of the way out.
    pub way_out: &'static str,
    /// Where it leads.
    pub route: Route,
}

impl Notice {
    pub(crate) fn locked(shelf: Shelf, words: Locale) -> Self {
        Self {
            title: words.notice_locked(),
            why: words.notice_locked_why().to_owned(),
            way_out: words.notice_levels(),
            route: Route::Shelf(shelf),
        }
    }

    pub(crate) fn not_found(words: Locale) -> Self {
        Self {
            title: words.notice_not_found(),
            why: words.notice_not_found_why().to_owned(),
            way_out: words.notice_home(),
            route: Route::Home,
        }
    }

    pub(crate) fn no_rooms(words: Locale) -> Self {
        Self {
            title: words.lobby_title(),
            why: words.lobby_no_server().to_owned(),
            ..Self::not_found(words)
        }
    }

    pub(crate) fn bad_link(error: LinkError, words: Locale) -> Self {
        Self {
            title: words.notice_bad_link(),
            why: error.localize(words),
            ..Self::not_found(words)
        }
    }

    pub(crate) fn no_level(why: String, back: Route, words: Locale) -> Self {
        Self { title: words.notice_no_level(), why, way_out: words.notice_choose(), route: back }
    }
}
