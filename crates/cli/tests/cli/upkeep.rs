//! What a host does to a running server: `graphe backup`, `graphe health`, and reading its log.

use std::fs::{self, File};
use std::path::Path;
use std::thread;

use tempfile::tempdir;

use crate::graphe;
use crate::http::Server;

const DATABASE: &str = "graphe.sqlite3";

/// Backs `data` up to `file`, and gives the error if that fails.
fn back_up(data: &Path, file: &Path) -> Result<(), String> {
    let mut command = Server::command(data);
    let run =
        command.arg("backup").arg(file).stderr(std::process::Stdio::piped()).output().unwrap();
    if run.status.success() { Ok(()) } else { Err(String::from_utf8(run.stderr).unwrap()) }
}

#[test]
fn a_backup_of_a_busy_server_is_one_private_file_that_restores() {
    let [data, restored] = [(); 2].map(|()| tempdir().unwrap());
    let server = Server::start(data.path(), &[]);
    let file = restored.path().join(DATABASE);
    assert_eq!(server.text("POST /players/a"), "1 0");
    thread::scope(|scope| {
        let backup = scope.spawn(|| back_up(data.path(), &file).unwrap());
        while !backup.is_finished() {
            server.text("POST /players/b");
        }
    });
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
    assert_eq!(restored.path().read_dir().unwrap().count(), 1);
    assert!(Server::start(restored.path(), &[]).text("GET /players").starts_with("1 "));
}

#[test]
fn a_backup_that_fails_names_the_cause_and_leaves_nothing() {
    let [data, backups] = [(); 2].map(|()| tempdir().unwrap());
    let (database, file) = (data.path().join(DATABASE), backups.path().join("copy"));
    let error = |file: &Path| back_up(data.path(), file).unwrap_err();
    assert!(error(&file).contains("there is no database"));
    Server::start(data.path(), &[]).text("POST /players/a");
    assert!(error(&database).contains("exists already"));
    assert!(error(&file.join("inside")).contains("no such folder"));

    // The index of this table no longer matches its rows.
    let damage = "CREATE TABLE t (a, b); CREATE INDEX i ON t (a); INSERT INTO t VALUES (1, 2);
        PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = 'CREATE INDEX i ON t (b)' WHERE name = 'i'";
    rusqlite::Connection::open(&database).unwrap().execute_batch(damage).unwrap();
    assert!(error(&file).contains("damaged"));
    assert_eq!(backups.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_storage_fault_is_logged_once_and_fails_the_health_check() {
    let data = tempdir().unwrap();
    let health = |port: u16| graphe(&["health", "--port", &port.to_string()]);
    assert_eq!(health(Server::start(data.path(), &[]).address.port()).status, 0);

    fs::write(data.path().join(DATABASE), "not a database".repeat(99)).unwrap();
    let log = data.path().join("log");
    let mut command = Server::command(data.path());
    command.args(["--no-open", "--port", "0"]).stderr(File::create(&log).unwrap());
    let server = Server::spawn(&mut command);
    (0..20).for_each(|_| drop(server.text("POST /players/a")));
    let run = health(server.address.port());
    assert!(run.status == 1 && run.stderr.contains("damaged"), "{}", run.stderr);
    assert_eq!(fs::read_to_string(log).unwrap().matches("the database is damaged").count(), 1);
}
