//! A layered drawing of a level.
//!
//! Nodes get their [`rows`], and long edges a slot in each row that they cross ([`grid`]). The
//! slots are put in [`order`], given a [`place`] across and a [`frame`] to fill, and the edges are
//! drawn through them ([`curves`]). Each step has a budget of work, and uses only exact arithmetic
//! operations, so that a level looks the same everywhere.

mod arcs;
mod curves;
mod frame;
mod grid;
mod order;
mod piece;
mod place;
mod route;
mod rows;
mod sizes;

use crate::Level;
use frame::Frame;
use grid::Grid;
use piece::Point;
pub use route::Route;
use sizes::LEGIBLE_HEIGHT;

/// Staggered rows are harder to read, so they must make the nodes legible, or this much larger.
const STAGGER_GAIN: f64 = 1.12;
/// How many times rows are moved apart because their edges bunch up.
const RETRIES: usize = 3;

/// Where to draw the nodes and edges of a level. `y` grows downwards.
///
/// The root is centred at the top, alone on its row unless a `+` lowers it among its children. No
/// edge touches a node that is not its own. Edges keep to tracks of their own, except in levels whose
/// edges cross tens of thousands of rows in all: there, the longest share tracks at the sides.
///
/// ```
/// use graphe_pebble::Layout;
///
/// let layout = Layout::new(&"null,null,0/1/".parse()?, 16.0 / 9.0);
/// let [width, _] = layout.size();
/// assert_eq!(layout.centre(2)[0], width / 2);
/// assert!(layout.edges()[0].svg_path().starts_with('M'));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    size: Point,
    centres: Vec<Point>,
    edges: Vec<Route>,
}

impl Layout {
    /// The radius of a node.
    pub const RADIUS: i32 = sizes::RADIUS;
    /// The radius of the root.
    pub const ROOT_RADIUS: i32 = sizes::ROOT_RADIUS;

    /// Lays `level` out for a view whose width is `aspect` times its height.
    pub fn new(level: &Level, aspect: f32) -> Self {
        let aspect = if aspect > 0.0 { f64::from(aspect).clamp(0.1, 10.0) } else { 1.0 };
        let mut grid = Grid::new(level, rows::assign(level));
        order::reduce_crossings(&mut grid);
        let (grid, mut frame) = stagger_to_fit(level, grid, aspect);
        let mut retries = RETRIES;
        loop {
            let (size, mut centres) = frame.fill(&grid);
            let (edges, cramped) = curves::draw(&grid, &centres, size[0]);
            if cramped.is_empty() || retries == 0 {
                centres.truncate(level.node_count());
                return Self { size, centres, edges };
            }
            frame.loosen(&cramped);
            retries -= 1;
        }
    }

    /// Makes the layout `across` and `down` times as large, to leave room for names. A factor under 1
    /// counts as 1, so that nodes never come closer to an edge.
    pub fn stretched(mut self, across: f32, down: f32) -> Self {
        let factors = [across, down].map(|factor| factor.clamp(1.0, 100.0));
        let pieces = self.edges.iter_mut().flat_map(|route| &mut route.pieces).flatten();
        for point in pieces.chain(&mut self.centres).chain([&mut self.size]) {
            *point = [0, 1].map(|axis| (point[axis] as f32 * factors[axis]) as i32);
        }
        self
    }

    /// The width and height of the drawing, which starts at 0, 0 and includes a small margin.
    pub fn size(&self) -> [i32; 2] {
        self.size
    }

    /// The centre of `node`, which must exist.
    pub fn centre(&self, node: usize) -> [i32; 2] {
        self.centres[node]
    }

    /// Every edge, by parent and then in the children's written order.
    pub fn edges(&self) -> &[Route] {
        &self.edges
    }
}

/// Splits wide rows into ever more tiers, for as long as width is what keeps the nodes small.
fn stagger_to_fit(level: &Level, plain: Grid, aspect: f64) -> (Grid, Frame) {
    let mut best = Frame::new(&plain, aspect);
    let mut best_grid = None;
    let mut to_beat = best.view_height() / STAGGER_GAIN;
    let mut too_wide = best.is_bound_by_width();
    let mut capacity = plain.most_nodes_in_a_row();
    while too_wide && best.view_height() > LEGIBLE_HEIGHT && capacity > 3 {
        capacity = if capacity > 40 { capacity / 2 } else { capacity * 5 / 6 };
        let Some(grid) = plain.staggered(level, capacity) else { break };
        let frame = Frame::new(&grid, aspect);
        too_wide = frame.is_bound_by_width();
        if frame.view_height() < to_beat.max(LEGIBLE_HEIGHT) {
            to_beat = frame.view_height() / STAGGER_GAIN.sqrt();
            (best, best_grid) = (frame, Some(grid));
        }
    }
    (best_grid.unwrap_or(plain), best)
}
