//! What the page keeps in the browser.
//!
//! The formats are stable. These types are not: they are public only for the page's crate.
//!
//! A save is a line `graphe KIND VERSION`, its fields, and a line `end` that shows it is whole.

mod backup;
mod draft;
mod game;
mod progress;
mod settings;
mod terms;

pub use backup::Backup;
pub use draft::Draft;
pub use game::{Attempt, History, MoveCode, SavedGame};
pub(crate) use game::{read_points, write_points};
pub use progress::{Best, MatchResult, Progress};
pub use settings::{Effects, Settings, Theme};
pub use terms::{Opponent, Terms};

pub use crate::record::Writer;
use crate::record::{fields, read_count};

const VERSION: u32 = 1;
const END: &str = "end\n";

/// Something that can be saved. An empty browser gives its default.
pub trait Stored: Default {
    /// Its name in a save's first line.
    const KIND: &'static str;

    /// Writes its fields.
    fn write(&self, out: &mut Writer);

    /// Reads as much as it can of its fields.
    fn read(fields: &mut Fields<'_>) -> Self;
}

/// The fields of a save, which remember whether any could not be read.
#[derive(Debug)]
pub struct Fields<'a> {
    body: &'a str,
    condition: Condition,
}

/// The state in which a save was found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    /// All of it was read.
    Whole,
    /// Some or all of it was unreadable.
    Damaged,
    /// A later release wrote it. None of it was read, and it must not be overwritten.
    Newer,
}

impl<'a> Fields<'a> {
    /// Fields with no first or last line, as a link holds them.
    pub(crate) fn bare(body: &'a str) -> Self {
        Self { body, condition: Condition::Whole }
    }

    fn of_save(text: &'a str, kind: &str) -> Self {
        let (header, body) = text.split_once('\n').unwrap_or((text, ""));
        let version = header.strip_prefix(&format!("graphe {kind} ")).and_then(read_count);
        match (version, body.strip_suffix(END)) {
            (Some(VERSION), Some(body)) => Self::bare(body),
            (Some(later), _) if later > VERSION => Self { body: "", condition: Condition::Newer },
            // A line that was cut short may look right and be wrong.
            _ => Self {
                body: body.rsplit_once('\n').unwrap_or_default().0,
                condition: Condition::Damaged,
            },
        }
    }

    /// Hands each field to `read`, which answers `None` for one that it cannot use.
    pub fn each(&mut self, read: &mut dyn FnMut(&str, String) -> Option<()>) {
        for (key, value) in fields(self.body) {
            if read(key, value).is_none() {
                self.condition = Condition::Damaged;
            }
        }
    }

    /// Takes away the fields after the line that starts with `divider`.
    fn split_off(&mut self, divider: &str) -> Self {
        let before: usize = self
            .body
            .split_inclusive('\n')
            .take_while(|line| !line.starts_with(divider))
            .map(str::len)
            .sum();
        let (kept, taken) = self.body.split_at(before);
        self.body = kept;
        Self::bare(taken.split_once('\n').unwrap_or_default().1)
    }

    /// Takes on the damage found in fields that were split off.
    fn absorb(&mut self, part: &Self) {
        if !part.is_whole() {
            self.condition = part.condition;
        }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.condition == Condition::Whole
    }
}

/// The text to store for `value`.
pub fn encode<T: Stored>(value: &T) -> String {
    let mut out = Writer::default();
    value.write(&mut out);
    frame(T::KIND, out)
}

fn frame(kind: &str, fields: Writer) -> String {
    format!("graphe {kind} {VERSION}\n{}{END}", fields.finish())
}

/// All that can be recovered from `text`, and the state that it was in.
pub fn decode<T: Stored>(text: &str) -> (T, Condition) {
    let mut fields = Fields::of_save(text, T::KIND);
    (T::read(&mut fields), fields.condition)
}

/// The value that `name` stands for in `names`.
fn named<T: Copy>(names: &[(&str, T)], name: &str) -> Option<T> {
    names.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
}

/// The name of `value` in `names`, or nothing.
fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> &'static str {
    names.iter().find(|(_, known)| known == value).map_or("", |(name, _)| name)
}

const YES_NO: [(&str, bool); 2] = [("yes", true), ("no", false)];
