//! What the first rows of an edge list say about the rest: separator, titles, header, columns.

use super::rows::{Cell, Row, Rows, SEPARATORS};
use crate::formats::detect::head;
use crate::formats::names::is_among;

const SAMPLE_ROWS: usize = 200;

/// Names of the column where edges start, and of the one where they end.
const HEADERS: [&str; 2] = [
    "source src from start tail parent origin origine de depart départ début debut \
     node1 nodea vertex1 sommet1 noeud1 nœud1 fromnode sourcenode",
    "target dst dest to end head child enfant destination cible vers a à À arrivee arrivée fin \
     node2 nodeb vertex2 sommet2 noeud2 nœud2 tonode targetnode",
];

pub struct Shape<'a> {
    pub separator: char,
    /// The first rows.
    pub sample: Vec<Row<'a>>,
    /// How many rows come before the edges.
    pub skipped: usize,
    /// Whether the last of those names the columns in words that leave no doubt.
    pub has_header: bool,
    /// The columns of an edge's two ends.
    pub columns: [usize; 2],
}

impl<'a> Shape<'a> {
    pub fn new(text: &'a str) -> Self {
        let (separator, sample) = choose_separator(head(text));
        let mut shape = Self { separator, sample, skipped: 0, has_header: false, columns: [0, 1] };
        if let Some((row, columns)) = shape.header() {
            return Self { skipped: row + 1, has_header: true, columns, ..shape };
        }
        let is_pair = |row: &Row| matches!(&row.cells[..], [cell] if cell.pair().is_some());
        let titles = &shape.sample[..shape.titles()];
        shape.skipped = titles.iter().position(is_pair).unwrap_or(titles.len());
        let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.text.is_empty()).count();
        let mut first = shape.edges().iter().map(indent).min().unwrap_or(0);
        // pandas and R write an index first, under an empty heading.
        let is_index = |row: &Row| indent(row) == first + 1 && row.filled().count() > 1;
        if shape.edges().first().is_some_and(is_index) {
            shape.skipped += 1;
        }
        first += usize::from(shape.sample[..shape.skipped].last().is_some_and(is_index));
        Self { columns: [first, first + 1], ..shape }
    }

    /// The rows of the sample that hold edges.
    pub fn edges(&self) -> &[Row<'a>] {
        &self.sample[self.skipped..]
    }

    /// The cells of the sample that name nodes.
    pub fn ends(&self) -> impl Iterator<Item = &Cell<'a>> {
        self.edges().iter().flat_map(|row| self.columns.iter().filter_map(|&at| row.cells.get(at)))
    }

    /// Whether nodes go by numbers, but for a few slips.
    pub fn is_numeric(&self) -> bool {
        4 * self.ends().filter(|cell| cell.is_number()).count() >= 3 * self.ends().count()
    }

    /// Whether the header speaks of parents, or a column calls the edges directed, as in Gephi.
    pub fn says_directed(&self) -> bool {
        let is_parent = |cell: &Cell| is_among(&cell.text, "parent");
        // In the columns of the ends, the word is only a node's name.
        let is_type = |(column, cell): (usize, &Cell)| {
            !self.columns.contains(&column) && is_among(&cell.text, "directed")
        };
        self.has_header
            && (self.sample[self.skipped - 1].cells.iter().any(is_parent)
                || self
                    .edges()
                    .first()
                    .is_some_and(|row| row.cells.iter().enumerate().any(is_type)))
    }

    /// The first row that names both columns, with words that are not also names of nodes.
    fn header(&self) -> Option<(usize, [usize; 2])> {
        let (index, columns) = self.sample.iter().enumerate().find_map(|(index, row)| {
            let find = |words| row.cells.iter().position(|cell| is_heading(&cell.text, words));
            Some((index, [find(HEADERS[0])?, find(HEADERS[1])?]))
        })?;
        let headings = columns.map(|column| &self.sample[index].cells[column].text);
        let names_node = |row: &Row| {
            row.cells.iter().filter(|cell| headings.contains(&&cell.text)).count() == 1
                && row.cells.len() == self.sample[index].cells.len()
        };
        let is_late = self.sample[..index].iter().any(Row::is_numeric);
        (!is_late && !self.sample.iter().any(names_node)).then_some((index, columns))
    }

    /// How many rows are titles or an unknown header.
    fn titles(&self) -> usize {
        let rows = &self.sample[..];
        let is_lone = |row: &Row| row.filled().count() == 1 && !row.filled().all(Cell::is_number);
        if let Some(first) = rows.iter().position(Row::is_numeric)
            && first <= 5
            && rows[first..].iter().filter(|row| !row.is_numeric()).count()
                <= (rows.len() - first) / 4
        {
            // `root,1` is an edge, but `Graph 1` is a title.
            let is_edge = |row: &&Row| {
                self.separator != ' '
                    && row.cells.len() == rows[first].cells.len()
                    && row.filled().take(2).any(Cell::is_number)
            };
            return first - rows[..first].iter().rev().take_while(is_edge).count();
        }
        let width = rows.last().map_or(0, |row| row.cells.len());
        let is_prose = |row: &Row| self.separator == ' ' && row.cells.len() != width;
        let mut titles = rows.iter().take_while(|row| is_lone(row)).count();
        if rows.len() > 2 && is_prose(&rows[0]) && !rows[1..].iter().any(is_prose) {
            titles = 1;
        }
        // Words above a column of weights are a header.
        let weight = |row: &Row| row.cells.get(2).map(Cell::is_number);
        let is_header = matches!(&rows[titles..], [first, others @ ..]
            if weight(first) == Some(false)
                && !others.is_empty()
                && others.iter().all(|row| weight(row) == Some(true)));
        titles + usize::from(is_header)
    }
}

/// Whether `text` is one of `words`, give or take spaces, underscores and a final `id`.
fn is_heading(text: &str, words: &str) -> bool {
    let mut word: String = text.chars().filter(|c| !" _-.:".contains(*c)).take(20).collect();
    word.make_ascii_lowercase();
    !word.is_empty()
        && is_among(word.strip_suffix("id").filter(|w| !w.is_empty()).unwrap_or(&word), words)
}

/// The separator that gives the most pairs of numbers, or else the first to split most rows.
fn choose_separator(text: &str) -> (char, Vec<Row<'_>>) {
    let mut best = (0, ' ', Vec::new());
    for separator in SEPARATORS {
        let (mut rows, mut row, mut sample) = (Rows::new(text, separator), Row::default(), vec![]);
        while sample.len() < SAMPLE_ROWS && rows.next(&mut row) == Ok(true) {
            sample.push(row.clone());
        }
        let is_pair = |row: &&Row| row.filled().take(2).filter_map(Cell::whole).count() == 2;
        let pairs = sample.iter().filter(is_pair).count();
        let is_split = |row: &Row| row.filled().take(2).filter(|cell| !cell.is_torn()).count() == 2;
        let split = sample.iter().filter(|row| is_split(row)).count();
        let ends_split = sample.last().is_some_and(is_split);
        let splits_most = 2 * split + usize::from(ends_split) > sample.len();
        let score = if splits_most { 2 + pairs } else { usize::from(split > 0) };
        if score > best.0 || best.0 == 0 {
            best = (score, separator, sample);
        }
    }
    (best.1, best.2)
}
