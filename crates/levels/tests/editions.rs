//! Which edition of a pack is the later, and what stays the same level through a correction.

use std::cmp::Ordering::{Equal, Greater, Less};

use graphe_core::Limits;
use graphe_levels::{Entry, Link, Pack, stored};

const SAMPLE: &str = include_str!("samples/pack-3-edition.toml");

fn read(text: &str) -> Pack {
    Pack::from_toml(text, Limits::BROWSER).unwrap()
}

fn level(keys: &str) -> Entry {
    read(&format!("[[level]]\n{keys}")).entries.remove(0)
}

#[test]
fn an_edition_travels_in_files_saves_and_links() {
    let pack = read(SAMPLE);
    assert_eq!(pack.edition.to_string(), "0:1798000000 2718281828:1798761660");
    assert_eq!(pack.to_toml(), SAMPLE);
    assert_eq!(stored::decode::<Pack>(&stored::encode(&pack)).0, pack);
    let link = Link::Pack(pack);
    assert_eq!(Link::from_fragment(&link.to_fragment()), Ok(link));
    let error = Pack::from_toml(&SAMPLE.replace("0:", "0-"), Limits::BROWSER).unwrap_err();
    assert!(error.to_string().contains("Delete the line"));
}

#[test]
fn descent_and_not_the_clock_tells_which_is_later() {
    let first = read(SAMPLE);
    let [mut here, mut there] = [first.clone(), first.clone()];
    here.revise(1, 5);
    there.revise(2, 2_000_000_000);
    let orders = [&first, &here, &there].map(|other| here.compare_edition(other));
    assert_eq!(orders, [Some(Greater), Some(Equal), None]);
    here.supersede(&there);
    here.revise(1, 5);
    assert_eq!(there.compare_edition(&here), Some(Less));
}

#[test]
fn packs_that_have_only_dates_compare_by_them_and_a_typed_file_is_the_latest() {
    let dated = |edited| Pack { edited, ..Pack::default() };
    let pack = read(SAMPLE);
    let orders = [1_700_000_000, 1_798_000_001, 0].map(|it| dated(it).compare_edition(&pack));
    assert_eq!(orders, [Some(Less), None, Some(Greater)]);
    assert_eq!(dated(5).compare_edition(&dated(6)), Some(Less));
}

#[test]
fn the_rules_id_ignores_layout_and_nothing_else() {
    let plain = level("code = 'null,null,0/1/'\ntokens = 3");
    let lowered = &read(SAMPLE).entries[0];
    assert_eq!([plain.rules_id(), lowered.rules_id()], [plain.fingerprint(); 2]);
    assert!(lowered.fingerprint() != plain.fingerprint() && lowered.is_known_as(plain.rules_id()));
    for other in ["code = 'null,nullX,0/1/'\ntokens = 3", "code = 'null,null,0/1/'\ntokens = 4"] {
        assert!(!level(other).is_known_as(plain.rules_id()));
    }
    let asked = |tokens| level(&format!("code = 'null,0/'\nquestion = 'fewest-tokens'\n{tokens}"));
    assert_eq!(asked("tokens = 7").rules_id(), asked("").rules_id());
}
