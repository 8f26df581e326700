//! Games in progress, as rows of a list.

use graphe_levels::GameKind;
use graphe_play::{Event, RoomListing, Route, Unfinished};

use super::buttons::icon_button;
use super::icons;
use super::sheet::confirm;
use crate::platform::dom::{El, action, el};
use crate::platform::events::sending;
use crate::platform::preferences::words;

/// The game's icon, its name and how it stands, in an element of this `spec`.
pub fn game_summary(spec: &str, game: &Unfinished) -> El {
    let icon = match game.key.game() {
        _ if game.is_match => icons::PEOPLE,
        GameKind::Pebble => icons::HINT,
        GameKind::Untangle => icons::SPREAD,
    };
    let lines = el("span lines")
        .child(el("strong").text(&game.title))
        .child(el("span figure").text(&game.details));
    el(spec)
        .class("summary")
        .class(&format!("of-{}", game.key.game().letter()))
        .child(icon.draw())
        .child(lines)
}

/// A live room's name and how it stands, as a link of this `spec`.
pub fn room_summary(spec: &str, room: &RoomListing) -> El {
    let lines = el("span lines")
        .child(el("strong").text(&room.title))
        .child(el("span figure").text(&room.details));
    let link = el(spec).class("summary room").attr("href", &Route::room(room.code).href());
    link.toggle("urgent", room.is_urgent);
    link.child(icons::PEOPLE.draw()).child(lines)
}

/// Each game leads to its board, and can be discarded.
pub fn game_list(games: &[Unfinished]) -> El {
    el("ul unfinished").children(games.iter().map(row))
}

fn row(game: &Unfinished) -> El {
    let summary = match &game.route {
        Some(route) => game_summary("a", game).attr("href", &route.href()),
        None => game_summary("div", game),
    };
    let (label, discard) =
        (words().unfinished_discard(), sending(Event::Discard(game.key.clone())));
    let ask = action(move || confirm(label, words().unfinished_discard_what(), discard.clone()));
    el("li card")
        .attr("data-id", &game.key.to_string())
        .child(summary)
        .child(icon_button(icons::DELETE, label, ask).class("discard"))
}
