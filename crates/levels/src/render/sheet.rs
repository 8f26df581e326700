//! One exercise as an A4 page of SVG. Its unit is a tenth of a millimetre.

use std::fmt::{Result, Write};

use graphe_core::say;

use super::exercise::Exercise;
use super::figure::{Figure, Room, STYLE};
use super::names::Names;
use super::rules::{rules, task};
use super::text::{width, wrapped};
use crate::label::{clean_label, isolate_label};
use crate::{Escaped, Level};

const MARGIN: i32 = 150;
/// Between the margins.
const WIDTH: i32 = 2100 - 2 * MARGIN;
/// Where the bottom margin starts.
const BOTTOM: i32 = 2970 - MARGIN;
/// The sizes of running text, and of rules.
const TEXT: i32 = 38;
const RULES: i32 = 34;
/// Notes are made smaller until they take no more height than this.
const NOTES_ROOM: i32 = 900;
/// Names that would be smaller than this beside their nodes go in a list.
const SMALLEST_CAPTION: f64 = 17.0;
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
    let is_readable =
        |body: &Body| !has_captions || body.figure.is_legible(body.room, SMALLEST_CAPTION);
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
            title = say!(language, "{0}: solution", "{0}\u{a0}: solution", title);
        }
        let lang = say!(language, "en", "fr");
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
        let own = clean_label(entry.instructions.get(language));
        if !own.is_empty() {
            self.paragraph(&isolate_label(&own), TEXT)?;
        }
        if let Some(tokens) = entry.tokens.filter(|_| entry.question == crate::Question::Win) {
            self.paragraph(&rules, RULES)?;
            return self.tokens(tokens);
        }
        if entry.setup.is_classic() && entry.question == crate::Question::Win {
            let rule = say!(
                language,
                "Draw the same graph with straight lines, so that no two of them cross.",
                "Dessinez le même graphe en lignes droites, sans que deux d’entre elles se croisent.",
            );
            return self.paragraph(&rule, TEXT);
        }
        self.paragraph(&task(entry, language), 46)?;
        self.paragraph(&rules, RULES)
    }

    /// The count, and a box for each token if they fit on the line.
    fn tokens(&mut self, count: usize) -> Result {
        const INDENT: i32 = 300;
        const BOX: i32 = 60;
        const BOX_STEP: i32 = 75;
        self.top += TEXT / 2;
        let (y, language) = (self.top - 6, self.exercise.language);
        self.paragraph(&say!(language, "Tokens: {0}", "Jetons\u{a0}: {0}", count), TEXT)?;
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
        let notes = self.exercise.notes(names);
        let height = |size: i32| {
            let lines = notes.iter().map(|note| wrapped(note, size, WIDTH).len() as i32);
            lines.map(|lines| lines.saturating_mul(size * 7 / 5) + size / 2).sum::<i32>()
        };
        let notes_size =
            1 + Vec::from_iter(2..=TEXT).partition_point(|&size| height(size) <= NOTES_ROOM) as i32;
        let below = if notes.is_empty() { 0 } else { height(notes_size).min(NOTES_ROOM) + TEXT };
        let room = [WIDTH, (BOTTOM - below - self.top) / if self.leaves_room() { 2 } else { 1 }];
        Some(Body { figure: self.exercise.figure(names, room)?, room, notes, notes_size })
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
