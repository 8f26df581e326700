//! Arithmetic as A-Graphe: a lamp for each distinct variable, constant and subexpression.
//!
//! The `lexer` cuts the text into tokens, and `lines` reads one definition after another. Each
//! right-hand side goes through the `parser` into `terms`, where equal ones are shared. `labels`
//! then writes each term out briefly and exactly, which is why `program` can tell a win as a
//! register program from the labels alone. `likeness` says when a text is meant as an expression.

mod functions;
mod labels;
mod lexer;
mod likeness;
mod lines;
mod parser;
mod program;
mod scope;
mod terms;

use graphe_core::{Limits, Located, Parsed};
use graphe_levels::{Entry, GameKind, Level};
use graphe_pebble::Marks;

use super::error::{ImportError, Result};
use super::imported::Imported;
use super::options::ImportOptions;
use super::warning::ImportWarning;
pub use likeness::{Likeness, likeness};
use lines::Lines;
pub use program::{Instruction, register_program};

/// Whether `text` is a valid formula that computes something, and names every line but its last.
pub fn is_calculation(text: &str, limits: Limits) -> bool {
    Lines::read(text, limits.pebble_nodes).is_ok_and(|lines| {
        let computes = lines.scope.terms.iter().any(|(term, _)| !term.operands.is_empty());
        computes && !lines.has_loose_line
    })
}

pub fn read(
    text: &str,
    options: &ImportOptions,
    limits: Limits,
) -> Result<Parsed<Imported, ImportWarning>> {
    let lines = Lines::read(text, limits.pebble_nodes)?;
    let (count, star) = (lines.scope.terms.len(), lines.star);
    // The star goes last, even where the last line only names an earlier term.
    let number = |term: usize| match term {
        _ if term == star => count - 1,
        _ => term - usize::from(term > star),
    };
    let mut cells = vec![(Vec::new(), Marks::default()); count];
    for (term, cell) in (0..count).map(|term| (term, number(term))) {
        cells[cell]
            .0
            .extend(lines.scope.terms[term].operands.iter().map(|&operand| number(operand)));
    }
    let mut labels = labels::of(&lines);
    labels[star..].rotate_left(1);
    let level = level_of(cells, options.game).ok_or(Located::new(0..0, ImportError::NoEdges))?;
    let mut warnings: Vec<_> =
        lines.warnings.into_iter().map(|it| it.map(ImportWarning::Expression)).collect();
    warnings.extend(options.reverse.then(|| Located::new(0..0, ImportWarning::NoArrows)));
    let value = Entry { labels, ..Entry::new(level) }.into();
    Ok(Parsed { value, warnings })
}

fn level_of(cells: Vec<(Vec<usize>, Marks)>, game: Option<GameKind>) -> Option<Level> {
    if game != Some(GameKind::Untangle) {
        return graphe_pebble::Level::new(cells).ok().map(Level::Pebble);
    }
    let edges = cells.iter().enumerate();
    let edges = edges.flat_map(|(node, cell)| cell.0.iter().map(move |&child| [node, child]));
    graphe_untangle::Level::new(cells.len(), edges).ok().map(Level::Untangle)
}
