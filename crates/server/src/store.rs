//! The thread that owns the database, and a state that must keep in step with it.
//!
//! All the changes that are waiting go into one transaction, so a crowd shares one wait for the
//! disk. Nobody hears of a change before it is there.

mod backup;
mod database;
mod failure;
mod file;
mod migrations;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::{io, iter};

use rusqlite::{Connection, Params, Row};
use tokio::sync::oneshot;

pub use self::backup::{BackupError, back_up};
pub use self::database::Database;
pub use self::failure::{Error, Failure, Result};

/// The most jobs that are taken at once.
const BATCH: usize = 256;

/// The database, or why there is none.
type Access<'a> = Result<&'a Connection, Failure>;
type Look<S> = Box<dyn FnOnce(Access<'_>, &mut S) -> Result<(), Failure> + Send>;
/// Gives what follows the commit, and whether the change was made or refused.
type Change<S> = Box<dyn FnOnce(Access<'_>) -> (Look<S>, Result<()>) + Send>;

enum Job<S> {
    Look(Look<S>),
    Change(Change<S>, Traces),
    CheckHealth(oneshot::Sender<Result<(), Failure>>),
    Stop,
}

/// What becomes of the bytes that a change replaces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traces {
    /// The old bytes stay in the log for a while.
    Fade,
    /// The old bytes are gone from every file before the change is told.
    Wiped,
}

/// The way to that thread. Each connection waits for one job at a time, which bounds the queue.
pub struct Store<S>(mpsc::Sender<Job<S>>);

impl<S> Clone for Store<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S: Send + 'static> Store<S> {
    pub fn start(database: Database, state: S) -> io::Result<(Self, JoinHandle<()>)> {
        let (sender, jobs) = mpsc::channel();
        let thread = thread::Builder::new().name("store".to_owned());
        Ok((Self(sender), thread.spawn(move || serve(&jobs, database, state))?))
    }

    /// Ends the thread, once it has done what was asked before.
    pub fn stop(&self) {
        let _ = self.0.send(Job::Stop);
    }

    pub async fn check_health(&self) -> Result<(), Failure> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Job::CheckHealth(reply));
        answer.await.unwrap_or_else(|_| Err(Failure::interrupted()))
    }

    /// Runs `work`, even if the database cannot be read, and does not wait for it.
    pub fn post(&self, work: impl FnOnce(Access<'_>, &mut S) -> Result<()> + Send + 'static) {
        let _ = self.0.send(Job::Look(Box::new(|db, state| failure_of(&work(db, state)))));
    }

    pub async fn read<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Connection, &mut S) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Job::Look(replying(reply, look)));
        answer.await.unwrap_or_else(|_| Err(Failure::interrupted().into()))
    }

    /// Makes `change`, or none of it if it fails. Once it is on the disk, runs `then`. Both run
    /// even if nobody waits any longer.
    pub async fn write<T: Send + 'static, U: Send + 'static>(
        &self,
        traces: Traces,
        change: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
        then: impl FnOnce(&Connection, &mut S, T) -> Result<U> + Send + 'static,
    ) -> Result<U> {
        let (reply, answer) = oneshot::channel();
        let change: Change<S> = Box::new(|db| {
            let changed = db.map_err(Error::from).and_then(change);
            let verdict = changed.as_ref().map(drop).map_err(Error::clone);
            (replying(reply, |db, state| then(db, state, changed?)), verdict)
        });
        let _ = self.0.send(Job::Change(change, traces));
        answer.await.unwrap_or_else(|_| Err(Failure::interrupted().into()))
    }
}

fn replying<S, T: Send + 'static>(
    reply: oneshot::Sender<Result<T>>,
    look: impl FnOnce(&Connection, &mut S) -> Result<T> + Send + 'static,
) -> Look<S> {
    Box::new(|db, state| {
        let result = db.map_err(Error::from).and_then(|db| look(db, state));
        let failure = failure_of(&result);
        let _ = reply.send(result);
        failure
    })
}

