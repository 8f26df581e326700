//! The links that lead to a room.

use graphe_records::Part;

use super::line::Line;
use crate::address::room_route::RoomRoute;
use crate::address::route::Route;
use crate::tab::context::Context;
use crate::tab::effect::{Dialog, Effect, Shareable};

/// Offers the invitation to the room of `line`, and the link that takes its key to another device.
pub fn offer(line: &Line, cx: &mut Context) {
    let (Some(code), Some(room), words) = (line.code, &line.room, cx.words) else { return };
    let invitation = Shareable::invitation(code, room.base.clone());
    let mut offers = vec![(words.live_invitation(), invitation.clone())];
    let warning = match room.part() {
        Part::Host => words.live_private_class(),
        Part::Player => words.live_private_seat(),
        Part::Pupil | Part::Visitor => "",
    };
    if !warning.is_empty() {
        let route = Some(Route::Live(RoomRoute::Private(code, line.key.clone())));
        let private = Shareable { route, warning: warning.to_owned(), code: None, ..invitation };
        offers.push((words.live_private(), private));
    }
    cx.emit(Effect::Dialog(Dialog::Share(offers)));
}
