//! Finds the nodes that are close to an edge or to another node.

use graphe_core::{Budget, Exhausted};

use super::spot::{Bounds, Spot};
use crate::geometry::on_board;
use crate::level::{pack, unpack};
use crate::{Level, Point};

/// A node, and either a foreign edge or, if the ends are equal, another node.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub node: u32,
    pub start: u32,
    pub end: u32,
}

impl Pair {
    #[inline(always)]
    pub fn nodes(self) -> [usize; 3] {
        [self.node as usize, self.start as usize, self.end as usize]
    }

    /// The way to the node from the nearest place on the edge, and how far along the edge that is.
    #[inline(always)]
    pub fn offset(self, spots: &[Spot]) -> (Spot, f64) {
        let [node, start, end] = self.nodes();
        spots[node].offset_from(spots[start], spots[end])
    }
}

/// The narrowest gap between a node and a foreign edge or another node, once the drawing's longer
/// side is scaled to 1,000. At 20, a drawing is easy to read. Crossings are not looked for.
///
/// ```
/// use graphe_untangle::{Point, clearance};
///
/// let points = [(0, 0), (80, 0), (40, 10)].map(|(x, y)| Point { x, y });
/// assert_eq!(clearance(&"0,1|1,2".parse()?, &points), 125.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// Unless there is one point for each node.
pub fn clearance(level: &Level, points: &[Point]) -> f64 {
    clearance_down_to(level, points, 0.0)
}

/// The greater of [`clearance`] and `floor`.
///
/// It stops at the first gap that narrow, so a large and crowded drawing, which is the slowest to
/// measure in full, is answered at once.
///
/// ```
/// use graphe_untangle::{Point, clearance_down_to};
///
/// let (level, points) = ("0,1|1,2".parse()?, [(0, 0), (80, 0), (40, 10)].map(|(x, y)| Point { x, y }));
/// assert_eq!([2.0, 200.0].map(|floor| clearance_down_to(&level, &points, floor)), [125.0, 200.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// Unless there is one point for each node.
pub fn clearance_down_to(level: &Level, points: &[Point], floor: f64) -> f64 {
    let spots = Spot::all(&on_board(level.node_count(), points));
    let side = Bounds::of(&spots).longer_side().max(1.0);
    // Too many nodes for all of them to be further apart than this.
    let reach = 2.0 * side / ((spots.len() as f64).sqrt() - 1.0).max(1.0);
    let mut least = 1000.0 * if spots.len() == 1 { side } else { reach } / side;
    let outcome = for_each_near(level, &spots, reach, &mut Budget::unlimited(), &mut |pair| {
        least = least.min(1000.0 * pair.offset(&spots).0.length() / side);
        if least > floor { Ok(()) } else { Err(Exhausted) }
    });
    outcome.map_or(floor, |()| least.max(floor))
}

/// Visits once each pair that is less than `reach` apart.
pub(crate) fn for_each_near(
    level: &Level,
    spots: &[Spot],
    reach: f64,
    budget: &mut Budget,
    visit: &mut dyn FnMut(Pair) -> Result<(), Exhausted>,
) -> Result<(), Exhausted> {
    budget.spend(4 * spots.len() as u64)?;
    let cells = Cells::new(spots);
    for item in 0..spots.len() + level.edge_count() {
        let [start, end] = item.checked_sub(spots.len()).map_or([item; 2], |edge| level.edge(edge));
        let (from, to) = (spots[start], spots[end]);
        for row in cells.row(from.y.min(to.y) - reach)..=cells.row(from.y.max(to.y) + reach) {
            let keys = cells.along(row, from, to, reach);
            budget.spend(2 + keys.len() as u64 / 2)?;
            for &key in keys {
                let node = unpack(key)[1];
                let is_foreign =
                    if start == end { node < end } else { node != start && node != end };
                let (offset, _) = spots[node].offset_from(from, to);
                if is_foreign && offset.dot(offset) < reach * reach {
                    budget.spend(1)?;
                    visit(Pair { node: node as u32, start: start as u32, end: end as u32 })?;
                }
            }
        }
    }
    Ok(())
}

/// The nodes, sorted into a square grid with about one to a cell.
struct Cells {
    origin: Spot,
    side: f64,
    across: usize,
    /// Each node's cell and number, packed.
    keys: Vec<u64>,
    starts: Vec<u32>,
}

impl Cells {
    fn new(spots: &[Spot]) -> Self {
        let bounds = Bounds::of(spots);
        let across = (spots.len() as f64).sqrt() as usize + 1;
        let side = bounds.longer_side().max(1e-9) / across as f64;
        let (mut keys, mut starts) = (Vec::new(), vec![0; across * across + 1]);
        let cells = Self { origin: bounds.low, side, across, keys: Vec::new(), starts: Vec::new() };
        for (node, spot) in spots.iter().enumerate() {
            let cell = cells.row(spot.y) * across + cells.column(spot.x);
            keys.push(pack(cell, node));
            starts[cell + 1] += 1;
        }
        keys.sort_unstable();
        for cell in 1..starts.len() {
            starts[cell] += starts[cell - 1];
        }
        Self { keys, starts, ..cells }
    }

    fn row(&self, y: f64) -> usize {
        (((y - self.origin.y) / self.side) as usize).min(self.across - 1)
    }

    fn column(&self, x: f64) -> usize {
        (((x - self.origin.x) / self.side) as usize).min(self.across - 1)
    }

    /// The nodes of a row that may be within `reach` of a segment.
    fn along(&self, row: usize, from: Spot, to: Spot, reach: f64) -> &[u64] {
        let (top, way) = (self.origin.y + row as f64 * self.side, to - from);
        let x_at = |y: f64| from.x + way.x * ((y - from.y) / way.y).clamp(0.0, 1.0);
        let (first, second) = if way.y == 0.0 {
            (from.x, to.x)
        } else {
            (x_at(top - reach), x_at(top + self.side + reach))
        };
        let (left, right) = (first.min(second) - reach, first.max(second) + reach);
        let starts = &self.starts[row * self.across..];
        &self.keys[starts[self.column(left)] as usize..starts[self.column(right) + 1] as usize]
    }
}
