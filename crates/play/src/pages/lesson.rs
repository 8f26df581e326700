//! A pack that the player was given: playing it, and handing it in.

use graphe_levels::{Entry, Pack};
use graphe_live::Code;
use graphe_records::hand_in::HandIn;

use crate::catalogue::{Collection, Source};
use crate::connection::Connection;
use crate::context::Context;
use crate::effect::{Dialog, Effect, Shareable};
use crate::route::Route;
use crate::saves::{leaving, library, received, tickets};
use crate::stage::Stage;

/// What the player does on its page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LessonCommand {
    /// The field of the player's name now holds this.
    TypeName(String),
    /// Offers the hand-in.
    HandIn,
    /// Makes a copy one of the player's own packs.
    Keep,
    /// Forgets the pack, and the wins that were to be handed in.
    Forget,
}

/// What its page shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Lesson {
    /// The pack.
    pub levels: Collection,
    /// The name that the player last gave.
    pub name: String,
    /// How many wins there are to hand in, unless the pack is not kept.
    pub answers: Option<usize>,
    /// Whether a copy can be edited. That of a pack that asks questions would show the answers.
    pub can_keep: bool,
    /// The live class or race that it came from.
    pub class: Option<Attendance>,
    /// The id that it is kept under.
    id: Option<String>,
}

/// How a pupil stands in a live class or a race.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attendance {
    /// The room's code.
    pub code: Code,
    /// How the line to the server is.
    pub connection: Connection,
    /// Under what name the wins go, and whether they have arrived.
    pub report: String,
    /// Whether the pupil has a row in the room.
    pub is_member: bool,
    /// Whether wins are waiting for a line that is down.
    pub is_cut_off: bool,
    /// Whether the pupil has opened the room too.
    pub is_host: bool,
    /// In a race, everyone, the leader first.
    pub ranks: Vec<Rank>,
}

/// One of those in a race.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rank {
    /// The name that was given.
    pub name: String,
    /// How many levels were won.
    pub won: usize,
    /// The time that those took.
    pub seconds: u32,
    /// Whether it is the player.
    pub is_own: bool,
}

impl Lesson {
    pub(crate) fn new(source: Source, pack: Pack, cx: &mut Context) -> Self {
        let id = received::edition_of(cx, &pack).map(|kept| kept.id);
        let work = id.as_ref().map(|id| received::work(cx, id));
        Self {
            answers: work.as_ref().map(|work| current(work, &pack).answers.len()),
            name: work.map(|work| work.name).unwrap_or_default(),
            can_keep: !received::keeps_answers(&pack),
            levels: Collection::new(cx, source, received::for_players(pack)),
            class: None,
            id,
        }
    }

    /// Wins that go to a room by themselves need no handing in.
    pub(crate) fn attend(&mut self, attendance: Attendance) {
        self.answers.take_if(|_| attendance.is_member && !attendance.is_cut_off);
        self.can_keep &= !attendance.is_member;
        self.class = Some(attendance);
    }

    /// A class has the same starts.
    pub(crate) fn stage(&self, index: usize) -> Stage {
        let (mut stage, pack) = (self.levels.stage(index), &self.levels.pack);
        let level = stage.entry.fingerprint();
        (stage.withheld, stage.seed) = (pack.withheld, Some(level.into()));
        if let Some(id) = &self.id {
            stage.homework = Some((id.clone(), received::record));
            stage.address = Some(Route::Received(id.clone(), Some(self.levels.place(index))));
        }
        stage
    }

    pub(crate) fn command(&self, command: LessonCommand, cx: &mut Context) {
        match (command, &self.id) {
            (LessonCommand::TypeName(name), Some(id)) => {
                received::update_work(cx, id, move |work| work.name = HandIn::clean_name(&name))
            }
            (LessonCommand::HandIn, Some(id)) => hand_in(id, &self.levels.pack, cx),
            (LessonCommand::Keep, _) if self.can_keep => {
                if let Some(route) = library::keep(cx, &self.levels.pack) {
                    cx.go(route);
                }
            }
            (LessonCommand::Forget, Some(id)) => {
                match tickets::room_of(id) {
                    Some(code) => leaving::leave(cx, code),
                    None => received::remove(cx, id),
                }
                cx.redirection = Some(Route::Home);
            }
            _ => {}
        }
    }
}

/// `work` without the wins of levels that a correction has changed.
fn current(work: &HandIn, pack: &Pack) -> HandIn {
    let levels: Vec<u32> = pack.entries.iter().map(Entry::fingerprint).collect();
    let mut work = work.clone();
    work.answers.retain(|answer| levels.contains(&answer.level));
    work
}

fn hand_in(id: &str, pack: &Pack, cx: &mut Context) {
    let (mut work, words) = (current(&received::work(cx, id), pack), cx.words);
    if work.name.is_empty() {
        return cx.toast(words.lesson_needs_name());
    }
    (work.title, work.time) = (pack.title.get(Default::default()).to_owned(), cx.host.now() / 1000);
    if let Some(ticket) = tickets::room_of(id).and_then(|code| tickets::find(cx, code)) {
        work.pack = ticket.pack;
    }
    let offer = Shareable {
        text: words.lesson_summary(&work.name, work.answers.len(), pack.entries.len()) + "\n",
        file: Some(format!("{}.txt", work.name)),
        ..Route::parse(&work.to_fragment()).into()
    };
    cx.emit(Effect::Dialog(Dialog::Share(vec![(words.lesson_to_teacher(), offer)])));
}
