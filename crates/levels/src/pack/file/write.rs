//! Writing a pack as a TOML file that people can read and edit.

use std::fmt::{Result, Write};

use graphe_untangle::{Goal, Point};

use super::keys::FORMAT;
use crate::fields::name_of;
use crate::label::clean_label;
use crate::pack::Pack;
use crate::wording::written;
use crate::{Entry, Question, Setup, Solution, Translated};

/// Arrays longer than this are spread over several lines.
const WIDTH: usize = 88;

impl Pack {
    /// The pack as a file, which [`from_toml`](Self::from_toml) reads back. It has the oldest
    /// version that can hold it.
    pub fn to_toml(&self) -> String {
        let version = self.file_version();
        written(|out| {
            writeln!(out, "format = \"{FORMAT}\"\nversion = {version}")?;
            text(out, "id", &self.id)?;
            if version > 1 && self.edited > 0 {
                writeln!(out, "edited = {}", self.edited)?;
            }
            text(out, "edition", &self.edition.to_string())?;
            words(out, "title", &self.title)?;
            words(out, "instructions", &self.instructions)?;
            for (help, _) in { self.withheld }.flags().into_iter().filter(|(_, is_off)| **is_off) {
                writeln!(out, "{help} = false")?;
            }
            for chapter in &self.chapters {
                out.push_str("\n[[chapter]]\n");
                text(out, "id", &chapter.id)?;
                words(out, "title", &chapter.title)?;
                words(out, "note", &chapter.note)?;
            }
            self.entries.iter().try_for_each(|entry| level(out, entry, !self.chapters.is_empty()))
        })
    }

    fn file_version(&self) -> u32 {
        let mut texts = [&self.title, &self.instructions]
            .into_iter()
            .chain(self.chapters.iter().flat_map(|chapter| [&chapter.title, &chapter.note]))
            .chain(self.entries.iter().flat_map(Entry::texts));
        if texts.any(Translated::has_other_languages) || !self.edition.is_unknown() {
            3
        } else if self.fits_version_1() {
            1
        } else {
            2
        }
    }
}

fn level(out: &mut String, entry: &Entry, has_chapters: bool) -> Result {
    out.push_str("\n[[level]]\n");
    text(out, "id", &entry.id)?;
    if has_chapters {
        writeln!(out, "chapter = {}", quoted(&entry.chapter))?;
    }
    words(out, "title", &entry.title)?;
    words(out, "instructions", &entry.instructions)?;
    if entry.question != Question::Win {
        text(out, "question", name_of(&Question::NAMES, &entry.question))?;
    }
    words(out, "idea", &entry.idea)?;
    text(out, "code", &entry.level.to_string())?;
    if let Some(tokens) = entry.stored_tokens() {
        writeln!(out, "tokens = {tokens}")?;
    }
    setup(out, &entry.setup)?;
    array(out, "labels", entry.labels.iter().map(|label| quoted(&clean_label(label))).collect())?;
    let solution = match &entry.solution {
        Some(Solution::Clicks(clicks)) => clicks.iter().map(usize::to_string).collect(),
        Some(Solution::Drawing(points)) => pairs(points),
        None => Vec::new(),
    };
    array(out, "solution", solution)
}

fn setup(out: &mut String, setup: &Setup) -> Result {
    match setup.goal {
        Goal::Knot { moves } => writeln!(out, "moves = {moves}")?,
        Goal::FewestCrossings { crossings } => {
            writeln!(out, "crossings = {crossings}")?;
            if setup.is_least {
                out.push_str("least = true\n");
            }
        }
        Goal::Untangle => {}
    }
    array(out, "nailed", setup.nailed.iter().map(usize::to_string).collect())?;
    array(out, "start", pairs(&setup.start))
}

fn pairs(points: &[Point]) -> Vec<String> {
    points.iter().map(|point| format!("[{}, {}]", point.x, point.y)).collect()
}

fn text(out: &mut String, key: &str, value: &str) -> Result {
    if value.is_empty() { Ok(()) } else { writeln!(out, "{key} = {}", quoted(value)) }
}

fn words(out: &mut String, key: &str, words: &Translated) -> Result {
    if words.translations().next().is_none() {
        return text(out, key, &words.original);
    }
    let original = Some(("en", words.original.as_str())).filter(|(_, text)| !text.is_empty());
    let versions = original.into_iter().chain(words.translations());
    let versions: Vec<_> =
        versions.map(|(tag, text)| format!("{tag} = {}", quoted(text))).collect();
    writeln!(out, "{key} = {{ {} }}", versions.join(", "))
}

fn array(out: &mut String, key: &str, items: Vec<String>) -> Result {
    let line = items.join(", ");
    if items.is_empty() {
        return Ok(());
    } else if key.len() + line.len() < WIDTH {
        return writeln!(out, "{key} = [{line}]");
    }
    write!(out, "{key} = [")?;
    let mut column = WIDTH;
    for item in items {
        if column + item.len() > WIDTH {
            out.push_str("\n   ");
            column = 3;
        }
        write!(out, " {item},")?;
        column += item.len() + 2;
    }
    out.write_str("\n]\n")
}

fn quoted(text: &str) -> String {
    written(|out| {
        out.push('"');
        text.chars().try_for_each(|character| match character {
            '"' | '\\' => write!(out, "\\{character}"),
            '\n' => out.write_str("\\n"),
            _ if character.is_control() => write!(out, "\\u{:04x}", u32::from(character)),
            _ => out.write_char(character),
        })?;
        out.write_char('"')
    })
}