fn failure_of<T>(result: &Result<T>) -> Result<(), Failure> {
    match result {
        Err(Error::Storage(failure)) => Err(failure.clone()),
        _ => Ok(()),
    }
}

fn serve<S>(jobs: &mpsc::Receiver<Job<S>>, mut database: Database, mut state: S) {
    let mut is_stopping = false;
    while !is_stopping && let Ok(first) = jobs.recv() {
        let (mut looks, mut changes) = (Vec::new(), Vec::new());
        for job in iter::once(first).chain(jobs.try_iter()).take(BATCH) {
            match job {
                Job::Look(look) => looks.push(look),
                Job::Change(change, traces) => changes.push((change, traces)),
                Job::CheckHealth(reply) => drop(reply.send(database.check_health())),
                Job::Stop => is_stopping = true,
            }
        }
        // A bug that one room meets must not end the others.
        let batch = catch_unwind(AssertUnwindSafe(|| {
            run_looks(looks, Ok(()), &mut database, &mut state);
            if changes.is_empty() {
                return database.tidy();
            }
            let (sequels, committed) = commit(changes, &mut database);
            run_looks(sequels, committed, &mut database, &mut state);
        }));
        if batch.is_err() {
            database.note(&Failure::interrupted());
        }
    }
}

fn run_looks<S>(
    looks: Vec<Look<S>>,
    readiness: Result<(), Failure>,
    database: &mut Database,
    state: &mut S,
) {
    if looks.is_empty() {
        return;
    }
    let db = readiness.and_then(|()| database.for_reading());
    let outcomes = looks.into_iter().map(|look| look(db.clone(), state));
    if let Err(failure) = outcomes.fold(Ok(()), Result::and) {
        database.note(&failure);
    }
}

/// Makes all the changes that are not refused, or none if the database fails.
fn commit<S>(
    changes: Vec<(Change<S>, Traces)>,
    database: &mut Database,
) -> (Vec<Look<S>>, Result<(), Failure>) {
    let opened = database.for_writing();
    let mut db = opened.clone().and_then(|db| {
        db.run("BEGIN IMMEDIATE", [])?;
        file::ensure_known(db).map(|()| db)
    });
    let rows_written = || opened.as_ref().map_or(0, |db| db.total_changes());
    let (mut sequels, mut has_deleted, rows_before) = (Vec::new(), false, rows_written());
    for (change, traces) in changes {
        db = step(db, "SAVEPOINT change");
        let (sequel, verdict) = change(db.clone());
        sequels.push(sequel);
        match verdict {
            Ok(()) => has_deleted |= traces == Traces::Wiped,
            Err(Error::Refused(_)) => db = step(db, "ROLLBACK TO change"),
            Err(Error::Storage(failure)) => db = Err(failure),
        }
        db = step(db, "RELEASE change");
    }
    let committed = step(db, "COMMIT").map(drop);
    if committed.is_err() {
        // It fails when SQLite has already rolled back.
        let _ = step(opened, "ROLLBACK");
    } else if rows_written() > rows_before {
        database.note_success(has_deleted);
        database.tidy();
    }
    (sequels, committed)
}

fn step<'a>(db: Access<'a>, statement: &str) -> Access<'a> {
    db.and_then(|db| Ok(db.run(statement, []).map(|_| db)?))
}

/// Statements that are compiled once.
pub trait Queries {
    /// Gives the number of rows that were changed.
    fn run(&self, sql: &str, values: impl Params) -> rusqlite::Result<usize>;

    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>>;

    /// For a query that gives one row at most.
    fn one<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Option<T>> {
        Ok(self.all(sql, values, read)?.pop())
    }
}

impl Queries for Connection {
    fn run(&self, sql: &str, values: impl Params) -> rusqlite::Result<usize> {
        self.prepare_cached(sql)?.execute(values)
    }

    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        self.prepare_cached(sql)?.query_map(values, read)?.collect()
    }
}
