//! Telling a room's sockets what the database now holds, and to each only what it may see.

use std::collections::HashSet;

use graphe_live::{Access, ClassState, Code, MatchState, Notice, Pupil, Refusal, Seated, Welcome};
use rusqlite::Connection;

use super::key::KeyHash;
use super::lobby::{Lobby, Member, RoomSockets};
use super::outbox::Frame;
use super::records::{Kind, Room, is_host, pupil_of};
use super::{classes, matches};
use crate::store::{Error, Result};

const EVERY_PUPIL: [u32; 2] = [0, u32::MAX];

/// What has happened in a room.
#[derive(Clone, Copy)]
pub enum Event {
    /// This socket has come.
    Arrived(u64),
    /// This key has taken a seat or a row.
    Joined(KeyHash),
    /// Someone who has this access has played, answered, left, or gone in or out of sight.
    Acted(Access),
    Locked,
    Removed(u32),
    /// Anything may have changed.
    Replaced,
}

/// Tells of `event` to all whom it concerns, or `only` to one socket. Those who cannot be told the
/// truth are sent away, to ask for it again.
pub fn announce(
    db: Result<&Connection>,
    lobby: &mut Lobby,
    code: Code,
    event: Event,
    only: Option<u64>,
) -> Result<()> {
    let days_kept = lobby.days_kept;
    let Some(sockets) = lobby.rooms.get_mut(&code) else { return Ok(()) };
    let told = db.and_then(|db| {
        Herald { db, room: Room::find(db, code)?, sockets, days_kept }
            .tell(event, &|member| only.is_none_or(|only| only == member.socket.id))
    });
    match told {
        Err(Error::Refused(Refusal::NoRoom)) => lobby.dismiss(code, Refusal::NoRoom),
        Err(error) => {
            lobby.dismiss(code, error.refusal());
            return Err(error);
        }
        Ok(()) => {}
    }
    Ok(())
}

/// Every row of a class, with who is there and on which level.
pub fn table(db: &Connection, room: &Room, sockets: &RoomSockets) -> Result<Vec<Pupil>> {
    rows(db, room, sockets, EVERY_PUPIL)
}

fn rows(db: &Connection, room: &Room, sockets: &RoomSockets, ids: [u32; 2]) -> Result<Vec<Pupil>> {
    let mut pupils = classes::pupils(db, room, ids)?;
    for pupil in &mut pupils {
        pupil.presence = sockets.presence(|member| pupil_of(member.access) == Some(pupil.id));
        pupil.activity = sockets.activity(pupil.id);
    }
    Ok(pupils)
}

type Audience<'a> = &'a dyn Fn(&Member) -> bool;

struct Herald<'a> {
    db: &'a Connection,
    room: Room,
    sockets: &'a mut RoomSockets,
    days_kept: u32,
}

