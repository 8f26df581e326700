//! What the screens show of the rooms.

use graphe_levels::{Entry, Pack, isolate_label};
use graphe_live::{Code, Refusal, Request, Side};
use graphe_records::{Part, Ticket};
use graphe_words::Locale;

use super::bout_view;
use super::line::Line;
use super::room::Room;
use super::switchboard::Live;
use crate::connection::{Connection, explain};
use crate::context::Context;
use crate::modes;
use crate::pages::door::{Door, Invitation, RoomKind};
use crate::pages::lobby::{Lobby, RoomListing};
use crate::pages::notice::Notice;
use crate::pages::results::{self, Class, Desk, Member, RoomPanel};
use crate::room_route::RoomRoute;
use crate::route::Route;
use crate::saves::{library, received, registers, tickets};
use crate::screen::{Page, Screen};
use crate::stage::level_title;
use crate::view::View;

/// Seconds since the last visit for which Home lists a room where nobody waits for the player.
const LISTED_FOR: u64 = 7 * 24 * 3600;

impl Live {
    pub fn screen(
        &mut self,
        place: &RoomRoute,
        desk: &mut Desk,
        cx: &mut Context,
    ) -> Option<Screen> {
        let page = |page| Some(Screen::Page(page));
        if !cx.host.has_rooms() {
            return page(Page::Notice(Notice::no_rooms(cx.words)));
        }
        let line = self.shown();
        let part = line.filter(|line| !line.has_ended()).and_then(Line::room).map(Room::part);
        match (place, part) {
            (RoomRoute::Lobby, _) => {
                return page(Page::Lobby(Box::new(Lobby::new(self.listings(cx), cx))));
            }
            (RoomRoute::Opening, _) if line.is_none() => {
                cx.redirection = Some(Route::Live(RoomRoute::Lobby))
            }
            _ if line.is_some_and(|line| line.is_on_trial) => {}
            (&RoomRoute::Room(code), Some(Part::Host)) => {
                return page(Page::Results(Box::new(desk.page(self.class(code, cx)?, cx))));
            }
            (&RoomRoute::Replay(code, win), Some(Part::Host)) => {
                if let Some(screen) = self.replay(code, win, cx) {
                    return screen;
                }
            }
            (RoomRoute::Replay(..), Some(_)) => return None,
            (RoomRoute::Room(_), Some(_)) if line.is_some_and(is_under_way) => {
                return Some(Screen::LiveMatch);
            }
            (&RoomRoute::Room(code), _) if has_pack(code, cx) => {
                cx.redirection = Some(Route::Received(tickets::pack_of(code), None))
            }
            _ => {}
        }
        page(Page::Door(Box::new(self.shown().map(|line| door(line, cx)).unwrap_or_default())))
    }

    /// The screen of a pupil's win, unless that is still being fetched.
    fn replay(&mut self, code: Code, win: [u32; 2], cx: &mut Context) -> Option<Option<Screen>> {
        let (class, [pupil, level]) = (self.class(code, cx)?, win);
        let line = self.shown_mut()?;
        let is_live = class.members.iter().any(|it| it.id == pupil && it.presence.is_some());
        let fetched = match line.replay.take().filter(|(known, _)| *known == win) {
            Some((_, game)) => game,
            None if is_live => {
                line.socket.ask(Request::Replay { pupil, level });
                return None;
            }
            None => None,
        };
        let stage = results::replay(&class, win, fetched, cx.words);
        Some(stage.and_then(|stage| Screen::playing(modes::open_question, stage, cx)))
    }

    pub fn view(&self, cx: &Context) -> Option<View<'_>> {
        let line = self.shown()?;
        let view = bout_view::view(line.bout.as_ref()?, line.code?, &line.socket, cx.words);
        Some(View::LiveMatch(Box::new(view)))
    }

    /// The pupils of a class that the player hosts, and those who have handed its pack in since.
    pub fn class(&self, code: Code, cx: &mut Context) -> Option<Class> {
        let line = self.line(code)?;
        let (room, ticket) = (line.room()?, line.ticket(cx)?);
        let own = library::with_id(cx, &room.pack.id);
        // The register is judged against the host's own pack, which may be a later edition.
        let register = registers::load(cx, own.as_ref().map_or(&room.pack, |(_, pack)| pack));
        let hand_ins = register.pupils.into_iter().filter(|pupil| pupil.time >= ticket.made);
        let members =
            room.pupils.iter().flatten().map(Member::from).chain(hand_ins.map(Member::from));
        let at_stake = |pack: &Pack| {
            let levels: Vec<u32> = pack.entries.iter().map(Entry::fingerprint).collect();
            let wins = room.pupils.iter().flatten().flat_map(|pupil| &pupil.wins);
            wins.filter(|win| !levels.contains(&win.level)).count()
        };
        let undated = |pack: &Pack| {
            let mut pack = pack.clone();
            pack.edited = 0;
            pack
        };
        let panel = RoomPanel {
            code,
            base: room.base.clone(),
            state: room.class,
            connection: line.socket.connection,
            correction: own
                .filter(|(_, pack)| undated(pack) != undated(&room.pack))
                .map(|(_, pack)| at_stake(&pack)),
            own_pack: room.pupil().map(|_| Route::Received(tickets::pack_of(code), None)),
            own_name: tickets::own_name(cx),
            privacy: cx.words.room_privacy_host(room.days_kept),
        };
        let (pack, members) = (room.pack.clone(), members.collect());
        Some(Class { pack, members, back: Route::Home, room: Some(panel) })
    }

    /// The player's rooms: first those that wait for the player, then by their last visit.
    pub fn listings(&self, cx: &mut Context) -> Vec<RoomListing> {
        let (now, words) = (cx.host.now() / 1000, cx.words);
        let describe = |(code, ticket): (Code, Ticket)| {
            let bout = self.line(code).and_then(|line| line.bout.as_ref());
            let is_urgent = !ticket.is_gone
                && bout.is_some_and(|it| it.is_own_turn() && it.name(Side::Guest).is_some());
            let is_recent = now < ticket.visited + LISTED_FOR;
            let is_open =
                bout.is_none_or(|it| it.winner.is_none() || it.state.series.challenger.is_some());
            RoomListing {
                code,
                details: format!(
                    "{} · {}",
                    standing(&ticket, self.line(code), words),
                    code.spaced()
                ),
                // A pupil finds the pack among those that were received.
                is_current: is_urgent
                    || is_recent && is_open && !ticket.is_gone && ticket.part != Part::Pupil,
                is_urgent,
                title: if ticket.title.is_empty() {
                    words.pack_untitled().to_owned()
                } else {
                    ticket.title
                },
            }
        };
        let held = tickets::all(cx).into_iter().filter(|(_, it)| it.part != Part::Visitor);
        let mut listings: Vec<_> = held.map(describe).collect();
        listings.sort_by_key(|listing| !listing.is_urgent);
        listings
    }
}

