//! What the table shows.

use std::ops::Range;

use graphe_live::{ClassState, Code, Presence};
pub use graphe_records::hand_in::Cell;

use crate::connection::Connection;
use crate::reading::File;
use crate::room_route::RoomRoute;
use crate::route::Route;
use crate::saves::registers::Intake;

/// What a teacher does with the table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ResultsCommand {
    /// Takes in the hand-ins that this text holds.
    Paste(String),
    /// Those that these files hold.
    Open(Vec<File>),
    /// Shows the levels from this index on.
    Turn(usize),
    /// Removes the pupil who has this id.
    Remove(u32),
    /// Saves the table as CSV.
    Export,
}

/// What the page shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Results {
    /// The pack's id.
    pub id: String,
    /// Its title.
    pub title: String,
    /// Its address.
    pub back: Route,
    /// The runs of levels that can be shown.
    pub pages: Vec<Range<usize>>,
    /// The levels of one of them.
    pub columns: Vec<Column>,
    /// The pupils, by name, or in a race by rank.
    pub rows: Vec<Row>,
    /// What came of the last hand-ins.
    pub intake: Option<Intake>,
    /// The live room that fills it.
    pub room: Option<RoomPanel>,
}

impl Results {
    /// Whether its rows are those of a race.
    pub fn is_race(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.state.is_race)
    }

    /// Where the win of the pupil who has this id, on the level that has this fingerprint, is shown.
    pub fn replay(&self, win: [u32; 2]) -> Route {
        match &self.room {
            Some(room) => Route::Live(RoomRoute::Replay(room.code, win)),
            None => Route::Results(self.id.clone(), Some(win)),
        }
    }
}

/// What the host of a live class sees of the room itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomPanel {
    /// Its code.
    pub code: Code,
    /// The page's address for others, where the server knows a better one than the shell.
    pub base: Option<String>,
    /// Whether it is a race, and whether it is locked.
    pub state: ClassState,
    /// How the line to the server is.
    pub connection: Connection,
    /// If the host's own pack has changed since the class was given it, how many wins are of
    /// levels that it no longer has.
    pub correction: Option<usize>,
    /// The pack as the host plays it, once the host has joined.
    pub own_pack: Option<Route>,
    /// The name that the host last gave.
    pub own_name: String,
    /// What the server keeps, and for how long.
    pub privacy: String,
}

/// One level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    /// Its index in the pack.
    pub index: usize,
    /// Its name.
    pub title: String,
    /// Whether it asks for the fewest tokens.
    pub asks_tokens: bool,
    /// Those, once they are proven.
    pub least: Option<usize>,
    /// How many pupils have won it.
    pub won: usize,
}

/// One pupil.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// What stands for the pupil in addresses.
    pub id: u32,
    /// The name that was given.
    pub name: String,
    /// How many of all the pack's levels were won.
    pub won: usize,
    /// In a race, the time that those took.
    pub seconds: Option<u32>,
    /// How the pupil stands on each level that is shown.
    pub cells: Vec<Cell>,
    /// In a live room, whether the pupil has it open.
    pub presence: Option<Presence>,
    /// Whether the pupil is stuck on any level.
    pub is_stuck: bool,
}
