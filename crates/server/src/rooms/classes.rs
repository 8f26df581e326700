//! What the database holds of a class.

use graphe_live::{Change, Pupil, Refusal, Verdict};
use graphe_records::hand_in::{Mark, Register};
use graphe_records::results::distinct_name;
use rusqlite::{Connection, Row};

use super::judge::Win;
use super::key::KeyHash;
use super::records::{Kind, Room};
use crate::store::{Queries, Result};

/// How an answer names its level.
pub enum LevelName {
    Fingerprint(u32),
    Id(String),
}

/// The pupils whose ids are in this range, with their wins, in the order in which they joined.
pub fn pupils(db: &Connection, room: &Room, [first, last]: [u32; 2]) -> Result<Vec<Pupil>> {
    let values = (room.code.as_str(), first, last);
    let query = "SELECT id, name FROM pupils
                 WHERE room = ? AND id BETWEEN ? AND ? AND name IS NOT NULL ORDER BY id";
    let mut pupils = db.all(query, values, |row| {
        Ok(Pupil { id: row.get(0)?, name: row.get(1)?, ..Pupil::default() })
    })?;
    let query = "SELECT level, is_helped, peak, moves, seconds, pupil FROM wins
                 WHERE room = ?1 AND pupil BETWEEN ?2 AND ?3
                 AND +level IN (SELECT fingerprint FROM levels WHERE room = ?1)";
    for (win, id) in db.all(query, values, |row| Ok((verdict(row)?, row.get::<_, u32>(5)?)))? {
        if let Ok(index) = pupils.binary_search_by_key(&id, |pupil| pupil.id) {
            pupils[index].wins.push(win);
        }
    }
    Ok(pupils)
}

fn verdict(row: &Row<'_>) -> rusqlite::Result<Verdict> {
    let (level, is_helped, peak, moves, seconds) = row.try_into()?;
    Ok(Verdict { level, is_helped, peak, moves, seconds })
}

/// Gives `key` a row. A lock does not keep the teacher out.
pub fn enrol(db: &Connection, room: &Room, key: KeyHash, name: &str) -> Result<()> {
    if room.is_locked && !room.is_hosted_by(key) {
        return Err(Refusal::Locked.into());
    }
    let code = room.code.as_str();
    let query = "SELECT name FROM pupils WHERE room = ? AND name IS NOT NULL";
    let taken: Vec<String> = db.all(query, [code], |row| row.get(0))?;
    if taken.len() >= Register::MOST_PUPILS {
        return Err(Refusal::Full.into());
    }
    let name = distinct_name(name, &taken);
    let query = "SELECT coalesce(max(id), 0) + 1 FROM pupils WHERE room = ?";
    let id: u32 = db.one(query, [code], |row| row.get(0))?.unwrap_or(1);
    db.run("INSERT INTO pupils VALUES (?, ?, ?, ?)", (code, id, key.0, name))?;
    Ok(())
}

/// Erases a pupil's name and wins. The id stays taken, and the key stays to be refused, unless it
/// is the teacher's own.
pub fn remove(db: &Connection, room: &Room, pupil: u32) -> Result<Change> {
    db.run("DELETE FROM wins WHERE room = ? AND pupil = ?", (room.code.as_str(), pupil))?;
    let update = "UPDATE pupils SET name = NULL, key = iif(key = ?, randomblob(32), key)
                  WHERE room = ? AND id = ? AND name IS NOT NULL";
    Ok(change(db.run(update, (room.host().0, room.code.as_str(), pupil))?))
}

pub fn lock(db: &Connection, room: &Room, is_locked: bool) -> Result<Change> {
    let update = "UPDATE rooms SET is_locked = ?1 WHERE code = ?2 AND is_locked != ?1";
    Ok(change(db.run(update, (is_locked, room.code.as_str()))?))
}

fn change(rows: usize) -> Change {
    if rows > 0 { Change::Made } else { Change::None }
}

/// The stored rules of a level that the pack now has.
pub fn rules(db: &Connection, room: &Room, level: &LevelName) -> Result<Option<String>> {
    let (fingerprint, id) = match level {
        LevelName::Fingerprint(fingerprint) => (Some(fingerprint), None),
        LevelName::Id(id) => (None, Some(id)),
    };
    let query = "SELECT rules FROM levels WHERE room = ? AND (fingerprint = ? OR id = ?) LIMIT 1";
    Ok(db.one(query, (room.code.as_str(), fingerprint, id), |row| row.get(0))?)
}

/// Stores `win`, unless the pupil has one as good. In a race the first stands: a level is quickly
/// won again by whoever knows its answer.
pub fn keep(db: &Connection, room: &Room, pupil: u32, win: &Win) -> Result<Change> {
    let (code, Verdict { level, is_helped, peak, moves, seconds }) =
        (room.code.as_str(), win.verdict);
    let query = "SELECT level, is_helped, peak, moves, seconds FROM wins
                 WHERE room = ? AND pupil = ? AND level = ?";
    let best = db.one(query, (code, pupil, level), verdict)?;
    if best.is_some_and(|best| room.kind == Kind::Race || Mark::from(best) <= win.verdict.into()) {
        return Ok(Change::None);
    }
    let values = (code, pupil, level, is_helped, peak, moves, seconds, &win.game);
    Ok(change(db.run("REPLACE INTO wins VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)?))
}

pub fn game(db: &Connection, room: &Room, pupil: u32, level: u32) -> Result<Option<String>> {
    let query = "SELECT game FROM wins WHERE room = ? AND pupil = ? AND level = ?";
    Ok(db.one(query, (room.code.as_str(), pupil, level), |row| row.get(0))?)
}
