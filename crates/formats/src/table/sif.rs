//! Cytoscape's simple interaction format: a node, a relation, then one node or several.

use graphe_core::Located;

use super::ids::Ids;
use super::rows::{Row, shared_names};
use super::sample::Sample;
use crate::draft::Draft;
use crate::error::{ImportError, Result};
use crate::text::is_among;
use crate::warning::ImportWarning;

/// The relations that Cytoscape's manual lists, and the most usual others.
const RELATIONS: &str = "pp pd pr rc cr gl pm mp ppi interacts interacts_with interacts-with \
                         in-complex-with activates activation inhibits inhibition binds";

/// Whether the second column holds relations that are known, and are no nodes.
pub fn is_certain(sample: &Sample) -> bool {
    let is_known = |row: &Row| {
        let relation = row.text(1).trim_matches(['(', ')']);
        is_among(&relation.replace(' ', "_"), RELATIONS) || relation.starts_with("controls-")
    };
    has_shape(sample)
        && 2 * triples(sample).filter(|row| is_known(row)).count() > triples(sample).count()
}

/// Whether the same names stand on both sides of a column that has few, and none of those.
pub fn is_likely(sample: &Sample) -> bool {
    let relations: foldhash::HashSet<_> = triples(sample).map(|row| row.text(1)).collect();
    let is_numeric = |column: usize| triples(sample).all(|row| row.cells[column].is_number());
    // As an edge list, this would be one edge over and over.
    let is_star = relations.len() == 1
        && !is_numeric(2)
        && sample.rows.iter().all(|row| row.text(0) == sample.rows[0].text(0));
    has_shape(sample)
        && matches!(sample.dialect.separator, ' ' | '\t')
        && relations.len() < triples(sample).count()
        && !(is_numeric(0) && is_numeric(1))
        && triples(sample)
            .all(|row| is_numeric(2) || !row.cells[2..].iter().any(|it| it.is_number()))
        && (shared_names(&sample.rows, [0, 2]) > 0 || is_star)
}

fn triples<'s, 'a>(sample: &'s Sample<'a>) -> impl Iterator<Item = &'s Row<'a>> {
    sample.rows.iter().filter(|row| row.cells.len() > 2)
}

fn has_shape(sample: &Sample) -> bool {
    sample.rows.iter().all(|row| row.cells.len() != 2 && row.indent() == 0)
        && shared_names(&sample.rows, [0, 1]) + shared_names(&sample.rows, [1, 2]) == 0
}

pub fn read(sample: &Sample, draft: &mut Draft) -> Result<()> {
    let ids = Ids::new(
        sample.rows.iter().flat_map(|row| [row.get(0), row.get(2)]).flatten(),
        sample.dialect,
        true,
    );
    // Two nodes may be in several relations.
    draft.expects_repeats = true;
    let (mut rows, mut row) = (sample.all_rows(), Row::default());
    if draft.options.header == Some(true) {
        rows.next(&mut row)?;
    }
    while rows.next(&mut row)? {
        let source = row.get(0).filter(|_| row.cells.len() != 2);
        let from =
            ids.node(source.ok_or(Located::new(row.span(), ImportError::HalfRow))?, draft)?;
        // As in `a interacts with b`.
        let has_preposition = row.cells.len() > 3 && is_among(row.text(2), "with to on of by");
        let first = 2 + usize::from(has_preposition && sample.dialect.separator == ' ');
        for cell in row.cells.iter().skip(first).filter(|cell| !cell.text.is_empty()) {
            let follows_name = row.get(first).is_some_and(|target| !target.is_number());
            if follows_name && cell.is_number() && source.is_some_and(|it| !it.is_number()) {
                draft.warn_once(cell.span.clone(), ImportWarning::EdgeNote);
                continue;
            }
            let to = ids.node(cell, draft)?;
            draft.edge(from, to, cell.span.start)?;
        }
    }
    Ok(())
}
