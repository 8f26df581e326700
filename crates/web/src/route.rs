//! Addresses. They live in the fragment, so any static host serves them.

use graphe_levels::{GameKind, Link};
use wasm_bindgen::UnwrapThrowExt;

use crate::dom::window;

#[derive(Debug, Clone, PartialEq)]
pub enum Route {
    Home,
    Picker(GameKind),
    /// A campaign level, by its id.
    Level(GameKind, String),
    /// A link's whole fragment, which may be damaged.
    Link(String),
    Code,
    Help,
    Settings,
    Unknown,
}

/// The routes that take no argument.
const PAGES: [(&str, Route); 4] = [
    ("", Route::Home),
    ("code", Route::Code),
    ("help", Route::Help),
    ("settings", Route::Settings),
];

impl Route {
    pub fn current() -> Self {
        Self::parse(window().location().hash().unwrap_throw().trim_start_matches('#'))
    }

    pub fn link(link: &Link) -> Self {
        Self::Link(link.to_fragment())
    }

    fn parse(fragment: &str) -> Self {
        let path = fragment.trim_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        match GameKind::from_letter(first) {
            Some(game) if rest.is_empty() => Self::Picker(game),
            Some(game) => Self::Level(game, rest.to_owned()),
            None if first == "link" => Self::Link(fragment.to_owned()),
            None => PAGES
                .into_iter()
                .find(|(name, _)| *name == path)
                .map_or(Self::Unknown, |(_, page)| page),
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Picker(game) => format!("#/{}", game.letter()),
            Self::Level(game, id) => format!("#/{}/{id}", game.letter()),
            Self::Link(fragment) => format!("#{fragment}"),
            page => format!(
                "#/{}",
                PAGES.iter().find(|(_, known)| known == page).map_or("", |(name, _)| name)
            ),
        }
    }

    pub fn go(&self) {
        window().location().set_hash(&self.href()).unwrap_throw();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_leads_back_to_its_route() {
        let others = [
            Route::Picker(GameKind::Untangle),
            Route::Level(GameKind::Pebble, "crossed".into()),
            Route::Link("/link/1/AA".into()),
        ];
        for route in PAGES.into_iter().map(|(_, page)| page).chain(others) {
            assert_eq!(Route::parse(&route.href()[1..]), route);
        }
        assert_eq!(Route::parse("/help/me"), Route::Unknown);
    }
}
