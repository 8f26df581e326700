//! What must hold for any input, which each target checks for one reader.

use std::sync::LazyLock;

use base64ct::{Base64UrlUnpadded, Encoding};
use graphe_core::{Limits, Localize, Located};
use graphe_formats::{
    ExportWarning, Format, ImportOptions, Imported, Origin, complete_sparse6, decode, export,
    import, register_program,
};
use graphe_levels::stored::{Condition, Stored};
use graphe_levels::{Entry, GameKind, LONGEST_LABEL, Level, Link, Pack, SavedGame, render, stored};
use graphe_records::hand_in::{HandIn, Pupil, Register};
use graphe_records::{Backup, Bin, Draft, Progress, Settings};
use graphe_words::Locale;

/// Larger levels are read but not written, which keeps the runs fast.
const FEW_NODES: usize = 70;

/// A text is refused at a real place, or gives a level that survives being written.
pub fn check_import(bytes: &[u8], format: Option<Format>, game: Option<GameKind>) {
    let Ok(text) = decode(bytes) else { return };
    let mut options = ImportOptions::default();
    (options.format, options.game) = (format, game);
    (options.reverse, options.join_roots) = (bytes.len() % 3 == 0, bytes.len() % 2 == 0);
    options.header = [None, None, None, Some(true), Some(false)][bytes.len() % 5];
    options.origin = if bytes.len() % 7 == 0 { Origin::Typed } else { Origin::Unknown };
    if let Some((previous, line)) = text.split_once('\n')
        && let Some(whole) = complete_sparse6(previous, line, Limits::BROWSER)
    {
        assert!(complete_sparse6(&whole, ";", Limits::BROWSER) == Some(whole));
    }
    let parsed = match import(&text, &options, Limits::BROWSER) {
        Ok(parsed) => parsed,
        Err(error) => return check_place(&text, &error),
    };
    parsed.warnings.iter().for_each(|warning| check_place(&text, warning));
    match parsed.value {
        Imported::Level(entry) => check_level(&entry),
        Imported::Pack(pack) => check_pack(&pack),
    }
}

/// An expression's labels tell all its operations again, unless one was cut.
pub fn check_expression(bytes: &[u8]) {
    check_import(bytes, Some(Format::Expression), None);
    let mut options = ImportOptions::default();
    options.format = Some(Format::Expression);
    let read = import(&String::from_utf8_lossy(bytes), &options, Limits::BROWSER);
    if let Ok(Imported::Level(entry)) = read.map(|it| it.value)
        && let Entry { level: Level::Pebble(level), labels, .. } = *entry
        && labels.iter().all(|label| label.len() + 4 < LONGEST_LABEL)
    {
        assert!(register_program(&level, &labels, &[]).is_some(), "{labels:?}");
    }
}

fn check_place(text: &str, located: &Located<impl Localize>) {
    let message = located.localize(Locale::FR);
    assert!(text.get(located.span.clone()).is_some(), "{message}");
}

fn check_level(entry: &Entry) {
    let Entry { level, labels, .. } = entry;
    assert!(labels.is_empty() || labels.len() == level.node_count());
    if level.node_count() > FEW_NODES {
        return;
    }
    for &format in Format::ALL {
        let Ok((text, losses)) = export(entry, format) else { continue };
        if losses.contains(&ExportWarning::Root) {
            continue;
        }
        let read = import(&text, &ImportOptions::default(), Limits::BROWSER).expect(&text);
        if let Imported::Level(again) = read.value {
            assert_eq!(again.level.node_count(), level.node_count(), "{text}");
            let is_exact = matches!(format, Format::Code | Format::Dot | Format::GraphMl);
            assert!(!is_exact || again.level == *level, "{text}");
        }
    }
}

fn check_pack(pack: &Pack) {
    assert_eq!(Pack::from_toml(&pack.to_toml(), Limits::BROWSER).as_ref(), Ok(pack));
    for entry in pack.entries.iter().filter(|entry| entry.level.node_count() <= FEW_NODES) {
        render(entry, entry.solution.as_ref(), Locale::FR);
    }
}

/// `bytes` as an address, then as the inside of a link, since no fuzzer guesses a checksum.
pub fn check_link(bytes: &[u8]) {
    let _ = Link::from_fragment(&String::from_utf8_lossy(bytes));
    let compressed = compressed_forms(bytes).map(|data| format!("/link/3/{data}"));
    for fragment in compressed.into_iter().chain([format!("/link/1/{}", wrapped(bytes))]) {
        if let Ok(link) = Link::from_fragment(&fragment) {
            assert_eq!(Link::from_fragment(&link.to_fragment()), Ok(link));
        }
    }
}

/// `bytes` as a pasted text, then as the inside of a hand-in, whose answers are all judged.
pub fn check_hand_in(bytes: &[u8]) {
    static LESSON: LazyLock<Pack> = LazyLock::new(|| {
        let file = include_str!("../../crates/records/tests/samples/pack-2-lesson.toml");
        Pack::from_toml(file, Limits::BROWSER).unwrap()
    });
    let text = String::from_utf8_lossy(bytes);
    let inside = compressed_forms(bytes).map(|data| format!("/hand-in/1/_/{data}"));
    for fragment in HandIn::find_in(&text).chain(inside.iter().map(String::as_str)) {
        HandIn::name_in(fragment);
        let Ok(hand_in) = HandIn::from_fragment(fragment) else { continue };
        let register = Register { pupils: vec![Pupil::new(&hand_in, &LESSON)] };
        assert!(HandIn::from_fragment(&register.pupils[0].fragment).is_ok());
        assert_eq!(stored::decode(&stored::encode(&register)), (register, Condition::Whole));
    }
}

fn wrapped(bytes: &[u8]) -> String {
    Base64UrlUnpadded::encode_string(&[&crc32fast::hash(bytes).to_be_bytes(), bytes].concat())
}

/// `bytes` taken for a DEFLATE stream, and for the text in one: a last block, not compressed.
fn compressed_forms(bytes: &[u8]) -> [String; 2] {
    let length = bytes.len() as u16;
    let stored = [&[1][..], &length.to_le_bytes(), &(!length).to_le_bytes(), bytes].concat();
    [wrapped(bytes), wrapped(&stored)]
}

/// Whatever is recovered from a save makes a whole save again.
pub fn check_saves(text: &str) {
    fn check<T: Stored>(text: &str) {
        for text in [text, &format!("graphe {} 1\n{text}\nend\n", T::KIND)] {
            let again = stored::encode(&stored::decode::<T>(text).0);
            assert_eq!(stored::decode::<T>(&again).1, Condition::Whole, "{again}");
        }
    }
    check::<Backup>(text);
    check::<Bin>(text);
    check::<Draft>(text);
    check::<HandIn>(text);
    check::<Pack>(text);
    check::<Progress>(text);
    check::<Register>(text);
    check::<SavedGame>(text);
    check::<Settings>(text);
}
