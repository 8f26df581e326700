//! The browser's places in live rooms.

use std::cmp::Reverse;

use graphe_levels::fields::checksum;
use graphe_live::Code;
use graphe_records::{Part, Ticket};

use crate::tab::context::Context;
use crate::tab::keys;

/// Where the key of a room waits while the room is being opened, and so has no code.
const OPENING: &str = "room.new";

fn slot(code: Code) -> String {
    [keys::ROOM, code.as_str()].concat()
}

pub fn find(cx: &mut Context, code: Code) -> Option<Ticket> {
    cx.store.find(&slot(code)).filter(|ticket: &Ticket| is_key(&ticket.key))
}

/// Every ticket, the one visited last first.
pub fn all(cx: &mut Context) -> Vec<(Code, Ticket)> {
    let codes = cx.store.names(keys::ROOM).into_iter().filter_map(|name| Code::parse(&name));
    let mut tickets: Vec<_> = codes.filter_map(|code| Some((code, find(cx, code)?))).collect();
    tickets.sort_by_key(|(_, ticket)| Reverse(ticket.visited));
    tickets
}

/// Makes `key` the browser's key to a room, in place of any other.
pub fn issue(cx: &mut Context, code: Code, key: &str) {
    let (key, now) = (key.to_owned(), cx.host.now() / 1000);
    let ticket = Ticket { code: code.into(), key, made: now, visited: now, ..Ticket::default() };
    cx.store.put(&slot(code), &ticket);
}

/// Stores the key of a room that is about to be opened, and so takes the space for its ticket.
pub fn reserve(cx: &mut Context, key: &str) {
    cx.store.put(OPENING, &Ticket { key: key.to_owned(), ..Ticket::default() });
}

pub fn release_reserved(cx: &mut Context) {
    cx.store.remove::<Ticket>(OPENING);
}

/// Changes the ticket to a room, if there is one.
pub fn update(cx: &mut Context, code: Code, change: impl Fn(&mut Ticket) + 'static) {
    let Some(before) = find(cx, code) else { return };
    let mut after = before.clone();
    change(&mut after);
    if after != before {
        cx.store.update(&slot(code), change);
    }
}

pub fn remove(cx: &mut Context, code: Code) {
    cx.store.remove::<Ticket>(&slot(code));
}

/// Adds another device's tickets, where this one has no place of its own.
pub fn merge(cx: &mut Context, theirs: &[Ticket]) {
    for ticket in theirs {
        if let Some(code) = Code::parse(&ticket.code)
            && find(cx, code).is_none_or(|own| own.part == Part::Visitor)
        {
            // Its orders are the other device's to send, and may be long out of date.
            cx.store.put(&slot(code), &Ticket { orders: Vec::new(), ..ticket.clone() });
        }
    }
}

/// What stands in a hand-in for the pupil who has this id in a room, so that both make one row.
pub fn seat_id(code: Code, pupil: u32) -> u32 {
    checksum(format!("{code}/{pupil}").as_bytes())
}

pub fn new_key(cx: &Context) -> String {
    cx.host.secret().iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn is_key(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    (32..=64).contains(&text.len()) && text.bytes().all(is_plain)
}
