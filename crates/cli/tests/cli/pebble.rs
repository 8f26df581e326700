//! `graphe check` and `graphe solve` on A-Graphe levels.

use serde_json::{Value, json};

use crate::{graphe, graphe_reading};

/// A pyramid that needs 5 tokens, which only a search proves.
const PYRAMID: &str = "null,null,null,null,0/1/,1/2/,2/3/,4/5/,5/6/,7/8/";

#[test]
fn a_number_of_tokens_is_judged_in_words_in_json_and_by_the_exit_status() {
    for (options, words, winnable, status) in [
        ("", "needs 5 tokens\n", Some(true), 0),
        ("--tokens 5", "needs 5 tokens and allows 5: winnable, with none to spare", Some(true), 0),
        ("--tokens 7", "allows 7: winnable, with 2 to spare", Some(true), 0),
        ("--tokens 4", "allows 4: cannot be won", Some(false), 1),
        ("--tokens 4 --time-limit 0", "to 5 tokens and allows 4: undecided (time ran out", None, 3),
        ("--tokens 6 --time-limit 0", "with at least 1 to spare (time ran out", Some(true), 0),
        ("--tokens 2 --time-limit 0", "allows 2: cannot be won (time ran out", Some(false), 1),
    ] {
        let mut arguments = vec!["check", PYRAMID];
        arguments.extend(options.split_whitespace());
        let run = graphe(&arguments);
        assert!(run.stdout.contains(words), "{}", run.stdout);
        assert_eq!((run.status, run.stderr.as_str()), (status, ""));
        arguments.push("--json");
        let answer: Value = serde_json::from_str(&graphe(&arguments).stdout).unwrap();
        assert_eq!(answer.get("winnable"), Some(&json!(winnable)), "{options}");
        assert_eq!(answer["optimal"], !options.contains("--time-limit"));
    }
}

#[test]
fn solve_adds_the_clicks() {
    let run = graphe(&["solve", "null@,0/,1/"]);
    assert!(run.stdout.ends_with("with 2 tokens: light 1, put out 0, light 2\n"), "{}", run.stdout);
    let run =
        graphe_reading("null@,0/,1/\nnull@\nnull!,0/", &["solve", "-", "--each-line", "--json"]);
    let summary = |line| {
        let answer: Value = serde_json::from_str(line).unwrap();
        json!([answer["min_tokens"], answer["winnable"], answer["clicks"]])
    };
    let answers: Value = run.stdout.lines().map(summary).collect();
    assert_eq!(answers, json!([[2, true, [1, 0, 2]], [1, true, []], [null, false, []]]));
}

#[test]
fn an_unwinnable_line_outweighs_an_undecided_one() {
    let arguments = ["check", "-", "--each-line", "--tokens", "4", "--time-limit", "0"];
    assert_eq!(graphe_reading(format!("{PYRAMID}\nnull"), &arguments).status, 3);
    assert_eq!(graphe_reading(format!("null!\n{PYRAMID}"), &arguments).status, 1);
}

#[test]
fn a_time_limit_is_a_number_of_seconds() {
    for limit in ["-1", "soon", "nan", "inf", ""] {
        let run = graphe(&["check", "null", "--time-limit", limit]);
        assert!(run.status == 2 && run.stderr.contains("number of seconds"), "{}", run.stderr);
    }
    for limit in ["0.5", "1e30"] {
        assert_eq!(graphe(&["check", PYRAMID, "--tokens", "4", "--time-limit", limit]).status, 1);
    }
}
