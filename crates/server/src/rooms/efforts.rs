//! The time and the help that each pupil has had on each level, whatever the device.

use graphe_live::{Change, Effort};
use rusqlite::{Connection, Row};

use super::records::{Room, change};
use crate::store::{Queries, Result};

/// A pupil's efforts on the levels that the pack now has.
pub fn of_pupil(db: &Connection, room: &Room, pupil: u32) -> Result<Vec<Effort>> {
    let query = "SELECT level, seconds, is_helped, saw_solution FROM efforts
                 WHERE room = ?1 AND pupil = ?2
                 AND +level IN (SELECT rules_id FROM levels WHERE room = ?1)";
    Ok(db.all(query, (room.code.as_str(), pupil), effort)?)
}

pub fn on_level(db: &Connection, room: &Room, pupil: u32, level: u32) -> Result<Effort> {
    let query = "SELECT level, seconds, is_helped, saw_solution FROM efforts
                 WHERE room = ? AND pupil = ? AND level = ?";
    Ok(db.one(query, (room.code.as_str(), pupil, level), effort)?.unwrap_or_default())
}

fn effort(row: &Row<'_>) -> rusqlite::Result<Effort> {
    let (level, seconds, is_helped, saw_solution) = row.try_into()?;
    Ok(Effort { level, seconds, is_helped, saw_solution })
}

/// Raises what is stored to each of `efforts`. Those on levels that the pack lacks are passed over.
pub fn raise(db: &Connection, room: &Room, pupil: u32, efforts: &[Effort]) -> Result<Change> {
    let upsert = "INSERT INTO efforts SELECT ?1, ?2, ?3, ?4, ?5, ?6
                  WHERE EXISTS (SELECT 1 FROM levels WHERE room = ?1 AND rules_id = ?3)
                  ON CONFLICT DO UPDATE SET seconds = max(seconds, ?4),
                      is_helped = max(is_helped, ?5), saw_solution = max(saw_solution, ?6)
                  WHERE seconds < ?4 OR is_helped < ?5 OR saw_solution < ?6";
    let mut rows = 0;
    for &Effort { level, seconds, is_helped, saw_solution } in efforts {
        let is_helped = is_helped || saw_solution;
        rows +=
            db.run(upsert, (room.code.as_str(), pupil, level, seconds, is_helped, saw_solution))?;
    }
    Ok(change(rows))
}
