//! Leaving a live room for good.

use graphe_live::Code;
use graphe_records::{Part, Ticket};

use super::pupil;
use crate::address::level_key::LevelKey;
use crate::address::room_route;
use crate::packs::received;
use crate::progress::{games, wins};
use crate::tab::context::Context;
use crate::tickets;

/// What the holder of `ticket` would lose by leaving.
pub fn stakes(code: Code, ticket: &Ticket, cx: &mut Context) -> String {
    let (words, unsent) = (cx.words, pupil::owed(code, ticket, cx).len());
    let place = match ticket.part {
        _ if ticket.is_gone => words.leave_gone(),
        Part::Host => words.leave_host(),
        Part::Player => words.leave_seat(),
        Part::Pupil | Part::Visitor => words.leave_row(),
    };
    let wins = (unsent > 0).then(|| words.leave_unsent_wins(unsent));
    let has_unsent = !ticket.orders.is_empty() || ticket.turn.is_some();
    let orders = (has_unsent && !ticket.is_gone).then(|| words.leave_unsent_orders().to_owned());
    wins.into_iter().chain(orders).chain([place.to_owned()]).collect::<Vec<_>>().join(" ")
}

/// Erases all that the browser has of a room, so that the next pupil at this computer starts afresh.
pub fn leave(cx: &mut Context, code: Code) {
    tickets::remove(cx, code);
    erase_work(cx, code);
}

/// Erases the pack of a room, with its games and its wins.
pub fn erase_work(cx: &mut Context, code: Code) {
    received::remove(cx, &room_route::pack_of(code));
    for key in games::keys(cx).iter().filter(|key| key.is_in_room(code)) {
        games::remove(cx, key);
    }
    let is_in_room = move |key: &str| LevelKey::parse(key).is_some_and(|it| it.is_in_room(code));
    if wins::load(cx).keys().any(is_in_room) {
        wins::update(cx, move |progress| progress.forget(is_in_room));
    }
}
