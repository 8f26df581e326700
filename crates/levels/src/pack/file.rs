//! Packs as TOML files.

use graphe_core::{Language, Limits, Localize, Located, Text};
use graphe_untangle::Point;
use serde::Deserialize;
use toml::Spanned;

use super::{Challenge, Chapter, Entry, Pack, Solution, Words};
use crate::{GameKind, Level, ParseError};

pub(super) const FORMAT: &str = "graphe-pack";
pub(super) const VERSION: u32 = 1;

/// Why a file is not a pack.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum PackError {
    /// It is not TOML, or a field is missing or of the wrong type.
    Toml(String),
    /// It does not say that it is a pack.
    NotAPack,
    /// A later release wrote it, in this version of the format.
    Newer(u32),
    /// A level's code is wrong.
    Code(ParseError),
    /// A level of A-Graphe has no tokens.
    NoTokens,
    /// Two levels have this id.
    SameId(String),
}

#[derive(Deserialize)]
struct Header {
    format: Spanned<String>,
    version: Spanned<u32>,
}

#[derive(Deserialize)]
struct PackFile {
    title: WordsFile,
    #[serde(default)]
    chapter: Vec<ChapterFile>,
    level: Vec<EntryFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterFile {
    id: String,
    title: WordsFile,
    note: Option<WordsFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryFile {
    id: Spanned<String>,
    title: WordsFile,
    code: Spanned<String>,
    tokens: Option<usize>,
    solution: Option<SolutionFile>,
    #[serde(default)]
    labels: Vec<String>,
    #[serde(default)]
    chapter: String,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum WordsFile {
    One(String),
    Both { en: String, fr: String },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum SolutionFile {
    Clicks(Vec<usize>),
    Drawing(Vec<[i32; 2]>),
}

impl Pack {
    /// The boards chosen for two players.
    pub fn duels() -> Self {
        Self::from_toml(include_str!("../../campaigns/duel.toml"), Limits::BROWSER)
            .expect("the tests read the boards")
    }

    /// The campaign that ships with `game`.
    pub fn campaign(game: GameKind) -> Self {
        let text = match game {
            GameKind::Pebble => include_str!("../../campaigns/a.toml"),
            GameKind::Untangle => include_str!("../../campaigns/b.toml"),
        };
        Self::from_toml(text, Limits::BROWSER).expect("the tests read both campaigns")
    }

    /// Reads a pack file.
    pub fn from_toml(text: &str, limits: Limits) -> Result<Self, Located<PackError>> {
        let header: Header = toml::from_str(text).map_err(located)?;
        if header.format.get_ref() != FORMAT {
            return Err(Located::new(header.format.span(), PackError::NotAPack));
        }
        if *header.version.get_ref() > VERSION {
            return Err(Located::new(
                header.version.span(),
                PackError::Newer(header.version.into_inner()),
            ));
        }
        let file: PackFile = toml::from_str(text).map_err(located)?;
        let chapters = file.chapter.into_iter().map(|chapter| Chapter {
            id: chapter.id,
            title: chapter.title.into(),
            note: chapter.note.map(Words::from).unwrap_or_default(),
        });
        let mut pack =
            Self { title: file.title.into(), chapters: chapters.collect(), entries: Vec::new() };
        for entry in file.level {
            if pack.entries.iter().any(|earlier| earlier.id == *entry.id.get_ref()) {
                return Err(Located::new(
                    entry.id.span(),
                    PackError::SameId(entry.id.into_inner()),
                ));
            }
            pack.entries.push(entry.read(limits)?);
        }
        Ok(pack)
    }
}

fn located(error: toml::de::Error) -> Located<PackError> {
    Located::new(error.span().unwrap_or_default(), PackError::Toml(error.message().to_owned()))
}

impl EntryFile {
    fn read(self, limits: Limits) -> Result<Entry, Located<PackError>> {
        let at_code = |cause| Located::new(self.code.span(), cause);
        let level = Level::parse(self.code.get_ref(), None, limits)
            .map_err(|error| at_code(PackError::Code(error.cause)))?;
        let challenge =
            Challenge::new(level.value, self.tokens).ok_or_else(|| at_code(PackError::NoTokens))?;
        let solution = self.solution.map(|solution| match solution {
            SolutionFile::Clicks(clicks) => Solution::Clicks(clicks),
            SolutionFile::Drawing(points) => {
                Solution::Drawing(points.into_iter().map(|[x, y]| Point { x, y }).collect())
            }
        });
        Ok(Entry {
            id: self.id.into_inner(),
            title: self.title.into(),
            challenge,
            solution,
            labels: self.labels,
            chapter: self.chapter,
        })
    }
}

impl From<WordsFile> for Words {
    fn from(words: WordsFile) -> Self {
        match words {
            WordsFile::One(english) => Self { english, french: String::new() },
            WordsFile::Both { en, fr } => Self { english: en, french: fr },
        }
    }
}

impl Localize for PackError {
    fn localize(&self, language: Language) -> String {
        const TOML: Text =
            Text::new("the pack cannot be read: {0}", "le recueil est illisible\u{a0}: {0}");
        const NOT_A_PACK: Text = Text::new(
            "a pack says format = \"graphe-pack\"",
            "un recueil déclare format = \"graphe-pack\"",
        );
        const NEWER: Text = Text::new(
            "this pack has version {0}: it needs a newer Graphe",
            "ce recueil est en version {0}\u{a0}: il faut un Graphe plus récent",
        );
        const NO_TOKENS: Text = Text::new(
            "this A-Graphe level needs a line such as tokens = 3",
            "il manque à ce niveau d’A-Graphe une ligne comme tokens = 3",
        );
        const SAME_ID: Text = Text::new(
            "two levels have the id “{0}”",
            "deux niveaux ont l’identifiant «\u{a0}{0}\u{a0}»",
        );
        match self {
            Self::Toml(message) => TOML.fill(language, &[message]),
            Self::NotAPack => NOT_A_PACK.fill(language, &[]),
            Self::Newer(version) => NEWER.fill(language, &[version]),
            Self::Code(error) => error.localize(language),
            Self::NoTokens => NO_TOKENS.fill(language, &[]),
            Self::SameId(id) => SAME_ID.fill(language, &[id]),
        }
    }
}
