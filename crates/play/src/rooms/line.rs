//! The line to one room: what comes down it goes to the saves, and what they owe goes up it.

use graphe_levels::{SavedGame, stored};
use graphe_live::{Activity, Code, Notice, Refusal, Request, Welcome};
use graphe_records::{Part, Ticket};

use super::live_game::LiveGame;
use super::room::Room;
use super::socket::{Incoming, Socket, SocketEvent};
use super::{leaving, pupil};
use crate::address::room_route::RoomRoute;
use crate::address::route::Route;
use crate::connection::{Connection, explain};
use crate::stage::level_title;
use crate::tab::context::Context;
use crate::tab::effect::Effect;
use crate::tickets;

pub struct Line {
    /// Its room's code, unless the room is still being opened.
    pub code: Option<Code>,
    pub key: String,
    pub socket: Socket,
    pub room: Option<Room>,
    /// The match as this browser shows it.
    pub live: Option<LiveGame>,
    /// Why the room could not be opened, or joined.
    pub refusal: Option<Refusal>,
    /// Whether the key came in a private link, and is not known to give anything yet.
    pub is_on_trial: bool,
    /// The win that was last fetched, by its pupil and its level.
    pub replay: Option<([u32; 2], Option<SavedGame>)>,
}

impl Line {
    pub fn new(code: Option<Code>, key: String) -> Self {
        let (room, live, refusal, replay) = (None, None, None, None);
        Self { code, key, socket: Socket::new(), room, live, refusal, is_on_trial: false, replay }
    }

