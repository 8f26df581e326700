//! Pack files.

use graphe_core::Limits;
use graphe_levels::{GameKind, Pack, Solution, stored};
use graphe_words::Locale;

const SAMPLE: &str = include_str!("samples/pack-1.toml");

fn pack(text: &str) -> Pack {
    Pack::from_toml(text, Limits::BROWSER).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn version_1_is_read_and_written_alike() {
    let mut sample = pack(SAMPLE);
    assert_eq!(sample.to_toml(), SAMPLE);
    assert_eq!(sample.chapters[0].note.get(Locale::FR), "Pour commencer");
    assert_eq!(sample.entries[0].labels, ["eggs", "\"flour\"", "cake"]);
    assert_eq!(sample.entries[0].solution, Some(Solution::Clicks(vec![0, 1, 2])));
    // Saves and links leave clicks out.
    sample.entries[0].solution = None;
    assert_eq!(
        stored::decode::<Pack>(&stored::encode(&sample)),
        (sample, stored::Condition::Whole)
    );
}

#[test]
fn the_campaigns_survive_being_written() {
    for campaign in GameKind::ALL.map(Pack::campaign) {
        assert_eq!(pack(&campaign.to_toml()), campaign);
    }
}

#[test]
fn any_spelling_of_the_same_toml_is_the_same_pack() {
    let clean = pack("[[level]]\ncode = 'null,0/'\ntokens = 2\ntitle = { fr = 'Un' }");
    let spellings = [
        "\u{feff}[[Level]]\r\nCode = \"\"\"\r\nnull\r\n0/\r\n\"\"\"\r\ntokens = \"2\"\r\ntitle.fr = 'Un'",
        "[[level]]\ncode = 'null,0/'\ntokens = 0x2 # two\n[level.title]\nfr = 'Un'",
        "[level]\ncode = 'null,0/'\ntokens = 2\ntitle = ''\ntitle.fr = 'Un'\nlabels = [[]]",
        "version = 1\nlevel = [{ title = { fr = 'Un' }, code = 'null,0/', tokens = 2 }]",
        "level = [{ title = '', title.fr = 'Un', code = 'null,0/', tokens = 2 }]",
        "level = [{ title.fr = 'Un', title = '', code = 'null,0/', tokens = 2 }]",
    ];
    spellings.into_iter().for_each(|text| assert_eq!(pack(text), clean));
}

#[test]
fn a_table_of_levels_may_be_repeated_and_an_id_may_look_like_a_date() {
    let pack = pack("[level]\nid = 1-2\ncode = '0,1'\n[level]\nid = 2024-01-31\ncode = '1,2'");
    assert_eq!(
        pack.entries.iter().map(|entry| &entry.id).collect::<Vec<_>>(),
        ["1-2", "2024-01-31"]
    );
}

#[test]
fn derived_ids_are_distinct_and_do_not_depend_on_order() {
    let ids = |codes: &[&str]| {
        let text: String =
            codes.iter().map(|code| format!("[[level]]\ncode = '{code}'\n")).collect();
        pack(&text).entries.into_iter().map(|entry| entry.id).collect::<Vec<_>>()
    };
    let (first, second) = (ids(&["0,1", "1,2", "0,1"]), ids(&["1,2", "1, 0"]));
    assert_eq!([&first[0], &first[1]], [&second[1], &second[0]]);
    assert_eq!(first[2], format!("{}-2", first[0]));
}

#[test]
fn levels_that_name_no_chapter_belong_to_the_one_above() {
    let pack = pack(&"[[chapter]]\n[[level]]\ncode = '0,1'\n".repeat(2));
    assert_eq!(pack.entries[1].chapter, pack.chapters[1].id);
    assert_ne!(pack.entries[0].chapter, pack.entries[1].chapter);
}

#[test]
fn faults_are_pointed_at() {
    let cases = [
        ("code = 'null,0/'\ntokns = 2", "tokns", "tokens labels"),
        ("code = \"\"\"\nnull,\\\n  \\u0030/7/\"\"\"", "7", "names child 7"),
        ("code = '0,1|2'", "2", "one node"),
        ("code = 'null'", "'null'", "tokens = 3"),
        ("code = 'null'\ntokens = -1", "-1", "whole number"),
        ("code = '0,1'\ntokens = 2", "2", "no tokens"),
        ("code = '0,1'\nsolution = [0, 1]", "solution", "[x, y] for each node"),
        ("code = '0,1'\nsolution = [[0, 0, 1], [1]]", "solution", "[x, y] for each node"),
        ("code = '0,1'\nsolution = [[0, 0]]", "solution", "2 in all"),
        ("code = 'null'\ntokens = 1\nsolution = [[0, 0]]", "solution", "nodes to click"),
        ("code = 'null'\ntokens = 1\nsolution = [1]", "solution", "from 0 to 0"),
        ("code = '0,1'\nlabels = ['a']", "labels", "2 in all"),
        ("code = '0,1'\ncode = '1,2'", "code", "twice"),
        ("code = '0,1'\nchapter = 'x'", "'x'", "no [[chapter]]"),
        ("code = '0,1'\nid = 'a'\n[[level]]\nid = \"a\"", "\"a\"", "used twice"),
        ("code = '0,1'\n[[levels]]", "levels", "[[level]]"),
        ("title = 'no code'", "level", "code ="),
        ("title = Wheel", "Wheel", "must be quoted"),
    ];
    for (body, marked, words) in cases {
        assert_refused(&format!("[[level]]\n{body}"), marked, words);
    }
    assert_refused("format = 'graphe-pack'\nversion = 3\nnew = 1", "3", "newer Graphe");
    assert_refused("format = 'graphe-pack'", "", "needs levels");
    assert_refused(&format!("[[level]]\nlabels = {}", "[".repeat(9999)), "[", "depth");
}

/// Asserts that `text` is refused with a message that has `words`, and that `marked` is marked.
#[track_caller]
fn assert_refused(text: &str, marked: &str, words: &str) {
    let shown = &text[..text.floor_char_boundary(200)];
    let error = Pack::from_toml(text, Limits::BROWSER).expect_err(shown);
    assert!(error.to_string().contains(words), "{shown:?}: {error}");
    assert_eq!(&text[error.span], marked, "{shown:?}");
}
