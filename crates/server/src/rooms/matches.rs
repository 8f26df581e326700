//! What the database holds of a match.

use graphe_levels::Entry;
use graphe_live::{Access, Change, Refusal, Series, Side};
use graphe_pebble::Duel;
use graphe_records::results::distinct_name;
use rusqlite::{Connection, Row};

use super::key::KeyHash;
use super::records::Room;
use super::room_pack::StoredLevel;
use crate::store::{Failure, Queries, Result};

/// What the host of a match chooses.
pub struct Terms {
    pub name: String,
    pub is_unlimited: bool,
    pub first: Side,
}

pub struct Match {
    /// The key and the name of the host, and of the guest once there is one.
    pub seats: [Option<(KeyHash, String)>; 2],
    pub series: Series,
}

pub fn add(db: &Connection, room: &Room, terms: &Terms) -> Result<()> {
    let insert = "INSERT INTO matches (room, host_name, is_unlimited, first) VALUES (?, ?, ?, ?)";
    db.run(insert, (room.code.as_str(), &terms.name, terms.is_unlimited, terms.first as u8))?;
    Ok(())
}

pub fn read(db: &Connection, room: &Room) -> Result<Match> {
    let query =
        "SELECT host_name, guest_key, guest_name, round, first, turns, resigned, challenger,
                 host_score, guest_score FROM matches WHERE room = ?";
    let read = |row: &Row<'_>| {
        let side = |is_guest: bool| if is_guest { Side::Guest } else { Side::Host };
        let guest = row.get::<_, Option<_>>(1)?.map(KeyHash).zip(row.get(2)?);
        let turns = serde_json::from_str(row.get_ref(5)?.as_str()?);
        let series = Series {
            round: row.get(3)?,
            first: side(row.get(4)?),
            turns: turns.map_err(|error| rusqlite::types::FromSqlError::Other(error.into()))?,
            resigned: row.get::<_, Option<_>>(6)?.map(side),
            challenger: row.get::<_, Option<_>>(7)?.map(side),
            score: [row.get(8)?, row.get(9)?],
        };
        Ok(Match { seats: [Some((room.host(), row.get(0)?)), guest], series })
    };
    Ok(db.one(query, [room.code.as_str()], read)?.ok_or(Refusal::NoRoom)?)
}

/// Gives the guest's seat to `key`, if it is free.
pub fn seat(db: &Connection, room: &Room, key: KeyHash, name: &str) -> Result<()> {
    let query = "SELECT host_name FROM matches WHERE room = ?";
    let name = distinct_name(name, &db.all(query, [room.code.as_str()], |row| row.get(0))?);
    let update =
        "UPDATE matches SET guest_key = ?, guest_name = ? WHERE room = ? AND guest_key IS NULL";
    match db.run(update, (key.0, name, room.code.as_str()))? {
        0 => Err(Refusal::Full.into()),
        _ => Ok(()),
    }
}

/// Lets the player who has `access` act on the series, and stores what comes of it.
pub fn act(
    db: &Connection,
    room: &Room,
    access: Access,
    action: impl FnOnce(&mut Series, &Duel, Side) -> Result<Change, Refusal>,
) -> Result<Change> {
    let Access::Match { side, is_unlimited } = access else {
        return Err(Refusal::Malformed.into());
    };
    let side = side.ok_or(Refusal::Forbidden)?;
    let mut series = read(db, room)?.series;
    let change = action(&mut series, &duel(db, room, is_unlimited)?, side)?;
    if change == Change::Made {
        let Series { round, first, turns, resigned, challenger, score: [host, guest] } = series;
        let [resigned, challenger] = [resigned, challenger].map(|side| side.map(|it| it as u8));
        let turns = serde_json::to_string(&turns).expect("numbers are JSON");
        db.run(
            "UPDATE matches SET round = ?, first = ?, turns = ?, resigned = ?, challenger = ?,
             host_score = ?, guest_score = ? WHERE room = ?",
            (round, first as u8, turns, resigned, challenger, host, guest, room.code.as_str()),
        )?;
    }
    Ok(change)
}

fn duel(db: &Connection, room: &Room, is_unlimited: bool) -> Result<Duel> {
    let query = "SELECT rules FROM levels WHERE room = ?";
    let rules: Option<String> = db.one(query, [room.code.as_str()], |row| row.get(0))?;
    match rules.and_then(|rules| StoredLevel::entry(&rules)) {
        Some(Entry { level: graphe_levels::Level::Pebble(level), tokens, .. }) => {
            Ok(Duel::new(level, tokens.filter(|_| !is_unlimited)))
        }
        _ => Err(Failure::Damaged.into()),
    }
}
