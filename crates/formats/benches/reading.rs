//! Times each reader at 100,000 and 1,000,000 edges, beside the reader of codes:
//! `cargo bench -p graphe-formats --bench reading`.

use cpu_time::ThreadTime;
use graphe_core::Limits;
use graphe_formats::{Format, ImportOptions, export, import_with_summary};
use graphe_levels::{Entry, Level};
use graphe_untangle::Level as Graph;

/// Each figure is the best of so many runs.
const RUNS: usize = 3;
const SIZES: [usize; 2] = [100_000, 1_000_000];

type Writer = fn(&Graph) -> String;

const WRITERS: [(&str, Format, Writer); 12] = [
    ("code", Format::Code, Graph::to_string),
    ("edges, numbers", Format::Edges, |graph| exported(graph, Format::Edges)),
    ("edges, large ids", Format::Edges, |graph| {
        rows("from;to", graph, |a, b| format!("{};{}", 20_240_000 + 7 * a, 20_240_000 + 7 * b))
    }),
    ("edges, names", Format::Edges, |graph| {
        rows("source,target", graph, |a, b| format!("Town {a},Town {b}"))
    }),
    ("arrows", Format::Arrows, |graph| rows("", graph, |a, b| format!("town {a} -- town {b}"))),
    ("adjacency", Format::Adjacency, |graph| {
        let list = |node| graph.neighbours(node).map(|it| format!(" {it}")).collect::<String>();
        (0..graph.node_count()).map(|node| format!("{node}:{}\n", list(node))).collect()
    }),
    ("matrix", Format::Matrix, |graph| {
        let nodes = || 0..graph.node_count();
        let entry = |a, b| if graph.edge_between(a, b).is_some() { "1" } else { "0" };
        nodes().map(|a| nodes().map(|b| entry(a, b)).collect::<Vec<_>>().join(",") + "\n").collect()
    }),
    ("dimacs", Format::Dimacs, |graph| {
        let problem = format!("p edge {} {}", graph.node_count(), graph.edge_count());
        rows(&problem, graph, |a, b| format!("e {} {}", a + 1, b + 1))
    }),
    ("sif", Format::Sif, |graph| rows("", graph, |a, b| format!("g{a} pp g{b}"))),
    ("mermaid", Format::Mermaid, |graph| rows("graph LR", graph, |a, b| format!("n{a} --- n{b}"))),
    ("dot", Format::Dot, |graph| exported(graph, Format::Dot)),
    ("graphml", Format::GraphMl, |graph| exported(graph, Format::GraphMl)),
];

fn main() {
    println!(
        "{:<18}{:>16}{:>18}{:>9}{:>9}",
        "ns an edge", "100,000 edges", "1,000,000 edges", "growth", "to code"
    );
    let mut baseline = None;
    for (name, format, write) in WRITERS {
        let [small, large] = SIZES.map(|edges| {
            // A matrix grows as the square of its nodes, so it is given a dense graph.
            let degree = if format == Format::Matrix { edges.isqrt() / 2 } else { 4 };
            let graph = ring(edges / degree, degree);
            nanoseconds(&write(&graph), format, &graph) / graph.edge_count() as f64
        });
        let (growth, ratio) = (large / small, large / *baseline.get_or_insert(large));
        println!("{name:<18}{small:>16.0}{large:>18.0}{growth:>8.2}×{ratio:>8.1}×");
    }
}

/// Nodes on a ring, each joined to the next `degree`.
fn ring(nodes: usize, degree: usize) -> Graph {
    let edges = (0..nodes).flat_map(|a| (1..=degree).map(move |step| [a, (a + step) % nodes]));
    Graph::new(nodes, edges).expect("the ring is within the limits")
}

fn exported(graph: &Graph, format: Format) -> String {
    export(&Entry::new(Level::Untangle(graph.clone())), format).expect("it can be written").0
}

fn rows(header: &str, graph: &Graph, row: fn(usize, usize) -> String) -> String {
    graph.edges().fold(format!("{header}\n"), |text, [a, b]| text + &row(a, b) + "\n")
}

/// The processor time to recognise `text` and read it, which must give `graph`.
fn nanoseconds(text: &str, format: Format, graph: &Graph) -> f64 {
    let once = |_| {
        let start = ThreadTime::now();
        let parsed = import_with_summary(text, &ImportOptions::default(), Limits::COMMAND_LINE);
        let elapsed = start.elapsed();
        let read = parsed.expect("it can be read").value.1;
        assert_eq!(
            (read.format, read.nodes, read.edges),
            (format, graph.node_count(), graph.edge_count())
        );
        elapsed.as_secs_f64() * 1e9
    };
    (0..RUNS).map(once).fold(f64::MAX, f64::min)
}
