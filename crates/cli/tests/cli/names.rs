//! How answers name nodes, and the star of a directed file.

use serde_json::{Value, json};

use crate::{graphe, graphe_reading};

const FLOW: &str = "digraph { x -> conv -> out }";

#[test]
fn every_text_answer_names_nodes_by_their_labels() {
    let cake = "digraph { cake -> eggs; cake -> \"brown sugar\" }";
    let wells = "graph { {Ann Bob Cy} -- {gas water power} }";
    let cross = "graph { north -- south; east -- west }";
    for (arguments, words) in [
        (&["solve", cake][..], "light eggs “brown sugar” cake"),
        (&["duel", FLOW], "light out."),
        (&["check", wells], "nodes Ann, Bob, Cy are each joined to gas, water, power"),
        (&["solve", wells, "--fewest-crossings"], "\n  water: ("),
        (&["solve", cross], "\n   east: ("),
        (&["solve", cross, "--positions", "-", "--nailed", "0,1,2"], "\n  west: ("),
        (
            &["solve", cross, "--positions", "-", "--nailed", "0,1,2,3"],
            "nodes north, south, east, west",
        ),
    ] {
        let answer = graphe_reading("[[0,0],[900,900],[900,0],[0,900]]", arguments).stdout;
        assert!(answer.contains(words), "{answer}");
    }
}

#[test]
fn an_answer_on_a_directed_file_names_its_star_and_the_other_reading() {
    for command in ["check", "solve", "duel"] {
        let answer = graphe(&[command, FLOW]).stdout;
        assert!(["“x”", "“out”", "--reverse"].iter().all(|it| answer.contains(it)), "{answer}");
        assert_eq!(answer.lines().count(), 1);
    }
    for run in [graphe(&["render", FLOW]), graphe(&["convert", FLOW, "--to", "code"])] {
        assert!(run.stderr.contains("--reverse") && !run.stdout.contains("--reverse"));
    }
    let stars = |arguments: &[&str]| {
        let run = graphe(&[&["check", "--json"], arguments].concat());
        let answer: Value = serde_json::from_str(&run.stdout).unwrap();
        [answer.get("star").cloned(), answer.get("star_if_reversed").cloned()]
    };
    assert_eq!(stars(&[FLOW]), [Some(json!("x")), Some(json!("out"))]);
    assert_eq!(stars(&[FLOW, "--reverse"]), [Some(json!("out")), None]);
    assert_eq!(stars(&["null,0/"]), [None, None]);
}
