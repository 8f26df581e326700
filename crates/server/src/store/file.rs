//! Opening the database's file, without changing one that is not understood.

use std::fs::{self, OpenOptions};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, thread};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::failure::Failure;
use super::migrations::MIGRATIONS;

pub const NAME: &str = "graphe.sqlite3";
/// Tells Graphe's database from another program's.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Grph");
/// How long a write waits for another program's.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// Opens the file to be written, after making it or bringing its schema up to date.
pub fn open(path: &Path, most_bytes: u64) -> Result<Connection, Failure> {
    create_privately(path)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut connection = Connection::open_with_flags(path, flags)?;
    spare_on_close(&connection);
    connection.busy_timeout(LOCK_PATIENCE)?;
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Failure::ReadOnly);
    }
    let found = check(&connection)?;
    use_log(&connection)?;
    let page: u64 = connection.query_row("PRAGMA page_size", [], |row| row.get(0))?;
    connection.execute_batch(&format!(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
         PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000;
         PRAGMA journal_size_limit = 8000000; PRAGMA max_page_count = {};",
        most_bytes / page
    ))?;
    if found < MIGRATIONS.len() {
        migrate(&mut connection)?;
    }
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// Opens a file that cannot be written, for a moment.
pub fn open_to_read(path: &Path) -> Result<Connection, Failure> {
    // SQLite would make a log and its index to read through. Without a log, the file is whole.
    let has_log = fs::metadata(path.with_extension("sqlite3-wal")).is_ok_and(|log| log.len() > 0);
    let escaped = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}"));
    let uri = format!("file:{}?immutable={}", escaped.collect::<String>(), !has_log);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(uri, flags)?;
    connection.busy_timeout(Duration::ZERO)?;
    if version(&connection)? == 0 { empty() } else { Ok(connection) }
}

/// What is read while there is no file.
pub fn empty() -> Result<Connection, Failure> {
    let mut connection = Connection::open_in_memory()?;
    migrate(&mut connection)?;
    Ok(connection)
}

/// Closing would otherwise copy the log into a file that is best left as it is.
pub fn spare_on_close(connection: &Connection) {
    let _ = connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
}

/// Empties the log, which holds earlier copies of what was deleted, unless another program reads it.
pub fn empty_log(connection: &Connection) -> bool {
    let _ = connection.busy_timeout(Duration::ZERO);
    let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    let _ = connection.busy_timeout(LOCK_PATIENCE);
    is_busy == Ok(false)
}

/// Reads the whole file, and gives its schema's version if it is sound. `quick_check` would not
/// compare the indexes with their tables, and a wrong index hides rows.
pub fn check(connection: &Connection) -> Result<usize, Failure> {
    let version = version(connection)?;
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(version) } else { Err(Failure::Damaged) }
}

/// The schema's version, if it is one that this release knows. That of a new file is 0.
fn version(connection: &Connection) -> Result<usize, Failure> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    match connection.query_row(query, [], |row| <(i32, usize, u32)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version, _) if version > MIGRATIONS.len() => Err(Failure::Newer),
        (APPLICATION_ID, version @ 1.., _) => Ok(version),
        _ => Err(Failure::Damaged),
    }
}

/// Fails if a later release has upgraded the file since it was opened.
pub fn ensure_known(connection: &Connection) -> Result<(), Failure> {
    let mut query = connection.prepare_cached("PRAGMA user_version")?;
    let version: usize = query.query_row([], |row| row.get(0))?;
    if version > MIGRATIONS.len() { Err(Failure::Newer) } else { Ok(()) }
}

/// Creates a file that no other user of the machine can read, since it holds pupils' names.
fn create_privately(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

fn use_log(connection: &Connection) -> Result<(), Failure> {
    let start = Instant::now();
    loop {
        // Of two servers that ask this of a new file at once, SQLite refuses one without waiting.
        match connection.execute_batch("PRAGMA journal_mode = WAL").map_err(Failure::from) {
            Err(Failure::Locked) if start.elapsed() < LOCK_PATIENCE => {
                thread::sleep(Duration::from_millis(10));
            }
            done => return done,
        }
    }
}

fn migrate(connection: &mut Connection) -> Result<(), Failure> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another server may have done it while this one waited.
    for migration in &MIGRATIONS[version(&transaction)?..] {
        migration(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    Ok(transaction.commit()?)
}
