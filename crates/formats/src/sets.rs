//! Edges as a textbook lists them, `V = {a, b, c}` and `E = {(a, b), (b, c)}`, or as Python prints
//! them with their attributes.

use graphe_core::Located;
use graphe_levels::wording::short;

use super::draft::Draft;
use super::error::{ImportError, Result};
use super::items::{name, outermost, unquoted};
use super::text::{after_comments, head, is_among, says_directed, span_of, trimmed};

pub struct Sets<'a> {
    text: &'a str,
    /// What stands between the brackets of the set of nodes, if there is one.
    pub nodes: Option<&'a str>,
    edges: &'a str,
}

impl<'a> Sets<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        let body = trimmed(&text[after_comments(text)..]);
        let (nodes, rest) = match after_name(body, "V S X N nodes vertices sommets") {
            Some(set) => bracketed(set).map(|(nodes, rest)| (Some(nodes), rest))?,
            None => (None, body),
        };
        let rest = rest.trim_start_matches(is_gap);
        let rest = after_name(rest, "E A U edges arcs aretes arêtes").unwrap_or(rest);
        let is_whole = |(inside, after): &(&str, &str)| {
            after.trim_matches(is_gap).is_empty() && trimmed(inside).starts_with(['(', '{'])
        };
        let enclosed = bracketed(rest).filter(is_whole).filter(|_| !rest.starts_with('('));
        // Two tuples on each of several lines are the two ends of an edge.
        let is_table = enclosed.is_none()
            && rest.contains('\n')
            && bracketed(rest.lines().next()?)
                .is_some_and(|it| !it.1.trim_matches(is_gap).is_empty());
        let sets = Self { text, nodes, edges: enclosed.map_or(rest, |(inside, _)| inside) };
        // Pairs of numbers alone are a code.
        let is_one = !is_table
            && !sets.edges.is_empty()
            && head(body).contains(char::is_alphabetic)
            && sets.pairs().all(|pair| pair.is_some());
        is_one.then_some(sets)
    }

    /// Each edge, and `None` for anything else.
    fn pairs(&self) -> impl Iterator<Item = Option<[&'a str; 2]>> {
        let mut rest = self.edges;
        std::iter::from_fn(move || {
            let next = std::mem::take(&mut rest).trim_start_matches(is_gap);
            (!next.is_empty()).then(|| {
                let (inside, after) = bracketed(next)?;
                rest = after;
                let mut members = members(inside);
                let mut end = || members.next().filter(|it| !it.contains(['(', '{', '[', ':']));
                let ends = [end()?, end()?].map(name);
                let is_note = |it: &str| it.starts_with('{') || it.parse::<f64>().is_ok();
                (members.next().is_none_or(is_note) && members.next().is_none()).then_some(ends)
            })
        })
    }

    pub fn read(&self, draft: &mut Draft) -> Result<()> {
        draft.directed = says_directed(self.text).then_some(true);
        for node in self.nodes.into_iter().flat_map(members).map(name) {
            let span = span_of(node, self.text);
            if node.contains("..") || node.contains('…') {
                return Err(Located::new(span, ImportError::Ellipsis));
            }
            draft.node(node, span)?;
        }
        for ends in self.pairs().flatten() {
            if let Some(end) =
                ends.iter().find(|end| self.nodes.is_some() && draft.find(end).is_none())
            {
                return Err(Located::new(
                    span_of(end, self.text),
                    ImportError::UnknownNode(short(end)),
                ));
            }
            let [from, to] = ends.map(|end| draft.node(end, span_of(end, self.text)));
            draft.edge(from?, to?, span_of(ends[0], self.text).start)?;
        }
        Ok(())
    }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || ",;.".contains(character)
}

/// What follows `V =`, or another of these names.
fn after_name<'a>(text: &'a str, names: &str) -> Option<&'a str> {
    let (name, rest) = text.split_once(['=', ':'])?;
    is_among(trimmed(name), names).then(|| trimmed(rest))
}

/// What the bracket that starts `text` encloses, and what follows.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(['(', '{', '['])?;
    let mut depth = 1_usize;
    let (end, _) = unquoted(inside).find(|&(_, character)| {
        depth += usize::from("({[".contains(character));
        depth -= usize::from(")}]".contains(character));
        depth == 0
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}

fn members(set: &str) -> impl Iterator<Item = &str> {
    let commas = outermost(set).filter(|&(_, sign)| sign == ',' || sign == ';').map(|(at, _)| at);
    let mut start = 0;
    commas
        .chain([set.len()])
        .map(move |end| trimmed(&set[std::mem::replace(&mut start, end + 1)..end]))
        .filter(|member| !member.is_empty())
}
