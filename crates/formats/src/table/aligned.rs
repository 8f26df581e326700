//! Columns that are lined up with spaces, and whose names have spaces too.

use crate::text::{head, trimmed, uncommented_lines};

/// `text` with a tab at the start of each gap, if it is such a table. Everything keeps its place.
pub fn with_tabs(text: &str) -> Option<String> {
    let cells = |line| str::split(line, "  ").map(trimmed).filter(|it| !it.is_empty()).collect();
    let rows: Vec<Vec<_>> = uncommented_lines(head(text)).take(200).map(cells).collect();
    let width = rows.first()?.len();
    let is_plain = |cell: &&str| !cell.contains(['\t', ',', ';', ':', '"', '|', '>', '{']);
    let is_spaced = |name: &str| {
        name.contains(' ')
            && name.split(' ').any(|word| word.chars().filter(|it| it.is_alphabetic()).count() > 1)
    };
    // A list of neighbours has spaces too, but does not come back as the first cell of a row.
    let is_table = width > 1
        && rows.iter().all(|row| row.len() == width && row.iter().all(is_plain))
        && rows.iter().any(|row| is_spaced(row[0]) && rows.iter().any(|it| it[1] == row[0]));
    is_table.then(|| {
        let mut tabbed = String::with_capacity(text.len());
        let mut is_after_name = false;
        for (at, character) in text.char_indices() {
            tabbed.push(if is_after_name && text[at..].starts_with("  ") {
                '\t'
            } else {
                character
            });
            is_after_name = !character.is_whitespace();
        }
        tabbed
    })
}
