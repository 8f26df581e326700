//! The people who play in one browser.

use std::collections::BTreeSet;

use graphe_levels::fields::{Writer, read_count};
use graphe_levels::stored::{Field, Fields, Stored};

/// The random numbers that stand for one person. Someone who began on two devices has two.
pub type Ids = BTreeSet<u32>;

pub(crate) fn write_ids(ids: &Ids) -> String {
    ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub(crate) fn read_ids(text: &str) -> Option<Ids> {
    text.split_terminator(',').map(read_count).collect()
}

/// A person.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Player {
    /// Where this browser keeps the player's saves. The first player has 0.
    pub slot: u32,
    /// What stands for the player in backups and hand-ins.
    pub ids: Ids,
    /// The name that the player last gave, or nothing.
    pub name: String,
}

impl Player {
    pub(crate) fn write(&self) -> String {
        format!("{} {} {}", self.slot, write_ids(&self.ids), self.name)
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let [slot, ids, name] = text.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
        Some(Self { slot: read_count(slot)?, ids: read_ids(ids)?, name: name.to_owned() })
    }
}

/// The people who play in one browser. The list is empty until one of them needs a name or an id.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Players {
    /// The slot of the one who is playing.
    pub current: u32,
    /// In the order in which they came.
    pub list: Vec<Player>,
}

impl Stored for Players {
    const KIND: &'static str = "players";

    fn write(&self, out: &mut Writer) {
        out.field("current", &self.current);
        for player in &self.list {
            out.field("player", &player.write());
        }
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut players = Self::default();
        fields.each(&mut |key, value| {
            match key {
                "current" => players.current = read_count(&value)?,
                "player" => players.list.push(Player::read(&value)?),
                _ => return Some(Field::Unknown),
            }
            Some(Field::Read)
        });
        players
    }
}
