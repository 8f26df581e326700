//! One exercise as an A4 page of SVG. Its unit is a tenth of a millimetre.

use std::fmt::{Result, Write};

use super::exercise::Exercise;
use super::figure::{Figure, READABLE, Room, STYLE};
use super::illustration::illustrate;
use super::names::Names;
use super::notes::notes;
use super::rules::{rules, task};
use super::text::{width, wrapped};
use crate::label::{clean_label, isolate_label};
use crate::{Escaped, Level, Question};

const MARGIN: i32 = 150;
/// Between the margins.
const WIDTH: i32 = 2100 - 2 * MARGIN;
/// Where the bottom margin starts.
const BOTTOM: i32 = 2970 - MARGIN;
/// The sizes of running text, and of rules.
const TEXT: i32 = 38;
const RULES: i32 = 34;
/// The notes, and the author's instructions, are each made smaller until they take no more height
/// than this.
const TEXT_ROOM: i32 = 900;
/// A small figure is not enlarged more than this many times.
const MOST_ZOOM: f64 = 4.0;
/// Up to this many pins, the tangle leaves half of the page to draw on.
const FEW_PINS: usize = 16;

/// A browser then scales the page to any paper, where it would spill onto a second.
const PRINT_STYLE: &str = "@page{margin:0}@media print{:root{width:100vw;height:100vh}}";

/// A page that is filled from the top down.
struct Sheet<'a> {
    out: &'a mut String,
    exercise: Exercise<'a>,
    /// Where the free space starts.
    top: i32,
}

/// What fills the page below the rules.
struct Body {
    figure: Figure,
    room: Room,
    notes: Vec<String>,
    notes_size: i32,
}

pub fn write<'a>(out: &'a mut String, exercise: Exercise<'a>) -> Result {
    let mut sheet = Sheet { out, exercise, top: MARGIN };
    sheet.open()?;
    sheet.instructions()?;
    let names = Names::of(exercise.entry);
    let has_captions = names.captions().next().is_some();
    let is_readable = |body: &Body| !has_captions || body.figure.name_height(body.room) >= READABLE;
    let body = sheet.body(&names).filter(is_readable).or_else(|| sheet.body(&names.listed()));
    if let Some(Body { figure, room, notes, notes_size }) = body {
        sheet.figure(&figure, &figure.body, room)?;
        if sheet.leaves_room() && !figure.tracing.is_empty() {
            sheet.figure(&figure, &figure.tracing, room)?;
        }
        notes.iter().try_for_each(|note| sheet.paragraph(note, notes_size))?;
    }
    sheet.out.write_str("</svg>")
}

