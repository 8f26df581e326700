//! What `graphe solve` says of B-Graphe levels.

use serde_json::Value;

use crate::{graphe, graphe_reading};

fn is_solved_by(code: &str, positions: &Value) -> bool {
    graphe_reading(positions.to_string(), &["check", code, "--positions", "-"]).status == 0
}

#[test]
fn every_planar_level_gets_a_winning_drawing_even_without_time() {
    for (rank, line) in include_str!("planarity.jsonl").lines().enumerate() {
        let case: Value = serde_json::from_str(line).unwrap();
        let code = case["code"].as_str().unwrap();
        let run = graphe(&["solve", code, "--json", "--time-limit", ["0", "0.1"][rank % 2]]);
        let answer: Value = serde_json::from_str(&run.stdout).unwrap();
        if case["planar"] == true {
            assert!(run.status == 0 && is_solved_by(code, &answer["positions"]), "{code}");
        } else {
            assert!(run.status == 1 && answer["witness"].is_object(), "{code}");
            assert!(answer.get("positions").is_none());
        }
    }
}

#[test]
fn given_positions_stay_but_for_the_moves() {
    let (square, given) = ("0,1|1,2|2,3|3,0", "[[0,0],[900,900],[900,0],[0,900]]");
    let run = graphe_reading(given, &["solve", square, "--positions", "-", "--json"]);
    let [answer, given] =
        [&run.stdout, given].map(|json| serde_json::from_str::<Value>(json).unwrap());
    let moved: Vec<usize> =
        (0..4).filter(|&node| answer["positions"][node] != given[node]).collect();
    assert_eq!((run.status, &answer["moved"], &answer["crossings"]), (0, &1.into(), &1.into()));
    assert_eq!(answer["moves"], Value::from(moved));
    assert!(is_solved_by(square, &answer["positions"]));
}

#[test]
fn people_are_told_where_to_put_the_nodes() {
    let fresh = graphe(&["solve", "0,1|1,2"]).stdout;
    assert!(fresh.contains("\nPut each node at (x, y):\n  0: (") && fresh.lines().count() == 5);
    let from = |given| graphe_reading(given, &["solve", "0,1|2,3", "--positions", "-"]).stdout;
    assert!(from("[[0,0],[9,9],[0,9],[9,0]]").contains("\nMove 1 node to (x, y)"));
    assert!(from("[[0,0],[9,0],[0,9],[9,9]]").ends_with("solved\nNo node needs to move.\n"));
}
