//! How many browsers have started each game. Two numbers are all that is kept.
//!
//! Earlier releases kept them in `players.json`. That file is never changed, and the database
//! remembers how much of it has been taken in: so it counts once, whichever servers read it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{fs, io, mem};

use graphe_levels::GameKind;
use rusqlite::Connection;
use serde::Deserialize;

use crate::rooms::Lobby;
use crate::store::{Queries, Result, Store, Traces};
use crate::{Config, log};

const GAMES: [&str; 2] = ["a", "b"];
/// How often what could not be stored is tried again.
const RETRY_TIME: Duration = Duration::from_secs(10);

/// A-Graphe's, then B-Graphe's.
type Counts = [u64; 2];

/// The counts, which several servers may share. While they cannot be stored they go on in memory.
pub struct Players {
    store: Store<Lobby>,
    old_file: Option<PathBuf>,
    warning: Once,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// As it was last read.
    stored: Stored,
    unsaved: Counts,
}

#[derive(Default, Clone, Copy)]
struct Stored {
    counted: Counts,
    imported: Counts,
}

impl Players {
    pub fn new(store: Store<Lobby>, config: &Config) -> Self {
        let old_file = config.data_folder.as_ref().map(|folder| folder.join("players.json"));
        Self { store, old_file, warning: Once::new(), state: Mutex::default() }
    }

    /// Takes in the old file at once, and then stores late what could not be stored in time.
    pub async fn save_periodically(self: Arc<Self>) {
        self.count(None).await;
        loop {
            tokio::time::sleep(RETRY_TIME).await;
            if self.state().unsaved != Counts::default() {
                self.count(None).await;
            }
        }
    }

    /// The counts, after adding one to the game that was `started`.
    pub async fn count(self: &Arc<Self>, started: Option<GameKind>) -> Counts {
        let old = self.old_counts().await;
        let mut added = mem::take(&mut self.state().unsaved);
        if let Some(game) = started {
            added[usize::from(game == GameKind::Untangle)] += 1;
        }
        let stored = self.store.read(|db, _| read(db)).await;
        let mut stored = stored.unwrap_or_else(|_| self.state().stored);
        if added != Counts::default() || (0..2).any(|game| old[game] > stored.imported[game]) {
            let change = move |db: &Connection| add(db, added, old);
            // If this fails, the store has told why.
            if let Ok(written) = self.store.write(Traces::Fade, change, |_, _, it| Ok(it)).await {
                (stored, added) = (written, Counts::default());
            }
        }
        let mut state = self.state();
        state.stored = stored;
        [0, 1].map(|game| {
            state.unsaved[game] += added[game];
            stored.counted[game] + stored.imported[game].max(old[game]) + state.unsaved[game]
        })
    }

    /// The numbers of `players.json`, to which a server of an earlier release may still be adding.
    async fn old_counts(self: &Arc<Self>) -> Counts {
        let Some(path) = self.old_file.clone() else { return Counts::default() };
        let (players, (reply, answer)) = (Arc::clone(self), tokio::sync::oneshot::channel());
        self.store.post(move |_, _| {
            let counts = read_old(&path).unwrap_or_else(|error| {
                let message = format!("{} is left out of the count: {error}", path.display());
                players.warning.call_once(|| log::warning(&message));
                Counts::default()
            });
            let _ = reply.send(counts);
            Ok(())
        });
        answer.await.unwrap_or_default()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn read(db: &Connection) -> Result<Stored> {
    let mut stored = Stored::default();
    for (index, game) in GAMES.into_iter().enumerate() {
        let query = "SELECT counted, imported FROM players WHERE game = ?";
        (stored.counted[index], stored.imported[index]) =
            db.one(query, [game], |row| row.try_into())?.unwrap_or_default();
    }
    Ok(stored)
}

fn add(db: &Connection, added: Counts, old: Counts) -> Result<Stored> {
    for (index, game) in GAMES.into_iter().enumerate() {
        db.run(
            "INSERT INTO players VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET counted = counted + ?2, imported = max(imported, ?3)",
            (game, added[index], old[index]),
        )?;
    }
    read(db)
}

fn read_old(path: &Path) -> io::Result<Counts> {
    use io::ErrorKind::{NotADirectory, NotFound};

    #[derive(Deserialize)]
    struct File {
        version: u32,
        a: u64,
        b: u64,
    }
    let file: File = match fs::read(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok([0, 0]),
        bytes => serde_json::from_slice(&bytes?)?,
    };
    if file.version != 1 {
        return Err(io::Error::other("it was written by another version of Graphe"));
    }
    // SQLite's integers are signed.
    Ok([file.a, file.b].map(|count| count.min(i64::MAX as u64)))
}
