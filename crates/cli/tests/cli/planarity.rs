//! What `graphe check` says of B-Graphe levels.

use serde_json::{Value, json};

use crate::{graphe, graphe_reading};

#[test]
fn every_known_level_gets_its_verdict_and_a_witness_if_impossible() {
    for line in include_str!("planarity.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let run = graphe(&["check", case["code"].as_str().unwrap(), "--json"]);
        let answer: Value = serde_json::from_str(&run.stdout).unwrap();
        for field in ["nodes", "edges", "planar"] {
            assert_eq!(answer[field], case[field], "{field} of {}", case["name"]);
        }
        let is_impossible = case["planar"] == false;
        assert_eq!(answer.get("witness").is_some(), is_impossible);
        assert_eq!(run.status, i32::from(is_impossible));
    }
}

#[test]
fn a_witness_is_spelt_out_for_people_and_for_programs() {
    let wells = "0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,6|5,6|6,7";
    let line = graphe(&["check", wells]).stdout;
    let told = "won: nodes 0, 1, 2 are each joined to 3, 4, 5 (K3,3, by way of 2-6-5)\n";
    assert!(line.ends_with(told), "{line}");
    let line = graphe(&["check", "0,1|0,2|0,3|0,4|1,2|1,3|1,4|2,3|2,4|3,4"]).stdout;
    assert!(line.ends_with("nodes 0, 1, 2, 3, 4 are all joined (K5)\n"), "{line}");

    let answer: Value = serde_json::from_str(&graphe(&["check", wells, "--json"]).stdout).unwrap();
    let edges = [[0, 3], [0, 4], [0, 5], [1, 3], [1, 4], [1, 5], [2, 3], [2, 4], [2, 6], [5, 6]];
    let witness = json!({"kind": "K3,3", "corners": [0, 1, 2, 3, 4, 5], "edges": edges});
    assert_eq!(answer["witness"], witness);
}

#[test]
fn an_unfinished_count_of_crossings_is_not_given_as_exact() {
    let check = |options: &[&str]| {
        let arguments = [&["check", "0,1|2,3|3,4", "--positions", "-"], options].concat();
        let run = graphe_reading("[[0,0],[9,9],[0,9],[9,0],[5,2]]", &arguments);
        assert_eq!(run.status, 1);
        run.stdout
    };
    assert!(check(&["--json"]).contains(r#""solved":false,"crossings":1,"warnings""#));
    let hurried = check(&["--json", "--time-limit", "0"]);
    assert!(hurried.contains(r#""solved":false,"crossings":null,"crossings_at_least":0"#));
    assert!(check(&["--time-limit", "0"]).contains("not solved: time ran out"));
}
