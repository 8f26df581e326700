//! A pupil's side of a class: the pack is kept, is played as any other, and its wins follow.

use graphe_levels::{Pack, stored};
use graphe_live::{Code, Pupil, Request};
use graphe_records::Ticket;

use crate::address::room_route;
use crate::packs::received;
use crate::tab::context::Context;
use crate::tickets;

pub fn keep_pack(code: Code, pack: &Pack, cx: &mut Context) {
    let mut pack = pack.clone();
    // The room's edition stands, whatever its date.
    (pack.id, pack.edited, pack.edition) = (room_route::pack_of(code), 0, Default::default());
    received::receive(cx, &pack);
}

/// Has the name ready for a hand-in, should the line fail.
pub fn sign_work(code: Code, name: String, cx: &mut Context) {
    received::update_work(cx, &room_route::pack_of(code), move |work| work.name.clone_from(&name));
}

fn digest(answer: &str) -> u32 {
    answer.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

/// The wins that the server has not answered yet, as they are sent.
pub fn owed(code: Code, ticket: &Ticket, cx: &mut Context) -> Vec<String> {
    let answers = received::work(cx, &room_route::pack_of(code)).answers;
    answers
        .iter()
        .map(stored::encode)
        .filter(|it| !ticket.delivered.contains(&digest(it)))
        .collect()
}

pub fn digests_in(batch: &[Request]) -> Vec<u32> {
    let of = |request: &Request| {
        if let Request::Answer(answer) = request { Some(digest(answer)) } else { None }
    };
    batch.iter().filter_map(of).collect()
}

pub fn deliver(ticket: &mut Ticket, digests: &[u32]) {
    ticket.delivered.extend(digests);
    ticket.delivered.sort_unstable();
    ticket.delivered.dedup();
}

/// Owes again the wins that the pupil's `row` lacks: the server may be back from an old backup.
pub fn compare(code: Code, pack: &Pack, row: &Pupil, cx: &mut Context) {
    let entry = |level| pack.entries.iter().find(|entry| entry.is_known_as(level));
    let is_stored = |id: u32| row.wins.iter().any(|win| win.level == id);
    let mut answers = received::work(cx, &room_route::pack_of(code)).answers;
    answers.retain(|answer| entry(answer.level).is_some_and(|it| is_stored(it.rules_id())));
    let known: Vec<u32> = answers.iter().map(|answer| digest(&stored::encode(answer))).collect();
    tickets::update(cx, code, move |ticket| ticket.delivered.retain(|it| known.contains(it)));
}
