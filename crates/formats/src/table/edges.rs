//! Edge lists, as scripts and spreadsheets save them.

use std::ops::Range;

use graphe_core::Located;
use graphe_levels::GameKind;

use super::cell::Cell;
use super::headings::{Relation, names_totals, words};
use super::ids::Ids;
use super::layout::{Layout, repeats};
use super::rows::Row;
use crate::draft::Draft;
use crate::error::{ImportError, Result};
use crate::items::{is_separator, items, name};
use crate::names::{number, plain_number};
use crate::options::Origin;
use crate::text::{comment, is_among, says_directed};
use crate::warning::ImportWarning;

/// What tables write where a root has no parent, or a task no need.
pub const NOTHING: &str = "null na n/a nan none nil aucun aucune - — -1 \\N";

/// What R, pandas, databases and people write in place of a value.
const MISSING: [&str; 12] =
    ["NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "None", "\\N", "-", "—", "?"];

pub fn read(layout: &Layout, draft: &mut Draft) -> Result<()> {
    let is_certain = layout.has_header || draft.options.format.is_some();
    let names = layout
        .end_cells()
        .filter(|cell| !is_among(&cell.text, NOTHING) || layout.relation == Relation::Edge);
    let mut reader = Reader {
        ids: Ids::new(names, layout.sample.dialect, is_certain),
        kind_column: kind_column(layout),
        zero_is_nothing: layout.relation == Relation::Parent && is_zero_no_child(layout),
        spaces_separate: layout.relation == Relation::Neighbours
            && layout.list_width == 1
            && layout.edges().iter().all(|row| !row.text(layout.ends[0]).contains(' ')),
        layout,
        draft,
        is_certain,
        narrowest: usize::MAX,
        widest: None,
    };
    reader.draft.warnings.extend(layout.warnings.iter().cloned());
    reader.draft.expects_repeats = layout.relation == Relation::Neighbours;
    reader.declare_nodes()?;
    let (mut rows, mut row) = (layout.sample.all_rows(), Row::default());
    for _ in 0..layout.skipped {
        rows.next(&mut row)?;
    }
    let mut is_under_header = layout.is_header_known;
    while rows.next(&mut row)? {
        if std::mem::take(&mut is_under_header) && is_more_of_header(&row, layout) {
            reader.draft.warn(row.span(), ImportWarning::Title);
        } else if reader.is_total(&row) && rows.clone().iter().next().is_none() {
            reader.draft.warn(row.span(), ImportWarning::Totals);
        } else {
            reader.row(&row)?;
        }
    }
    reader.finish()
}

/// Words between a header and numbers are more of the header, such as units.
fn is_more_of_header(row: &Row, layout: &Layout) -> bool {
    let is_numeric =
        |row: &Row| layout.ends.iter().all(|&at| row.get(at).is_some_and(Cell::is_number));
    matches!(layout.edges(), [_, below @ ..] if !below.is_empty() && below.iter().all(is_numeric))
        && !row.filled().any(Cell::is_number)
}

/// The column that says whether each edge is directed, as Gephi's `Type` does.
fn kind_column(layout: &Layout) -> Option<usize> {
    let (header, first) = (layout.header()?, layout.edges().first()?);
    (0..first.cells.len()).filter(|column| !layout.ends.contains(column)).find(|&column| {
        let is_kind = |text| {
            words(text)
                .last()
                .is_some_and(|word| is_among(word, "directed undirected oriente orientee dirige"))
        };
        let is_label = layout.labels.contains(&Some(column));
        !is_label && (is_kind(header.text(column)) || is_kind(first.text(column)))
    })
}

fn is_directed(kind: &str) -> bool {
    kind == "Directed"
        || kind != "Undirected"
            && matches!(&words(kind)[..], [word] if is_among(word, "directed oriente orientee dirige true vrai yes oui 1"))
}

/// Whether 0 only ever stands for “no parent”, in a table that has a row for each node.
fn is_zero_no_child(layout: &Layout) -> bool {
    let child = layout.ends[1];
    // Under `node_id,parent_id`, 0 is as likely a root without a row.
    let is_own_row = layout.header().is_some_and(|header| {
        let [above, own] = layout.ends.map(|column| words(header.text(column)));
        own == ["id"] || own.contains(&"id".into()) && !above.contains(&"parent".into())
    });
    is_own_row && layout.sample.all_rows().iter().all(|row| row.text(child) != "0")
}

struct Reader<'r> {
    layout: &'r Layout<'r, 'r>,
    draft: &'r mut Draft,
    ids: Ids,
    /// Whether a header or the user says that each row is one edge.
    is_certain: bool,
    kind_column: Option<usize>,
    zero_is_nothing: bool,
    /// Whether spaces separate the names in a list of neighbours.
    spaces_separate: bool,
    narrowest: usize,
    /// The first row with what may be a third node, and its width.
    widest: Option<(Range<usize>, usize)>,
}

