//! Edge lists: numbers with a space between them, as scripts like them, or else CSV with labels.

use std::fmt::{Result, Write};

use foldhash::HashSet;
use graphe_core::is_blank;

use super::graph::{Bounded, Graph};
use super::messages::ExportWarning;
use crate::names::{composed, plain_number};
use crate::table::{Cell, NOTHING, needs_apostrophe};
use crate::text::{is_among, is_failed_formula};

pub fn write(graph: &Graph, out: &mut Bounded, warnings: &mut Vec<ExportWarning>) -> Result {
    let (isolated, root) = (graph.isolated_nodes(), graph.unclear_root());
    if !graph.has_labels() {
        warnings.extend((!isolated.is_empty()).then_some(ExportWarning::IsolatedNodes));
        return numbers(graph, !isolated.is_empty(), out);
    }
    if isolated.is_empty()
        && root.is_none()
        && let Some(names) = names(graph)
        && let Some(header) = header(graph, &names)
    {
        let cells: Vec<_> = names.into_iter().map(|name| cell(&name)).collect();
        writeln!(out, "{header}")?;
        return graph
            .edges()
            .try_for_each(|[from, to]| writeln!(out, "{},{}", cells[from], cells[to]));
    }
    warnings.extend((!isolated.is_empty()).then_some(ExportWarning::HalfRows));
    numbers_and_labels(graph, &isolated, out)
}

fn numbers(graph: &Graph, has_isolated: bool, out: &mut Bounded) -> Result {
    if graph.pebble.is_some() {
        writeln!(out, "# directed")?;
    }
    if has_isolated {
        writeln!(out, "# nodes: {}", graph.count)?;
    }
    root_comment(graph, out)?;
    graph.edges().try_for_each(|[from, to]| writeln!(out, "{from} {to}"))
}

/// Labels that cannot name the nodes get columns of their own.
fn numbers_and_labels(graph: &Graph, isolated: &[usize], out: &mut Bounded) -> Result {
    let cells: Vec<_> = (0..graph.count).map(|node| cell(&graph.label(node))).collect();
    let [from, to] =
        if graph.pebble.is_some() { ["parent", "child"] } else { ["source", "target"] };
    root_comment(graph, out)?;
    writeln!(out, "{from},{to},{from}_label,{to}_label")?;
    for [from, to] in graph.edges() {
        writeln!(out, "{from},{to},{},{}", cells[from], cells[to])?;
    }
    isolated.iter().try_for_each(|&node| writeln!(out, "{node},,{},", cells[node]))
}

fn root_comment(graph: &Graph, out: &mut Bounded) -> Result {
    graph.unclear_root().map_or(Ok(()), |root| writeln!(out, "# root: {root}"))
}

/// Each node's label, or else its number, if they tell the nodes apart and will be read as written.
fn names(graph: &Graph) -> Option<Vec<String>> {
    let name = |node: usize| match graph.label(node) {
        label if label.is_empty() => node.to_string(),
        label => composed(label.trim_matches(is_blank)).into_owned(),
    };
    let names: Vec<_> = (0..graph.count).map(name).collect();
    let numbers = names.iter().filter(|name| plain_number(name).is_some()).count();
    let are_ids =
        numbers == names.len() && (0..graph.count).all(|node| !graph.label(node).is_empty());
    let is_kept = |(node, name): (usize, &String)| match plain_number(name) {
        // Among words, a small number is read as a node's own, and so as no label.
        Some(number) => are_ids || graph.label(node).is_empty() || number >= graph.count,
        None => {
            let cell = Cell { text: name.into(), ..Cell::default() };
            // Before a number, it would make a row of totals.
            let is_total = numbers > 0 && name.eq_ignore_ascii_case("total");
            !name.is_empty() && !cell.is_number() && !is_failed_formula(name) && !is_total
        }
    };
    let are_distinct = names.iter().collect::<HashSet<_>>().len() == names.len();
    let are_clear = are_ids || 2 * numbers < names.len();
    (are_distinct && are_clear && names.iter().enumerate().all(is_kept)).then_some(names)
}

/// A header whose words name no node: one that did might be taken for an edge.
fn header(graph: &Graph, names: &[String]) -> Option<&'static str> {
    let spellings = match graph.pebble {
        Some(_) => ["parent,child", "Parent,Child"],
        None => ["source,target", "Source,Target"],
    };
    let names_node = |word| names.iter().any(|name| name == word);
    spellings.into_iter().find(|header| !header.split(',').any(names_node))
}

fn cell(text: &str) -> String {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if is_plain && !is_among(text, NOTHING) {
        return text.to_owned();
    }
    format!("\"{}{}\"", if needs_apostrophe(text) { "'" } else { "" }, text.replace('"', "\"\""))
}
