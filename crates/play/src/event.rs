//! What goes into the page.

use graphe_levels::Terms;

use crate::command::Command;
use crate::editor::EditorCommand;
use crate::effect::Alarm;
use crate::key::LevelKey;
use crate::live::{LiveCommand, SocketEvent};
use crate::pages::code::CodeCommand;
use crate::pages::daily::DailyCommand;
use crate::pages::endless::EndlessCommand;
use crate::pages::lesson::LessonCommand;
use crate::pages::mine::MineCommand;
use crate::pages::results::ResultsCommand;
use crate::pages::settings::Setting;
use crate::queue::WorkerEvent;
use crate::reading::File;
use crate::route::Route;

/// Something that has happened. One that makes no sense on the present screen does nothing.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// The address has changed, or the page has opened on it.
    Arrived(Route),
    /// The player asks something of a game.
    Game(Command),
    /// Of the editor.
    Editor(EditorCommand),
    /// Of "Play a code".
    Code(CodeCommand),
    /// Of the form of endless play.
    Endless(EndlessCommand),
    /// Of the daily page.
    Daily(DailyCommand),
    /// Of "My levels".
    Mine(MineCommand),
    /// The player gives "My levels" a file.
    ImportFile(File),
    /// The player asks something of a pack that was received.
    Lesson(LessonCommand),
    /// Of the hand-ins to a pack.
    Results(ResultsCommand),
    /// Of a live room, or of the way to one.
    Live(LiveCommand),
    /// The player starts a match on these terms. Their seed is not used.
    StartMatch(Terms),
    /// The same in a live room, under this name.
    StartLiveMatch(Terms, String),
    /// The player discards a game in progress.
    Discard(LevelKey),
    /// The player changes a setting.
    Set(Setting),
    /// The player erases every win and every game.
    ResetProgress,
    /// The player asks for a backup.
    SaveBackup,
    /// The player gives a backup to merge.
    MergeBackup(File),
    /// The player has gone over to the keyboard, or away from it.
    UsesKeyboard(bool),
    /// The page has gone out of sight, perhaps for good, or has come back.
    Hidden(bool),
    /// Another tab has written to the storage.
    StorageChanged,
    /// The shell has [extended](crate::App::extend) the app, or has failed to.
    AnnexFetched,
    /// An alarm rings.
    Alarm(Alarm),
    /// The worker says something.
    Worker(WorkerEvent),
    /// So does the WebSocket that has this number.
    Socket(u32, SocketEvent),
}
