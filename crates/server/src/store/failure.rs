//! Why the database cannot be used.

use std::{fmt, io};

use graphe_live::Refusal;
use graphe_words::Locale;
use rusqlite::ErrorCode;

/// A trouble with the database. No text of it holds a key, a name or a path.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Failure {
    NoFolder,
    Newer,
    Damaged,
    ReadOnly,
    Locked,
    Full,
    /// What SQLite or the system said.
    Other(String),
}

/// Why a piece of work did nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    Refused(Refusal),
    Storage(Failure),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Failure {
    /// The failure of work that has panicked, or whose thread has stopped.
    pub fn interrupted() -> Self {
        Self::Other("the work was interrupted".to_owned())
    }

    pub fn cause(&self, language: Locale) -> &'static str {
        match self {
            Self::NoFolder => language.database_no_folder(),
            Self::Newer => language.database_newer(),
            Self::Damaged => language.database_damaged(),
            Self::ReadOnly => language.database_read_only(),
            Self::Locked => language.database_locked(),
            Self::Full => language.database_full(),
            Self::Other(_) => language.database_other(),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cause(Locale::default()))?;
        match self {
            Self::Other(detail) => write!(f, " ({detail})"),
            _ => Ok(()),
        }
    }
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            // Without a code, a row did not hold what its table should.
            None | Some(DatabaseCorrupt | NotADatabase) => Self::Damaged,
            Some(ReadOnly | CannotOpen | PermissionDenied) => Self::ReadOnly,
            Some(DatabaseBusy | DatabaseLocked) => Self::Locked,
            Some(DiskFull) => Self::Full,
            Some(_) => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnly,
            AlreadyExists | NotADirectory => Self::NoFolder,
            StorageFull | QuotaExceeded => Self::Full,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl Error {
    /// What a page is told.
    pub fn refusal(&self) -> Refusal {
        match self {
            Self::Refused(refusal) => *refusal,
            Self::Storage(_) => Refusal::Storage,
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Storage(failure)
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Storage(error.into())
    }
}
