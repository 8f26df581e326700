//! Making the table, and what a teacher does with it.

use graphe_jobs::{CountTokens, TokenBounds};
use graphe_levels::{Entry, Level, Pack, Question as Asked};
use graphe_records::hand_in::{CSV_HEADER, Register, csv_row};

use super::class::{Class, Member};
use super::table::{Cell, Column, Results, ResultsCommand, Row};
use crate::context::Context;
use crate::effect::Effect;
use crate::queue::Question;
use crate::reading::File;
use crate::saves::registers::{self, Intake};
use crate::stage::level_title;

/// How many levels the table shows at once, so that a phone stays fluid.
const COLUMNS: usize = 25;

/// What lasts while the teacher goes between the table and its replays.
#[derive(Default)]
pub struct Desk {
    pub intake: Option<Intake>,
    pub first_column: usize,
    /// The fewest tokens of levels, by their fingerprints.
    least: Vec<(u32, TokenBounds)>,
    counting: Vec<(u32, Question<CountTokens>)>,
}

impl Desk {
    pub fn page(&mut self, mut class: Class, cx: &mut Context) -> Results {
        class.sort();
        let Class { pack, members, back, room } = class;
        let count = pack.entries.len();
        self.count_tokens(&pack, cx);
        let pages: Vec<_> =
            (0..count).step_by(COLUMNS).map(|it| it..count.min(it + COLUMNS)).collect();
        let shown = pages.iter().find(|page| page.start == self.first_column).or(pages.first());
        let shown = shown.cloned().unwrap_or_default();
        let all_levels: Vec<u32> = pack.entries.iter().map(Entry::fingerprint).collect();
        let levels = &all_levels[shown.clone()];
        let is_race = room.as_ref().is_some_and(|room| room.state.is_race);
        let column = |(index, &level): (usize, &u32)| Column {
            index,
            title: level_title(&pack.entries[index], cx.words).to_owned(),
            asks_tokens: pack.entries[index].question == Asked::FewestTokens,
            least: self.least(level),
            won: members.iter().filter(|member| member.has_won(level)).count(),
        };
        let row = |member: &Member| Row {
            id: member.id,
            name: member.name.clone(),
            won: all_levels.iter().filter(|&&level| member.has_won(level)).count(),
            seconds: is_race.then(|| member.seconds()),
            cells: levels.iter().map(|&level| member.cell(level)).collect(),
            presence: member.presence,
            is_stuck: member.activity.is_some_and(|it| member.cell(it.level) == Cell::Stuck),
        };
        Results {
            id: pack.id.clone(),
            title: pack.title.get(cx.words).to_owned(),
            back,
            columns: shown.zip(levels).map(column).collect(),
            pages,
            rows: members.iter().map(row).collect(),
            intake: self.intake.clone(),
            room,
        }
    }

    pub fn command(&mut self, command: ResultsCommand, class: Class, cx: &mut Context) {
        let pack = &class.pack;
        match command {
            ResultsCommand::Paste(text) => {
                let source = cx.words.results_pasted().to_owned();
                self.intake = Some(registers::collect(cx, pack, &[(source, text)]));
            }
            ResultsCommand::Open(files) => {
                // A link is ASCII, so dropping the zeros of UTF-16 is enough to read one.
                let text = |file: File| {
                    (file.name, String::from_utf8_lossy(&file.bytes).replace('\0', ""))
                };
                let texts: Vec<_> = files.into_iter().map(text).collect();
                self.intake = Some(registers::collect(cx, pack, &texts));
            }
            ResultsCommand::Turn(first) => self.first_column = first,
            ResultsCommand::Remove(pupil) => {
                cx.store.update(&registers::key(&pack.id), move |it: &mut Register| {
                    it.pupils.retain(|known| known.id() != pupil)
                })
            }
            ResultsCommand::Export => return self.export(class, cx),
        }
        cx.emit(Effect::Redraw);
    }

    /// Takes in the counts that have come, and tells whether that was the last.
    pub fn take_replies(&mut self) -> bool {
        let had_some = !self.counting.is_empty();
        self.counting.retain_mut(|(level, question)| {
            let Some(reply) = question.take_reply() else { return true };
            // A count that failed is unknown, and is not asked for again and again.
            self.least.push((*level, reply.unwrap_or(TokenBounds { enough: None, needed: 0 })));
            false
        });
        had_some && self.counting.is_empty()
    }

    pub fn cancel(&mut self) {
        self.counting.clear();
    }

    fn least(&self, level: u32) -> Option<usize> {
        self.least.iter().find(|(known, _)| *known == level)?.1.proven()
    }

    fn count_tokens(&mut self, pack: &Pack, cx: &mut Context) {
        for entry in pack.entries.iter().filter(|entry| entry.question == Asked::FewestTokens) {
            let (Level::Pebble(lamps), level) = (&entry.level, entry.fingerprint()) else {
                continue;
            };
            let mut known =
                self.least.iter().map(|it| it.0).chain(self.counting.iter().map(|it| it.0));
            if !known.any(|known| known == level) {
                self.counting.push((level, cx.ask(&CountTokens(lamps.clone()))));
            }
        }
    }

    fn export(&self, mut class: Class, cx: &mut Context) {
        class.sort();
        let (pack, mut text) = (&class.pack, CSV_HEADER.to_owned());
        let levels: Vec<u32> = pack.entries.iter().map(Entry::fingerprint).collect();
        for member in &class.members {
            for (entry, &level) in pack.entries.iter().zip(&levels) {
                let (cell, least) = (member.cell(level), self.least(level));
                text += &csv_row(&member.name, entry, cell, least, cx.words);
            }
        }
        let stem = Some(pack.title.get(cx.words)).filter(|it| !it.is_empty()).unwrap_or("graphe");
        cx.emit(Effect::Download { name: format!("{stem}.csv"), text });
    }
}
