//! A pack as one HTML document to print. Lengths are in tenths of a millimetre.
//!
//! The browser breaks the pages. An exercise is never split, and the tallest fits US Letter, which
//! is shorter than A4, while the widest fits A4, which is narrower.

use std::fmt::{Result, Write};

use graphe_core::say;
use graphe_words::Locale;

use super::exercise::Exercise;
use super::figure::{Figure, Room, STYLE};
use super::key::Key;
use super::names::Names;
use super::rules::{rules, task};
use crate::label::{clean_label, isolate_label};
use crate::{Entry, Escaped, GameKind, Pack};

/// A figure takes the first of these in which it can be read.
const ROOMS: [Room; 4] = [[860, 690], [860, 960], [1780, 1000], [1780, 1780]];
/// With more nodes, only the last is worth trying.
const MOST_NODES_TO_FIT: usize = 150;
/// More pins than this cannot be drawn by hand in half the page's width.
const MOST_PINS_IN_A_COLUMN: usize = 24;
/// The height of a name that can be read, and of one that is better beside its node than in a list.
const COMFORTABLE: f64 = 19.0;
const SMALLEST_CAPTION: f64 = 17.0;
/// No figure is enlarged until its names are higher than this.
const LARGEST_FONT: f64 = 32.0;
/// What a figure and the answer's room below it may take together.
const PAGE: i32 = 2100;
/// The distance between ruled lines, and how many clicks one holds in a column.
const RULING: i32 = 80;
const CLICKS_A_LINE: usize = 6;

/// A figure at its size on the page.
struct Fitted {
    figure: Figure,
    size: Room,
    names: Names,
}

impl Fitted {
    fn new(figure: Figure, room: Room, names: Names) -> Self {
        let scale = figure.scale(room).min(LARGEST_FONT / f64::from(figure.font_size));
        Self { size: figure.size().map(|side| (side * scale).round() as i32), figure, names }
    }

    fn is_wide(&self) -> bool {
        self.size[0] > ROOMS[0][0]
    }
}

pub fn write(
    out: &mut String,
    pack: &Pack,
    key_of: Option<&dyn Fn(&Entry) -> Key>,
    language: Locale,
) -> Result {
    open(out, pack, key_of.is_some(), language)?;
    if key_of.is_none() {
        element(out, "p", "intro", pack.instructions.get(language))?;
        instructions(out, pack, language)?;
    }
    let mut number = 0;
    for entries in pack.entries.chunk_by(|first, second| first.chapter == second.chapter) {
        // A row is not split, so a chapter's heading stays with its first exercise.
        out.write_str("<div class=\"row\">\n")?;
        if let Some(chapter) = pack.chapters.iter().find(|it| it.id == entries[0].chapter) {
            element(out, "h2", "", &clean_label(chapter.title.get(language)))?;
            element(out, "p", "intro", chapter.note.get(language))?;
        }
        let mut free_columns = 2;
        for entry in entries {
            number += 1;
            let key = key_of.map(|key_of| key_of(entry));
            let exercise = Exercise { entry, key: key.as_ref(), language };
            let Some(fitted) = fitted(exercise) else { continue };
            let columns = if key.is_some() && !fitted.is_wide() { 1 } else { 2 };
            if columns > free_columns {
                out.write_str("</div>\n<div class=\"row\">\n")?;
                free_columns = 2;
            }
            free_columns -= columns;
            section(out, number, exercise, &fitted)?;
        }
        out.write_str("</div>\n")?;
    }
    out.write_str("</body>\n</html>")
}

