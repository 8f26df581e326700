//! `graphe check`, and through it the input and output that all commands share.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{EXECUTABLE, graphe, graphe_reading};

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_known_drawing_is_judged_right() {
    for case in objects(include_str!("drawings.jsonl")) {
        let arguments = ["check", case["code"].as_str().unwrap(), "--positions", "-", "--json"];
        let run = graphe_reading(case["positions"].to_string(), &arguments);
        assert_eq!(objects(&run.stdout)[0]["solved"], case["solved"], "{}", case["name"]);
        assert_eq!(run.status, i32::from(case["solved"] == false));
    }
}

#[test]
fn levels_are_described_for_people_and_for_programs() {
    let run = graphe(&["check", "0,1|1,2|2,0|1,0"]);
    assert!(
        run.stdout.starts_with("B-Graphe: 3 nodes, 3 edges, complexity 1.36"),
        "{}",
        run.stdout
    );
    assert!(run.stderr.starts_with("warning: "));
    let answer = &objects(&graphe(&["check", "0,1|1,2|2,0|1,0", "--json"]).stdout)[0];
    assert_eq!(
        json!([answer["nodes"], answer["edges"], answer["complexity"]]),
        json!([3, 3, 1.36])
    );
    assert_eq!(answer["warnings"].as_array().unwrap().len(), 1);
    let answer = &objects(&graphe(&["check", "null,null,0/1/", "--json"]).stdout)[0];
    assert_eq!(json!([answer["game"], answer["nodes"], answer["warnings"]]), json!(["a", 3, []]));
}

#[test]
fn a_level_comes_from_a_file_or_standard_input_in_any_unicode_encoding() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = "\u{feff}0,1|1,2\r\n";
    let expected = graphe(&["check", "0,1|1,2"]).stdout;
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        std::fs::write(&file, &bytes).unwrap();
        assert_eq!(graphe(&["check", file.path().to_str().unwrap()]).stdout, expected);
        assert_eq!(graphe_reading(bytes, &["check", "-"]).stdout, expected);
    }
}

#[test]
fn bad_input_is_named_on_both_outputs() {
    for (stdin, arguments, named) in [
        ("", &["levels/missing.txt"][..], "no such file: levels/missing.txt"),
        ("", &["."], "is a folder"),
        ("", &["-1,2"], "start at 0"),
        ("[[0,0]]", &["null", "--positions", "-"], "--positions is for B-Graphe"),
        ("[[0,0],[1,0.5]]", &["0,1", "--positions", "-"], "0.5 is not an integer"),
        ("[[0,0],[1,1000000001]]", &["0,1", "--positions", "-"], "1000000001 is not"),
        ("[[0,0]]", &["0,1", "--positions", "-"], "2"),
    ] {
        let run = graphe_reading(stdin, &[&["check", "--json"], arguments].concat());
        let error = objects(&run.stdout)[0]["error"].as_str().unwrap().to_owned();
        assert!(error.contains(named) && run.stderr.contains(&error), "{error}\n{}", run.stderr);
        assert_eq!(run.status, 2);
    }
}

#[test]
fn the_game_can_be_imposed_and_a_misspelt_option_is_no_code() {
    assert_eq!(graphe(&["check", "0,1", "--game", "B"]).status, 0);
    assert_eq!(graphe(&["check", "0,1", "--game", "a"]).status, 2);
    assert!(graphe(&["check", "--jsno"]).stderr.contains("no such option"));
}

#[test]
fn an_error_marks_its_place_briefly_and_echoes_no_control_character() {
    let run =
        graphe_reading(format!("0,1|\n{0}\x1b[2J{0}", "1,2|".repeat(50_000)), &["check", "-"]);
    assert!(run.stderr.contains("<stdin>:2:200001"), "{}", run.stderr);
    assert!(run.stderr.len() < 600 && !run.stderr.contains('\x1b'));
    let column_of = |mark| run.stderr.lines().rev().find_map(|line| line.find(mark));
    assert_eq!(column_of("^"), column_of(r"\u{1b}"));
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
}

#[test]
fn input_past_the_limit_is_refused() {
    for arguments in [&["check", "-"][..], &["check", "-", "--each-line"]] {
        let run = graphe_reading(vec![b' '; (64 << 20) + 1], arguments);
        assert!(run.status == 2 && run.stderr.contains("limit of 64 MiB"), "{}", run.stderr);
    }
}

#[test]
fn a_bad_line_does_not_stop_the_others() {
    let levels = b"null\r\n\r\n0,1|\xff\r\n0,1";
    let run = graphe_reading(levels, &["check", "-", "--each-line", "--json"]);
    let summary =
        |answer: &Value| json!([answer["line"], answer["nodes"], answer["error"].is_string()]);
    let answers: Value = objects(&run.stdout).iter().map(summary).collect();
    assert_eq!(answers, json!([[1, 1, false], [3, null, true], [4, 2, false]]));
    assert_eq!(run.status, 2);
    assert_eq!(graphe_reading(levels, &["check", "-", "--each-line"]).stdout.lines().count(), 3);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "0,1\n".repeat(100_000)).unwrap();
    let mut command = Command::new(EXECUTABLE);
    command.args(["check", "--each-line"]).arg(file.path());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