impl Sheet<'_> {
    fn open(&mut self) -> Result {
        let Exercise { entry, key, language } = self.exercise;
        let mut title = match entry.title.get(language) {
            "" => entry.level.game().name().to_owned(),
            title => isolate_label(&clean_label(title)).into_owned(),
        };
        if key.is_some() {
            title = language.sheet_solution_title(&title);
        }
        let lang = language.tag();
        writeln!(
            self.out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"210mm\" height=\"297mm\" \
             viewBox=\"0 0 2100 2970\" xml:lang=\"{lang}\" font-family=\"sans-serif\">\n\
             <title>{}</title>\n<style>{PRINT_STYLE}</style>\n\
             <rect width=\"2100\" height=\"2970\" fill=\"#fff\"/>",
            Escaped(&title),
        )?;
        self.paragraph(&title, if width(&title, 72) > WIDTH { 52 } else { 72 })
    }

    fn instructions(&mut self) -> Result {
        let Exercise { entry, language, .. } = self.exercise;
        let rules = rules(&[entry], language).join(" ");
        let lines = entry.instructions.get(language).trim().lines();
        let own: Vec<_> = lines.map(|line| isolate_label(line).into_owned()).collect();
        let size = size_to_fit(&own);
        own.iter().try_for_each(|line| self.paragraph(line, size))?;
        if let Some(tokens) = entry.tokens.filter(|_| entry.question == Question::Win) {
            self.paragraph(&rules, RULES)?;
            return self.tokens(tokens);
        }
        if entry.setup.is_classic() && entry.question == Question::Win {
            return self.paragraph(language.sheet_task_redraw(), TEXT);
        }
        self.paragraph(&task(entry, language), 46)?;
        self.paragraph(&rules, RULES)
    }

    /// Writes the count, and a box for each token if they fit on the line.
    fn tokens(&mut self, count: usize) -> Result {
        const INDENT: i32 = 300;
        const BOX: i32 = 60;
        const BOX_STEP: i32 = 75;
        self.top += TEXT / 2;
        let (y, language) = (self.top - 6, self.exercise.language);
        self.paragraph(&language.sheet_tokens(count), TEXT)?;
        self.top += TEXT;
        let fits = count <= ((WIDTH - INDENT) / BOX_STEP) as usize;
        (0..if fits { count as i32 } else { 0 }).try_for_each(|token| {
            writeln!(
                self.out,
                "<rect x=\"{}\" y=\"{y}\" width=\"{BOX}\" height=\"{BOX}\" rx=\"8\" fill=\"none\" \
                 stroke=\"#000\" stroke-width=\"4\"/>",
                MARGIN + INDENT + token * BOX_STEP,
            )
        })
    }

    fn leaves_room(&self) -> bool {
        let Exercise { entry, key, .. } = self.exercise;
        key.is_none()
            && matches!(&entry.level, Level::Untangle(level) if level.node_count() <= FEW_PINS)
    }

    fn body(&self, names: &Names) -> Option<Body> {
        let notes = notes(self.exercise, names);
        let notes_size = size_to_fit(&notes);
        let below =
            if notes.is_empty() { 0 } else { height(&notes, notes_size).min(TEXT_ROOM) + TEXT };
        let room = [WIDTH, (BOTTOM - below - self.top) / if self.leaves_room() { 2 } else { 1 }];
        Some(Body { figure: illustrate(self.exercise, names, room)?, room, notes, notes_size })
    }

    fn figure(&mut self, figure: &Figure, shapes: &str, room: Room) -> Result {
        let scale = figure.scale(room).min(MOST_ZOOM);
        let [width, height] = figure.size().map(|side| side * scale);
        let left = MARGIN + ((f64::from(WIDTH) - width) / 2.0) as i32;
        let ([x, y], top) = (figure.area.low.map(|low| -low), self.top);
        self.top += height as i32 + TEXT;
        writeln!(
            self.out,
            "<g transform=\"translate({left} {top}) scale({scale:.6}) translate({x} {y})\" {STYLE}>\n{shapes}</g>",
        )
    }

    /// Writes `text` across the page, on as many lines as it takes.
    fn paragraph(&mut self, text: &str, size: i32) -> Result {
        for line in wrapped(text, size, WIDTH) {
            self.top += size * 7 / 5;
            let (y, line) = (self.top - size * 2 / 5, Escaped(line));
            writeln!(self.out, r#"<text x="{MARGIN}" y="{y}" font-size="{size}">{line}</text>"#)?;
        }
        self.top += size / 2;
        Ok(())
    }
}

/// The height that `paragraphs` take in a font of this size.
fn height(paragraphs: &[String], size: i32) -> i32 {
    let lines = paragraphs.iter().map(|paragraph| wrapped(paragraph, size, WIDTH).len() as i32);
    lines.map(|lines| lines.saturating_mul(size * 7 / 5) + size / 2).sum()
}

/// The largest font, up to that of running text, in which `paragraphs` keep to their room.
fn size_to_fit(paragraphs: &[String]) -> i32 {
    let sizes = Vec::from_iter(2..=TEXT);
    1 + sizes.partition_point(|&size| height(paragraphs, size) <= TEXT_ROOM) as i32
}
