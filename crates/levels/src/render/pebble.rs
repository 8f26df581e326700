//! A-Graphe on paper.

use std::fmt::{Result, Write};

use graphe_core::say;
use graphe_pebble::{Layout, Level, Puzzle};

use super::sheet::{BOTTOM, MARGIN, Sheet, TEXT, WIDTH, lines};
use crate::label::isolate_label;

const BOX: i32 = 60;
const BOX_STEP: i32 = 75;
/// A solution's text is made smaller until it takes no more height than this.
const SOLUTION_ROOM: i32 = 900;

pub fn draw(sheet: &mut Sheet, puzzle: &Puzzle, clicks: Option<&[usize]>) -> Result {
    let level = puzzle.level();
    rules(sheet, level)?;
    tokens(sheet, puzzle.tokens())?;
    let (ranks, steps) = replay(sheet, level, clicks.unwrap_or_default());
    let height = |size: i32| (lines(&steps, size).len() as i32).saturating_mul(size * 7 / 5);
    let size = (2..=TEXT).rev().find(|&size| height(size) <= SOLUTION_ROOM).unwrap_or(1);
    let bottom = BOTTOM - height(size).min(SOLUTION_ROOM) - TEXT;
    let layout = Layout::new(level, WIDTH as f32 / (bottom - sheet.top) as f32);
    sheet.open_figure(layout.size(), if sheet.has_labels() { 30 } else { 8 }, bottom)?;
    for edge in layout.edges() {
        sheet.stroke(format_args!("{}", edge.svg_path()))?;
    }
    for (node, rank) in ranks.into_iter().enumerate() {
        lamp(sheet, level, node, layout.centre(node), rank)?;
    }
    sheet.close_figure()?;
    if clicks.is_some() { sheet.paragraph(&steps, size) } else { Ok(()) }
}

fn rules(sheet: &mut Sheet, level: &Level) -> Result {
    let language = sheet.language;
    let rule = say!(
        language,
        "Light the top node. A node takes a token, needs its children lit, and lights only once.",
        "Allumez le sommet. Un nœud prend un jeton, exige ses enfants allumés et ne sert qu’une fois.",
    );
    sheet.paragraph(&rule, 34)?;
    let marks = || (0..level.node_count()).map(|node| level.marks(node));
    let mut legend = String::new();
    if marks().any(|marks| marks.crossed) {
        legend += &say!(language, "Cross: cannot be put out. ", "Croix\u{a0}: ne s’éteint pas. ");
    }
    if marks().any(|marks| marks.lit) {
        legend += &say!(language, "Grey: starts lit. ", "Gris\u{a0}: allumé au départ. ");
    }
    if marks().any(|marks| marks.spent) {
        legend += &say!(language, "Dotted: cannot be lit.", "Pointillés\u{a0}: ne s’allume pas.");
    }
    if legend.is_empty() { Ok(()) } else { sheet.paragraph(&legend, 34) }
}

/// The count, and a box for each token if they fit on the line.
fn tokens(sheet: &mut Sheet, count: usize) -> Result {
    const INDENT: i32 = 300;
    sheet.top += TEXT / 2;
    let y = sheet.top - 6;
    sheet.paragraph(&say!(sheet.language, "Tokens: {0}", "Jetons\u{a0}: {0}", count), TEXT)?;
    sheet.top += TEXT;
    let fits = count <= ((WIDTH - INDENT) / BOX_STEP) as usize;
    (0..if fits { count as i32 } else { 0 }).try_for_each(|token| {
        writeln!(
            sheet.out,
            "<rect x=\"{}\" y=\"{y}\" width=\"{BOX}\" height=\"{BOX}\" rx=\"8\" fill=\"none\" \
             stroke=\"#000\" stroke-width=\"4\"/>",
            MARGIN + INDENT + token * BOX_STEP,
        )
    })
}

/// When each node is lit, counting from 1, and the clicks in words.
fn replay(sheet: &Sheet, level: &Level, clicks: &[usize]) -> (Vec<usize>, String) {
    let language = sheet.language;
    let mut ranks = vec![0; level.node_count()];
    let mut steps = say!(
        language,
        "Black discs give the order of lighting",
        "Les pastilles noires donnent l’ordre d’allumage",
    );
    let (mut lit, mut previous) = (0, None);
    for &node in clicks {
        let lights = ranks[node] == 0 && !level.marks(node).lit;
        if lights {
            lit += 1;
            ranks[node] = lit;
        }
        steps += &match (previous.replace(lights) == Some(lights), lights) {
            (true, _) => ", ".to_owned(),
            (false, true) => say!(language, ". Light ", ". Allumez "),
            (false, false) => say!(language, ". Put out ", ". Éteignez "),
        };
        steps += &isolate_label(&sheet.short_name(node));
    }
    (ranks, steps + ".")
}

fn lamp(sheet: &mut Sheet, level: &Level, node: usize, [x, y]: [i32; 2], rank: usize) -> Result {
    let marks = level.marks(node);
    if node == level.root() {
        sheet.circle([x, y], Layout::ROOT_RADIUS, "")?;
    }
    let style = match (marks.lit, marks.spent) {
        (true, _) => r##" fill="#ccc""##,
        (_, true) => r#" stroke-dasharray="2 3""#,
        _ => "",
    };
    sheet.circle([x, y], Layout::RADIUS, style)?;
    if marks.crossed {
        sheet.circle([x - 18, y - 16], 8, "")?;
        sheet.stroke(format_args!("M{} {}l8 8m0-8l-8 8", x - 22, y - 20))?;
    }
    if rank > 0 {
        let (badge, rank) = ([x + 18, y - 16], rank.to_string());
        sheet.circle(badge, 9, r##" fill="#000""##)?;
        sheet.centred(badge, &rank, 24 / (rank.len() as i32).max(2), r#"stroke="none""#)?;
    }
    sheet.name(node, [x, y], Layout::RADIUS)
}
