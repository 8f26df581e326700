//! The settings in force: the player's choices, or else the browser's.

use std::cell::RefCell;

use graphe_core::Language;
use graphe_levels::save::{Effects, Settings, Theme};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::MediaQueryList;

use crate::dom::{El, document, listen_forever, window};
use crate::store;

const KEY: &str = "settings";
const PREFERS_LIGHT: &str = "(prefers-color-scheme: light)";
const PREFERS_STILLNESS: &str = "(prefers-reduced-motion: reduce)";

thread_local! {
    static CHOSEN: RefCell<Settings> = RefCell::default();
    static BROWSER_LANGUAGE: Language = browser_language();
}

/// Loads the settings, and follows the browser's from now on.
pub fn start() {
    CHOSEN.set(store::load(KEY));
    apply();
    for query in [PREFERS_LIGHT, PREFERS_STILLNESS].into_iter().filter_map(media) {
        listen_forever(&query, "change", Box::new(|_| apply()));
    }
}

pub fn settings() -> Settings {
    CHOSEN.with_borrow(Clone::clone)
}

pub fn change(edit: &dyn Fn(&mut Settings)) {
    store::update(KEY, |settings| {
        edit(settings);
        CHOSEN.set(settings.clone());
    });
    apply();
}

pub fn language() -> Language {
    match settings().language.as_deref() {
        Some("en") => Language::English,
        Some("fr") => Language::French,
        _ => BROWSER_LANGUAGE.with(|language| *language),
    }
}

pub fn reduced_effects() -> bool {
    settings()
        .effects
        .map_or_else(|| matches(PREFERS_STILLNESS), |effects| effects == Effects::Reduced)
}

/// Tells the style sheet, which never asks the browser itself.
fn apply() {
    let light =
        settings().theme.map_or_else(|| matches(PREFERS_LIGHT), |theme| theme == Theme::Light);
    let root = El::from(document().document_element().unwrap_throw());
    root.set("data-theme", if light { "light" } else { "dark" });
    root.set("data-effects", if reduced_effects() { "reduced" } else { "full" });
    root.set("lang", if language() == Language::French { "fr" } else { "en" });
    root.toggle("numbered", settings().show_numbers);
}

/// The first of the browser's languages that Graphe speaks.
fn browser_language() -> Language {
    let spoken = |tag: String| match tag.split('-').next() {
        Some("en") => Some(Language::English),
        Some("fr") => Some(Language::French),
        _ => None,
    };
    window()
        .navigator()
        .languages()
        .iter()
        .find_map(|tag| spoken(tag.as_string()?))
        .unwrap_or_default()
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

fn matches(query: &str) -> bool {
    media(query).is_some_and(|query| query.matches())
}