    /// The room, once all of it is known.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref().filter(|room| room.is_whole())
    }

    /// Whether the server has closed it for good.
    pub fn has_ended(&self) -> bool {
        matches!(self.socket.connection, Connection::Ended(_))
    }

    /// The browser's ticket, if it is for this line's key.
    pub fn ticket(&self, cx: &mut Context) -> Option<Ticket> {
        tickets::find(cx, self.code?).filter(|ticket| ticket.key == self.key)
    }

    pub fn update_ticket(&self, cx: &mut Context, change: impl Fn(&mut Ticket) + 'static) {
        if let Some(code) = self.code.filter(|_| self.ticket(cx).is_some()) {
            tickets::update(cx, code, change);
        }
    }

    /// Takes in what its socket tells.
    pub fn receive(&mut self, event: SocketEvent, cx: &mut Context) {
        match self.socket.receive(event, &self.key, cx) {
            None => {}
            Some(Incoming::Confirmed(batch)) => {
                let digests = pupil::digests_in(&batch);
                if !digests.is_empty() {
                    self.update_ticket(cx, move |ticket| pupil::deliver(ticket, &digests));
                }
            }
            Some(Incoming::Notice(Notice::Welcome(welcome))) => self.welcome(welcome, cx),
            Some(Incoming::Notice(Notice::Refused(refusal))) => self.refused(refusal, cx),
            Some(Incoming::Notice(Notice::Replay { pupil, level, game })) => {
                self.replay = Some(([pupil, level], game.map(|text| stored::decode(&text).0)));
            }
            Some(Incoming::Notice(notice)) => self.learn(notice, cx),
        }
    }

    fn welcome(&mut self, welcome: Welcome, cx: &mut Context) {
        let code = welcome.code;
        let room = self.room.take();
        let is_member = self.room.insert(Room::new(welcome, room)).part() != Part::Visitor;
        let is_new = self.code.replace(code).is_none();
        let has_place = tickets::find(cx, code).is_some_and(|it| it.part != Part::Visitor);
        if self.is_on_trial && is_member && has_place {
            // The player is asked which of the two to keep.
            return;
        }
        if (is_new || self.is_on_trial) && is_member {
            self.issue_ticket(code, cx);
        } else if self.is_on_trial {
            cx.toast(cx.words.room_bad_key());
        }
        self.is_on_trial = false;
        self.store_room(cx);
    }

    /// Whether its key gives a place, which would replace the one that the browser has.
    pub fn is_rival(&self) -> bool {
        self.is_on_trial && !self.has_ended() && self.room().is_some()
    }

    /// Takes the place of a rival key, or lets that go.
    pub fn end_trial(&mut self, is_taken: bool, cx: &mut Context) {
        let Some(code) = self.code.filter(|_| self.is_rival()) else { return };
        self.is_on_trial = false;
        if is_taken {
            leaving::leave(cx, code);
            self.issue_ticket(code, cx);
            self.store_room(cx);
            self.store_standing(cx);
        }
    }

    fn issue_ticket(&self, code: Code, cx: &mut Context) {
        tickets::issue(cx, code, &self.key);
        cx.emit(Effect::AskToPersist);
    }

    /// Keeps what a welcome tells.
    fn store_room(&self, cx: &mut Context) {
        let (Some(code), Some(room)) = (self.code, &self.room) else { return };
        let title = match room.entry() {
            Some(entry) => level_title(entry, cx.words),
            None => room.pack.title.get(cx.words),
        };
        let known = (room.part(), title.to_owned(), room.pack.identity(), false);
        self.update_ticket(cx, move |it| (it.part, it.title, it.pack, it.is_gone) = known.clone());
        let pupil = room.pupil();
        self.update_ticket(cx, move |ticket| ticket.pupil = pupil);
        if pupil.is_some() && self.ticket(cx).is_some() {
            pupil::keep_pack(code, &room.pack, cx);
        }
    }

    /// Keeps what is told after it: the name that the server has given, and the kind of room.
    fn store_standing(&self, cx: &mut Context) {
        let (Some(code), Some(room), Some(ticket)) = (self.code, &self.room, self.ticket(cx))
        else {
            return;
        };
        if room.class.is_race && !ticket.is_race {
            self.update_ticket(cx, |ticket| ticket.is_race = true);
        }
        if let Some(name) = room.own_name().filter(|name| *name != ticket.name) {
            let name = name.to_owned();
            if room.pupil().is_some() {
                pupil::sign_work(code, name.clone(), cx);
            }
            self.update_ticket(cx, move |ticket| ticket.name.clone_from(&name));
        }
    }

    fn learn(&mut self, notice: Notice, cx: &mut Context) {
        let Some(room) = &mut self.room else { return };
        let is_whole_table = matches!(notice, Notice::Pupils(_));
        room.apply(notice);
        let row = room.own_row().filter(|_| is_whole_table && !self.is_on_trial).cloned();
        self.store_standing(cx);
        if let (Some(code), Some(row)) = (self.code, row) {
            pupil::compare(code, &row, cx);
        }
    }

    fn refused(&mut self, refusal: Refusal, cx: &mut Context) {
        let is_member = self.room.as_ref().is_some_and(|room| room.part() != Part::Visitor);
        match refusal {
            Refusal::NoRoom if self.socket.is_asking(&Request::Delete) => {
                if let Some(code) = self.code {
                    tickets::remove(cx, code);
                }
                cx.toast(cx.words.room_deleted());
                cx.redirect(Route::Live(RoomRoute::Lobby));
            }
            Refusal::NoRoom => self.update_ticket(cx, |ticket| ticket.is_gone = true),
            Refusal::Removed => {
                // That key is dead. A new one can ask to join again.
                let key = tickets::new_key(cx);
                let renewed = key.clone();
                self.update_ticket(cx, move |it| {
                    (it.part, it.key) = (Part::Visitor, renewed.clone())
                });
                self.key = key;
                cx.toast(cx.words.refused_removed());
            }
            // The connection tells of these.
            _ if refusal.is_final() => {}
            _ if !is_member => self.refusal = Some(refusal),
            Refusal::NoWin(level) if !self.has_level(level) => {}
            _ => {
                if matches!(refusal, Refusal::OutOfTurn | Refusal::Illegal) {
                    self.update_ticket(cx, |ticket| ticket.turn = None);
                }
                cx.toast(&explain(refusal, cx.words));
            }
        }
    }

    fn has_level(&self, level: u32) -> bool {
        let mut entries = self.room.iter().flat_map(|room| &room.pack.entries);
        entries.any(|entry| entry.fingerprint() == level)
    }

    /// Shows the match as the server and the saves now have it.
    pub fn follow(&mut self, is_on_screen: bool, cx: &mut Context) {
        if self.room().is_none_or(|room| room.state.is_none()) {
            return;
        }
        let turn = self.ticket(cx).and_then(|ticket| ticket.turn);
        let Some(room) = &self.room else { return };
        self.live = LiveGame::follow(self.live.take(), room, turn.clone(), is_on_screen, cx);
        // The server has the turn by now, or the match has gone on without it.
        if turn.is_some() && self.live.as_ref().is_none_or(|live| live.turn.is_none()) {
            self.update_ticket(cx, move |ticket| {
                _ = ticket.turn.take_if(|it| Some(&*it) == turn.as_ref())
            });
        }
    }

    /// Sends what is owed. `activity` is the level of this room that is on the screen.
    pub fn speak(&mut self, is_in_sight: bool, activity: Option<Activity>, cx: &mut Context) {
        if !self.socket.is_idle() {
            return;
        }
        let mut standing = Vec::new();
        if let (Some(code), Some(room)) = (self.code, self.room()) {
            standing.push(Request::Away(!is_in_sight));
            standing.extend(self.live.as_ref().and_then(LiveGame::request));
            if let Some(ticket) = self.ticket(cx).filter(|_| room.pupil().is_some()) {
                standing.extend(pupil::owed(code, &ticket, cx).into_iter().map(Request::Answer));
                standing.extend(is_in_sight.then_some(Request::Busy(activity)));
            }
        }
        self.socket.flush(standing, cx);
    }
}
