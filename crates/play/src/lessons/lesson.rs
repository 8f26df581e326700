//! A pack that the player was given: playing it, and handing it in.

use graphe_levels::{Entry, Link, Pack};
use graphe_records::hand_in::HandIn;

use crate::address::room_route;
use crate::address::route::Route;
use crate::campaigns::collection::{Collection, Source};
use crate::packs::{library, received};
use crate::rooms::attendance::Attendance;
use crate::rooms::leaving;
use crate::rooms::lines::Rooms;
use crate::stage::Stage;
use crate::tab::context::Context;
use crate::tab::effect::{Dialog, Effect, Shareable};
use crate::tab::model::Page;
use crate::tickets;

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

impl Lesson {
    /// The pack that was received under this `id`.
    pub(crate) fn received(id: &str, cx: &mut Context) -> Option<Self> {
        Some(Self::new(Source::Received(id.to_owned()), received::find(cx, id)?, cx))
    }

    /// The `pack` that the link at `route` holds.
    pub(crate) fn of_link(route: &Route, pack: Pack, cx: &mut Context) -> Option<Self> {
        let Route::Link(link, _) = route else { return None };
        Some(Self::new(Source::Link(link.clone()), pack, cx))
    }

    fn new(source: Source, pack: Pack, cx: &mut Context) -> Self {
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
    fn attend(&mut self, attendance: Attendance) {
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
            stage.homework = Some(id.clone());
            stage.address = Some(Route::Received(id.clone(), Some(self.levels.place(index))));
        }
        stage
    }
}

impl Page for Lesson {
    type Command = LessonCommand;

    /// Keeps the pack that a link holds. An old link leads to the later edition.
    fn arrive(route: &Route, cx: &mut Context) {
        if let Some(Ok(Link::Pack(pack))) = route.linked()
            && let Some(kept) = received::receive(cx, &pack).filter(|it| it.edited > pack.edited)
        {
            cx.redirect(Route::Received(kept.id, None));
        }
    }

    /// The lesson's page also stands in for a level that a correction has changed.
    fn at(route: &Route, cx: &mut Context) -> Option<Self> {
        match route {
            Route::Received(id, _) => {
                let mut lesson = Self::received(id, cx)?;
                if let Some(code) = room_route::room_of(id) {
                    lesson.attend(cx.with(|rooms: &mut Rooms, cx| rooms.attendance(code, cx)));
                }
                Some(lesson)
            }
            Route::Link(_, None) => match route.linked()? {
                Ok(Link::Pack(pack)) => Self::of_link(route, pack, cx),
                _ => None,
            },
            _ => None,
        }
    }

    fn follows_rooms(&self) -> bool {
        self.class.is_some()
    }

    fn command(&mut self, command: LessonCommand, cx: &mut Context) {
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
                match room_route::room_of(id) {
                    Some(code) => leaving::leave(cx, code),
                    None => received::remove(cx, id),
                }
                cx.redirect(Route::Home);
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
    if let Some(ticket) = room_route::room_of(id).and_then(|code| tickets::find(cx, code)) {
        work.pack = ticket.pack;
    }
    let offer = Shareable {
        text: words.lesson_summary(&work.name, work.answers.len(), pack.entries.len()) + "\n",
        file: Some(format!("{}.txt", work.name)),
        ..Route::parse(&work.to_fragment()).into()
    };
    cx.emit(Effect::Dialog(Dialog::Share(vec![(words.lesson_to_teacher(), offer)])));
}
