//! Adjacency lists with a colon after each node: `1: 4 5 6`, `Le Mans: Metz, Nice`.

use graphe_core::Located;

use super::listing::Listing;
use crate::draft::Draft;
use crate::error::{ImportError, Result};
use crate::format::Format;
use crate::items::{is_separator, is_torn, items, name, outermost, split_note};
use crate::names::number;
use crate::text::{head, is_among, says_directed, span_of, trimmed, uncommented_lines};
use crate::warning::ImportWarning;

pub struct ColonList<'a> {
    text: &'a str,
    /// Whether the nodes are numbers, which a word such as `Node` may precede.
    pub is_numeric: bool,
    spaces_separate: bool,
    /// What closes each row, as in the files of Boyer's planarity suite.
    terminator: Option<&'a str>,
}

/// The lines that are neither comments nor the empty rows of a spreadsheet.
fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    uncommented_lines(text).filter(|line| !line.chars().all(is_separator))
}

/// A row's node and the text after its colon.
fn split(line: &str) -> Option<(&str, &str)> {
    split_at_colon(line).or_else(|| {
        // As in `a = b, c` and `0 [1, 2]`.
        let (node, rest) = line.split_once(' ').filter(|it| !it.0.contains(is_separator))?;
        let is_list = rest.starts_with('[') && rest.ends_with(']') && !node.starts_with('[');
        Some((node, trimmed(rest.strip_prefix("= ").or(is_list.then_some(rest))?)))
    })
}

fn split_at_colon(line: &str) -> Option<(&str, &str)> {
    let (at, colon) = outermost(line)
        .find(|&(_, sign)| sign == ':' || sign == '：' || is_separator(sign) && sign != '\t')?;
    let (node, rest) = (trimmed(&line[..at]), &line[at + colon.len_utf8()..]);
    // `GO:12 GO:13` and addresses have colons within their names.
    let is_apart = colon == '：'
        || rest.is_empty()
        || rest.starts_with([' ', '\t', '['])
        || !rest.contains([':', '/']) && !node.contains(' ');
    (!is_separator(colon) && is_apart && !node.is_empty() && !node.contains('\t'))
        .then(|| (node, trimmed(rest).trim_end_matches([',', ';'])))
}

impl<'a> ColonList<'a> {
    /// The list, if most lines of `text` have a colon.
    pub fn find(text: &'a str) -> Option<Self> {
        let lines = || filled_lines(head(text));
        let rows: Vec<_> = lines().filter_map(split).collect();
        if 2 * rows.len() <= lines().count() {
            return None;
        }
        let is_numbers = |rest: &str| !rest.contains(char::is_alphabetic) || rest.ends_with("NULL");
        let numbered = rows.iter().filter(|(node, rest)| {
            is_numbers(rest) && node.rsplit(' ').next().and_then(number).is_some()
        });
        let is_numeric = numbered.count() + 1 >= rows.len().max(2);
        let has_spaced_names =
            rows.iter().any(|(node, rest)| name(node).contains(' ') && !rest.is_empty());
        let has_lists = rows.iter().any(|(_, rest)| items(rest).nth(1).is_some());
        let ends_with = |last: &&str| {
            rows.iter().all(|(node, rest)| rest.rsplit(' ').next() == Some(last) && node != last)
        };
        let is_counted = lines().next().is_some_and(|line| line.starts_with("N="));
        let terminator =
            ["-1", "0"].into_iter().take(if is_counted { 2 } else { 1 }).find(ends_with);
        Some(Self {
            text,
            is_numeric,
            spaces_separate: is_numeric || !has_spaced_names && !has_lists,
            terminator,
        })
    }

    /// Whether its names come back, as they do not in a list of settings or in prose.
    pub fn is_convincing(&self) -> bool {
        let rows = uncommented_lines(head(self.text)).filter_map(split);
        let listing = Listing::new(
            rows.map(|(node, rest)| (self.node(node), self.neighbours(rest).collect())).collect(),
        );
        let is_star =
            listing.rows.len() == 1 && listing.highest_degree() > 1 && !self.spaces_separate;
        let is_long = head(self.text).len() < self.text.len() && listing.has_no_repeats();
        let has_one_head =
            listing.rows.len() > 1 && listing.rows.iter().all(|row| row.0 == listing.rows[0].0);
        self.is_numeric || is_star || is_long || listing.hangs_together() && !has_one_head
    }

