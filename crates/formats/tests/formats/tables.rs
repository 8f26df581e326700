//! Codes as people type them, and edge lists as programs save them.

use graphe_core::Limits;
use graphe_formats::{Format, ImportError, ImportWarning, Origin};
use graphe_levels::{GameKind, Level};

use crate::{assert_refused, code, export, read, read_with};

#[track_caller]
fn assert_native_error(text: &str) {
    let native = Level::parse(text, None, Limits::BROWSER).expect_err(text);
    assert_eq!(read_with(text, |_| {}).expect_err(text), native.map(ImportError::Code), "{text:?}");
}

#[test]
fn typed_codes_read_as_their_clean_form_or_keep_their_error() {
    for line in include_str!("typed.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        match case["same_as"].as_str() {
            Some(clean) => {
                let read = read_with(text, |options| options.origin = Origin::Typed).unwrap();
                assert_eq!(read.level.to_string(), clean, "{text:?}");
            }
            None => assert_native_error(text),
        }
    }
}

#[test]
fn a_mistyped_code_is_not_taken_for_something_else() {
    let faulty = [
        "hello",
        "hello world",
        "nul,nul,0/1/",
        "null,null,\n0/1/,nul",
        "nill,null,\n0/1/,2/",
        "null null\n0/ 1/ ?",
        "0,1|1,2|\n2,x|3,4",
        "0,1\n1,x",
        "O,1\n1,2\n2,3",
        "0,1\n2\n",
        "0,1\n1,2,3\n",
        "1,2,3",
        "1,2;2,3",
        "1,2;2,3\n3,4;4,5",
        "0 1|1 2",
        "0,1\n1,2.5",
        "1,2 2,3\n3,4 4,x",
        "?",
        "1:2|2:3",
        "0,1|1,2\n2,3|3",
    ];
    faulty.into_iter().for_each(assert_native_error);
}

#[test]
fn every_dialect_of_edge_list_gives_the_same_level() {
    let lists = [
        "0 1\n1 2",
        "  0   1\r  1   2\r",
        "0 1 {}\n1 2 {'weight': 2, 'colour': 'red'}",
        "0 1 0,5\n1 2 1,5",
        "0,1,0.5\n1,2,3",
        "0, 1 # first\n1, 2 # second",
        "% comment\n0\t1\n\n// another\n1\t2",
        "# a code with a comment\n0,1|1,2",
        "My first graph\n0 1\n1 2",
        "Graph 7\n0 1\n1 2",
        "sep=;\nVille A;Ville B\n0;1\n;\n1;2",
        "\"from\",\"to\",\"note\"\n\"0\",\"1\",\"two\nlines, \"\"quoted\"\"\"\n\"1\",\"2\",\"\"",
        ",source,target\n0,0,1\n1,1,2",
        ",0,1\n0,0,1\n1,1,2",
        "Id;Weight;Target;Source\n7;5;1;0\n8;5;2;1",
        ";;\n;0;1\n;1;2",
        "source,target\n0.0,1.0\n01,2.00\nsource,target\n",
        "\"0,1\"\n\"1,2\"",
        "(0, 1)\n(1, 2)",
        "0 1\n1,2",
        "0 -- 1\n1 -- 2",
        "```csv\nfrom,to\n(id),(id)\n0,1\n1,2\n```\n",
        "source,target,weight\n0,1,NULL\n1,2,NULL",
    ];
    for list in lists {
        let read = read(list);
        assert_eq!(
            (read.level.to_string().as_str(), read.labels.len()),
            ("0,1|1,2", 0),
            "{list:?}"
        );
    }
}

#[test]
fn names_become_labels() {
    let cases: [(&str, &[&str]); 7] = [
        ("a b\nb c", &["a", "b", "c"]),
        ("Towns\nDe;À\nLe Mans;Orléans\nOrléans;L'Isle", &["Le Mans", "Orléans", "L'Isle"]),
        ("\"New York\" Boston\nBoston Nullarbor", &["New York", "Boston", "Nullarbor"]),
        ("one,other,km\na,b,3\nb,c,4", &["a", "b", "c"]),
        ("source,target\nsource,target2\ntarget2,a", &["source", "target2", "a"]),
        ("(0, 0) (0, 1) {}\n(0, 1) (1, 1) {}", &["(0, 0)", "(0, 1)", "(1, 1)"]),
        ("root,1\n1,2", &["root", "", ""]),
    ];
    for (list, labels) in cases {
        let read = read(list);
        assert_eq!(read.level.to_string(), "0,1|1,2", "{list:?}");
        assert_eq!(read.labels, labels);
    }
}

#[test]
fn what_is_skipped_on_a_guess_gets_a_warning() {
    assert_eq!(read("a b\n0 1\n1 2").warnings, [ImportWarning::Header("a, b".into())]);
    assert_eq!(read("0 1 5\n1 2 6").warnings, [ImportWarning::ExtraColumns]);
    assert_eq!(read("My graph;\nSource;Target;Weight\n0;1;5").warnings, []);
    let dropped =
        [ImportWarning::Loop("1".into()), ImportWarning::Repeated(["1".into(), "0".into()])];
    assert_eq!(read("0 1\n1 1\n1 0").warnings, dropped);
}

#[test]
fn faults_in_a_list_are_pointed_at() {
    assert_refused("0 1\n2\n3 4", "2", "one node");
    assert_refused("0 1 7\n1 2", "0 1 7", "more than two nodes");
    assert_refused("a b\nNew York c\nb c", "New York c", "more than two nodes");
    assert_refused("#N/A\t1\n1\t2", "#N/A", "number was expected");
    assert_refused("0 1\n-1 2", "-1", "start at 0");
    assert_refused("0;1\n1,5;2", "1,5", "whole numbers");
    assert_refused("from,to\n0,1\n\"1,2\n", "\"", "never closed");
    assert_refused("source,target\n", "", "nothing to read");
}

#[test]
fn a_node_named_directed_does_not_make_the_list_directed() {
    assert_eq!(code("source,target\na,Directed\nb,c"), "0,1|2,3");
}

#[test]
fn nodes_named_as_the_columns_survive_being_written() {
    let level = Level::parse("0,1|1,2", None, Limits::BROWSER).unwrap().value;
    for labels in [["source", "a", "target"], ["source", "a", "Source"]] {
        let (text, _) = export(&level, &labels.map(String::from), None, Format::Edges).unwrap();
        assert_eq!(code(&text), "0,1|1,2", "{text}");
    }
}

#[test]
fn a_list_is_directed_when_it_says_so_or_is_asked_to_be() {
    let lists = ["# directed\n2,0\n2,1", "2 -> 0\n2 -> 1", "Parent;Enfant\n2;0\n2;1"];
    lists.into_iter().for_each(|list| assert_eq!(code(list), "null,null,0/1/"));
    let named = read_with(lists[1], |it| it.format = Some(Format::Edges));
    assert_eq!(named.unwrap().level.to_string(), "null,null,0/1/");
    let asked = read_with("0,2\n1,2", |it| (it.game, it.reverse) = (Some(GameKind::Pebble), true));
    assert_eq!(asked.unwrap().level.to_string(), "null,null,0/1/");
}
