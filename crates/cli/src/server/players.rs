//! How many browsers have started each game. Two numbers are all that is kept.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, io};

use anyhow::{Context, Result, ensure};
use graphe_levels::GameKind;
use serde::{Deserialize, Serialize};

use crate::{atomic, diagnostic, output};

const FILE_NAME: &str = "players.json";
const VERSION: u32 = 1;

/// A-Graphe's, then B-Graphe's.
type Counts = [u64; 2];

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    a: u64,
    b: u64,
}

/// The counts, which several servers may share. While they cannot be stored they go on in memory.
pub struct Players {
    folder: Option<PathBuf>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    stored: Counts,
    unsaved: Counts,
    has_warned: bool,
}

impl State {
    fn total(&self) -> Counts {
        [0, 1].map(|game| self.stored[game].saturating_add(self.unsaved[game]))
    }
}

impl Players {
    /// The counts in `GRAPHE_DATA_DIR`, or else in the user's data folder.
    pub fn in_data_folder() -> Self {
        let chosen =
            env::var_os("GRAPHE_DATA_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
        let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("graphe")));
        Self { folder, state: Mutex::default() }
    }

    /// The counts, after adding one to the game that was `started`.
    pub fn count(&self, started: Option<GameKind>) -> Counts {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(game) = started {
            state.unsaved[usize::from(game == GameKind::Untangle)] += 1;
        }
        if let Err(error) = self.synchronise(&mut state)
            && !std::mem::replace(&mut state.has_warned, true)
        {
            output::tell(diagnostic::warning(&format!(
                "the player count is not being saved: {error:#}"
            )));
        }
        state.total()
    }

    fn synchronise(&self, state: &mut State) -> Result<()> {
        let path = self.folder.as_ref().context("there is no data folder")?.join(FILE_NAME);
        let synchronised = if state.unsaved == Counts::default() {
            read(&path).map(|stored| state.stored = stored)
        } else {
            save(&path, state)
        };
        synchronised.with_context(|| path.display().to_string())
    }
}

/// Adds what is unsaved to the file. One that cannot be read is left as it is.
fn save(path: &Path, state: &mut State) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    let lock = File::create(path.with_extension("lock"))?;
    lock.lock()?;
    state.stored = read(path)?;
    let [a, b] = state.total();
    atomic::write(path, &serde_json::to_vec(&Stored { version: VERSION, a, b })?)?;
    (state.stored, state.unsaved) = ([a, b], Counts::default());
    Ok(())
}

fn read(path: &Path) -> Result<Counts> {
    let stored: Stored = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Counts::default()),
        bytes => serde_json::from_slice(&bytes?)?,
    };
    ensure!(stored.version == VERSION, "it was written by another version of Graphe");
    Ok([stored.a, stored.b])
}
