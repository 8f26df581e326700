//! The links that lead to a room.

use graphe_live::Side;
use graphe_records::Part;

use super::line::Line;
use super::room::Room;
use crate::address::room_route::RoomRoute;
use crate::address::route::Route;
use crate::tab::context::Context;
use crate::tab::effect::{Dialog, Effect, Shareable};

/// The invitation to `room`, if the player may give it. A match that has its two players shows no
/// code: only the link lets others watch.
pub fn to(room: &Room) -> Option<Shareable> {
    let entrance = room.entrance.as_ref()?;
    let place = match entrance.invitation.clone() {
        secret if secret.is_empty() => RoomRoute::Room(room.code),
        secret => RoomRoute::Invited(room.code, secret),
    };
    let is_full = room.state.as_ref().is_some_and(|it| it.players[Side::Guest as usize].is_some());
    let (code, base) = ((!is_full).then_some(entrance.code), room.base.clone());
    Some(Shareable { code, base, ..Route::Live(place).into() })
}

/// Offers the invitation to the room of `line`, and the link that takes its key to another device.
pub fn offer(line: &Line, cx: &mut Context) {
    let (Some(room), words) = (&line.room, cx.words) else { return };
    let warning = match room.part() {
        Part::Host => Some(words.live_private_class()),
        Part::Player => Some(words.live_private_seat()),
        Part::Pupil => Some(words.live_private_row()),
        Part::Visitor => None,
    };
    let private = warning.map(|warning| Shareable {
        warning: warning.to_owned(),
        base: room.base.clone(),
        ..Route::Live(RoomRoute::Private(room.code, line.key.clone())).into()
    });
    let offers = [(words.live_invitation(), to(room)), (words.live_private(), private)];
    let offers = offers.into_iter().filter_map(|(name, offer)| Some((name, offer?)));
    cx.emit(Effect::Dialog(Dialog::Share(offers.collect())));
}
