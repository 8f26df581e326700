//! Packs and their entries as fields of a save or a link.

use graphe_core::Limits;

use super::{Chapter, Pack, Question};
use crate::fields::{Writer, name_of, named, read_count, read_points, write_points};
use crate::stored::{Field, Fields, Stored, Upgrade};
use crate::{Entry, GameKind, Level, Solution, Translated};

const ENTRY_FIELDS: &str =
    "id title in labels drawing idea from nailed moves crossings least ask tell";

/// The keys whose text may be followed by translations, as `title.fr` follows `title`.
const TRANSLATED: [&str; 7] =
    ["title", "idea", "tell", "pack", "pack.tell", "chapter.title", "chapter.note"];

impl Translated {
    fn write(&self, key: &str, out: &mut Writer) {
        out.text(key, &self.original);
        for (tag, text) in self.translations() {
            out.text(&format!("{key}.{tag}"), text);
        }
    }
}

/// A key without its language tag, and that tag. A key that has none is in English.
fn split_tag(key: &str) -> (&str, &str) {
    let is_tag = |tag: &str| tag.split('-').next().is_some_and(|it| matches!(it.len(), 2 | 3));
    key.rsplit_once('.')
        .filter(|&(stem, tag)| TRANSLATED.contains(&stem) && is_tag(tag) && key != "pack.id")
        .unwrap_or((key, "en"))
}

impl Entry {
    /// Writes the entry, from the `level` field that opens it. Clicks are left out: the page
    /// never needs them.
    pub fn write(&self, out: &mut Writer) {
        let tokens = self.stored_tokens().map(|tokens| format!(" {tokens}")).unwrap_or_default();
        out.field("level", &format_args!("{}{tokens}", self.level));
        out.text("id", &self.id);
        self.title.write("title", out);
        out.text("in", &self.chapter);
        if !self.labels.is_empty() {
            let mut labels = String::new();
            for label in &self.labels {
                labels.extend(label.chars().map(|c| if c == '\t' { ' ' } else { c }).chain(['\t']));
            }
            out.field("labels", &labels);
        }
        if let Some(Solution::Drawing(points)) = &self.solution {
            out.field("drawing", &write_points(points));
        }
        self.idea.write("idea", out);
        self.setup.write(out);
        self.instructions.write("tell", out);
        self.write_question(out);
    }

    pub(crate) fn write_question(&self, out: &mut Writer) {
        if self.question != Question::Win && self.question.suits(self.level.game()) {
            out.text("ask", name_of(&Question::NAMES, &self.question));
        }
    }

    /// The entry that a `level` field opens.
    pub(crate) fn open(value: &str) -> Option<Self> {
        let (code, tokens) = match value.split_once(' ') {
            Some((code, tokens)) => (code, Some(read_count(tokens)? as usize)),
            None => (value, None),
        };
        let level = Level::parse(code, None, Limits::BROWSER).ok()?.value;
        Self::with_tokens(level, tokens)
    }

    /// Takes in one of the fields that follow `level`.
    pub(crate) fn read(&mut self, key: &str, value: String) -> Option<Field> {
        let (key, tag) = split_tag(key);
        match key {
            "id" => self.id = value,
            "title" => self.title.set(tag, value),
            "in" => self.chapter = value,
            "labels" => {
                let labels: Vec<_> = value.split_terminator('\t').map(crate::clean_label).collect();
                self.labels = (labels.len() == self.level.node_count()).then_some(labels)?;
            }
            "drawing" => {
                let points =
                    read_points(&value).filter(|points| points.len() == self.level.node_count());
                self.solution = Some(Solution::Drawing(points?));
            }
            "tell" => self.instructions.set(tag, value),
            "ask" => {
                let question = named(&Question::NAMES, &value);
                self.question = question.filter(|question| question.suits(self.level.game()))?;
            }
            "idea" => self.idea.set(tag, value),
            _ if self.level.game() == GameKind::Untangle => {
                return self.setup.read(key, &value, self.level.node_count());
            }
            _ => return Some(Field::Unknown),
        }
        Some(Field::Read)
    }
}

impl Stored for Pack {
    const KIND: &'static str = "pack";

    /// Version 2 adds ideas, setups and lessons. To pass over a setup would be to play another level.
    const UPGRADES: &'static [Upgrade] = &[str::to_owned];

    fn write(&self, out: &mut Writer) {
        self.title.write("pack", out);
        out.text("pack.id", &self.id);
        self.instructions.write("pack.tell", out);
        for (help, _) in { self.withheld }.flags().into_iter().filter(|(_, is_off)| **is_off) {
            out.field("pack.without", &help);
        }
        if self.edited > 0 && !self.id.is_empty() {
            out.field("pack.edited", &self.edited);
        }
        for chapter in &self.chapters {
            out.field("chapter", &chapter.id);
            chapter.title.write("chapter.title", out);
            chapter.note.write("chapter.note", out);
        }
        for entry in &self.entries {
            entry.write(out);
        }
    }

    fn read(fields: &mut Fields<'_>) -> Self {
        let mut pack = Self::default();
        // After a damaged `level`, its other fields must not land on the entry before it.
        let mut entry_is_open = false;
        fields.each(&mut |key, value| {
            let (stem, tag) = split_tag(key);
            match stem {
                "pack" => pack.title.set(tag, value),
                "pack.id" => pack.id = value,
                "pack.tell" => pack.instructions.set(tag, value),
                "pack.without" => {
                    *pack.withheld.flags().into_iter().find(|(help, _)| *help == value)?.1 = true
                }
                "pack.edited" => pack.edited = value.parse().ok()?,
                "chapter" => pack.chapters.push(Chapter { id: value, ..Chapter::default() }),
                "chapter.title" => pack.chapters.last_mut()?.title.set(tag, value),
                "chapter.note" => pack.chapters.last_mut()?.note.set(tag, value),
                "level" => {
                    let entry = Entry::open(&value);
                    entry_is_open = entry.is_some();
                    pack.entries.push(entry?);
                }
                _ if entry_is_open => return pack.entries.last_mut()?.read(key, value),
                // A level's own field, with no level before it, has lost that level.
                _ => {
                    return ENTRY_FIELDS
                        .split(' ')
                        .all(|known| known != stem)
                        .then_some(Field::Unknown);
                }
            }
            Some(Field::Read)
        });
        pack
    }
}
