//! The player's rooms, as Home and the lobby list them.

use graphe_live::{Code, Side};
use graphe_records::{Part, Ticket};
use graphe_words::Locale;

use super::leaving;
use super::line::Line;
use super::lines::Rooms;
use crate::address::room_route;
use crate::packs::received;
use crate::tab::context::Context;
use crate::tickets;

/// Seconds since the last visit for which Home lists a room where nobody waits for the player.
const LISTED_FOR: u64 = 7 * 24 * 3600;

/// One of the player's rooms.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomListing {
    /// Its code.
    pub code: Code,
    /// The title of its level or its pack.
    pub title: String,
    /// How it stands.
    pub details: String,
    /// What forgetting it would lose.
    pub leaving: String,
    /// Whether Home lists it.
    pub is_current: bool,
    /// Whether the player is waited for.
    pub is_urgent: bool,
}

impl Rooms {
    /// The player's rooms: first those that wait for the player, then by their last visit.
    pub fn listings(&self, cx: &mut Context) -> Vec<RoomListing> {
        let (now, words) = (cx.host.now() / 1000, cx.words);
        let held = tickets::all(cx).into_iter().filter(|(_, it)| it.part != Part::Visitor);
        let describe = |(code, ticket): (Code, Ticket)| {
            let live = self.line(code).and_then(|line| line.live.as_ref());
            let is_urgent = !ticket.is_gone
                && live.is_some_and(|it| it.is_own_turn() && it.name(Side::Guest).is_some());
            let is_recent = now < ticket.visited + LISTED_FOR;
            let is_open =
                live.is_none_or(|it| it.winner.is_none() || it.state.series.challenger.is_some());
            // A pupil finds the pack among those that were received, once there is one.
            let is_listed_as_pack = ticket.part == Part::Pupil
                && received::find(cx, &room_route::pack_of(code)).is_some();
            RoomListing {
                code,
                leaving: leaving::stakes(code, &ticket, cx),
                details: format!(
                    "{} · {}",
                    standing(&ticket, self.line(code), words),
                    code.spaced()
                ),
                is_current: is_urgent
                    || is_recent && is_open && !ticket.is_gone && !is_listed_as_pack,
                is_urgent,
                title: if ticket.title.is_empty() {
                    words.pack_untitled().to_owned()
                } else {
                    ticket.title
                },
            }
        };
        let mut listings: Vec<_> = held.map(describe).collect();
        listings.sort_by_key(|listing| !listing.is_urgent);
        listings
    }
}

fn standing(ticket: &Ticket, line: Option<&Line>, words: Locale) -> String {
    let live = line.and_then(|line| line.live.as_ref());
    let against = live.and_then(|live| Some((live, live.name(live.side?.other()))));
    match (ticket.part, against) {
        _ if ticket.is_gone => words.room_gone().to_owned(),
        (Part::Host, _) => words.room_hosted().to_owned(),
        (Part::Pupil, _) => words.room_attended().to_owned(),
        (_, None) => words.live_title().to_owned(),
        (_, Some((_, None))) => words.room_waiting().to_owned(),
        (_, Some((live, Some(name)))) => match live.to_move() {
            None if live.state.series.challenger == live.side.map(Side::other) => {
                words.room_rematch(&name)
            }
            None => words.room_over(&name),
            Some(_) if live.is_own_turn() => words.room_your_turn(&name),
            Some(_) => words.live_turn_of(&name),
        },
    }
}
