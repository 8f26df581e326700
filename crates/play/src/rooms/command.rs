//! What players ask of rooms.

use graphe_levels::{Entry, Pack, Terms, stored};
use graphe_live::{Code, LONGEST_MESSAGE, MOST_LAMPS, Refusal, Request, Side};
use graphe_records::hand_in::HandIn;

use super::line::Line;
use super::lines::Rooms;
use super::{invitation, leaving};
use crate::address::room_route::RoomRoute;
use crate::address::route::Route;
use crate::address::shelf::Shelf;
use crate::connection::explain;
use crate::duels::table::Flashback;
use crate::game::command::{Command, Travel};
use crate::packs::course::Course;
use crate::packs::library;
use crate::stage::Stage;
use crate::tab::context::Context;
use crate::tickets;

/// What a player asks of a room, or of the way to one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RoomCommand {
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

impl Rooms {
    pub fn command(&mut self, command: RoomCommand, cx: &mut Context) {
        self.refresh();
        match command {
            RoomCommand::Enter(text) => {
                let linked = Route::mentioned_in(&text).filter(|it| matches!(it, Route::Live(_)));
                match linked.or_else(|| Code::parse(&text).map(Route::room)) {
                    Some(route) => cx.go(route),
                    None => cx.toast(&cx.words.lobby_bad_code(Code::LENGTH)),
                }
            }
            RoomCommand::OpenClass(course) => self.open_class(&course, false, cx),
            RoomCommand::OpenRace(course) => self.open_class(&course, true, cx),
            RoomCommand::ChooseBoard => {
                self.is_choosing_board = true;
                cx.go(Route::Shelf(Shelf::Duels));
            }
            RoomCommand::Forget(code) => leaving::leave(cx, code),
            RoomCommand::TakePlace(is_wanted) => {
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
        let Some(live) = &mut line.live else { return };
        let round = live.state.series.round;
        live.refusal = None;
        let turn = match command {
            Command::Click(node) => live.click(node, cx),
            Command::Travel(Travel::Undo) => live.undone(),
            _ => None,
        };
        match command {
            _ if turn.is_some() => line.update_ticket(cx, move |it| it.turn.clone_from(&turn)),
            Command::Resign if live.side.is_some() => line.socket.ask(Request::Resign(round)),
            Command::Rematch if live.side.is_some() => line.socket.ask(Request::Rematch(round)),
            Command::LookBack => {
                live.review.flashback = Flashback::of(&live.game, live.review.point.as_ref())
            }
            Command::ToEnd => live.review.flashback = None,
            Command::Retry => {
                live.review.has_failed = false;
                line.socket.hurry();
            }
            Command::Share => invitation::offer(line, cx),
            Command::NewMatch => {
                cx.go(Stage::custom(live.entry.clone()).setup_route());
                self.is_choosing_board = true;
            }
            Command::Edit => {
                if let Some(id) = library::adopt(cx, library::KEY, &live.entry) {
                    cx.go(Route::Edit(id));
                }
            }
            _ => {}
        }
    }

    pub fn take_replies(&mut self) {
        for live in self.lines.iter_mut().filter_map(|line| line.live.as_mut()) {
            live.review.take_reply();
        }
    }
}

fn request(command: RoomCommand, line: &mut Line, cx: &mut Context) -> Option<Request> {
    Some(match command {
        RoomCommand::Join(name) => {
            let (name, code) = (given(&name, cx)?, line.code?);
            // Stored first, so that a seat whose answer is lost is found again.
            if tickets::find(cx, code).is_none() {
                tickets::issue(cx, code, &line.key);
            }
            line.refusal = None;
            Request::Join(name)
        }
        RoomCommand::Invite => {
            invitation::offer(line, cx);
            return None;
        }
        RoomCommand::Lock(is_locked) => Request::Lock(is_locked),
        RoomCommand::Remove(pupil) => Request::Remove(pupil),
        RoomCommand::Correct => {
            let (_, pack) = library::with_id(cx, &line.room.as_ref()?.pack.id)?;
            Request::Correct(fitting(&pack, cx)?)
        }
        RoomCommand::Delete => Request::Delete,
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
