//! A pupil's time and help on each level of a room, which the server keeps for every device.

use graphe_levels::fields::checksum;
use graphe_levels::{Pack, SavedGame};
use graphe_live::{Code, Effort, Request};
use graphe_records::Ticket;

use super::pupil;
use super::room::Room;
use crate::address::room_route;
use crate::packs::received;
use crate::progress::games;
use crate::tab::context::Context;
use crate::tickets;

/// The seconds by which the server's time may lag, so that not every move is written to its disk.
const LAG: u32 = 5;
/// Seconds after the last visit for which help is still sent from any screen.
const FOLLOWED_FOR: u64 = 24 * 3600;

/// What this browser knows of the levels of `pack`, in the room that has this `code`.
fn own(code: Code, pack: &Pack, cx: &mut Context) -> Vec<Effort> {
    let effort = |(_, game): (_, SavedGame)| {
        let level = pack.entries.iter().find(|entry| entry.is_known_as(game.level))?.rules_id();
        let (seconds, is_helped) = (game.attempt.seconds, game.attempt.hinted);
        Some(Effort { level, seconds, is_helped, saw_solution: game.attempt.solved })
    };
    games::all(cx).into_iter().filter(|(key, _)| key.is_in_room(code)).filter_map(effort).collect()
}

/// The request that tells the server what it lacks, if anything.
pub fn request(room: &Room, cx: &mut Context) -> Option<Request> {
    let mut efforts = own(room.code, &room.pack, cx);
    efforts.retain(|own| {
        let known =
            room.efforts.iter().find(|it| it.level == own.level).copied().unwrap_or_default();
        own.seconds >= known.seconds.saturating_add(LAG)
            || own.is_helped && !known.is_helped
            || own.saw_solution && !known.saw_solution
    });
    (!efforts.is_empty()).then_some(Request::Efforts(efforts))
}

/// Takes in the efforts that the server has told of.
pub fn receive(room: &Room, cx: &mut Context) {
    let digests: Vec<u32> = room.efforts.iter().filter_map(digest_of_help).collect();
    tickets::update(cx, room.code, move |ticket| pupil::deliver(ticket, &digests));
}

/// Whether help was taken that the server is not known to have.
pub fn has_unsent_help(code: Code, ticket: &Ticket, cx: &mut Context) -> bool {
    if ticket.pupil.is_none() || cx.host.now() / 1000 > ticket.visited + FOLLOWED_FOR {
        return false;
    }
    let Some(pack) = received::find(cx, &room_route::pack_of(code)) else { return false };
    let efforts = own(code, &pack, cx);
    efforts.iter().filter_map(digest_of_help).any(|digest| !ticket.delivered.contains(&digest))
}

fn digest_of_help(effort: &Effort) -> Option<u32> {
    effort.is_helped.then(|| checksum(format!("help {}", effort.level).as_bytes()))
}
