//! Addresses that bring something to keep: a pack, or a hand-in.

use graphe_core::Localize;
use graphe_levels::{Link, isolate_label};
use graphe_records::hand_in::HandIn;

use crate::context::Context;
use crate::pages::notice::Notice;
use crate::route::Route;
use crate::saves::registers::{self, Intake};
use crate::saves::{library, received};

/// Keeps the pack that `link` holds, if it holds one. An old link leads to the later edition.
pub fn pack(link: &str, cx: &mut Context) {
    let Ok(Link::Pack(pack)) = Link::from_fragment(&format!("/link/{link}")) else { return };
    if let Some(kept) = received::receive(cx, &pack).filter(|kept| kept.edited > pack.edited) {
        cx.redirection = Some(Route::Received(kept.id, None));
    }
}

/// Enters the hand-in at `route` in the table of the player's own pack, and leads there.
pub fn hand_in(route: &Route, cx: &mut Context) -> Option<Intake> {
    let address = route.href();
    let hand_in = HandIn::from_fragment(&address[1..]).ok()?;
    let (_, pack) = library::all(cx)
        .into_iter()
        .find(|(_, pack)| !pack.id.is_empty() && registers::answers(&hand_in, pack))?;
    cx.redirection = Some(Route::Results(pack.id.clone(), None));
    Some(registers::collect(cx, &pack, &[(hand_in.name, address)]))
}

/// What a hand-in says where it has no table to go to.
pub fn stray_hand_in(route: &Route, cx: &Context) -> Notice {
    let words = cx.words;
    let why = match HandIn::from_fragment(&route.href()[1..]) {
        Ok(HandIn { name, title, .. }) => {
            let title = if title.is_empty() { words.untitled() } else { &title };
            words.results_stray(&*isolate_label(&name), &*isolate_label(title))
        }
        Err(error) => error.localize(words),
    };
    Notice { title: words.results_hand_in(), why, ..Notice::not_found(words) }
}
