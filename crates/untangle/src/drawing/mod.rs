//! Untangled drawings that a person can read. `docs/drawing.md` describes the method.

mod forces;
mod grid;
mod map;
mod near;
mod piece;
mod relax;
mod rows;
mod sketch;
mod spot;
mod spread;
mod springs;

use graphe_core::Budget;

use crate::geometry::ranks;
use crate::{Embedding, Level, Point, Witness, embed};
pub(crate) use forces::Forces;
use map::Map;
pub(crate) use near::for_each_near;
pub use near::{clearance, clearance_down_to};
pub(crate) use relax::relax;
pub(crate) use spot::{Bounds, Spot};

pub use spread::spread;

/// What the widths of all components may add up to. With their margins, they fit on the board.
const MOST_WIDTH: f64 = 4e8;

/// The work that components divide by their sizes, and what each node adds to its own.
const SHARED_WORK: u64 = 15_000_000;
const LEAST_WORK_PER_NODE: u64 = 2_000;

/// A winning position for the level, centred on the origin, with its components side by side.
///
/// Even an empty budget gets one, in close to linear time. The budget goes to making it easy to
/// read, and the work ends by itself when it stops paying.
///
/// ```
/// use graphe_core::Budget;
/// use graphe_untangle::{Conflicts, clearance, draw};
///
/// let level = "0,1|0,2|0,3|1,2|1,3|2,3".parse()?;
/// let points = draw(&level, &mut Budget::unlimited()).expect("K4 is planar");
/// assert!(Conflicts::new(&level, &points).is_solved());
/// assert!(clearance(&level, &points) > 200.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the level is not planar, the proof of it.
pub fn draw(level: &Level, budget: &mut Budget) -> Result<Vec<Point>, Witness> {
    Ok(draw_embedded(level, &embed(level)?, budget))
}

pub(crate) fn draw_embedded(
    level: &Level,
    embedding: &Embedding,
    budget: &mut Budget,
) -> Vec<Point> {
    let (order, starts) = components(level);
    let places = ranks(&order);
    let mut numbers = vec![0; order.len()];
    let mut points = vec![Point::default(); order.len()];
    let components = starts.windows(2).map(|ends| ends[0]..ends[1]);
    let largest = components.clone().max_by_key(ExactSizeIterator::len).unwrap_or_default();
    let work_per_node = SHARED_WORK / order.len() as u64 + LEAST_WORK_PER_NODE;
    // The largest comes last and takes what is left, so that it starves no other.
    for range in components.filter(|range| *range != largest).chain([largest.clone()]) {
        let names = &order[range.clone()];
        for (number, &name) in names.iter().enumerate() {
            numbers[name as usize] = number as u32;
        }
        if names.len() == 2 {
            points[range.start + 1].x = 2 * piece::GAP;
        } else if names.len() > 2 {
            let piece = renumbered(level, names, &numbers);
            let map = Map::new(&piece, embedding, names, &numbers);
            let work = if range == largest { u64::MAX } else { work_per_node * names.len() as u64 };
            let width = MOST_WIDTH / order.len() as f64;
            points[range].copy_from_slice(
                &budget.share(work, |budget| piece::draw(&piece, &map, width, budget)),
            );
        }
    }
    rows::arrange(&mut points, &starts);
    places.iter().map(|&place| points[place as usize]).collect()
}

/// The nodes in breadth-first order, and where each component starts in it and the last one ends.
fn components(level: &Level) -> (Vec<u32>, Vec<usize>) {
    let mut is_reached = vec![false; level.node_count()];
    let (mut order, mut starts) = (Vec::with_capacity(level.node_count()), vec![0]);
    for root in 0..level.node_count() {
        if std::mem::replace(&mut is_reached[root], true) {
            continue;
        }
        let mut visited = order.len();
        order.push(root as u32);
        while let Some(&node) = order.get(visited) {
            for other in level.neighbours(node as usize) {
                if !std::mem::replace(&mut is_reached[other], true) {
                    order.push(other as u32);
                }
            }
            visited += 1;
        }
        starts.push(visited);
    }
    (order, starts)
}

/// The component of the nodes `names`, in which node `n` becomes `numbers[n]`.
fn renumbered(level: &Level, names: &[u32], numbers: &[u32]) -> Level {
    let mut edges = Vec::new();
    for (number, &name) in names.iter().enumerate() {
        for other in level.neighbours(name as usize) {
            if number < numbers[other] as usize {
                edges.push(crate::level::pack(number, numbers[other] as usize));
            }
        }
    }
    Level::from_keys(names.len(), edges)
}
