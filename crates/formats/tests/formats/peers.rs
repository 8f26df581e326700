//! Exports as Graphviz and NetworkX read them, and their files as Graphe does.
//!
//! These tests need `dot`, and a Python with NetworkX, so they run only when asked for:
//! `cargo test -p graphe-formats --test formats -- --ignored`. `cargo xtask test` asks.

use std::io::Write;
use std::process::{Command, Stdio};

use graphe_formats::{Format, export_drawing};
use graphe_levels::{Entry, GameKind, Level};
use graphe_untangle::Point;
use serde_json::{Value, json};

use crate::{export, export_with_title, read, read_with};

const TITLE: &str = r#"R&D "one" \G"#;
const LABELS: [&str; 6] = [r#"say "é" \N"#, "<b>&amp;", "{a|b}", "101", "=2+3, #x", "קמח\\"];

pub fn run(program: &str, arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(program);
    command.args(arguments).env("PYTHONIOENCODING", "utf-8");
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{program} {arguments:?} refused:\n{input}");
    String::from_utf8(output.stdout).unwrap()
}

/// Debian's package is for the system's Python, which need not be the first on the path.
fn networkx(arguments: &[&str], input: &str) -> String {
    let has_it = |python: &&str| {
        Command::new(python)
            .args(["-c", "import networkx"])
            .output()
            .is_ok_and(|it| it.status.success())
    };
    static PYTHON: std::sync::OnceLock<Option<&str>> = std::sync::OnceLock::new();
    let python = PYTHON.get_or_init(|| ["/usr/bin/python3", "python3"].into_iter().find(has_it));
    let arguments = [&["-c", include_str!("peer.py")], arguments].concat();
    run(python.expect("no Python has NetworkX"), &arguments, input)
}

/// Each level with its edges. The second has a node that its root does not need.
fn levels() -> [(Level, Value); 2] {
    [
        (
            Level::Untangle("0,1|0,2|1,2|2,3|3,4|3,5".parse().unwrap()),
            json!([[0, 1], [0, 2], [1, 2], [2, 3], [3, 4], [3, 5]]),
        ),
        (
            Level::Pebble("nullX,null@,0/1/,0/,null,2/4/".parse().unwrap()),
            json!([[2, 0], [2, 1], [3, 0], [5, 2], [5, 4]]),
        ),
    ]
}

fn written(level: &Level, format: Format) -> String {
    export_with_title(level, &LABELS.map(String::from), Some(4), &TITLE.into(), format).unwrap().0
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_the_edges_labels_and_title_that_were_written() {
    for (level, edges) in levels() {
        let drawn: Value =
            serde_json::from_str(&run("dot", &["-Tjson"], &written(&level, Format::Dot))).unwrap();
        let text = |object: &Value| {
            object["_ldraw_"].as_array().unwrap().iter().find_map(|step| step.get("text").cloned())
        };
        let labels: Vec<_> = drawn["objects"].as_array().unwrap().iter().filter_map(text).collect();
        let ends = drawn["edges"]
            .as_array()
            .unwrap()
            .iter()
            .map(|edge| json!([edge["tail"], edge["head"]]));
        assert_eq!(
            (labels, text(&drawn).unwrap()),
            (LABELS.map(Value::from).to_vec(), TITLE.into())
        );
        assert_eq!(
            (ends.collect::<Value>(), &drawn["directed"]),
            (edges, &(level.game() == GameKind::Pebble).into())
        );
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn a_level_survives_being_laid_out_by_graphviz() {
    for (level, _) in levels() {
        let again = read(&run("dot", &["-Tdot"], &written(&level, Format::Dot)));
        assert_eq!((again.level, again.labels), (level, LABELS.map(String::from).to_vec()));
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn neato_shows_a_drawing_to_scale_and_the_same_way_up() {
    let entry = Entry::new(Level::Untangle("0,1|1,2|2,3|0,2".parse().unwrap()));
    let corners = [(0, 0), (900, 0), (900, 300), (-200, 700)];
    for zoom in [1, 1_000_000] {
        let points = corners.map(|(x, y)| Point { x: x * zoom, y: y * zoom });
        let dot = export_drawing(&entry, &points, Format::Dot).unwrap().0;
        // In SVG, as on the board, `y` grows downwards.
        let svg = run("neato", &["-n", "-Tsvg"], &dot);
        let centre = |node: usize| {
            let shape = svg.split_once(&format!("<title>{node}</title>")).unwrap().1;
            let value =
                |key| shape.split_once(key).unwrap().1.split('"').next().unwrap().parse::<f64>();
            [value(" cx=\"").unwrap(), value(" cy=\"").unwrap()]
        };
        let scale = (centre(1)[0] - centre(0)[0]) / 900.0;
        assert!((0.1..1.0).contains(&scale), "{scale}");
        for (node, (x, y)) in corners.into_iter().enumerate() {
            let miss =
                |axis: usize, by| centre(node)[axis] - centre(0)[axis] - scale * f64::from(by);
            assert!(miss(0, x).hypot(miss(1, y)) < 0.1, "node {node} in\n{svg}");
        }
    }
}

#[test]
#[ignore = "needs NetworkX"]
fn networkx_reads_what_was_written() {
    let seen = |format: &str, text: &str| {
        serde_json::from_str::<Value>(&networkx(&["read", format], text)).unwrap()
    };
    for (level, edges) in levels() {
        let directed = level.game() == GameKind::Pebble;
        let whole =
            json!({ "directed": directed, "edges": edges, "labels": LABELS, "title": TITLE });
        assert_eq!(seen("graphml", &written(&level, Format::GraphMl)), whole);
        let list = export(&level, &[], None, Format::Edges).unwrap().0;
        assert_eq!(seen("edges", &list)["edges"], edges);
    }
    let [(level, edges), _] = levels();
    assert_eq!(seen("graph6", &written(&level, Format::Graph6))["edges"], edges);
    let large = Level::Untangle("0,1|7,39999".parse().unwrap());
    let sparse = export(&large, &[], None, Format::Graph6).unwrap().0;
    assert_eq!(seen("sparse6", &sparse)["edges"], json!([[0, 1], [7, 39999]]));
}

#[test]
#[ignore = "needs NetworkX"]
fn what_networkx_writes_is_recognised_and_read() {
    let files: Value = serde_json::from_str(&networkx(&["write"], "")).unwrap();
    assert!(files.as_array().unwrap().len() > 20);
    for file in files.as_array().unwrap() {
        let text = file["text"].as_str().unwrap();
        let level = read_with(text, |it| it.game = Some(GameKind::Untangle)).expect(text).level;
        let Level::Untangle(level) = level else { unreachable!() };
        let mut degrees: Vec<_> =
            (0..level.node_count()).map(|node| level.neighbours(node).count()).collect();
        degrees.sort_unstable();
        assert_eq!(
            json!([degrees, graphe_untangle::is_planar(&level)]),
            json!([file["degrees"], file["planar"]]),
            "{text}"
        );
    }
}
