//! Live matches and classes: what pages and scripts may do in them.
//!
//! `records`, `matches` and `classes` are their rows in the database, and `lobby` their sockets.
//! Every change goes through [`Rooms::change`], which has `notices` tell of it once it is stored.

mod actions;
mod classes;
mod gate;
mod housekeeping;
mod judge;
mod key;
mod lobby;
mod matches;
mod names;
mod notices;
mod outbox;
mod records;
mod requests;
mod room_pack;
mod session;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use graphe_live::{Access, Change, Code, Refusal};
use rusqlite::Connection;
use tokio::sync::Mutex;

pub use self::actions::Opening;
pub use self::classes::LevelName;
use self::gate::Gate;
pub use self::judge::Win;
pub use self::key::KeyHash;
pub use self::lobby::Lobby;
use self::notices::{Event, announce};
pub use self::outbox::Pending;
use self::records::Room;
pub use self::records::{is_host, is_visitor, pupil_of};
pub use self::room_pack::{PackRefusal, RoomPack};
pub use self::session::Session;
use crate::client::Address;
use crate::limits::LIGHT_WORK;
use crate::store::{Error, Failure, Result, Store, Traces};
use crate::{Config, Limits};

pub struct Rooms {
    pub limits: Limits,
    store: Store<Lobby>,
    gate: Gate,
    days_kept: u32,
    heavy_work: Arc<Mutex<()>>,
    next_socket: AtomicU64,
}

/// Whoever asks something of a room.
#[derive(Clone, Copy)]
pub struct Caller {
    pub code: Code,
    pub key: KeyHash,
    /// A script has none.
    pub socket: Option<u64>,
}

impl Rooms {
    pub fn new(store: Store<Lobby>, config: &Config) -> Self {
        Self {
            limits: config.limits,
            store,
            gate: Gate::new(&config.limits),
            days_kept: config.room_days,
            heavy_work: Arc::default(),
            next_socket: AtomicU64::new(0),
        }
    }

    /// Finds a room by a code as it was typed, and what `key` gives there. A key that the room knows
    /// gets in whatever its neighbours have done.
    pub async fn admit(
        &self,
        from: Address,
        typed: &str,
        key: KeyHash,
    ) -> Result<(Caller, Access)> {
        let code = Code::parse(typed).ok_or(Refusal::NoRoom)?;
        let access = match self.store.read(move |db, _| Room::find(db, code)?.access(db, key)).await
        {
            Err(Error::Refused(Refusal::NoRoom)) => {
                Err(self.gate.wrong_code(from, code).await.into())
            }
            found => found,
        }?;
        if is_visitor(access) {
            self.gate.right_code(from, code).await?;
        } else {
            self.gate.allow_request(key, 1)?;
        }
        self.gate.note_entry(from, code);
        Ok((Caller { code, key, socket: None }, access))
    }

    /// Runs `work` with what the caller's key gives at that moment. If it changes the room, all are
    /// told of its event; if not, only the caller is, as an answer.
    async fn change(
        &self,
        Caller { code, key, socket }: Caller,
        traces: Traces,
        work: impl FnOnce(&Connection, &Room, Access) -> Result<(Change, Event)> + Send + 'static,
    ) -> Result<()> {
        let days = self.days_kept;
        let change = move |db: &Connection| {
            let room = Room::find(db, code)?;
            let (change, event) = work(db, &room, room.access(db, key)?)?;
            if change == Change::Made {
                room.touch(db, days)?;
            }
            Ok((change, event))
        };
        let tell = move |db: &Connection, lobby: &mut Lobby, (change, event)| match change {
            Change::Made => {
                lobby.rooms.entry(code).and_modify(|sockets| sockets.revision += 1);
                announce(Ok(db), lobby, code, event, None)
            }
            Change::None if socket.is_some() => announce(Ok(db), lobby, code, event, socket),
            Change::None => Ok(()),
        };
        self.store.write(traces, change, tell).await
    }

    /// Runs `work` on so many bytes on a judge's thread, where it holds up no socket and no turn.
    pub async fn run_blocking<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let heavy_work = Arc::clone(&self.heavy_work);
        let alone = if bytes > LIGHT_WORK { Some(heavy_work.lock_owned().await) } else { None };
        // The work keeps the lock, since it goes on if its connection is closed.
        let work = move || {
            let _alone = alone;
            work()
        };
        tokio::task::spawn_blocking(work).await.map_err(|_| Failure::interrupted().into())
    }
}