/// Whether it is a match with no seat left to offer the player.
fn is_under_way(line: &Line) -> bool {
    line.bout.as_ref().is_some_and(|bout| bout.side.is_some() || bout.name(Side::Guest).is_some())
}

/// Whether the player is a pupil of that room, and so has its pack to play, online or not.
fn has_pack(code: Code, cx: &mut Context) -> bool {
    tickets::find(cx, code).is_some_and(|ticket| ticket.part == Part::Pupil && !ticket.is_gone)
        && received::find(cx, &tickets::pack_of(code)).is_some()
}

fn standing(ticket: &Ticket, line: Option<&Line>, words: Locale) -> String {
    let bout = line.and_then(|line| line.bout.as_ref());
    let against = bout.and_then(|bout| Some((bout, bout.name(bout.side?.other()))));
    match (ticket.part, against) {
        _ if ticket.is_gone => words.room_gone().to_owned(),
        (Part::Host, _) => words.room_hosted().to_owned(),
        (Part::Pupil, _) => words.room_attended().to_owned(),
        (_, None) => words.live_title().to_owned(),
        (_, Some((_, None))) => words.room_waiting().to_owned(),
        (_, Some((bout, Some(name)))) => match bout.to_move() {
            None if bout.state.series.challenger == bout.side.map(Side::other) => {
                words.room_rematch(&name)
            }
            None => words.room_over(&name),
            Some(_) if bout.is_own_turn() => words.room_your_turn(&name),
            Some(_) => words.live_turn_of(&name),
        },
    }
}

fn door(line: &Line, cx: &mut Context) -> Door {
    let (connection, words) = (line.socket.connection, cx.words);
    let room = line.room().filter(|room| room.part() == Part::Visitor && !line.has_ended());
    let is_locked = room.is_some_and(|room| room.class.is_locked);
    // The lock is shown for as long as it lasts, and no longer.
    let refusal = line.refusal.filter(|refusal| *refusal != Refusal::Locked);
    let refusal = refusal.or(is_locked.then_some(Refusal::Locked));
    let ticket = line.code.and_then(|code| tickets::find(cx, code));
    let is_unknown = connection == Connection::Ended(Refusal::NoRoom);
    let rival = |ticket: &Ticket| match ticket.part {
        Part::Player => words.room_rival_seat(&*isolate_label(&ticket.name)),
        _ => words.room_rival_row(&*isolate_label(&ticket.name)),
    };
    Door {
        invitation: room.map(|room| invitation(room, cx)),
        connection,
        problem: match ticket {
            Some(_) if is_unknown => Some(words.room_ended().to_owned()),
            _ => connection.trouble(words).or_else(|| Some(explain(refusal?, words))),
        },
        mistyped: line.code.filter(|_| is_unknown && ticket.is_none()),
        rival: ticket.as_ref().filter(|_| line.is_rival()).map(rival),
    }
}

fn invitation(room: &Room, cx: &mut Context) -> Invitation {
    let (words, name) = (cx.words, tickets::own_name(cx));
    let privacy = words.room_privacy(room.days_kept);
    let (Some(entry), Some(state)) = (room.entry(), &room.state) else {
        let kind = if room.class.is_race { RoomKind::Race } else { RoomKind::Class };
        let title = Some(room.pack.title.get(cx.words)).filter(|title| !title.is_empty());
        return Invitation {
            kind,
            title: title.unwrap_or(words.pack_untitled()).to_owned(),
            name,
            privacy,
        };
    };
    let host = state.players[0].as_ref().map(|host| isolate_label(&host.name).into_owned());
    let host = host.unwrap_or_default();
    let limit = match room.duel().and_then(|duel| duel.tokens()) {
        Some(tokens) => words.live_limited(tokens),
        None => words.live_unlimited().to_owned(),
    };
    let first = match state.series.first {
        Side::Host => words.live_they_start(&host),
        Side::Guest => words.live_you_start().to_owned(),
    };
    let kind =
        RoomKind::Match { host, entry: Box::new(entry.clone()), terms: [limit, first].join(" ") };
    Invitation { kind, title: level_title(entry, words).to_owned(), name, privacy }
}
