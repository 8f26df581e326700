//! What happens to rooms that nobody here has asked for: expiry, and other servers' changes.

use std::sync::Arc;
use std::time::Duration;

use graphe_live::Code;
use rusqlite::Connection;

use super::Rooms;
use super::lobby::Lobby;
use super::notices::{Event, announce};
use super::records::{Room, delete_some_expired_rooms, has_expired_rooms};
use crate::store::{Queries, Result, Traces};

const TICK: Duration = Duration::from_secs(1);
const TICKS_BETWEEN_SWEEPS: u32 = 60;

impl Rooms {
    /// Never ends. The store tells of whatever fails, and it is tried again at the next round.
    pub async fn run_housekeeping(self: Arc<Self>) {
        loop {
            self.gate.drop_idle_accounts();
            let _ = self.sweep().await;
            for _ in 0..TICKS_BETWEEN_SWEEPS {
                tokio::time::sleep(TICK).await;
                let _ = self.store.read(follow_other_servers).await;
            }
        }
    }

    async fn sweep(&self) -> Result<()> {
        while self.store.read(|db, _| has_expired_rooms(db)).await? {
            self.store.write(Traces::Wiped, delete_some_expired_rooms, |_, _, ()| Ok(())).await?;
        }
        self.store.read(catch_up).await
    }
}

fn follow_other_servers(db: &Connection, lobby: &mut Lobby) -> Result<()> {
    let version = db.one("PRAGMA data_version", [], |row| row.get(0))?;
    if std::mem::replace(&mut lobby.data_version, version) == version {
        return Ok(());
    }
    catch_up(db, lobby)
}

/// Welcomes again those whose room has changed, and dismisses those whose room has gone.
fn catch_up(db: &Connection, lobby: &mut Lobby) -> Result<()> {
    let mut stale: Vec<Code> = Vec::new();
    for (&code, sockets) in &mut lobby.rooms {
        match Room::find(db, code) {
            Ok(room) if room.revision == sockets.revision => continue,
            Ok(room) => sockets.revision = room.revision,
            Err(_) => {}
        }
        stale.push(code);
    }
    stale.into_iter().try_for_each(|code| announce(Ok(db), lobby, code, Event::Replaced, None))
}
