//! Edges whose two ends share a row, which only shifts bring about.

use super::grid::Grid;
use super::piece::{Piece, Point, line};

const FIRST_DEPTH: i32 = 34;
const DEPTH_STEP: i32 = 6;
const DEPTH_COUNT: usize = 24;

/// The edges of one row that dip under it, to get round the nodes between their ends.
pub(super) struct Arcs {
    /// Shortest first: longer arcs go deeper, so that nested ones do not meet.
    spans: Vec<(usize, usize)>,
}

impl Arcs {
    pub fn under(grid: &Grid, row: usize) -> Self {
        let nodes = grid.nodes_in(row);
        let mut spans = Vec::new();
        for pair in nodes.windows(2) {
            let is_far = |&&end: &&usize| grid.column[end] > grid.column[pair[1]];
            spans.extend(
                grid.beside[pair[0]].iter().filter(is_far).map(|&end| span(grid, pair[0], end)),
            );
        }
        spans.sort_by(Ord::cmp);
        Self { spans }
    }

    /// How far under the row they reach.
    pub fn depth(&self) -> i32 {
        self.spans.len().min(DEPTH_COUNT).checked_sub(1).map_or(0, depth_of_rank)
    }

    /// An arc, or a line if no node stands between the ends.
    pub fn path(&self, grid: &Grid, centres: &[Point], from: usize, to: usize) -> Vec<Piece> {
        let (start @ [x0, y], end @ [x1, _]) = (centres[from], centres[to]);
        let Ok(rank) = self.spans.binary_search(&span(grid, from, to)) else {
            return vec![line(start, end)];
        };
        let depth = depth_of_rank(rank % DEPTH_COUNT);
        let (step, floor) = ((x1 - x0).signum() * 12, y + depth);
        let (down, up) = ([x0 + 4 * step, floor], [x1 - 4 * step, floor]);
        vec![
            [start, [x0 + step, y + depth * 2 / 3], [x0 + 2 * step, floor], down],
            line(down, up),
            [up, [x1 - 2 * step, floor], [x1 - step, y + depth * 2 / 3], end],
        ]
    }
}

/// How many columns an arc spans, and the leftmost.
fn span(grid: &Grid, from: usize, to: usize) -> (usize, usize) {
    let (start, end) = (grid.column[from], grid.column[to]);
    (start.abs_diff(end), start.min(end))
}

fn depth_of_rank(rank: usize) -> i32 {
    FIRST_DEPTH + DEPTH_STEP * rank as i32
}
