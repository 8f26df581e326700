//! Links: what is shared travels whole in the address's fragment.
//!
//! A fragment is `/link/VERSION/DATA`. The data is Base64url, which no mail or chat program
//! mangles: a CRC-32, then the kind of link on a line, then fields as in a save.

use base64ct::{Base64UrlUnpadded, Encoding};
use graphe_core::{Language, Limits, Localize, Text};

use crate::record::{Writer, checksum, read_count};
use crate::save::{Fields, SavedGame, Stored};
use crate::{Challenge, Entry, Pack};

const PREFIX: &str = "/link/";
const VERSION: u32 = 1;

/// What a link holds.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Link {
    /// A level to play from its start.
    Level(Entry),
    /// A game in progress, to go on with.
    Position(SharedGame),
    /// A win, to watch.
    Replay(SharedGame),
    /// A match of A-Graphe for two players.
    Match(SharedGame),
    /// A pack of levels.
    Pack(Pack),
}

/// A level, and moves that are legal on it.
#[derive(Debug, Clone, PartialEq)]
pub struct SharedGame {
    /// The level.
    pub entry: Entry,
    #[doc(hidden)]
    pub game: SavedGame,
}

/// Why a link cannot be opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// It was cut short or altered.
    Damaged,
    /// A later release made it.
    Newer,
    /// One of its moves breaks the rules.
    IllegalMove,
}

impl Link {
    /// The part of the address after `#`.
    pub fn to_fragment(&self) -> String {
        let mut fields = Writer::default();
        let kind = match self {
            Self::Level(entry) => {
                entry.write(&mut fields);
                "level"
            }
            Self::Position(shared) => shared.write(&mut fields, "position"),
            Self::Replay(shared) => shared.write(&mut fields, "replay"),
            Self::Match(shared) => shared.write(&mut fields, "match"),
            Self::Pack(pack) => {
                pack.write(&mut fields);
                "pack"
            }
        };
        let text = format!("{kind}\n{}", fields.finish());
        let data = [&checksum(text.as_bytes()).to_be_bytes(), text.as_bytes()].concat();
        format!("{PREFIX}{VERSION}/{}", Base64UrlUnpadded::encode_string(&data))
    }

    /// Reads the part of an address after `#`.
    pub fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        let (version, data) = fragment
            .strip_prefix(PREFIX)
            .and_then(|rest| rest.split_once('/'))
            .ok_or(LinkError::Damaged)?;
        match read_count(version) {
            Some(VERSION) => {
                let link =
                    unwrap(data).and_then(|text| Self::read(&text)).ok_or(LinkError::Damaged)?;
                if link.is_legal() { Ok(link) } else { Err(LinkError::IllegalMove) }
            }
            Some(later) if later > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (kind, body) = text.split_once('\n')?;
        Some(match kind {
            "level" => Self::Level(read_whole::<Pack>(body)?.entries.pop()?),
            "position" => Self::Position(SharedGame::read(body)?),
            "replay" => Self::Replay(SharedGame::read(body)?),
            "match" => Self::Match(SharedGame::read(body)?),
            "pack" => Self::Pack(read_whole(body)?),
            _ => return None,
        })
    }

    fn is_legal(&self) -> bool {
        let (Self::Position(shared) | Self::Replay(shared) | Self::Match(shared)) = self else {
            return true;
        };
        let SavedGame { start, history, attempt, .. } = &shared.game;
        match (&shared.entry.challenge, matches!(self, Self::Match(_))) {
            (Challenge::Pebble(puzzle), true) => {
                history.replay(attempt.terms.unwrap_or_default().duel(puzzle)).is_some()
            }
            (Challenge::Pebble(puzzle), false) => history.replay(puzzle.clone()).is_some(),
            (Challenge::Untangle(_), true) => false,
            (Challenge::Untangle(level), false) => {
                graphe_untangle::Puzzle::new(level.clone(), start.clone())
                    .is_ok_and(|puzzle| history.replay(puzzle).is_some())
            }
        }
    }
}

impl SharedGame {
    /// Writes the game's fields, then the level's, and hands `kind` back.
    fn write(&self, fields: &mut Writer, kind: &'static str) -> &'static str {
        self.game.write(fields);
        self.entry.write(fields);
        kind
    }

    fn read(body: &str) -> Option<Self> {
        let (game, level) = body.split_at(body.find("\nlevel ")?);
        Some(Self { entry: read_whole::<Pack>(level)?.entries.pop()?, game: read_whole(game)? })
    }
}

fn read_whole<T: Stored>(body: &str) -> Option<T> {
    let mut fields = Fields::bare(body);
    let value = T::read(&mut fields);
    fields.is_whole().then_some(value)
}

/// The text inside a link's data, if it is intact.
fn unwrap(data: &str) -> Option<String> {
    // A link at the end of a sentence often takes its punctuation along.
    let data = data.trim_end_matches(['.', ',', ')', '>', '!', '?']);
    if data.len() > 2 * Limits::BROWSER.input_bytes {
        return None;
    }
    let bytes = Base64UrlUnpadded::decode_vec(data).ok()?;
    let (sum, text) = bytes.split_first_chunk()?;
    (u32::from_be_bytes(*sum) == checksum(text)).then(|| String::from_utf8(text.to_vec()).ok())?
}

impl Localize for LinkError {
    fn localize(&self, language: Language) -> String {
        const DAMAGED: Text = Text::new(
            "This link was cut short or altered. Ask for it again, and copy all of it.",
            "Ce lien a été tronqué ou modifié. Redemandez-le, et copiez-le en entier.",
        );
        const NEWER: Text = Text::new(
            "This link was made with a newer version of Graphe than this one.",
            "Ce lien vient d’une version de Graphe plus récente que celle-ci.",
        );
        const ILLEGAL_MOVE: Text = Text::new(
            "A move in this link breaks the rules, so it was not opened.",
            "Un coup de ce lien enfreint les règles\u{a0}: il n’a pas été ouvert.",
        );
        match self {
            Self::Damaged => DAMAGED,
            Self::Newer => NEWER,
            Self::IllegalMove => ILLEGAL_MOVE,
        }
        .fill(language, &[])
    }
}