impl Herald<'_> {
    fn tell(&mut self, event: Event, audience: Audience<'_>) -> Result<()> {
        match event {
            Event::Arrived(socket) => self.introduce(&|it| it.socket.id == socket, audience),
            Event::Joined(key) => {
                self.welcome(&|member| member.key == key && audience(member))?;
                let access = self.room.access(self.db, key)?;
                self.tell_of(access, &|member| member.key != key && audience(member))
            }
            Event::Acted(access) => self.tell_of(access, audience),
            Event::Locked => {
                self.send(self.class_state(), audience);
                Ok(())
            }
            Event::Removed(id) => {
                let had_row = |member: &Member| pupil_of(member.access) == Some(id);
                self.sockets.dismiss(Refusal::Removed, |it| had_row(it) && !is_host(it.access));
                self.send(Notice::Left(id), &|it| self.sees_all(it.access) && audience(it));
                self.welcome(&had_row)
            }
            Event::Replaced => self.welcome(audience),
        }
    }

    /// Welcomes a newcomer, and tells the others.
    fn introduce(&mut self, is_new: Audience<'_>, audience: Audience<'_>) -> Result<()> {
        self.welcome(is_new)?;
        match self.sockets.members.iter().find(|member| is_new(member)) {
            Some(new) => self.tell_of(new.access, &|member| !is_new(member) && audience(member)),
            None => Ok(()),
        }
    }

    /// Sends the part of the room that shows whoever has `access`.
    fn tell_of(&self, access: Access, audience: Audience<'_>) -> Result<()> {
        if self.room.kind == Kind::Match {
            self.send(self.match_state()?, audience);
        } else if let Some(id) = pupil_of(access)
            && let Some(row) = rows(self.db, &self.room, self.sockets, [id, id])?.pop()
        {
            let sees_it = |access| self.sees_all(access) || pupil_of(access) == Some(id);
            self.send(Notice::Pupil(row), &|member| sees_it(member.access) && audience(member));
        }
        Ok(())
    }

    fn welcome(&mut self, audience: Audience<'_>) -> Result<()> {
        let (mut welcomed, mut removed) = (Vec::new(), Vec::new());
        for member in self.sockets.members.iter_mut().filter(|member| audience(member)) {
            match self.room.access(self.db, member.key) {
                Err(Error::Refused(Refusal::Removed)) => removed.push(member.key),
                access => {
                    member.access = access?;
                    welcomed.push(member.socket.id);
                }
            }
        }
        self.sockets.dismiss(Refusal::Removed, |member| removed.contains(&member.key));
        let state = Frame::from(match self.room.kind {
            Kind::Match => self.match_state()?,
            Kind::Class | Kind::Race => self.class_state(),
        });
        let mut whole_table = None;
        for Member { socket, access, .. } in &self.sockets.members {
            if !welcomed.contains(&socket.id) {
                continue;
            }
            socket.outbox.send(Notice::Welcome(Welcome {
                code: self.room.code,
                access: *access,
                pack: self.room.pack(self.db, *access)?,
                address: socket.address.as_deref().map(str::to_owned),
                days_kept: self.days_kept,
            }));
            socket.outbox.send(state.clone());
            if self.sees_all(*access) {
                let frame =
                    whole_table.take().map_or_else(|| self.pupils(Some(EVERY_PUPIL)), Ok)?;
                socket.outbox.send(whole_table.insert(frame).clone());
            } else if self.room.kind != Kind::Match {
                socket.outbox.send(self.pupils(pupil_of(*access).map(|id| [id, id]))?);
            }
        }
        Ok(())
    }

    fn pupils(&self, ids: Option<[u32; 2]>) -> Result<Frame> {
        let pupils = ids.map(|ids| rows(self.db, &self.room, self.sockets, ids)).transpose()?;
        Ok(Notice::Pupils(pupils.unwrap_or_default()).into())
    }

    fn match_state(&self) -> Result<Notice> {
        let matches::Match { seats, series } = matches::read(self.db, &self.room)?;
        let seated = |(key, name)| Seated {
            name,
            presence: self.sockets.presence(|member| member.key == key),
        };
        let spectators: HashSet<KeyHash> = self.sockets.visitors().map(|it| it.key).collect();
        let (players, spectators) = (seats.map(|seat| seat.map(seated)), spectators.len() as u32);
        Ok(Notice::Match(MatchState { players, series, spectators }))
    }

    fn class_state(&self) -> Notice {
        let is_race = self.room.kind == Kind::Race;
        Notice::Class(ClassState { is_race, is_locked: self.room.is_locked })
    }

    /// Whether `access` shows every row of a class.
    fn sees_all(&self, access: Access) -> bool {
        match self.room.kind {
            Kind::Match => false,
            Kind::Class => is_host(access),
            Kind::Race => is_host(access) || pupil_of(access).is_some(),
        }
    }

    fn send(&self, notice: Notice, audience: Audience<'_>) {
        let frame = Frame::from(notice);
        for member in self.sockets.members.iter().filter(|member| audience(member)) {
            member.socket.outbox.send(frame.clone());
        }
    }
}
