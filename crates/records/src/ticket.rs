//! What a browser keeps of a live room.

use graphe_levels::fields::{
    Writer, YES_NO, name_of, named, read_count, read_indices, write_indices,
};
use graphe_levels::stored::{Field, Fields, Stored};

/// What a ticket's key gives in its room.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Part {
    /// Nothing yet, or no longer.
    #[default]
    Visitor,
    /// A seat in a match.
    Player,
    /// A row in a class or a race.
    Pupil,
    /// A class or a race, and perhaps a row in it too.
    Host,
}

const PARTS: [(&str, Part); 4] = [
    ("visitor", Part::Visitor),
    ("player", Part::Player),
    ("pupil", Part::Pupil),
    ("host", Part::Host),
];

/// A turn that the server does not have yet. It may be half made.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct OwnTurn {
    /// How many games came before its own.
    pub round: u32,
    /// How many turns came before it.
    pub number: u32,
    /// Its clicks.
    pub clicks: Vec<usize>,
}

/// A browser's place in a live room.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ticket {
    /// The room's code.
    pub code: String,
    /// The secret that the server knows this browser by.
    pub key: String,
    /// What the key gives in the room.
    pub part: Part,
    /// The id of the key's row in a class or a race.
    pub pupil: Option<u32>,
    /// The name that was given.
    pub name: String,
    /// The title of the room's level or pack.
    pub title: String,
    /// The identity of the pack.
    pub pack: String,
    /// When the ticket was made, in seconds since 1970.
    pub made: u64,
    /// When the room was last opened.
    pub visited: u64,
    /// Whether the server last said that it has no such room. Its data may yet be restored.
    pub is_gone: bool,
    /// Whether the room is a race.
    pub is_race: bool,
    /// In a match, the turn to send.
    pub turn: Option<OwnTurn>,
    /// In a class, a digest of each win that the server has answered.
    pub delivered: Vec<u32>,
}

impl Stored for Ticket {
    const KIND: &'static str = "room";

    fn write(&self, out: &mut Writer) {
        out.text("code", &self.code);
        out.text("key", &self.key);
        out.text("part", name_of(&PARTS, &self.part));
        if let Some(pupil) = &self.pupil {
            out.field("pupil", pupil);
        }
        out.text("name", &self.name);
        out.text("title", &self.title);
        out.text("pack", &self.pack);
        out.field("made", &self.made);
        out.field("visited", &self.visited);
        out.text("gone", name_of(&YES_NO, &self.is_gone));
        if self.is_race {
            out.text("race", name_of(&YES_NO, &true));
        }
        if let Some(OwnTurn { round, number, clicks }) = &self.turn {
            out.field("turn", &format_args!("{round}/{number}/{}", write_indices(clicks)));
        }
        let delivered: Vec<String> = self.delivered.iter().map(u32::to_string).collect();
        out.text("delivered", &delivered.join(","));
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut ticket = Self::default();
        fields.each(&mut |key, value| {
            match key {
                "code" => ticket.code = value,
                "key" => ticket.key = value,
                "part" => ticket.part = named(&PARTS, &value)?,
                "pupil" => ticket.pupil = Some(read_count(&value)?),
                "name" => ticket.name = value,
                "title" => ticket.title = value,
                "pack" => ticket.pack = value,
                "made" => ticket.made = value.parse().ok()?,
                "visited" => ticket.visited = value.parse().ok()?,
                "gone" => ticket.is_gone = named(&YES_NO, &value)?,
                "race" => ticket.is_race = named(&YES_NO, &value)?,
                "turn" => ticket.turn = Some(read_turn(&value)?),
                "delivered" => {
                    ticket.delivered = value.split(',').map(read_count).collect::<Option<_>>()?
                }
                _ => return Some(Field::Unknown),
            }
            Some(Field::Read)
        });
        ticket
    }
}

fn read_turn(text: &str) -> Option<OwnTurn> {
    let [round, number, clicks] = text.split('/').collect::<Vec<_>>()[..] else { return None };
    let (round, number) = (read_count(round)?, read_count(number)?);
    Some(OwnTurn { round, number, clicks: read_indices(clicks)? })
}
