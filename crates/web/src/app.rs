//! Shows the screen that the address names.

use std::cell::Cell;

use graphe_core::Localize;
use graphe_levels::Link;
use wasm_bindgen::UnwrapThrowExt;

use crate::collection::Collection;
use crate::dom::{El, by_id, document, leave_screen, listen_forever, window};
use crate::editor;
use crate::generated::{daily, endless};
use crate::play::{self, Mode, Stage};
use crate::preferences::{self, language};
use crate::route::{Route, Shelf};
use crate::screens::{code, help, home, mine, notice, picker, settings, statistics};

const FIRST: &str = "first";
const LED_HERE: &str = "led here";

thread_local! {
    static HAS_NAVIGATED: Cell<bool> = const { Cell::new(false) };
}

pub fn start() {
    mark_entry(FIRST);
    preferences::start();
    redraw();
    listen_forever(&window(), "hashchange", Box::new(|_| arrive()));
}

/// Builds the present screen again, from what is saved.
pub fn redraw() {
    show(&|| screen(Route::current()));
}

/// Replaces the screen, at the same address.
pub fn show(build: &dyn Fn() -> El) {
    leave_screen();
    let root = by_id("app");
    root.clear();
    root.append(&build());
    // Screen readers announce a new screen only if the focus goes there.
    let heading = root.find("h1").map(|heading| heading.attr("tabindex", "-1"));
    heading.iter().filter(|_| HAS_NAVIGATED.get()).for_each(El::focus);
    let title = heading.and_then(|heading| heading.cast::<web_sys::Node>().text_content());
    let title = title.filter(|title| title != "Graphe").map(|title| title + " · ");
    document().set_title(&(title.unwrap_or_default() + "Graphe"));
}

/// Redraws, and gives the focus back to the control that `selector` names.
pub fn redraw_focusing(selector: &str) {
    redraw();
    by_id("app").find(selector).inspect(|control| control.focus());
}

/// Returns to the screen before this one, or home if the visit began here.
pub fn go_back() {
    let history = window().history().unwrap_throw();
    if history.state().is_ok_and(|state| state == LED_HERE) {
        history.back().unwrap_throw()
    } else {
        Route::Home.go()
    }
}

/// Notes how the present entry of the browser's history was reached, unless that is known.
fn mark_entry(how: &str) {
    let history = window().history().unwrap_throw();
    if history.state().is_ok_and(|state| state.is_null()) {
        // Browsers refuse this when it is done too often; the way back is then the home screen.
        let _ = history.replace_state(&how.into(), "");
    }
}

fn arrive() {
    HAS_NAVIGATED.set(true);
    mark_entry(LED_HERE);
    window().scroll_to_with_x_and_y(0.0, 0.0);
    redraw();
    by_id("app").find(".level.current").inspect(|card| card.reveal());
}

fn screen(route: Route) -> El {
    let found = match route {
        Route::Home => Some(home::screen()),
        Route::Picker(Shelf::Mine) => Some(mine::screen()),
        Route::Picker(shelf) => Some(picker::screen(&Collection::on(shelf))),
        Route::Level(shelf, id) => level(shelf, &id),
        Route::Link(address) => linked(&address),
        Route::Edit(id) => editor::screen(&id),
        Route::Endless(address) => endless::screen(&address),
        Route::Daily(address) => daily::screen(&address),
        Route::Code => Some(code::screen()),
        Route::Statistics => Some(statistics::screen()),
        Route::Help => Some(help::screen()),
        Route::Settings => Some(settings::screen()),
        _ => None,
    };
    found.unwrap_or_else(notice::not_found)
}

fn level(shelf: Shelf, id: &str) -> Option<El> {
    let collection = Collection::on(shelf);
    let index = collection.index_of(id)?;
    Some(if collection.is_open(index) {
        play::screen(collection.stage(index))
    } else {
        notice::locked(shelf)
    })
}

/// A link is `VERSION/DATA`. One to a pack may go on with a level's number.
fn linked(address: &str) -> Option<El> {
    let (address, number) =
        address.rsplit_once('/').filter(|(link, _)| link.contains('/')).unwrap_or((address, ""));
    let stage = match Link::from_fragment(&format!("/link/{address}")) {
        Ok(Link::Level(entry)) => Stage::custom(entry),
        Ok(Link::Position(shared)) => Stage::shared(shared, Mode::Solo),
        Ok(Link::Replay(shared)) => Stage::shared(shared, Mode::Replay),
        Ok(Link::Match(shared)) => Stage::shared(shared, Mode::Duel),
        Ok(Link::Pack(pack)) if number.is_empty() => {
            return Some(picker::screen(&Collection::linked(address, pack)));
        }
        Ok(Link::Pack(pack)) => {
            let index = (number.parse::<u32>().ok()? as usize)
                .checked_sub(1)
                .filter(|&index| index < pack.entries.len())?;
            Collection::linked(address, pack).stage(index)
        }
        Ok(_) => return None,
        Err(error) => return Some(notice::bad_link(&error.localize(language()))),
    };
    Some(play::screen(stage))
}
