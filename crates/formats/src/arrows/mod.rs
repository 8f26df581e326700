//! Arrows as people type them: `apple pie -> apples, short crust`, `a->b->c`, `Metz - Nice`.

mod line;
mod spaces;

use graphe_core::Located;
use graphe_levels::wording::short;

use super::draft::Draft;
use super::error::{ImportError, Result};
use super::format::Format;
use super::items::{is_torn, items, name, split_last, split_note};
use super::names::number;
use super::text::{head, is_among, lines, says_directed, span_of, trimmed};
use super::warning::ImportWarning;
use line::{Arrow, has_piece_of_arrow, parts};
use spaces::{JOINERS, Spaces};

/// Whether most lines have an arrow, and the text is no table whose names happen to have a dash.
pub fn is_one(text: &str) -> bool {
    let hyphen_joins = is_hyphened_pairs(text);
    let (mut all, mut with_arrow, mut with_head) = (0, 0, 0);
    for line in rows(head(text)) {
        let arrows: Vec<_> = parts(line, hyphen_joins).filter_map(|part| part.1).collect();
        let has_head = arrows.iter().any(|&arrow| arrow != Arrow::Line);
        let has_cells =
            parts(line, hyphen_joins).next().is_some_and(|it| split_last(it.0).is_some());
        // Lone words are titles or isolated nodes, which leave the question open.
        all += usize::from(!arrows.is_empty() || line.contains([' ', ',', ';', '\t']));
        with_arrow += usize::from(has_head || !arrows.is_empty() && (hyphen_joins || !has_cells));
        with_head += usize::from(has_head);
    }
    with_arrow > 0 && (2 * with_arrow > all || 2 * with_head == all)
}

/// Whether the first line has an arrow, as `source -> target` does and no table's header.
pub fn heads_arrows(text: &str) -> bool {
    rows(head(text)).next().is_some_and(|line| parts(line, false).nth(1).is_some()) && is_one(text)
}

/// The lines that are not comments. A name may start with `#`, if one does so after an arrow.
fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_tag =
        |part: &str| part.strip_prefix('#').is_some_and(|tag| tag.starts_with(char::is_alphabetic));
    let mut tagged = lines(head(text)).filter(|line| line.contains('#'));
    let has_tags = tagged.any(|line| parts(line, false).skip(1).any(|(part, _)| is_tag(part)));
    let is_comment = |line: &str| line.starts_with(['#', '%']) || line.starts_with("//");
    lines(text).filter(move |line| !is_comment(line) || has_tags && is_tag(line))
}

/// The first row, if it is one such as `source -> target` whose names do not come back.
fn header(text: &str) -> Option<&str> {
    let mut rows = rows(head(text));
    let first = rows.next()?;
    let ends: Vec<_> = parts(first, false).map(|(part, _)| part).take(3).collect();
    let is_known = is_among(
        &ends.join(">"),
        "source>target source>cible from>to de>vers parent>child parent>enfant",
    );
    let comes_back = |line| parts(line, false).any(|(part, _)| ends.contains(&part));
    (is_known && rows.clone().next().is_some() && !rows.any(comes_back)).then_some(first)
}

/// Whether the text is only pairs such as `A-B`, and has several.
pub fn is_hyphened_pairs(text: &str) -> bool {
    let is_pair = |item: &str| {
        let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
        let are_alike = |from, to| number(from).is_some() == number(to).is_some();
        let ends = item.split_once(['-', '–']);
        ends.is_some_and(|(from, to)| is_word(from) && is_word(to) && are_alike(from, to))
    };
    let mut counts = Vec::new();
    for line in rows(head(text)) {
        if !spaced_items(line).all(is_pair) {
            return false;
        }
        counts.push(spaced_items(line).count());
    }
    // Two on each of several lines are more likely the two ends of an edge.
    counts.iter().sum::<usize>() > 1
        && (counts.len() == 1 || counts.iter().any(|&count| count != 2))
}

