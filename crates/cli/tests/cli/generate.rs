//! `graphe generate`.

use serde_json::Value;

use crate::{Run, graphe, graphe_reading};

fn generate(options: &str) -> Run {
    graphe(&["generate"].into_iter().chain(options.split(' ')).collect::<Vec<_>>())
}

fn objects(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_seed_gives_its_line_again() {
    for options in ["a --nodes 18 --json", "a --difficulty 2 --family lit --json"] {
        let lines = objects(&generate(&format!("{options} --count 3")));
        assert_eq!(lines.len(), 3);
        assert_ne!(lines[0]["seed"], lines[1]["seed"]);
        for line in lines {
            let seed = line["seed"].as_u64().unwrap();
            assert!(seed < 1 << 53 && line["difficulty"]["score"].is_u64());
            assert_eq!(objects(&generate(&format!("{options} --seed {seed}"))), [line]);
        }
    }
}

#[test]
fn codes_can_be_piped_to_check() {
    let run = generate("a --nodes 130 --seed 5 --count 2");
    let checked = objects(&graphe_reading(run.stdout, &["check", "-", "--each-line", "--json"]));
    assert_eq!((run.status, checked.len()), (0, 2));
    let summary = format!("seed 5: 130 nodes, {} tokens\n", checked[0]["min_tokens"]);
    assert!(run.stderr.starts_with(&summary), "{}", run.stderr);
}

#[test]
fn failures_name_their_cause() {
    for (options, status, cause) in [
        ("a --nodes 0", 2, "1 to 100000"),
        ("a --nodes 20 --family pyramid", 2, "the nearest is 21"),
        ("a --nodes 20 --family mesh", 2, "shared, tree"),
        ("a --nodes 5000 --time-limit 0", 3, "--time-limit"),
    ] {
        let run = generate(&format!("{options} --json"));
        assert_eq!(run.status, status, "{options}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
        assert!(objects(&run)[0]["error"].as_str().unwrap().contains(cause));
    }
}
