//! Links: what is shared travels whole in the address's fragment.
//!
//! A fragment is `/link/VERSION/DATA`. The data is Base64url, which no mail or chat program
//! mangles: a CRC-32, then the kind of link on a line, then fields as in a save.

use base64ct::{Base64UrlUnpadded, Encoding};
use graphe_core::{Language, Limits, Localize, Text};

use crate::record::{Writer, checksum, read_count};
use crate::save::{Fields, Stored};
use crate::{Entry, Pack};

const PREFIX: &str = "/link/";
const VERSION: u32 = 1;

/// What a link holds.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Link {
    /// A level to play from its start.
    Level(Entry),
}

/// Why a link cannot be opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// It was cut short or altered.
    Damaged,
    /// A later release made it.
    Newer,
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
                unwrap(data).and_then(|text| Self::read(&text)).ok_or(LinkError::Damaged)
            }
            Some(later) if later > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (kind, body) = text.split_once('\n')?;
        let mut fields = Fields::bare(body);
        let link = match kind {
            "level" => Self::Level(Pack::read(&mut fields).entries.pop()?),
            _ => return None,
        };
        fields.is_whole().then_some(link)
    }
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
        match self {
            Self::Damaged => DAMAGED,
            Self::Newer => NEWER,
        }
        .fill(language, &[])
    }
}
