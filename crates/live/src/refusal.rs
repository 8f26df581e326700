//! The reasons for which the server refuses a request.

use serde::{Deserialize, Serialize};

/// Why a request did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The page and the server have different versions.
    Version,
    /// The request cannot be read, or has no place here.
    Malformed,
    /// No room has this code: it is mistyped, has run out or was changed, or the room is gone.
    NoRoom,
    /// The teacher has removed this pupil, or has sent this visitor away.
    Removed,
    /// The key does not give that.
    Forbidden,
    /// The name is empty.
    NoName,
    /// The class is locked.
    Locked,
    /// The other seat is taken, or the class has all the pupils that it can.
    Full,
    /// The pack or the level is past a limit, or is not one for this kind of room.
    Unfit,
    /// The turn is not the next one, or is not the sender's to play.
    OutOfTurn,
    /// The turn breaks a rule.
    Illegal,
    /// The answer to the level that has this id is no win, or the pack has no such level.
    NoWin(u32),
    /// The race has not started.
    NotStarted,
    /// The race has started, so its host can no longer take part.
    Started,
    /// The host takes part in the race, and has still to win that level.
    Unplayed,
    /// The server has all the rooms that it can.
    Crowded,
    /// There have been too many requests, connections or wrong codes. Later will do.
    Slower,
    /// The server cannot read or write its database. Later may do.
    Storage,
}

impl Refusal {
    /// Whether the socket is closed after it.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Version | Self::Malformed | Self::NoRoom | Self::Removed)
            || self.is_passing()
    }

    /// Whether the same request may work later, on a new socket.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Slower | Self::Storage)
    }
}
