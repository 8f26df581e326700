//! Leaving a live room for good.

use graphe_live::Code;

use crate::address::level_key::LevelKey;
use crate::address::room_route;
use crate::packs::received;
use crate::progress::{games, wins};
use crate::tab::context::Context;
use crate::tickets;

/// Erases all that the browser has of a room, so that the next pupil at this computer starts afresh.
pub fn leave(cx: &mut Context, code: Code) {
    tickets::remove(cx, code);
    received::remove(cx, &room_route::pack_of(code));
    for (key, _) in games::all(cx).iter().filter(|(key, _)| key.is_in_room(code)) {
        games::remove(cx, key);
    }
    if wins::won(&wins::load(cx)).any(|key| key.is_in_room(code)) {
        let is_in_room =
            move |key: &str| LevelKey::parse(key).is_some_and(|it| it.is_in_room(code));
        wins::update(cx, move |progress| progress.forget(is_in_room));
    }
}
