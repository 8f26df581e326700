//! Well-known formats that are not read, so that they are refused by name and not misread.

use super::text::{head, is_among, lines, span_of, trimmed, uncommented_lines};

/// How the first line that is no comment starts, in lower case.
const OPENINGS: &[(&str, &str)] = &[
    ("*vertices", "Pajek"),
    ("*network", "Pajek"),
    ("*arcs", "Pajek"),
    ("*edges", "Pajek"),
    ("leda.graph", "LEDA"),
    ("nodedef>", "GDF"),
    ("edgedef>", "GDF"),
    ("(tlp", "Tulip"),
    ("dl n=", "UCINET DL"),
    ("dl n =", "UCINET DL"),
    ("*node data", "Netdraw VNA"),
    ("*tie data", "Netdraw VNA"),
    ("33d32945", "SteinLib STP"),
    ("section graph", "SteinLib STP"),
    ("@nodes", "LEMON LGF"),
    ("@startuml", "PlantUML"),
    ("@startmindmap", "PlantUML"),
    ("@prefix", "RDF Turtle"),
    ("<http", "RDF N-Triples"),
    ("\\begin{", "LaTeX"),
    ("\\documentclass", "LaTeX"),
    ("{\\rtf", "RTF"),
    ("t # ", "gSpan"),
    ("p cnf", "DIMACS CNF"),
    ("p wcnf", "DIMACS WCNF"),
    ("s td ", "PACE tree decomposition"),
    (">>planar_code", "plantri planar code"),
    ("sequencediagram", "Mermaid sequenceDiagram"),
    ("classdiagram", "Mermaid classDiagram"),
    ("statediagram", "Mermaid stateDiagram"),
    ("erdiagram", "Mermaid erDiagram"),
    ("gitgraph", "Mermaid gitGraph"),
    ("requirementdiagram", "Mermaid requirementDiagram"),
    ("architecture-beta", "Mermaid architecture"),
    ("block-beta", "Mermaid block"),
    ("sankey-beta", "Mermaid sankey"),
];

/// The name of the format that `text` is in, if it is one of those.
pub fn name(text: &str) -> Option<&'static str> {
    let head = head(text);
    let top = lines(head).next()?.to_ascii_lowercase();
    if top.trim_start_matches('%').starts_with("matrixmarket") {
        return Some("Matrix Market");
    }
    let first = uncommented_lines(head).next()?.to_ascii_lowercase();
    if let Some((_, name)) = OPENINGS.iter().find(|(opening, _)| first.starts_with(opening)) {
        return Some(name);
    }
    let has_line = |words| lines(head).any(|line| is_among(line, words));
    let tests = [
        (first == "dl", "UCINET DL"),
        (first == "mindmap", "Mermaid mindmap"),
        (top == "#nexus", "NEXUS"),
        (lines(head).any(|line| line.starts_with("p cnf ")), "DIMACS CNF"),
        (has_line("NODE_COORD_SECTION EDGE_WEIGHT_SECTION EDGE_DATA_SECTION"), "TSPLIB"),
        (is_gml(head), "GML"),
        (is_json(trimmed(head)), "JSON"),
        (has_line("nodes:") && has_line("edges: links:") && head.contains("- "), "YAML"),
        (is_newick(&first), "Newick"),
        (is_tgf(head), "TGF"),
        (is_lgl(head), "LGL"),
        (is_multiline_adjacency(head), "NetworkX multiline adjacency list"),
    ];
    tests.into_iter().find_map(|(is_one, name)| is_one.then_some(name))
}

/// The name of the format that has this element at its root.
pub fn name_of_xml(root: &str) -> Option<&'static str> {
    Some(match root.to_ascii_lowercase().as_str() {
        "gexf" => "GEXF",
        "gxl" => "GXL",
        "mxfile" | "mxgraphmodel" => "draw.io",
        "svg" => "SVG",
        "html" | "table" => "HTML",
        "rdf" => "RDF/XML",
        "directedgraph" => "DGML",
        "osm" => "OpenStreetMap XML",
        "workbook" => "SpreadsheetML",
        _ => return None,
    })
}

fn is_gml(text: &str) -> bool {
    let body = uncommented_lines(text)
        .find(|line| !line.starts_with("Creator") && !line.starts_with("Version"));
    let body = body.map_or("", |line| &text[span_of(line, text).start..]);
    body.strip_prefix("graph").is_some_and(|rest| rest.trim_start().starts_with('['))
}

/// Python's dictionaries too.
fn is_json(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(['{', '[']).map(str::trim_start) else { return false };
    match text.starts_with('{') {
        true => inside.starts_with(['"', '\'', '}']) || inside.contains(':'),
        false => inside.starts_with(['{', '[', '"', ']']),
    }
}

fn is_newick(line: &str) -> bool {
    line.starts_with('(') && line.ends_with(';') && line.matches(';').count() == 1 && {
        line.starts_with("((") || line.contains(",(") || line.contains(':')
    }
}

/// Nodes, each with an id of its own, a lone `#`, and edges between those ids.
fn is_tgf(text: &str) -> bool {
    let mut lines = lines(text);
    let mut ids = foldhash::HashSet::default();
    let declares = |line| ids.insert(str::split_whitespace(line).next().unwrap_or_default());
    lines.by_ref().take_while(|&line| line != "#").all(declares) && !ids.contains("#") && {
        let is_edge =
            |line: &str| line.split_whitespace().take(2).filter(|id| ids.contains(id)).count() == 2;
        lines.clone().next().is_some() && lines.all(is_edge)
    }
}

/// A node and its degree, then each neighbour with its attributes, one a line.
fn is_multiline_adjacency(text: &str) -> bool {
    let degree = |line: &str| line.rsplit_once([' ', '\t', ','])?.1.parse::<usize>().ok();
    let mut lines = uncommented_lines(text).skip_while(|line| degree(line) == Some(0));
    let Some(count) = lines.next().and_then(degree) else { return false };
    let is_neighbour = |line: &str| {
        line.split_once('{').is_some_and(|(name, _)| name.split_whitespace().count() == 1)
    };
    lines.take_while(|line| is_neighbour(line)).count() == count
}

/// Lines such as `# node`, each followed by neighbours, one a line.
fn is_lgl(text: &str) -> bool {
    let is_head = |line: &str| line.starts_with("# ") && line.split_whitespace().count() == 2;
    let is_neighbour = |line: &str| {
        let mut words = line.split_whitespace();
        words.next().is_some_and(|word| word.chars().all(|c| c.is_alphanumeric() || c == '_'))
            && words.all(|weight| weight.contains('.') && weight.parse::<f64>().is_ok())
    };
    lines(text).next().is_some_and(is_head)
        && lines(text).skip_while(|line| is_head(line)).any(is_head)
        && lines(text).all(|line| is_head(line) || is_neighbour(line))
}
