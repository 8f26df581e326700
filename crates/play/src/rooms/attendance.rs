//! How a pupil stands in a class or a race.

use graphe_levels::isolate_label;
use graphe_live::{Code, Refusal};
use graphe_records::Part;
use graphe_records::results::{Row, Table};

use super::line::Line;
use super::lines::Rooms;
use super::pupil;
use super::room::Room;
use crate::connection::{Connection, explain};
use crate::tab::context::Context;
use crate::tickets;

/// How a pupil stands in a live class or a race.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attendance {
    /// The room's code.
    pub code: Code,
    /// How the line to the server is.
    pub connection: Connection,
    /// Under what name the wins go, and whether they have arrived.
    pub report: String,
    /// Whether the pupil has a row in the room.
    pub is_member: bool,
    /// Whether wins are waiting for a line that is down.
    pub is_cut_off: bool,
    /// Whether the pupil has opened the room too.
    pub is_host: bool,
    /// In a race, everyone, the leader first.
    pub ranks: Vec<Rank>,
}

/// One of those in a race.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rank {
    /// The name that was given.
    pub name: String,
    /// How many levels were won.
    pub won: usize,
    /// The time that those took.
    pub seconds: u32,
    /// Whether it is the player.
    pub is_own: bool,
}

impl Rooms {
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
    let table = Table::by_rank(room.pupils.iter().flatten().map(Row::from));
    let rank = |row: &Row| Rank {
        name: row.name.clone(),
        won: row.wins().count(),
        seconds: row.seconds(),
        is_own: room.pupil() == Some(row.id),
    };
    table.rows.iter().map(rank).collect()
}
