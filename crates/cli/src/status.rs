//! Exit statuses.

use std::process::ExitCode;

/// How a command ended. Over several levels, the greatest is the command's: one that is proven
/// unwinnable settles whether they all can be won, whatever more time would tell of the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// The level can be won, or the work is done.
    Done,
    /// Time ran out before the answer was known.
    Undecided,
    /// The level cannot be won, or the positions do not win it.
    Unwinnable,
    /// The server does not answer, or cannot use its database.
    Unhealthy,
    /// The command could not do what was asked.
    BadInput,
}

impl Status {
    /// The status for a level that can be won, that cannot, or that is undecided.
    pub fn of(is_winnable: Option<bool>) -> Self {
        match is_winnable {
            Some(true) => Self::Done,
            Some(false) => Self::Unwinnable,
            None => Self::Undecided,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Done => 0,
            Status::Unwinnable | Status::Unhealthy => 1,
            Status::BadInput => 2,
            Status::Undecided => 3,
        })
    }
}
