//! What a list needs of a game in progress.

use graphe_levels::fields::{Writer, YES_NO, name_of, named, read_count};
use graphe_levels::stored::{Field, Fields, Stored};

/// What a list needs of a game in progress. That of a large game is stored beside it, so that no
/// list has to read the game. It can always be made again.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Glance {
    /// The fingerprint of its level.
    pub level: u32,
    /// Its level's title, or nothing.
    pub title: String,
    /// When it was last played, in milliseconds since 1970.
    pub played: Option<u64>,
    /// The moves since its last restart.
    pub moves: u32,
    /// Whether the player still has something to do in it.
    pub is_in_progress: bool,
    /// Whether it is a match.
    pub is_match: bool,
}

impl Stored for Glance {
    const KIND: &'static str = "glance";

    fn write(&self, out: &mut Writer) {
        out.field("on", &self.level);
        out.text("title", &self.title);
        if let Some(played) = &self.played {
            out.field("played", played);
        }
        out.field("moves", &self.moves);
        out.text("in-progress", name_of(&YES_NO, &self.is_in_progress));
        out.text("match", name_of(&YES_NO, &self.is_match));
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut glance = Self::default();
        fields.each(&mut |key, value| {
            match key {
                "on" => glance.level = read_count(&value)?,
                "title" => glance.title = value,
                "played" => glance.played = Some(value.parse().ok()?),
                "moves" => glance.moves = read_count(&value)?,
                "in-progress" => glance.is_in_progress = named(&YES_NO, &value)?,
                "match" => glance.is_match = named(&YES_NO, &value)?,
                _ => return Some(Field::Unknown),
            }
            Some(Field::Read)
        });
        glance
    }
}
