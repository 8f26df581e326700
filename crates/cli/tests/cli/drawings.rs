//! Drawings as pictures, and as positions in other programs' files.

use serde_json::Value;

use crate::{graphe, graphe_reading};

const K5: &str = "0,1|0,2|0,3|0,4|1,2|1,3|1,4|2,3|2,4|3,4";

/// What `check` says of the positions in a DOT file.
fn judged(code: &str, dot: &str) -> Value {
    let pair = |rest: &str| {
        let pair = rest.split('"').next().unwrap().split(',');
        pair.map(|value| (value.parse::<f64>().unwrap() * 1e5).round()).collect::<Vec<_>>()
    };
    let positions: Value = dot.split("pos=\"").skip(1).map(pair).collect();
    let run = graphe_reading(positions.to_string(), &["check", code, "--positions", "-", "--json"]);
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn render_draws_the_fewest_crossings_with_names() {
    let towns = "graph { Paris -- Lyon -- Nice -- Paris -- Saint_Malo }";
    let run = graphe(&["render", towns, "--fewest-crossings"]);
    assert!(run.stdout.starts_with("<svg") && run.stdout.contains(">Saint_Malo</text>"));
    let run = graphe(&["render", K5, "--fewest-crossings"]);
    assert!(run.status == 0 && run.stderr.contains("1 crossing, which is proven least"));
    assert_eq!(run.stdout.matches("<circle").count(), 5);
    let given = graphe_reading("[[0,0],[9,0]]", &["render", "0,1", "--positions", "-"]);
    assert_eq!(given.stdout.matches("<circle").count(), 2);
}

#[test]
fn convert_carries_the_drawing_that_is_asked_for() {
    let dot = |code, flag| graphe(&["convert", code, "--to", "dot", flag]).stdout;
    assert_eq!(judged(K5, &dot(K5, "--fewest-crossings"))["crossings"], 1);
    let wheel = "0,1|0,2|0,3|0,4|1,2|2,3|3,4|1,4";
    assert_eq!(judged(wheel, &dot(wheel, "--solved"))["solved"], true);
    let cross = "[[0,0],[9,9],[9,0],[0,9]]";
    let given = graphe_reading(cross, &["convert", "0,1|2,3", "--to", "dot", "--positions", "-"]);
    let pack = format!("[[level]]\ncode = '0,1|2,3'\nstart = {cross}");
    assert_eq!(graphe_reading(pack, &["convert", "-", "--to", "dot"]).stdout, given.stdout);
    assert_eq!(judged("0,1|2,3", &given.stdout)["crossings"], 1);
    assert!(!graphe(&["convert", K5, "--to", "dot"]).stdout.contains("pos"));
}

#[test]
fn a_drawing_that_cannot_be_had_is_refused_with_its_cause() {
    for (arguments, cause) in [
        (&["render", "null,0/", "--fewest-crossings"][..], "--game b"),
        (&["render", K5, "--fewest-crossings", "--solved"], "cannot be used with"),
        (&["render", K5, "--fewest-crossings", "-o", "k5.html"], "FILE.svg"),
        (&["render", K5, "--positions", "-"], "nodes: 5, positions: 1"),
        (&["convert", K5, "--to", "edges", "--fewest-crossings"], "--to dot or --to graphml"),
        (&["convert", K5, "--to", "dot", "--solved"], "not planar"),
    ] {
        let run = graphe_reading("[[0,0]]", arguments);
        assert!(
            run.status == 2 && run.stdout.is_empty() && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}
