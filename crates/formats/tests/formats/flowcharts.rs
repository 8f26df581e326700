//! Random flowcharts, as Mermaid's own parser reads them and as Graphe does.
//!
//! This needs Node and the packages that `npm ci` installs, so it runs only when asked for:
//! `cargo test -p graphe-formats --test formats -- --ignored`. `cargo xtask test` asks.

use std::collections::BTreeSet;

use graphe_formats::ImportError;
use graphe_levels::{GameKind, Level};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::peers::run;
use crate::read_with;

const CHARTS: usize = 600;

const IDS: &[&str] = &[
    "a", "B2", "R&D", "my-id", "x_y", "v1.2", "é", "42", "ox", "a/b", "endless", "styles", "p:q",
    "c,d", "50%", "C#", "box",
];
/// `_` stands for the node's text.
const SHAPES: &[&str] = &[
    "",
    "",
    "",
    "",
    "[_]",
    "(_)",
    "([_])",
    "[[_]]",
    "[(_)]",
    "((_))",
    "(((_)))",
    ">_]",
    "{_}",
    "{{_}}",
    "[/_/]",
    r"[\_\]",
    r"[/_\]",
    "[\"_ (a) --> [b]\"]",
    "[_; more]",
    "[_ & co]",
    "[_ -- too]",
    ":::hot",
    "[_]:::hot",
    "@{ shape: curved-trapezoid }",
    "@{ shape: rect, label: \"_, }\" }",
    "@{ label: \"animate _\" }",
];
const LINKS: &[&str] = &[
    "-->",
    "-->",
    "--->",
    "---",
    "----",
    "-.->",
    "-..->",
    "-.-",
    "==>",
    "===",
    "~~~",
    "<-->",
    "<==>",
    "<-.->",
    " o--o ",
    " x--x ",
    " --o ",
    " --x ",
    "-->|yes|",
    "--> |a; b|",
    "---|\"a | b\"|",
    "-- no -->",
    "-- a-b ---",
    "== go ==>",
    "-. maybe .->",
    "-- \"a --> b\" -->",
    " e1@-->",
];
const OTHER_STATEMENTS: &[&str] = &[
    "%% a --> z",
    "style a fill:#f9f,stroke:#333",
    "style B2 fill:#f9f;stroke:#333",
    "classDef hot fill:#f96,color:red",
    "class a,B2 hot",
    "click a \"page.html?a;b\" \"one\ntwo\"",
    "click a call go(1)",
    "linkStyle default stroke:#ff3",
    "accTitle: one; two --> three",
    "accDescr {\n one --> two\n}",
    "subgraph g1 [Hot; cold]\n direction TB\n in1 --> in2\n end",
    "subgraph Two words\n in3\n end",
    "subgraph g2 [\"a --> b\"]\n in4\n end\n style g2 fill:#eee",
    "subgraph g3\n in5\n end\n a --> g3",
    "a e9@--> B2\n e9@{ animate: true }",
];

fn charts() -> impl Strategy<Value = String> {
    let node = (select(IDS), select(SHAPES))
        .prop_map(|(id, shape)| format!("{id}{}", shape.replace('_', &format!("Text of {id}"))));
    let nodes = prop_oneof![4 => node.clone(), 1 => vec(node, 2).prop_map(|it| it.join(" & "))];
    let step =
        (select(LINKS), select(&["", " "][..]), nodes.clone()).prop_map(|(link, gap, nodes)| {
            let gap = if link.starts_with(' ') { "" } else { gap };
            [gap, link, gap, &nodes].concat()
        });
    let chain = (nodes, vec(step, 0..3)).prop_map(|(first, steps)| first + &steps.concat());
    let statement = prop_oneof![
        3 => (chain, select(&["\n", ";\n", "; ", "\n\n  "][..])).prop_map(|(chain, end)| chain + end),
        1 => select(OTHER_STATEMENTS).prop_map(|statement| format!("\n{statement}\n")),
    ];
    let header = select(&["flowchart LR\n", "graph TD;\n", "%%{init: {}}%%\nflowchart TB\n"][..]);
    (header, vec(statement, 1..5))
        .prop_map(|(header, statements)| format!("{header}first\n{}", statements.concat()))
}

/// What a chart shows: the text of each node, and the texts at the ends of each line.
type Drawing = (BTreeSet<String>, BTreeSet<[String; 2]>);

fn sorted(mut ends: [String; 2]) -> [String; 2] {
    ends.sort();
    ends
}

/// Mermaid's drawing, and whether it has lines that all have a direction.
fn as_mermaid_reads(chart: &Value) -> (Drawing, bool) {
    let [nodes, links] = ["nodes", "links"].map(|key| chart[key].as_array().unwrap());
    let text =
        |node: &Value| node["text"].as_str().unwrap().replace("&amp;", "&").replace("&gt;", ">");
    let text_of = |id: &Value| text(nodes.iter().find(|node| node["id"] == *id).unwrap());
    let lines = || links.iter().filter(|link| link["stroke"] != "invisible");
    let edges = lines().filter(|link| link["start"] != link["end"]);
    let edges = edges.map(|link| sorted([&link["start"], &link["end"]].map(text_of)));
    let has_arrow = |link: &Value| {
        link["type"] != "arrow_open" && link["type"].as_str().unwrap().starts_with("arrow")
    };
    (
        (nodes.iter().map(text).collect(), edges.collect()),
        lines().count() > 0 && lines().all(has_arrow),
    )
}

fn as_graphe_reads(chart: &str) -> (Drawing, bool) {
    let read = read_with(chart, |it| it.game = Some(GameKind::Untangle));
    let read = read.unwrap_or_else(|error| panic!("{chart}\n{error}"));
    let Level::Untangle(level) = read.level else { unreachable!() };
    let edges = level.edges().map(|ends| sorted(ends.map(|end| read.labels[end].clone())));
    let is_directed = match read_with(chart, |it| it.join_roots = true) {
        Ok(read) => read.level.game() == GameKind::Pebble,
        Err(error) => matches!(error.cause, ImportError::Cycle(_)),
    };
    ((read.labels.iter().cloned().collect(), edges.collect()), is_directed)
}

#[test]
#[ignore = "needs Node and Mermaid"]
fn a_flowchart_has_the_nodes_and_links_that_mermaid_finds() {
    let (strategy, mut runner) = (charts(), TestRunner::deterministic());
    let charts: Vec<_> =
        (0..CHARTS).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/peer.mjs");
    let parsed: Vec<Value> =
        serde_json::from_str(&run("node", &[script], &json!(charts).to_string())).unwrap();
    let valid: Vec<_> =
        charts.iter().zip(&parsed).filter(|(_, parsed)| !parsed.is_null()).collect();
    assert!(2 * valid.len() > CHARTS, "Mermaid takes only {} charts", valid.len());
    for (chart, parsed) in valid {
        assert_eq!(as_graphe_reads(chart), as_mermaid_reads(parsed), "{chart}");
    }
}
