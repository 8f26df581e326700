//! Addresses. They live in the fragment, so any static host serves them.

use graphe_levels::{GameKind, Link};
use wasm_bindgen::UnwrapThrowExt;

use crate::dom::window;

/// A set of levels that has an address of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Campaign(GameKind),
    Duels,
    Mine,
}

/// A variant's `String` is all of the address after its first word.
#[derive(Debug, Clone, PartialEq)]
pub enum Route {
    Home,
    Picker(Shelf),
    Level(Shelf, String),
    Link(String),
    Edit(String),
    Endless(String),
    Daily(String),
    Code,
    Statistics,
    Help,
    Settings,
    Unknown,
}

const SHELVES: [(&str, Shelf); 4] = [
    ("a", Shelf::Campaign(GameKind::Pebble)),
    ("b", Shelf::Campaign(GameKind::Untangle)),
    ("duel", Shelf::Duels),
    ("mine", Shelf::Mine),
];

impl Shelf {
    pub fn name(self) -> &'static str {
        SHELVES.iter().find(|(_, shelf)| *shelf == self).map_or("", |(name, _)| name)
    }
}

impl Route {
    pub fn current() -> Self {
        Self::parse(window().location().hash().unwrap_throw().trim_start_matches('#'))
    }

    pub fn link(link: &Link) -> Self {
        Self::parse(&link.to_fragment())
    }

    fn parse(fragment: &str) -> Self {
        let path = fragment.trim_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        let shelf = SHELVES.iter().find(|(name, _)| *name == first).map(|&(_, shelf)| shelf);
        match (first, rest, shelf) {
            (_, "", Some(shelf)) => Self::Picker(shelf),
            (_, id, Some(shelf)) => Self::Level(shelf, id.to_owned()),
            ("link", ..) => Self::Link(rest.to_owned()),
            ("edit", ..) => Self::Edit(rest.to_owned()),
            ("endless", ..) => Self::Endless(rest.to_owned()),
            ("daily", ..) => Self::Daily(rest.to_owned()),
            ("", ..) => Self::Home,
            ("code", "", _) => Self::Code,
            ("statistics", "", _) => Self::Statistics,
            ("help", "", _) => Self::Help,
            ("settings", "", _) => Self::Settings,
            _ => Self::Unknown,
        }
    }

    pub fn href(&self) -> String {
        let (first, rest): (&str, &str) = match self {
            Self::Home | Self::Unknown => ("", ""),
            Self::Picker(shelf) => (shelf.name(), ""),
            Self::Level(shelf, id) => (shelf.name(), id),
            Self::Link(rest) => ("link", rest),
            Self::Edit(rest) => ("edit", rest),
            Self::Endless(rest) => ("endless", rest),
            Self::Daily(rest) => ("daily", rest),
            Self::Code => ("code", ""),
            Self::Statistics => ("statistics", ""),
            Self::Help => ("help", ""),
            Self::Settings => ("settings", ""),
        };
        ["#/", first, if rest.is_empty() { "" } else { "/" }, rest].concat()
    }

    pub fn go(&self) {
        window().location().set_hash(&self.href()).unwrap_throw();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_published_address_leads_back_to_itself() {
        let addresses = "/ /a /b/gem /duel /duel/x /mine /mine/3 /link/1/AA /edit/3 /endless /endless/1/a/trees/12/7 /daily /daily/b/2026-01-31 /code /statistics /help /settings";
        for address in addresses.split(' ') {
            assert_eq!(&Route::parse(address).href()[1..], address);
        }
        assert_eq!(Route::parse("/help/me"), Route::Unknown);
    }
}
