//! A class's results as CSV that a spreadsheet opens safely.

use graphe_levels::fields::name_of;
use graphe_levels::{Entry, GameKind};
use graphe_words::Locale;

use super::row::Cell;
use crate::hand_in::Outcome;

pub(super) const HEADER: &str = "pupil,level,title,status,moves,seconds,tokens,fewest_tokens\r\n";

/// A title is repeated for each pupil, so a long one would make a hundred times its size.
const LONGEST_CELL: usize = 1000;

/// The line of one pupil and one level. `least` is the proven fewest tokens, where those are asked.
pub(super) fn line(
    pupil: &str,
    entry: &Entry,
    standing: Cell,
    least: Option<usize>,
    language: Locale,
) -> String {
    let (status, mark) = match standing {
        Cell::Empty => ("none", None),
        Cell::Playing => ("playing", None),
        Cell::Stuck => ("stuck", None),
        Cell::Marked(mark) => (name_of(&Outcome::NAMES, &mark.outcome), Some(mark)),
    };
    let win = mark.filter(|mark| mark.outcome != Outcome::Invalid);
    let peak = win.filter(|_| entry.level.game() == GameKind::Pebble).map(|win| win.peak);
    let figures =
        [win.map(|win| win.moves), win.map(|win| win.seconds), peak, least.map(|it| it as u32)];
    let figures = figures.map(|figure| figure.map(|it| it.to_string()).unwrap_or_default());
    let texts = [pupil, &entry.id, entry.title.get(language)].map(cell);
    format!("{},{status},{}\r\n", texts.join(","), figures.join(","))
}

/// A text that no spreadsheet takes for a formula, even one that splits rows at `;` or at tabs.
fn cell(text: &str) -> String {
    let (mut cell, mut may_begin) = (String::from('"'), true);
    for character in text[..text.floor_char_boundary(LONGEST_CELL)].chars() {
        if may_begin && "=+-@＝＋－＠".contains(character) {
            cell.push('\'');
        }
        match character {
            '"' => cell.push_str("\"\""),
            _ if character.is_control() => cell.push(' '),
            _ => cell.push(character),
        }
        let is_filler = character.is_whitespace() || character.is_control() || character == '"';
        may_begin = character == ';' || may_begin && is_filler;
    }
    cell + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_begins_a_formula_or_ends_its_row() {
        assert_eq!(cell("Zoé-Anne \"Z\""), "\"Zoé-Anne \"\"Z\"\"\"");
        assert_eq!(cell("=1+1"), "\"'=1+1\"");
        assert_eq!(cell("\t @A1;-2\r\n+3"), "\"  '@A1;'-2  +3\"");
    }
}
