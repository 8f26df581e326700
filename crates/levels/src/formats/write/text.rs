//! The formats that people can read.

use std::fmt::{Result, Write};

use super::{ExportWarning, Graph};
use crate::formats::table::{is_digit, needs_apostrophe};
use crate::formats::{Escaped, Names};
use crate::wording::written;

pub fn dot(graph: &Graph, out: &mut String) -> Result {
    let (keyword, edge) = if graph.pebble.is_some() { ("digraph", "->") } else { ("graph", "--") };
    writeln!(out, "{keyword} {{")?;
    for (key, value) in graph_attributes(graph) {
        writeln!(out, "  {key}={value};")?;
    }
    for node in 0..graph.count {
        write!(out, "  {node}")?;
        let mut opening = " [";
        for (key, value) in node_attributes(graph, node) {
            write!(out, "{opening}{key}=\"")?;
            value.chars().for_each(|character| match character {
                '"' | '\\' => out.extend(['\\', character]),
                '&' => out.push_str("&amp;"),
                _ => out.push(if character.is_control() { ' ' } else { character }),
            });
            out.push('"');
            opening = ", ";
        }
        out.push_str(if opening == ", " { "];\n" } else { ";\n" });
    }
    graph.edges().try_for_each(|[from, to]| writeln!(out, "  {from} {edge} {to};"))?;
    out.write_char('}')
}

pub fn graphml(graph: &Graph, out: &mut String) -> Result {
    out.push_str("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    out.push_str("<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    let keys = [
        (graph.tokens.is_some(), "tokens", "graph", "int"),
        (graph.unclear_root().is_some(), "root", "graph", "string"),
        (graph.has_labels(), "label", "node", "string"),
        (graph.has_marks(), "marks", "node", "string"),
    ];
    for (_, key, owner, kind) in keys.into_iter().filter(|key| key.0) {
        writeln!(out, r#"  <key id="{key}" for="{owner}" attr.name="{key}" attr.type="{kind}"/>"#)?;
    }
    let edges = if graph.pebble.is_some() { "directed" } else { "undirected" };
    writeln!(out, r#"  <graph edgedefault="{edges}">"#)?;
    for (key, value) in graph_attributes(graph) {
        writeln!(out, r#"    <data key="{key}">{value}</data>"#)?;
    }
    for node in 0..graph.count {
        write!(out, r#"    <node id="{node}""#)?;
        let mut opening = ">";
        for (key, value) in node_attributes(graph, node) {
            write!(out, r#"{opening}<data key="{key}">{}</data>"#, Escaped(&value))?;
            opening = "";
        }
        out.push_str(if opening.is_empty() { "</node>\n" } else { "/>\n" });
    }
    for [from, to] in graph.edges() {
        writeln!(out, r#"    <edge source="{from}" target="{to}"/>"#)?;
    }
    out.write_str("  </graph>\n</graphml>")
}

fn graph_attributes(graph: &Graph) -> impl Iterator<Item = (&'static str, usize)> {
    let attributes = [("tokens", graph.tokens), ("root", graph.unclear_root())];
    attributes.into_iter().filter_map(|(key, value)| Some((key, value?)))
}

fn node_attributes(graph: &Graph, node: usize) -> impl Iterator<Item = (&'static str, String)> {
    let attributes = [("label", graph.label(node).to_owned()), ("marks", graph.marks(node))];
    attributes.into_iter().filter(|(_, value)| !value.is_empty())
}

pub fn untangle_id(graph: &Graph, out: &mut String) -> Result {
    write!(out, "{}:", graph.count)?;
    let mut separator = "";
    for [a, b] in graph.edges() {
        write!(out, "{separator}{}-{}", a.min(b), a.max(b))?;
        separator = ",";
    }
    Ok(())
}

/// Numbers with spaces between them, as scripts like them, or labels as a spreadsheet's CSV.
pub fn edges(graph: &Graph, warnings: &mut Vec<ExportWarning>) -> String {
    let mut is_isolated = vec![true; graph.count];
    graph.edges().flatten().for_each(|node| is_isolated[node] = false);
    let has_isolated = is_isolated.contains(&true);
    let root = graph.unclear_root();
    let names = header(graph).zip(cells(graph)).filter(|_| !has_isolated && root.is_none());
    warnings.extend(has_isolated.then_some(ExportWarning::IsolatedNodes));
    warnings.extend((graph.has_labels() && names.is_none()).then_some(ExportWarning::Labels));
    written(&|out| {
        if let Some((header, names)) = &names {
            writeln!(out, "{header}")?;
            let mut rows = graph.edges().map(|ends| ends.map(|node| names.get(node)));
            return rows.try_for_each(|[from, to]| writeln!(out, "{from},{to}"));
        }
        out.push_str(if graph.pebble.is_some() { "# directed\n" } else { "" });
        if has_isolated {
            writeln!(out, "# nodes: {}", graph.count)?;
        }
        root.map_or(Ok(()), |root| writeln!(out, "# root: {root}"))?;
        graph.edges().try_for_each(|[from, to]| writeln!(out, "{from} {to}"))
    })
}

/// A header whose words name no node: one that did would be read back as an edge.
fn header(graph: &Graph) -> Option<&'static str> {
    let spellings = match graph.pebble {
        Some(_) => ["parent,child", "Parent,Child"],
        None => ["source,target", "Source,Target"],
    };
    let names_node = |word| {
        (0..graph.count).any(|node| graph.label(node).trim_matches(graphe_core::is_blank) == word)
    };
    spellings.into_iter().find(|header| !header.split(',').any(names_node))
}

/// The labels as cells, if they tell the nodes apart and cannot be taken for numbers.
fn cells(graph: &Graph) -> Option<Names> {
    let mut cells = Names::default();
    for node in 0..graph.count {
        let label = graph.label(node).trim_matches(graphe_core::is_blank);
        let is_name = label.contains(|c: char| !is_digit(c) && !"+-−'.,eE".contains(c))
            || !label.contains(is_digit) && !label.is_empty();
        let mut cell = String::from(if needs_apostrophe(label) { "\"'" } else { "\"" });
        label.chars().for_each(|character| match character {
            '"' => cell.push_str("\"\""),
            _ => cell.push(if character.is_control() { ' ' } else { character }),
        });
        cell.push('"');
        let is_plain = label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        (is_name && cells.add(if is_plain { label } else { &cell }).1).then_some(())?;
    }
    Some(cells)
}
