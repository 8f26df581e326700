//! Whether an edge list starts with a header.

use foldhash::HashMap;

use super::cell::Cell;
use super::headings::{Family, Headings, words};
use super::rows::{Row, shared_names};
use super::sample::Sample;

/// A header stands under at most this many rows of titles.
const MOST_TITLES: usize = 30;

/// A header whose words are known.
#[derive(Clone, Copy)]
pub struct KnownHeader {
    /// Its index in the sample.
    pub row: usize,
    pub headings: Headings,
    /// Whether it might also be an edge.
    pub is_doubtful: bool,
}

impl KnownHeader {
    pub fn find(sample: &Sample) -> Option<Self> {
        let rows = &sample.rows[..];
        let mut candidates =
            (0..rows.len().min(MOST_TITLES)).take_while(|&at| !rows[at].is_numeric());
        candidates.find_map(|index| {
            let (above, header, below) = (&rows[..index], &rows[index], &rows[index + 1..]);
            let headings = Headings::of(header, below)?;
            let texts = headings.ends.map(|column| header.text(column));
            // A row with both is the header again, as happens when files are joined.
            let names_node = above.iter().chain(below).any(|row| {
                let cells = headings.ends.map(|column| row.text(column));
                cells != texts
                    && row.filled().count() > 1
                    && cells.iter().any(|it| texts.contains(it))
            });
            let width = header.filled().count();
            let is_first = !above.iter().any(|row| row.filled().count() == width);
            let mut ends =
                below.iter().flat_map(|row| headings.ends.map(|at| row.get(at))).flatten();
            let is_patterned = matches!(headings.family, Some(Family::Numbered | Family::Letters));
            let is_like_names =
                is_patterned && ends.clone().any(|cell| look_alike(&cell.text, texts[0]));
            // As in “Parent table”.
            let is_title = headings.family.is_none()
                && sample.dialect.separator == ' '
                && shared_names(below, headings.ends) == 0;
            let is_header = match headings.is_firm {
                true => is_first || !names_node,
                false => is_first && !names_node && !is_like_names && !is_title,
            };
            let is_unusual = is_patterned || headings.family == Some(Family::StartEnd);
            let is_doubtful = names_node
                || is_unusual
                    && width == 2
                    && !is_about_nodes(texts[0])
                    && !ends.all(Cell::is_number);
            is_header.then_some(Self { row: index, headings, is_doubtful })
        })
    }
}

fn is_about_nodes(heading: &str) -> bool {
    words(heading)
        .iter()
        .any(|word| ["node", "vertex", "id", "sommet", "noeud", "nœud"].contains(&&**word))
}

/// Whether two names are built alike: `a` and `c`, or `Zone 1` and `Zone 12`.
fn look_alike(first: &str, second: &str) -> bool {
    let stem = |name: &str| {
        let mut words = words(name);
        words
            .pop()
            .filter(|last| last.chars().count() == 1 || last.chars().all(char::is_numeric))?;
        Some(words)
    };
    stem(first).is_some() && stem(first) == stem(second)
}

/// What a first row in unknown words is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstRow {
    Edge,
    /// An edge, which might be a header.
    LikelyEdge,
    LikelyHeader,
}

/// Words above numbers are a header. So, most likely, are two names that never come back, above
/// edges that all touch another.
pub fn judge_first_row(sample: &Sample, index: usize, columns: [usize; 2]) -> FirstRow {
    let [first, below @ ..] = &sample.rows[index..] else { return FirstRow::Edge };
    // pandas numbers the columns that have no name.
    let numbered = first.filled().filter(|cell| !cell.text.starts_with("Unnamed"));
    let has_words = |row: &Row| row.filled().filter(|cell| !cell.is_number()).count() > 1;
    if numbered.zip(0..).all(|(cell, n)| cell.value() == Some(n))
        && !below.is_empty()
        && below.iter().all(has_words)
    {
        return FirstRow::LikelyHeader;
    }
    if below.is_empty() || first.filled().any(|cell| cell.is_number() || cell.pair().is_some()) {
        return FirstRow::Edge;
    }
    let heads_numbers = |column: usize| {
        let mut cells = below.iter().filter_map(|row| row.get(column)).peekable();
        first.get(column).is_some() && cells.peek().is_some() && cells.all(Cell::is_number)
    };
    let mut mentions = HashMap::<&str, usize>::default();
    for name in below.iter().flat_map(|row| columns.map(|column| row.text(column))) {
        *mentions.entry(name).or_default() += 1;
    }
    let names = columns.map(|column| first.text(column));
    let is_mentioned = |name: &str| mentions.keys().any(|other| other.eq_ignore_ascii_case(name));
    if names.into_iter().any(is_mentioned) {
        return FirstRow::Edge;
    } else if (0..first.cells.len()).any(heads_numbers) {
        return FirstRow::LikelyHeader;
    }
    let comes_back = |row: Row| columns.iter().any(|&column| names.contains(&row.text(column)));
    if !sample.is_whole && sample.all_rows().iter().skip(sample.rows.len()).any(comes_back) {
        return FirstRow::Edge;
    }
    let touches_another = |row: &Row| columns.iter().any(|&column| mentions[row.text(column)] > 1);
    let is_like_others =
        names.iter().all(|name| mentions.keys().any(|other| look_alike(name, other)));
    if !is_like_others && (!sample.is_whole || below.iter().all(touches_another)) {
        FirstRow::LikelyHeader
    } else {
        FirstRow::LikelyEdge
    }
}
