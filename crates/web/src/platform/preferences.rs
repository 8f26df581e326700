//! The settings in force, as the page applies them: the player's choices, or else the browser's.

use std::cell::{Cell, RefCell};

use graphe_records::{Effects, Settings, Theme};
use graphe_words::Locale;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::MediaQueryList;

use super::dom::{El, by_id, document, listen_forever, window};

const PREFERS_LIGHT: &str = "(prefers-color-scheme: light)";
const PREFERS_STILLNESS: &str = "(prefers-reduced-motion: reduce)";

thread_local! {
    /// The app's, for the code that builds elements and paints frames.
    static SETTINGS: RefCell<Settings> = RefCell::default();
    static WORDS: Cell<Locale> = Cell::default();
}

/// Follows the browser's preferences from now on.
pub fn start() {
    apply();
    for query in [PREFERS_LIGHT, PREFERS_STILLNESS].into_iter().filter_map(media) {
        listen_forever(&query, "change", Box::new(|_| apply()));
    }
}

/// Puts these in force.
pub fn adopt(chosen: &Settings, locale: Locale) {
    if (&settings(), words()) != (chosen, locale) {
        SETTINGS.set(chosen.clone());
        WORDS.set(locale);
        apply();
    }
}

pub fn settings() -> Settings {
    SETTINGS.with_borrow(Clone::clone)
}

pub fn words() -> Locale {
    WORDS.get()
}

pub fn reduced_effects() -> bool {
    settings()
        .effects
        .map_or_else(|| matches(PREFERS_STILLNESS), |effects| effects == Effects::Reduced)
}

/// Tells the style sheet, which never asks the browser itself, and colours the browser's bars.
fn apply() {
    let light =
        settings().theme.map_or_else(|| matches(PREFERS_LIGHT), |theme| theme == Theme::Light);
    let root = El::from(document().document_element().unwrap_throw());
    root.set("data-theme", if light { "light" } else { "dark" });
    root.set("data-effects", if reduced_effects() { "reduced" } else { "full" });
    root.set("lang", words().tag());
    root.toggle("numbered", settings().show_numbers);
    by_id("theme-color").set("content", root.computed("--sky").trim());
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

fn matches(query: &str) -> bool {
    media(query).is_some_and(|query| query.matches())
}