/// The items of a list that spaces may separate too.
fn spaced_items(line: &str) -> impl Iterator<Item = &str> {
    items(line).flat_map(str::split_whitespace)
}

/// The number that starts a line such as `1. a -> b`, and the rest.
fn after_rank(line: &str) -> Option<(usize, &str)> {
    let (rank, rest) = line.split_once(' ')?;
    Some((number(rank.strip_suffix(['.', ')'])?)?, trimmed(rest)))
}

/// Whether the rows are numbered from 1, and not the names, as in `1. Sums -> 2. Products`.
fn is_numbered(text: &str) -> bool {
    let with_arrows = rows(head(text)).filter(|line| parts(line, false).nth(1).is_some());
    with_arrows.zip(1..).all(|(line, rank)| {
        after_rank(line).is_some_and(|it| it.0 == rank)
            && parts(line, false).skip(1).all(|(part, _)| after_rank(part).is_none())
    })
}

/// Whether spaces end the edges of `line`, as in `a->b b->c`, and not `pie->short crust->flour`.
fn has_spaced_edges(line: &str) -> bool {
    if line.split_once(' ').is_none_or(|(first, _)| parts(first, false).nth(1).is_none()) {
        return false;
    }
    let near = || parts(line, false).take(100).map(|(part, _)| part);
    let is_pair = |part: &str| part.split(' ').count() == 2 && split_last(part).is_none();
    let count = near().count();
    if count < 3 || !near().skip(1).take(count - 2).all(is_pair) {
        return false;
    }
    let words: Vec<_> = near().flat_map(|part| part.split(' ')).collect();
    let comes_back = |word: &&str| words.iter().filter(|&other| other == word).count() > 1;
    words.iter().any(comes_back)
}

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    let hyphen_joins = is_hyphened_pairs(text);
    let is_numbered = is_numbered(text);
    let rows = |text| {
        rows(text).map(move |line| after_rank(line).filter(|_| is_numbered).map_or(line, |it| it.1))
    };
    let cut = |line| parts(line, hyphen_joins).map(|(part, _)| part).collect();
    let spaces = Spaces::in_rows(rows(head(text)).map(cut));
    let first_parts = rows(head(text)).filter_map(|line| parts(line, hyphen_joins).next());
    let mut firsts = first_parts.filter_map(|(part, arrow)| arrow.and(Some(part)));
    let names_look_annotated = firsts.any(|part| split_note(part).is_some());
    let mut reader = Reader { text, draft, spaces, names_look_annotated };
    let guessed_header = header(text).filter(|_| reader.draft.options.header.is_none());
    if let Some(line) = guessed_header {
        reader.draft.warn(span_of(line, text), ImportWarning::Header(short(line)));
    }
    let has_header = reader.draft.options.header.unwrap_or(guessed_header.is_some());
    for line in rows(text).skip(usize::from(has_header)) {
        match parts(line, hyphen_joins).next() {
            Some((lone, None)) => reader.lone(lone)?,
            _ if hyphen_joins => spaced_items(line).try_for_each(|pair| reader.row(pair, true))?,
            _ if has_spaced_edges(line) => {
                line.split_whitespace().try_for_each(|edge| reader.row(edge, hyphen_joins))?;
            }
            _ => reader.row(line, hyphen_joins)?,
        }
    }
    if says_directed(text) {
        draft.directed = Some(true);
    } else {
        draft.direct_as_drawn();
    }
    Ok(())
}

struct Reader<'a, 'd> {
    text: &'a str,
    draft: &'d mut Draft,
    spaces: Spaces,
    /// Whether names such as `Step 1: mix` stand before arrows, and so have no note after one.
    names_look_annotated: bool,
}

