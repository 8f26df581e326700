//! A class's table, for a script.

use graphe_levels::{Entry, Pack};
use graphe_live::{Activity, Pupil};
use graphe_records::hand_in::{CSV_HEADER, Cell, csv_row};
use graphe_words::Locale;

/// A title is repeated for each pupil, so a long one would make a hundred times its size.
const LONGEST_CELL: usize = 1000;

/// The rows that hand-ins give, with who is playing or stuck. A byte order mark would become part
/// of the first column's name for most scripts, so there is none.
pub fn write(pack: &Pack, mut pupils: Vec<Pupil>, language: Locale) -> String {
    let levels: Vec<_> =
        pack.entries.iter().map(|it| (it.fingerprint(), abridged(it, language))).collect();
    let mut text = CSV_HEADER.trim_start_matches('\u{feff}').to_owned();
    pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
    for pupil in &pupils {
        for (level, entry) in &levels {
            let win = pupil.wins.iter().find(|win| win.level == *level);
            let unwon = Activity::cell(pupil.activity, *level);
            let cell = win.map_or(unwon, |&win| Cell::Marked(win.into()));
            text += &csv_row(&pupil.name, entry, cell, None, language);
        }
    }
    text
}

fn abridged(entry: &Entry, language: Locale) -> Entry {
    let start = |text: &str| text[..text.floor_char_boundary(LONGEST_CELL)].to_owned();
    let title = start(entry.title.get(language)).as_str().into();
    Entry { id: start(&entry.id), title, ..entry.clone() }
}
