//! Copying the database while servers use it.

use std::path::Path;
use std::{fmt, io};

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::failure::Failure;
use super::file;

/// Why no backup was made.
#[derive(Debug)]
pub struct BackupError(String);

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BackupError {}

/// Copies the database of `data_folder`, as it is at one moment, to a new file that only its owner
/// can read. The file appears only once it is whole and has been checked.
pub fn back_up(data_folder: &Path, destination: &Path) -> Result<(), BackupError> {
    let source = data_folder.join(file::NAME);
    let (from, to) = (source.display(), destination.display());
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => BackupError(format!("there is no database at {from}")),
        _ => BackupError(format!("cannot read {from}: {error}")),
    };
    let unwritable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => BackupError(format!("cannot write {to}: no such folder")),
        kind => BackupError(format!("cannot write {to}: {kind}")),
    };
    source.metadata().map_err(unreadable)?;
    if destination.exists() {
        return Err(BackupError(format!("{to} exists already, and is left as it is")));
    }
    // A temporary file is private from the start.
    let draft = NamedTempFile::new_in(destination.with_file_name("")).map_err(unwritable)?;
    copy(&source, draft.path())
        .map_err(|failure| BackupError(format!("cannot copy {from} to {to}: {failure}")))?;
    draft.persist_noclobber(destination).map(drop).map_err(|failed| unwritable(failed.error))
}

fn copy(source: &Path, destination: &Path) -> Result<(), Failure> {
    let source = Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let mut copy = Connection::open(destination)?;
    // In one step, since a write between two steps would start it again.
    if Backup::new(&source, &mut copy)?.step(-1)? != StepResult::Done {
        return Err(Failure::Locked);
    }
    // Without a log, the copy stays one file when it is read.
    copy.execute_batch("PRAGMA journal_mode = DELETE")?;
    file::check(&copy).map(drop)
}
