//! What players ask of rooms.

use graphe_levels::{Entry, Pack, Terms, stored};
use graphe_live::{Code, LONGEST_MESSAGE, MOST_LAMPS, Refusal, Request, Side};
use graphe_records::hand_in::HandIn;

use super::invitation;
use super::line::Line;
use super::switchboard::Live;
use crate::command::{Command, Travel};
use crate::connection::explain;
use crate::context::Context;
use crate::modes::duel_view::Flashback;
use crate::pages::lobby::Course;
use crate::room_route::RoomRoute;
use crate::route::Route;
use crate::saves::{leaving, library, tickets};
use crate::shelf::Shelf;
use crate::stage::Stage;

/// What a player asks of a room, or of the way to one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LiveCommand {
    /// Goes to the room whose code, or link, was typed.
    Enter(String),
    /// Goes to the boards, to open a match on one.
    ChooseBoard,
    /// Opens a class.
    OpenClass(Course),
    /// Opens a race.
    OpenRace(Course),
    /// Takes a seat or a row in the room on the screen, under this name.
    Join(String),
    /// Gives up the place that the browser has there for that of a private link, or keeps it.
    TakePlace(bool),
    /// Offers its links.
    Invite,
    /// Locks it, or unlocks it.
    Lock(bool),
    /// Removes the pupil who has this id.
    Remove(u32),
    /// Gives the class its pack as the host now has it.
    Correct,
    /// Deletes it from the server.
    Delete,
    /// Forgets this browser's place in a room.
    Forget(Code),
}

impl Live {
    pub fn command(&mut self, command: LiveCommand, cx: &mut Context) {
        self.refresh();
        match command {
            LiveCommand::Enter(text) => {
                let linked = Route::mentioned_in(&text).filter(|it| matches!(it, Route::Live(_)));
                match linked.or_else(|| Code::parse(&text).map(Route::room)) {
                    Some(route) => cx.go(route),
                    None => cx.toast(&cx.words.lobby_bad_code(Code::LENGTH)),
                }
            }
            LiveCommand::OpenClass(course) => self.open_class(&course, false, cx),
            LiveCommand::OpenRace(course) => self.open_class(&course, true, cx),
            LiveCommand::ChooseBoard => {
                self.is_choosing_board = true;
                cx.go(Route::Shelf(Shelf::Duels));
            }
            LiveCommand::Forget(code) => leaving::leave(cx, code),
            LiveCommand::TakePlace(is_wanted) => {
                if let Some(line) = self.shown_mut() {
                    line.end_trial(is_wanted, cx);
                }
            }
            command => {
                if let Some(line) = self.shown_mut()
                    && let Some(request) = request(command, line, cx)
                {
                    line.socket.ask(request);
                }
            }
        }
    }

    pub fn open_match(&mut self, entry: &Entry, terms: Terms, name: &str, cx: &mut Context) {
        let Some(name) = given(name, cx) else { return };
        if entry.level.node_count() > MOST_LAMPS {
            return cx.toast(&explain(Refusal::Unfit, cx.words));
        }
        let mut pack = Pack::default();
        pack.entries.push(Stage::custom(entry.clone()).public_entry());
        let first = if terms.opponent_starts { Side::Guest } else { Side::Host };
        let (pack, is_unlimited) = (stored::encode(&pack), terms.unlimited);
        self.open(Request::OpenMatch { name, pack, is_unlimited, first }, cx);
    }

    fn open_class(&mut self, course: &Course, is_race: bool, cx: &mut Context) {
        if let Some(pack) = course.pack(is_race, cx).and_then(|pack| fitting(&pack, cx)) {
            self.open(Request::OpenClass { pack, is_race }, cx);
        }
    }

    fn open(&mut self, request: Request, cx: &mut Context) {
        let mut line = Line::new(None, tickets::new_key(cx));
        line.socket.ask(request);
        // It is connected once its page is there, from which the room's then follows.
        self.next = Some(line);
        cx.go(Route::Live(RoomRoute::Opening));
    }

    /// Acts on what the player asks of the match on the screen.
    pub fn play(&mut self, command: Command, cx: &mut Context) {
        let Some(line) = self.shown_mut() else { return };
        // Another tab may have played since.
        line.follow(true, cx);
        let Some(bout) = &mut line.bout else { return };
        let round = bout.state.series.round;
        bout.refusal = None;
        let turn = match command {
            Command::Click(node) => bout.click(node, cx),
            Command::Travel(Travel::Undo) => bout.undone(),
            _ => None,
        };
        match command {
            _ if turn.is_some() => line.update_ticket(cx, move |it| it.turn.clone_from(&turn)),
            Command::Resign if bout.side.is_some() => line.socket.ask(Request::Resign(round)),
            Command::Rematch if bout.side.is_some() => line.socket.ask(Request::Rematch(round)),
            Command::LookBack => {
                bout.review.flashback = Flashback::of(&bout.game, bout.review.point.as_ref())
            }
            Command::ToEnd => bout.review.flashback = None,
            Command::Retry => {
                bout.review.has_failed = false;
                line.socket.hurry();
            }
            Command::Share => invitation::offer(line, cx),
            Command::NewMatch => {
                cx.go(Stage::custom(bout.entry.clone()).setup_route());
                self.is_choosing_board = true;
            }
            Command::Edit => {
                if let Some(id) = library::adopt(cx, library::KEY, &bout.entry) {
                    cx.go(Route::Edit(id));
                }
            }
            _ => {}
        }
    }

    pub fn take_replies(&mut self) {
        for bout in self.lines.iter_mut().filter_map(|line| line.bout.as_mut()) {
            bout.review.take_reply();
        }
    }
}

fn request(command: LiveCommand, line: &mut Line, cx: &mut Context) -> Option<Request> {
    Some(match command {
        LiveCommand::Join(name) => {
            let (name, code) = (given(&name, cx)?, line.code?);
            // Stored first, so that a seat whose answer is lost is found again.
            if tickets::find(cx, code).is_none() {
                tickets::issue(cx, code, &line.key);
            }
            line.refusal = None;
            Request::Join(name)
        }
        LiveCommand::Invite => {
            invitation::offer(line, cx);
            return None;
        }
        LiveCommand::Lock(is_locked) => Request::Lock(is_locked),
        LiveCommand::Remove(pupil) => Request::Remove(pupil),
        LiveCommand::Correct => {
            let (_, pack) = library::with_id(cx, &line.room.as_ref()?.pack.id)?;
            Request::Correct(fitting(&pack, cx)?)
        }
        LiveCommand::Delete => Request::Delete,
        _ => return None,
    })
}

/// A typed name as it is sent, unless there is none.
fn given(name: &str, cx: &mut Context) -> Option<String> {
    let name = HandIn::clean_name(name);
    if name.is_empty() {
        cx.toast(cx.words.lesson_needs_name());
    }
    Some(name).filter(|name| !name.is_empty())
}

/// `pack` as it is sent, unless no room would take it.
fn fitting(pack: &Pack, cx: &mut Context) -> Option<String> {
    // The rest of a request is a few bytes.
    let text = Some(stored::encode(pack)).filter(|text| text.len() + 64 <= LONGEST_MESSAGE);
    let text = text.filter(|_| (1..=Pack::MOST_LEVELS).contains(&pack.entries.len()));
    if text.is_none() {
        cx.toast(&explain(Refusal::Unfit, cx.words));
    }
    text
}
