//! Packs as documents to print.

use graphe_core::{Budget, Limits};
use graphe_levels::{Entry, Key, Pack, render_pack};
use graphe_words::Locale;

use crate::worksheets::{K33, contents, entry};

fn key_of(entry: &Entry) -> Key {
    Key::find(entry, &mut Budget::work(50_000_000))
}

fn sample(text: &str) -> Pack {
    Pack::from_toml(text, Limits::BROWSER).unwrap()
}

#[test]
fn exercises_have_the_rules_that_occur_and_give_nothing_away() {
    let mut pack = sample(include_str!("../samples/pack-2.toml"));
    pack.entries.push(entry(&format!("code = '{K33}'")));
    let blank = render_pack(&pack, None, Locale::EN).unwrap();
    let key = render_pack(&pack, Some(&key_of), Locale::EN).unwrap();
    for part in ["Name:", "A move takes", "is nailed", "A crossing is", "class=\"frame\""] {
        assert!(blank.contains(part) && !key.contains(part), "{part}");
    }
    for part in ["Answer key", "Look inside.", "K3,3", "in a ring", "Moved"] {
        assert!(key.contains(part) && !blank.contains(part), "{part}");
    }
    assert!(!blank.contains("token"));
    assert_eq!([&blank, &key].map(|html| html.matches("<section").count()), [3, 3]);
}

#[test]
fn the_key_says_whether_a_graph_that_is_asked_about_is_planar() {
    for (code, answer) in [("0,1|1,2", "It is planar."), (K33, "It is not planar: ")] {
        let pack = sample(&format!("[[level]]\nquestion = 'planar'\ncode = '{code}'"));
        assert!(render_pack(&pack, Some(&key_of), Locale::EN).unwrap().contains(answer));
    }
}

#[test]
fn a_document_needs_no_other_file_and_its_authors_text_stays_text() {
    let text = "</title></style></svg><script src=\"a\">&";
    let mut pack = sample(include_str!("../samples/pack-1.toml"));
    (pack.title, pack.chapters[0].title, pack.chapters[0].note) =
        (text.into(), text.into(), text.into());
    for entry in &mut pack.entries {
        (entry.title, entry.idea) = (text.into(), text.into());
        entry.labels = (0..entry.level.node_count()).map(|node| format!("{text}{node}")).collect();
    }
    for key_of in [None, Some(&key_of as &dyn Fn(&Entry) -> Key)] {
        let html = render_pack(&pack, key_of, Locale::FR).unwrap();
        let (texts, elements) = contents(&html);
        assert!(texts.iter().filter(|it| *it == text).count() >= 3 + pack.entries.len());
        assert!(!elements.iter().any(|name| ["script", "link", "img"].contains(&&**name)));
        assert!(html.contains("lang=\"fr\"") && !html.contains("url(") && !html.contains("href"));
    }
}

#[test]
fn a_pack_past_the_limits_is_refused_before_any_search() {
    let mut pack = Pack { entries: vec![entry("code = '0,1'"); 200], ..Pack::default() };
    assert!(render_pack(&pack, None, Locale::EN).is_ok());
    let refusal = |pack: &Pack| {
        let key_of = |_: &Entry| panic!("a key was asked for");
        render_pack(pack, Some(&key_of), Locale::EN).unwrap_err().to_string()
    };
    pack.entries.push(entry("code = '0,1'"));
    assert!(refusal(&pack).contains("201 levels, and the limit for a document is 200"));
    pack.entries = vec![entry("code = '0,4999'"); 5];
    assert!(refusal(&pack).contains("25000 nodes"));
}