/// Writes a user's `text` as an element, unless it is empty.
fn element(out: &mut String, tag: &str, class: &str, text: &str) -> Result {
    if text.is_empty() {
        return Ok(());
    }
    writeln!(out, r#"<{tag} class="{class}" dir="auto">{}</{tag}>"#, Escaped(text))
}

fn open(out: &mut String, pack: &Pack, is_key: bool, language: Locale) -> Result {
    let title = match &*clean_label(pack.title.get(language)) {
        "" => say!(language, "Graphe: exercises", "Graphe\u{a0}: exercices"),
        title => isolate_label(title).into_owned(),
    };
    let key = say!(language, "Answer key", "Corrigé");
    writeln!(
        out,
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\"/>\n\
         <meta name=\"viewport\" content=\"width=760\"/>\n\
         <title>{}</title>\n<style>\n{}</style>\n</head>\n<body class=\"{}\">\n<header>",
        say!(language, "en", "fr"),
        Escaped(&if is_key { format!("{title} – {key}") } else { title.clone() }),
        include_str!("document.css"),
        if is_key { "key" } else { "blank" },
    )?;
    element(out, "h1", "", &title)?;
    if is_key {
        element(out, "p", "stamp", &key)?;
    } else {
        let name = say!(language, "Name:", "Nom\u{a0}:");
        let date = say!(language, "Date:", "Date\u{a0}:");
        writeln!(out, r#"<p class="pupil">{name}<span></span>{date}<span></span></p>"#)?;
    }
    out.write_str("</header>\n")
}

fn instructions(out: &mut String, pack: &Pack, language: Locale) -> Result {
    for game in GameKind::ALL {
        let entries: Vec<_> = pack.entries.iter().filter(|it| it.level.game() == game).collect();
        let (heading, how) = match game {
            _ if entries.is_empty() => continue,
            GameKind::Pebble => (
                say!(language, "A-Graphe: lamps and tokens", "A-Graphe\u{a0}: lampes et jetons"),
                say!(
                    language,
                    "Write your steps in order: the lamps that you light, and those that you put out.",
                    "Écrivez les étapes dans l’ordre\u{a0}: les lampes que vous allumez, et celles que vous éteignez.",
                ),
            ),
            GameKind::Untangle => (
                say!(language, "B-Graphe: pins and threads", "B-Graphe\u{a0}: épingles et fils"),
                say!(
                    language,
                    "Draw your answer in the frame, and label each pin.",
                    "Dessinez votre réponse dans le cadre, en nommant chaque épingle.",
                ),
            ),
        };
        let or_else = say!(
            language,
            "If it cannot be done, say why.",
            "Si c’est impossible, dites pourquoi."
        );
        writeln!(out, "<div class=\"rules\">\n<h2>{heading}</h2>\n<ul>")?;
        rules(&entries, language).iter().try_for_each(|rule| writeln!(out, "<li>{rule}</li>"))?;
        writeln!(out, "</ul>\n<p>{how} {or_else}</p>\n</div>")?;
    }
    Ok(())
}

fn section(out: &mut String, number: usize, exercise: Exercise, fitted: &Fitted) -> Result {
    let Exercise { entry, key, language } = exercise;
    let (Fitted { figure, size, names }, is_wide) = (fitted, fitted.is_wide());
    writeln!(
        out,
        "<section class=\"{}\">\n<h3><b>{number}</b> <bdi>{}</bdi> <span>{}</span></h3>",
        if is_wide { "wide" } else { "narrow" },
        Escaped(&clean_label(entry.title.get(language))),
        task(entry, language),
    )?;
    element(out, "p", "intro", entry.instructions.get(language))?;
    out.write_str("<div class=\"work\">\n")?;
    let picture = |body: &str| {
        let ([x, y], [width, height]) = (figure.area.low, figure.size());
        format!(
            "<svg width=\"{}\" height=\"{}\" viewBox=\"{x} {y} {width} {height}\" {STYLE}>\n{body}</svg>",
            millimetres(size[0]),
            millimetres(size[1]),
        )
    };
    writeln!(out, "<figure>{}</figure>", picture(&figure.body))?;
    let height = if is_wide { size[1].min(PAGE - size[1]) } else { size[1].max(ROOMS[0][1]) };
    match entry.level.game() {
        _ if key.is_some() => {}
        GameKind::Pebble => {
            let per_line = CLICKS_A_LINE * if is_wide { 2 } else { 1 };
            let needed = (2 * entry.level.node_count()).div_ceil(per_line) as i32 + 1;
            let lines = match is_wide {
                true => needed.min(height / RULING),
                false => needed.max(size[1] / RULING).min(PAGE / RULING),
            };
            writeln!(out, r#"<div class="lines">{}</div>"#, "<hr/>".repeat(lines.max(3) as usize))?;
        }
        // A tracing must be as large as the figure, and both may not fit on a page.
        GameKind::Untangle if figure.tracing.is_empty() || height < size[1] => {
            writeln!(
                out,
                r#"<div class="frame" style="min-height:{}"></div>"#,
                millimetres(height)
            )?;
        }
        GameKind::Untangle => {
            writeln!(out, r#"<div class="frame">{}</div>"#, picture(&figure.tracing))?
        }
    }
    out.write_str("</div>\n")?;
    exercise.notes(names).iter().try_for_each(|note| writeln!(out, "<p>{}</p>", Escaped(note)))?;
    if key.is_some() {
        element(out, "p", "idea", entry.idea.get(language))?;
    }
    out.write_str("</section>\n")
}

/// The figure in the least room where it can be read, with its names in a list if need be.
fn fitted(exercise: Exercise) -> Option<Fitted> {
    let (level, count) = (&exercise.entry.level, exercise.entry.level.node_count());
    let is_redrawn = level.game() == GameKind::Untangle && exercise.key.is_none();
    let rooms = match count {
        _ if count > MOST_NODES_TO_FIT => &ROOMS[3..],
        _ if !is_redrawn => &ROOMS[..],
        _ if count > MOST_PINS_IN_A_COLUMN => &ROOMS[2..],
        // The last leaves no room for an answer of the same size.
        _ => &ROOMS[..3],
    };
    let fit = |names: &Names| {
        let mut fitted = None;
        for &room in rooms {
            fitted = exercise.figure(names, room).map(|figure| (figure, room));
            if fitted.as_ref().is_some_and(|(figure, _)| figure.is_legible(room, COMFORTABLE)) {
                break;
            }
        }
        fitted
    };
    let names = Names::of(exercise.entry);
    let has_captions = names.captions().next().is_some();
    match fit(&names) {
        Some((figure, room)) if !has_captions || figure.is_legible(room, SMALLEST_CAPTION) => {
            Some(Fitted::new(figure, room, names))
        }
        _ => {
            let names = names.listed();
            fit(&names).map(|(figure, room)| Fitted::new(figure, room, names))
        }
    }
}

fn millimetres(tenths: i32) -> String {
    format!("{}.{}mm", tenths / 10, tenths % 10)
}
