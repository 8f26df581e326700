//! The connection to the database: made when it is first needed, and again after a failure.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::failure::Failure;
use super::file;
use crate::log;

/// How long a failure counts against the server's health, if no write has worked since.
const UNHEALTHY_TIME: Duration = Duration::from_secs(300);

pub struct Database {
    path: Option<PathBuf>,
    most_bytes: u64,
    connection: Option<Connection>,
    /// Stands in for a file that does not exist yet.
    empty: Option<Connection>,
    /// Reads a file that cannot be written. It would miss changes, so it serves only once.
    reader: Option<Connection>,
    /// Why the file last failed to open, and when to try again.
    refused: Option<(Failure, Instant)>,
    /// Whether the log may hold something that was deleted.
    must_empty_log: bool,
    /// What has been told since the last write that worked.
    told: Vec<Failure>,
    /// The last failure since that write, and when it came.
    last_failure: Option<(Failure, Instant)>,
}

impl Database {
    pub fn new(folder: Option<PathBuf>, most_bytes: u64) -> Self {
        Self {
            path: folder.map(|folder| folder.join(file::NAME)),
            most_bytes,
            connection: None,
            empty: None,
            reader: None,
            refused: None,
            // The last server may have been killed just after a deletion.
            must_empty_log: true,
            told: Vec::new(),
            last_failure: None,
        }
    }

    pub(super) fn for_writing(&mut self) -> Result<&Connection, Failure> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.open()?,
        };
        Ok(self.connection.insert(connection))
    }

    /// Reading makes no file, and goes on where writing cannot.
    pub(super) fn for_reading(&mut self) -> Result<&Connection, Failure> {
        if self.connection.is_some() {
            return self.for_writing();
        }
        let Some(path) = self.path.clone().filter(|path| !is_absent(path)) else {
            let empty = self.empty.take().map_or_else(file::empty, Ok)?;
            return Ok(self.empty.insert(empty));
        };
        match self.for_writing().err() {
            None => self.for_writing(),
            Some(failure @ (Failure::Damaged | Failure::Newer | Failure::Locked)) => Err(failure),
            Some(failure) => {
                self.note(&failure);
                Ok(self.reader.insert(file::open_to_read(&path).map_err(|_| failure)?))
            }
        }
    }

    fn open(&mut self) -> Result<Connection, Failure> {
        let start = Instant::now();
        if let Some((failure, _)) = self.refused.as_ref().filter(|(_, until)| start < *until) {
            return Err(failure.clone());
        }
        (self.empty, self.reader) = (None, None);
        let opened = file::open(self.path.as_ref().ok_or(Failure::NoFolder)?, self.most_bytes);
        // Checking a large file takes time, which must not be spent again on every request.
        let until = Instant::now() + 2 * start.elapsed();
        self.refused = opened.as_ref().err().map(|failure| (failure.clone(), until));
        opened
    }

    /// Takes note of a failure, and tells of it unless that has been done.
    pub(super) fn note(&mut self, failure: &Failure) {
        if !matches!(failure, Failure::Locked | Failure::Full) {
            self.connection.take().inspect(file::spare_on_close);
        }
        self.last_failure = Some((failure.clone(), Instant::now()));
        if !self.told.contains(failure) {
            self.told.push(failure.clone());
            let place = self.path.as_ref().map(|path| format!("{}: ", path.display()));
            log::warning(&format!(
                "{}{failure}. It is left as it is, and the games are served, but rooms and the \
                 player count cannot be saved until that is mended.",
                place.unwrap_or_default()
            ));
        }
    }

    pub(super) fn note_success(&mut self, has_deleted: bool) {
        self.must_empty_log |= has_deleted;
        self.last_failure = None;
        if !self.told.is_empty() {
            self.told.clear();
            log::warning("the database is being saved again.");
        }
    }

    /// Fails if the database cannot be read, or has lately failed to be written.
    pub(super) fn check_health(&mut self) -> Result<(), Failure> {
        self.for_reading()?;
        match &self.last_failure {
            Some((failure, when)) if when.elapsed() < UNHEALTHY_TIME => Err(failure.clone()),
            _ => Ok(()),
        }
    }

    /// Wipes the last traces of what was deleted. While a backup reads them, that has to wait.
    pub(super) fn tidy(&mut self) {
        if let Some(connection) = self.connection.as_ref().filter(|_| self.must_empty_log) {
            self.must_empty_log = !file::empty_log(connection);
        }
    }
}

/// A file in a folder that cannot be entered is not absent: its rooms must not seem deleted.
fn is_absent(path: &std::path::Path) -> bool {
    use std::io::ErrorKind::{NotADirectory, NotFound};
    path.metadata().is_err_and(|error| matches!(error.kind(), NotFound | NotADirectory))
}
