//! Shows the screen that the address names.

use std::cell::Cell;

use graphe_core::Localize;
use graphe_levels::Link;
use wasm_bindgen::UnwrapThrowExt;

use crate::campaign::Campaign;
use crate::dom::{El, by_id, document, leave_screen, listen_forever, window};
use crate::play::{self, Mode, Stage};
use crate::preferences::{self, language};
use crate::route::Route;
use crate::screens::{code, help, home, notice, picker, settings};

thread_local! {
    static HAS_NAVIGATED: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    preferences::start();
    redraw();
    listen_forever(&window(), "hashchange", Box::new(|_| arrive()));
}

/// Builds the present screen again, from what is saved.
pub fn redraw() {
    leave_screen();
    let root = by_id("app");
    root.clear();
    root.append(&screen(Route::current()));
    let heading =
        root.find("h1").and_then(|heading| heading.cast::<web_sys::Node>().text_content());
    let title = heading.filter(|heading| heading != "Graphe").map(|heading| heading + " · ");
    document().set_title(&(title.unwrap_or_default() + "Graphe"));
}

/// Redraws, and gives the focus back to the control that `selector` names.
pub fn redraw_focusing(selector: &str) {
    redraw();
    if let Some(control) = by_id("app").find(selector) {
        if selector == "h1" {
            control.set("tabindex", "-1");
        }
        control.focus();
    }
}

/// Returns to the screen before this one, or home if the visit began here.
pub fn go_back() {
    if HAS_NAVIGATED.get() {
        window().history().and_then(|history| history.back()).unwrap_throw();
    } else {
        Route::Home.go();
    }
}

fn arrive() {
    HAS_NAVIGATED.set(true);
    // Screen readers announce a new screen only if the focus goes there.
    redraw_focusing("h1");
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

fn screen(route: Route) -> El {
    match route {
        Route::Home => home::screen(),
        Route::Picker(game) => picker::screen(&Campaign::load(game)),
        Route::Level(game, id) => {
            let campaign = Campaign::load(game);
            match campaign.index_of(&id) {
                Some(index) if campaign.is_open(index) => play::screen(campaign.stage(index)),
                Some(_) => notice::locked(game),
                None => notice::not_found(),
            }
        }
        Route::Link(fragment) => match Link::from_fragment(&fragment) {
            Ok(Link::Level(entry)) => play::screen(Stage::custom(entry)),
            Ok(Link::Position(shared)) => play::screen(Stage::shared(shared, Mode::Solo)),
            Ok(Link::Replay(shared)) => play::screen(Stage::shared(shared, Mode::Replay)),
            Ok(Link::Match(shared)) => play::screen(Stage::shared(shared, Mode::Duel)),
            Ok(_) => notice::not_found(),
            Err(error) => notice::bad_link(&error.localize(language())),
        },
        Route::Code => code::screen(),
        Route::Help => help::screen(),
        Route::Settings => settings::screen(),
        Route::Unknown => notice::not_found(),
    }
}