impl Reader<'_> {
    /// Reads `# nodes: 7`, `# root: 6` and a line of counts, which say what edges cannot.
    fn declare_nodes(&mut self) -> Result<()> {
        let text = self.layout.sample.text;
        let value = |word| comment(text, word)?.next();
        if let Some(count) = value("nodes").and_then(number).filter(|_| self.ids.are_whole)
            && comment(text, "nodes").is_some_and(|words| words.count() == 1)
        {
            self.draft.numbered_nodes(0..count, 0..0)?;
        }
        self.draft.root = value("root").map(str::to_owned);
        self.draft.numbered_nodes(self.layout.declared.clone(), 0..0)
    }

    fn row(&mut self, row: &Row) -> Result<()> {
        let Layout { ends, relation, .. } = *self.layout;
        if self.layout.header().is_some_and(|header| repeats(header, row, ends)) {
            return Ok(());
        }
        match (relation, ends.map(|column| row.get(column))) {
            (Relation::Parent, [parent, Some(child)]) if self.is_no_parent(parent, child) => {
                self.end(row, 1).map(drop)
            }
            (Relation::Needs | Relation::Neighbours, [Some(_), _]) => self.list(row),
            (_, [Some(from), Some(_)]) => {
                if !self.layout.has_header {
                    self.check_width(row)?;
                } else if let Some(extra) = row.cells.get(self.layout.width()) {
                    self.draft
                        .warn_once(extra.span.start..row.span().end, ImportWarning::ExtraColumns);
                }
                let (tail, head) = (self.end(row, 0)?, self.end(row, 1)?);
                if let Some(column) = self.kind_column {
                    self.draft.note_drawn(is_directed(row.text(column)), from.span.start);
                }
                self.draft.edge(tail, head, from.span.start)
            }
            // pandas numbers even its empty rows.
            (_, [None, None]) if self.layout.has_header && row.filled().count() == 1 => {
                if !row.cells[0].is_number() {
                    self.draft.warn_once(row.span(), ImportWarning::Title);
                }
                Ok(())
            }
            (_, [Some(cell), None]) if self.names_lone_node(row, cell) => {
                let node = self.end(row, 0)?;
                if relation == Relation::Edge {
                    self.draft
                        .warn_once(row.span(), ImportWarning::LoneNode(self.draft.name(node)));
                }
                Ok(())
            }
            _ => self.pair_in_one_cell(row),
        }
    }

    /// Whether the row is like the sums that a spreadsheet has under its data.
    fn is_total(&self, row: &Row) -> bool {
        let first = &row.cells[row.indent()];
        // Every row is asked, so the quickest tests come first.
        first.text.starts_with(char::is_alphabetic)
            && row.filled().skip(1).all(Cell::is_number)
            && row.filled().count() > 1
            && !self.draft.edges.is_empty()
            && self.layout.ends.iter().all(|&at| self.draft.find(row.text(at)).is_none())
            && names_totals(&first.text)
    }

    /// The node at one end of the row's edge, with its label.
    fn end(&mut self, row: &Row, side: usize) -> Result<usize> {
        let (cell, known) = (&row.cells[self.layout.ends[side]], self.draft.nodes.len());
        let node = self.ids.node(cell, self.draft)?;
        if node == known && !self.ids.are_whole && !cell.is_quoted && MISSING.contains(&&*cell.text)
        {
            self.draft.warn_once(cell.span.clone(), ImportWarning::Missing(cell.text.to_string()));
        }
        if let Some(label) = self.layout.labels[side].and_then(|column| row.get(column))
            && self.draft.nodes[node].label != label.name()
        {
            self.draft.set_label(node, label.name());
        }
        Ok(node)
    }

    fn is_no_parent(&self, parent: Option<&Cell>, child: &Cell) -> bool {
        parent.is_none_or(|parent| {
            // Some programs quote every cell. Graphe writes the parent first.
            let is_quoted_null = self.layout.ends[0] > self.layout.ends[1]
                && parent.text.eq_ignore_ascii_case("null")
                && self.draft.find(&parent.text).is_none();
            self.is_nothing(parent)
                || is_quoted_null
                || parent.text == child.text
                || self.zero_is_nothing && parent.value() == Some(0)
        })
    }

    /// A node that is really called `null` is written in quotes.
    fn is_nothing(&self, cell: &Cell) -> bool {
        is_among(&cell.text, NOTHING) && !cell.is_quoted && self.draft.find(&cell.text).is_none()
    }

    fn names_lone_node(&self, row: &Row, cell: &Cell) -> bool {
        self.layout.is_header_known
            && (row.ends_empty || row.cells.len() > 1)
            && (cell.whole().is_some() || !self.ids.are_whole)
    }

    /// A node, and the list of what it needs or of its neighbours.
    fn list(&mut self, row: &Row) -> Result<()> {
        let (from, column) = (self.end(row, 0)?, self.layout.ends[1]);
        let is_last = self.layout.header().is_none_or(|it| it.cells.len() <= column + 1);
        let runs_on = self.layout.relation == Relation::Neighbours && is_last;
        let width = if runs_on { usize::MAX } else { self.layout.list_width };
        for cell in row.cells.iter().skip(column).take(width) {
            if self.is_nothing(cell) {
                continue;
            }
            let spaces_separate = self.spaces_separate && !cell.text.contains(is_separator);
            let words = items(&cell.text)
                .flat_map(|item| item.split(|sign| sign == '|' || spaces_separate && sign == ' '));
            for word in words.map(|word| name(word.trim())).filter(|word| !word.is_empty()) {
                let part = Cell { text: word.into(), span: cell.span.clone(), is_quoted: true };
                let to = self.ids.node(&part, self.draft)?;
                self.draft.edge(from, to, cell.span.start)?;
            }
        }
        Ok(())
    }

    /// A row without two cells may be a pair of numbers with another separator.
    fn pair_in_one_cell(&mut self, row: &Row) -> Result<()> {
        let half = || Located::new(row.span(), ImportError::HalfRow);
        let [cell] = &row.cells[..] else { return Err(half()) };
        let part = |text| Cell { text, span: cell.span.clone(), is_quoted: false };
        let [from, to] = cell.pair().ok_or_else(half)?.map(|text| part(text.into()));
        let (from, to) = (self.ids.node(&from, self.draft)?, self.ids.node(&to, self.draft)?);
        self.draft.edge(from, to, cell.span.start)
    }

    /// Extra columns are ignored, unless only some rows have them and they could be nodes.
    fn check_width(&mut self, row: &Row) -> Result<()> {
        let extra = &row.cells[self.layout.ends[1] + 1..];
        self.narrowest = self.narrowest.min(row.cells.len());
        if let Some(first) = extra.first() {
            self.draft.warn_once(first.span.start..row.span().end, ImportWarning::ExtraColumns);
        }
        let could_be_node = |cell: &Cell| match self.ids.are_whole {
            true => cell.whole().is_some(),
            false => !cell.is_number(),
        };
        if extra.iter().any(could_be_node)
            && self.widest.as_ref().is_none_or(|it| it.1 < row.cells.len())
        {
            self.widest = Some((row.span(), row.cells.len()));
        }
        match &self.widest {
            Some((span, width)) if *width > self.narrowest && !self.is_certain => {
                Err(Located::new(span.clone(), ImportError::CrowdedRow))
            }
            _ => Ok(()),
        }
    }

    fn finish(self) -> Result<()> {
        let Self { layout, draft, .. } = self;
        draft.direct_as_drawn();
        if matches!(layout.relation, Relation::Parent | Relation::Needs)
            || says_directed(layout.sample.text)
        {
            draft.directed = Some(true);
        }
        // Any table has two first columns, but in a graph some name comes back.
        let is_vouched_for =
            layout.is_header_known || draft.options.format.is_some() || self.ids.are_whole;
        let has_words = draft.names.iter().any(|name| name.chars().count() > 2);
        if !is_vouched_for
            && has_words
            && draft.edges.len() > 2
            && draft.nodes.len() == 2 * draft.edges.len()
        {
            return Err(Located::new(0..0, ImportError::NotAGraph));
        }
        if draft.options.origin == Origin::Typed
            && draft.options.format.is_none()
            && layout.declared.is_empty()
        {
            fill_gaps(draft)?;
        }
        Ok(())
    }
}

/// Gives a typed list the nodes that it would have as a code, if its numbers are mostly in use.
fn fill_gaps(draft: &mut Draft) -> Result<()> {
    let highest =
        draft.names.iter().try_fold(0, |highest, name| Some(plain_number(name)?.max(highest)));
    let named = draft.names.len();
    if let Some(highest) = highest.filter(|highest| (named..2 * named).contains(highest))
        && draft.game() == GameKind::Untangle
        && draft.nodes.iter().all(|node| node.label.is_empty())
    {
        draft.numbered_nodes(0..highest + 1, 0..0)?;
        draft.warn(0..0, ImportWarning::SkippedNumbers(highest + 1 - named));
    }
    Ok(())
}