impl Reader<'_, '_> {
    /// A line without an arrow is a title at the top, and further down it names a node.
    fn lone(&mut self, line: &str) -> Result<()> {
        let span = span_of(line, self.text);
        let is_name = !line.contains([' ', ',', ';', '\t', '{', '}', ':']) || name(line) != line;
        if line.is_empty() || self.draft.find(name(line)).is_some() {
            return Ok(());
        } else if self.draft.nodes.is_empty() {
            self.draft.warn_once(span, ImportWarning::Title);
        } else if is_name {
            let node = self.draft.node(name(line), span.clone())?;
            self.draft.warn_once(span, ImportWarning::LoneNode(self.draft.name(node)));
        } else {
            return Err(Located::new(span, ImportError::StrayLine(Format::Arrows)));
        }
        Ok(())
    }

    fn row(&mut self, line: &str, hyphen_joins: bool) -> Result<()> {
        let (at, arrows) = (span_of(line, self.text).start, parts(line, hyphen_joins).count() - 1);
        // The nodes before the arrow that leads to this part.
        let mut leading: Option<(Vec<u32>, Arrow)> = None;
        for (part, next_arrow) in parts(line, hyphen_joins) {
            let (ending, starting) = match (&leading, next_arrow, split_last(part)) {
                (Some(_), Some(_), Some((ending, starting))) => {
                    if arrows == 2 && ending != starting && !part.contains(';') {
                        let span = span_of(part, self.text);
                        self.draft.warn_once(span, ImportWarning::CommaBetweenArrows);
                    }
                    (self.last_nodes(ending)?, Some(self.nodes(starting, false)?))
                }
                (_, None, _) => (self.last_nodes(part)?, None),
                _ => (self.nodes(part, false)?, None),
            };
            // `a ->` says that a node leads nowhere, but an arrow always comes from one.
            if ending.is_empty() && next_arrow.is_some() {
                return Err(Located::new(span_of(line, self.text), ImportError::HalfRow));
            }
            if let Some((before, arrow)) = leading {
                self.draft.note_drawn(arrow != Arrow::Line, at);
                match arrow {
                    Arrow::Backward => self.draft.join(&ending, &before, at)?,
                    _ => self.draft.join(&before, &ending, at)?,
                }
            }
            leading = next_arrow.map(|arrow| (starting.unwrap_or(ending), arrow));
        }
        Ok(())
    }

    /// The nodes at the end of a chain, which a weight or a note may follow.
    fn last_nodes(&mut self, part: &str) -> Result<Vec<u32>> {
        let weighted = match self.spaces {
            Spaces::BeforeWeight => part.rsplit_once(char::is_whitespace),
            Spaces::BeforeListedWeight => split_last(part),
            _ => None,
        };
        if let Some((names, weight)) = weighted
            && split_note(part).is_none()
        {
            self.draft.warn_once(span_of(weight, self.text), ImportWarning::EdgeNote);
            return self.nodes(trimmed(names), false);
        }
        self.nodes(part, true)
    }

    fn nodes(&mut self, part: &str, is_last: bool) -> Result<Vec<u32>> {
        let mut nodes = Vec::new();
        for mut item in items(part) {
            if let Some((bare, note)) =
                split_note(item).filter(|_| is_last && !self.names_look_annotated)
            {
                self.draft.warn_once(span_of(note, self.text), ImportWarning::EdgeNote);
                item = bare;
            }
            let is_list = is_last && self.spaces == Spaces::BetweenNames;
            let is_name =
                |word: &&str| !word.is_empty() && (*word == item || !is_among(word, JOINERS));
            for word in item.split(|sign| is_list && sign == ' ').filter(is_name) {
                let known = self.draft.nodes.len();
                let node = self.draft.node(name(word), span_of(word, self.text))?;
                if node == known
                    && name(word) == word
                    && (is_torn(word) || has_piece_of_arrow(word))
                {
                    return Err(Located::new(span_of(word, self.text), ImportError::StraySign));
                }
                nodes.push(node as u32);
            }
        }
        Ok(nodes)
    }
}
