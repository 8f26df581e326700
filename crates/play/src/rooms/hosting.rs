//! What the host of a class sees of it.

use graphe_levels::{Entry, Pack};
use graphe_live::{Code, Request};
use graphe_records::Part;
use graphe_records::results::{Row, Table};

use super::lines::Rooms;
use crate::address::room_route;
use crate::address::route::Route;
use crate::class::{Class, RoomPanel};
use crate::packs::{library, registers};
use crate::stage::Stage;
use crate::tab::context::Context;
use crate::tickets;

impl Rooms {
    /// Whether the room on the screen is a class that the player hosts.
    pub fn is_hosting(&self) -> bool {
        self.admitted().is_some_and(|room| room.part() == Part::Host)
    }

    /// A pupil's win of a level, once it is fetched. Until then, it is asked for.
    pub fn replay(&mut self, code: Code, win: [u32; 2], cx: &mut Context) -> Option<Stage> {
        let (class, [pupil, level]) = (self.class(code, cx).filter(|_| self.is_hosting())?, win);
        let line = self.shown_mut()?;
        let is_live = class.presence.contains_key(&pupil);
        let fetched = match line.replay.take().filter(|(known, _)| *known == win) {
            Some((_, game)) => game,
            None if is_live => {
                line.socket.ask(Request::Replay { pupil, level });
                return None;
            }
            None => None,
        };
        class.replay(win, fetched, cx.words)
    }

    /// The pupils of a class that the player hosts, and those who have handed its pack in since.
    pub fn class(&self, code: Code, cx: &mut Context) -> Option<Class> {
        let line = self.line(code)?;
        let (room, ticket) = (line.room()?, line.ticket(cx)?);
        let own = library::with_id(cx, &room.pack.id);
        // The register is judged against the host's own pack, which may be a later edition.
        let register = registers::load(cx, own.as_ref().map_or(&room.pack, |(_, pack)| pack));
        let hand_ins: Vec<_> =
            register.pupils.into_iter().filter(|pupil| pupil.time >= ticket.made).collect();
        let present = room.pupils.iter().flatten();
        let rows = present.clone().map(Row::from).chain(hand_ins.iter().map(Row::from));
        let table = if room.class.is_race { Table::by_rank(rows) } else { Table::by_name(rows) };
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
            own_pack: room.pupil().map(|_| Route::Received(room_route::pack_of(code), None)),
            own_name: tickets::own_name(cx),
            privacy: cx.words.room_privacy_host(room.days_kept),
        };
        let (pack, presence) =
            (room.pack.clone(), present.map(|it| (it.id, it.presence)).collect());
        Some(Class { pack, table, presence, hand_ins, back: Route::Home, room: Some(panel) })
    }
}