    fn node(&self, node: &'a str) -> &'a str {
        name(if self.is_numeric { node.rsplit(' ').next().unwrap_or(node) } else { node })
    }

    fn neighbours(&self, rest: &'a str) -> impl Iterator<Item = &'a str> {
        let (spaces_separate, terminator) = (self.spaces_separate, self.terminator);
        let words = items(rest).flat_map(move |item| {
            let spaces = outermost(item).filter(move |&(_, sign)| spaces_separate && sign == ' ');
            let mut start = 0;
            spaces
                .map(|(at, _)| at)
                .chain([item.len()])
                .map(move |end| &item[std::mem::replace(&mut start, end + 1)..end])
        });
        let is_name = move |word: &&str| {
            let is_nothing = is_among(word, "- — NULL None ∅ () set()") && rest.ends_with(word);
            !word.is_empty()
                && !is_nothing
                && !is_among(word, "-> → & and et")
                && Some(*word) != terminator
        };
        words.map(without_weight).filter(is_name).map(name)
    }

    pub fn read(&self, draft: &mut Draft) -> Result<()> {
        draft.expects_repeats = true;
        draft.directed = says_directed(self.text).then_some(true);
        let mut first_prefix = None;
        for line in filled_lines(self.text) {
            let span = span_of(line, self.text);
            let is_title = |rest: &str| {
                draft.nodes.is_empty()
                    && self.is_numeric
                    && line.contains(char::is_alphabetic)
                    && (rest.is_empty() || !line.contains(char::is_numeric))
            };
            let Some((node, rest)) = split(line).filter(|(_, rest)| !is_title(rest)) else {
                if !draft.nodes.is_empty() {
                    return Err(Located::new(span, ImportError::StrayLine(Format::Adjacency)));
                } else if number(line.trim_start_matches("N=")).is_none() {
                    draft.warn_once(span, ImportWarning::Title);
                }
                continue;
            };
            // In `1 2: 3`, the first number is no word such as `Node`.
            let prefix = node.rsplit_once(' ').filter(|_| self.is_numeric).map_or("", |it| it.0);
            if prefix.contains(char::is_numeric)
                || !first_prefix.get_or_insert(prefix).eq_ignore_ascii_case(prefix)
            {
                return Err(Located::new(span, ImportError::StrayLine(Format::Adjacency)));
            }
            let from = draft.node(self.node(node), span_of(node, self.text))?;
            for neighbour in self.neighbours(rest) {
                let span = span_of(neighbour, self.text);
                let known = draft.nodes.len();
                let to = draft.node(neighbour, span.clone())?;
                if to == known {
                    self.check_name(neighbour, draft)?;
                }
                draft.edge(from, to, span.start)?;
            }
        }
        Ok(())
    }

    /// Refuses a neighbour that is a range, a sign, or the start of another row.
    fn check_name(&self, name: &str, draft: &mut Draft) -> Result<()> {
        let span = span_of(name, self.text);
        let is_quoted = self.text[..span.start].ends_with(['"', '\'', '“']);
        let is_sign = !name.contains(char::is_alphanumeric) && name.is_ascii() || name == "…";
        let starts_row = name.ends_with(':') || name.contains(": ");
        if self.is_numeric && number(name).is_none() {
            if !name.starts_with(char::is_alphabetic) {
                return Err(Located::new(span, ImportError::NotANumber));
            }
            draft.warn_once(span, ImportWarning::NameAmongNumbers);
        } else if !is_quoted
            && (is_sign
                || starts_row
                || name.starts_with('(') && !name.contains(',')
                || is_torn(name)
                || name.contains("->"))
        {
            return Err(Located::new(span, ImportError::StraySign));
        }
        Ok(())
    }
}

/// The name in `b(5)`, `b (5)`, `b:5`, `b=5` or `(b, 5)`. A weight alone leaves nothing.
fn without_weight(item: &str) -> &str {
    let is_weight = |text: &str| text.trim_matches([' ', ')']).parse::<f64>().is_ok();
    if let Some(tuple) = item.strip_prefix('(')
        && let Some((name, _)) = tuple.rsplit_once(',').filter(|(_, weight)| is_weight(weight))
    {
        return trimmed(name);
    }
    let tight = item.rsplit_once(['(', ':', '=']).filter(|(_, weight)| is_weight(weight));
    tight
        .or_else(|| split_note(item).filter(|(_, note)| is_weight(&note[1..])))
        .map_or(item, |(name, _)| trimmed(name))
}
