//! DOT, GraphML and Untangle's IDs.

use std::fmt::{Result, Write};

use graphe_levels::{Escaped, clean_label};
use graphe_words::Locale;

use super::graph::{Bounded, Graph};

pub fn dot(graph: &Graph, out: &mut Bounded) -> Result {
    let quoted = |text: &str| {
        format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;"))
    };
    let (keyword, edge) = if graph.pebble.is_some() { ("digraph", "->") } else { ("graph", "--") };
    writeln!(out, "{keyword} {{")?;
    if let Some(title) = title(graph) {
        writeln!(out, "  label={};", quoted(&title))?;
    }
    for (key, value) in graph_attributes(graph) {
        writeln!(out, "  {key}={value};")?;
    }
    if !graph.positions.is_empty() {
        // Graphviz's usual nodes are so wide that they would hide edges.
        writeln!(out, "  outputorder=edgesfirst;")?;
        writeln!(
            out,
            "  node [width=0.3, height=0.3, margin=0.02, fontsize=10, style=filled, fillcolor=white];"
        )?;
    }
    for node in 0..graph.count {
        let position = graph.positions.get(node).map(|[x, y]| ("pos", format!("{x},{y}")));
        let attributes: Vec<_> = node_attributes(graph, node)
            .chain(position)
            .map(|(key, value)| format!("{key}={}", quoted(&value)))
            .collect();
        if attributes.is_empty() {
            writeln!(out, "  {node};")?;
        } else {
            writeln!(out, "  {node} [{}];", attributes.join(", "))?;
        }
    }
    graph.edges().try_for_each(|[from, to]| writeln!(out, "  {from} {edge} {to};"))?;
    out.write_char('}')
}

pub fn graphml(graph: &Graph, out: &mut Bounded) -> Result {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    let title = title(graph);
    let keys = [
        (title.is_some(), "name", "graph", "string"),
        (graph.tokens.is_some(), "tokens", "graph", "int"),
        (graph.unclear_root().is_some(), "root", "graph", "string"),
        (graph.has_labels(), "label", "node", "string"),
        (graph.has_marks(), "marks", "node", "string"),
        (!graph.positions.is_empty(), "x", "node", "double"),
        (!graph.positions.is_empty(), "y", "node", "double"),
    ];
    for (_, key, owner, kind) in keys.into_iter().filter(|key| key.0) {
        writeln!(out, r#"  <key id="{key}" for="{owner}" attr.name="{key}" attr.type="{kind}"/>"#)?;
    }
    let edges = if graph.pebble.is_some() { "directed" } else { "undirected" };
    writeln!(out, r#"  <graph edgedefault="{edges}">"#)?;
    if let Some(title) = title {
        writeln!(out, r#"    <data key="name">{}</data>"#, Escaped(&title))?;
    }
    for (key, value) in graph_attributes(graph) {
        writeln!(out, r#"    <data key="{key}">{value}</data>"#)?;
    }
    for node in 0..graph.count {
        let position = graph.positions.get(node).into_iter().flatten().map(f64::to_string);
        let data: String = node_attributes(graph, node)
            .chain(["x", "y"].into_iter().zip(position))
            .map(|(key, value)| format!(r#"<data key="{key}">{}</data>"#, Escaped(&value)))
            .collect();
        if data.is_empty() {
            writeln!(out, r#"    <node id="{node}"/>"#)?;
        } else {
            writeln!(out, r#"    <node id="{node}">{data}</node>"#)?;
        }
    }
    for [from, to] in graph.edges() {
        writeln!(out, r#"    <edge source="{from}" target="{to}"/>"#)?;
    }
    out.write_str("  </graph>\n</graphml>")
}

fn title(graph: &Graph) -> Option<String> {
    Some(clean_label(graph.entry.title.get(Locale::EN))).filter(|title| !title.is_empty())
}

fn graph_attributes(graph: &Graph) -> impl Iterator<Item = (&'static str, usize)> {
    let attributes = [("tokens", graph.tokens), ("root", graph.unclear_root())];
    attributes.into_iter().filter_map(|(key, value)| Some((key, value?)))
}

fn node_attributes(graph: &Graph, node: usize) -> impl Iterator<Item = (&'static str, String)> {
    let attributes = [("label", graph.label(node)), ("marks", graph.marks(node))];
    attributes.into_iter().filter(|(_, value)| !value.is_empty())
}

pub fn untangle_id(graph: &Graph, out: &mut Bounded) -> Result {
    write!(out, "{}:", graph.count)?;
    let mut separator = "";
    for [a, b] in graph.edges() {
        write!(out, "{separator}{}-{}", a.min(b), a.max(b))?;
        separator = ",";
    }
    Ok(())
}
