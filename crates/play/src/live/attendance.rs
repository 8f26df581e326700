//! How a pupil stands in a class or a race.

use graphe_levels::isolate_label;
use graphe_live::{Code, Refusal};
use graphe_records::Part;

use super::line::Line;
use super::pupil;
use super::room::Room;
use super::switchboard::Live;
use crate::connection::{Connection, explain};
use crate::context::Context;
use crate::pages::lesson::{Attendance, Rank};
use crate::pages::results::Member;
use crate::saves::tickets;

impl Live {
    pub fn attendance(&self, code: Code, cx: &mut Context) -> Attendance {
        let (line, words, has_rooms) = (self.line(code), cx.words, cx.host.has_rooms());
        let connection = line.map(|line| line.socket.connection);
        let ticket = tickets::find(cx, code).filter(|it| it.part != Part::Visitor && !it.is_gone);
        let owed = ticket.as_ref().map_or(0, |ticket| pupil::owed(code, ticket, cx).len());
        let report = match (&ticket, connection) {
            (_, Some(Connection::Ended(Refusal::NoRoom))) => words.class_ended().to_owned(),
            (_, Some(Connection::Ended(refusal))) => explain(refusal, words),
            (None, _) => words.class_left().to_owned(),
            _ if !has_rooms => words.class_no_server().to_owned(),
            (Some(ticket), _) if owed == 0 => words.class_all_sent(&*isolate_label(&ticket.name)),
            _ => words.class_owed(owed),
        };
        let connection = connection.unwrap_or(match ticket {
            Some(_) if has_rooms => Connection::Connecting,
            _ => Connection::Ended(Refusal::NoRoom),
        });
        let race = line.and_then(Line::room).filter(|room| room.class.is_race);
        Attendance {
            code,
            connection,
            report,
            is_member: ticket.is_some() && has_rooms,
            is_cut_off: owed > 0 && connection.has_failed(),
            is_host: ticket.is_some_and(|ticket| ticket.part == Part::Host),
            ranks: race.map(ranks).unwrap_or_default(),
        }
    }
}

fn ranks(room: &Room) -> Vec<Rank> {
    let mut members: Vec<Member> = room.pupils.iter().flatten().map(Member::from).collect();
    members.sort_by_key(Member::rank);
    let rank = |member: &Member| Rank {
        name: member.name.clone(),
        won: member.wins().count(),
        seconds: member.seconds(),
        is_own: room.pupil() == Some(member.id),
    };
    members.iter().map(rank).collect()
}
