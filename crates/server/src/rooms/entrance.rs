//! The way into a room for those who have no place in it: a short code, or an invitation.

use graphe_live::{CODE_MINUTES, Change, Code, Entrance, Refusal};
use rusqlite::Connection;
use sha2::{Digest, Sha256};

use super::key::random;
use super::records::Room;
use crate::store::{Failure, Queries, Result};

/// Whether a short code runs out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeLife {
    /// It lasts for [`CODE_MINUTES`], as in any room that a page opens.
    Limited,
    /// It lasts as long as the room, as scripts are promised.
    Lasting,
}

const CODE_SECONDS: u32 = 60 * CODE_MINUTES;

/// An entrance for a new room.
pub fn make(db: &Connection, life: CodeLife) -> Result<Entrance> {
    let seconds_left = (life == CodeLife::Limited).then_some(CODE_SECONDS);
    Ok(Entrance { code: free_code(db)?, seconds_left, invitation: new_invitation(), visitors: 0 })
}

/// The name of the room that has, or first had, this code.
pub fn room_named(db: &Connection, typed: Code) -> Result<Code> {
    let query = "SELECT code FROM rooms WHERE code = ?1 OR entry_code = ?1";
    let code: Option<String> = db.one(query, [typed.as_str()], |row| row.get(0))?;
    Ok(Code::parse(&code.ok_or(Refusal::NoRoom)?).ok_or(Failure::Damaged)?)
}

/// A code that neither names a room nor leads into one.
fn free_code(db: &Connection) -> Result<Code> {
    let query = "SELECT 1 FROM rooms WHERE code = ?1 OR entry_code = ?1";
    loop {
        let code = Code::from_random(random());
        if db.one(query, [code.as_str()], |_| Ok(()))?.is_none() {
            return Ok(code);
        }
    }
}

/// It has 96 bits, which nobody can guess, and still makes a small QR code.
fn new_invitation() -> String {
    format!("{:016x}{:08x}", random(), random() as u32)
}

/// The entrance of `room`, with no visitors counted.
pub fn read(db: &Connection, room: &Room) -> Result<Entrance> {
    let query = "SELECT entry_code, max(entry_until - unixepoch(), 0), invitation
                 FROM rooms WHERE code = ?";
    let (code, seconds_left, invitation): (String, _, _) =
        db.one(query, [room.code.as_str()], |row| row.try_into())?.ok_or(Refusal::NoRoom)?;
    let code = Code::parse(&code).ok_or(Failure::Damaged)?;
    Ok(Entrance { code, seconds_left, invitation, visitors: 0 })
}

/// Whether a newcomer who has typed this code is let in now.
pub fn admits_code(entrance: &Entrance, typed: Code) -> bool {
    entrance.code == typed && entrance.seconds_left != Some(0)
}

/// Hashes are compared, so that the time it takes tells nothing of the secret.
pub fn admits_invitation(entrance: &Entrance, shown: &str) -> bool {
    !shown.is_empty() && Sha256::digest(shown) == Sha256::digest(&entrance.invitation)
}

pub fn renew_code(db: &Connection, room: &Room) -> Result<Change> {
    let update = "UPDATE rooms SET entry_until = unixepoch() + ?
                  WHERE code = ? AND entry_until IS NOT NULL";
    db.run(update, (CODE_SECONDS, room.code.as_str()))?;
    Ok(Change::Made)
}

/// Replaces the short code and the invitation, unless the code is no longer `old`.
pub fn change_code(db: &Connection, room: &Room, old: Code) -> Result<Change> {
    if read(db, room)?.code != old {
        return Ok(Change::None);
    }
    let update = "UPDATE rooms SET entry_code = ?, invitation = ? WHERE code = ?";
    db.run(update, (free_code(db)?.as_str(), new_invitation(), room.code.as_str()))?;
    renew_code(db, room)
}
