//! Fits the drawing to the shape of the view.

use super::arcs::Arcs;
use super::curves::{CLEARANCE, LANES_WIDTH};
use super::grid::Grid;
use super::piece::Point;
use super::place::{Placer, straighten_long_edges};
use super::sizes::{LEGIBLE_HEIGHT, RADIUS, ROOT_RADIUS};

/// From the outermost centres to the border.
const MARGIN: f64 = (RADIUS + 8) as f64;
const ROOT_EXTRA: f64 = (ROOT_RADIUS - RADIUS) as f64;
/// Between two rows. More than twice the clearance, so that an edge can always pass.
const MIN_GAP: f64 = 2.0 * CLEARANCE + 4.0;
/// Past this gap, edges bend rather than push the rows further apart.
const MAX_GAP: f64 = 320.0;
/// Small levels spread out as if the view were this high.
const ROOMY_HEIGHT: f64 = 520.0;
/// How far the tightest spacing is stretched to fill the view, across and down.
const MAX_STRETCH: [f64; 2] = [2.0, 1.9];

/// The tightest drawing of a grid for one shape of view.
pub(super) struct Frame {
    aspect: f64,
    /// Of each slot, the root being at 0.
    x: Vec<f64>,
    /// Under each row.
    gaps: Vec<f64>,
}

impl Frame {
    pub fn new(grid: &Grid, aspect: f64) -> Self {
        let mut placer = Placer::new(grid);
        let tightest = reach(&placer.x);
        let height = Self::around(grid, &placer.x, aspect).height().max(ROOMY_HEIGHT);
        let reach_in = |view_height: f64| view_height * aspect / 2.0 - MARGIN;
        // Some width is given up so that parents can stand over their children.
        let mut allowed = reach_in(height).max(tightest * 1.04);
        if aspect < 1.0 && tightest < reach_in(LEGIBLE_HEIGHT) {
            allowed = allowed.min(reach_in(LEGIBLE_HEIGHT) - 1.0);
        }
        placer.relax(allowed.max(tightest));
        let frame = Self::around(grid, &placer.x, aspect);
        if aspect < 1.0 && frame.height() > LEGIBLE_HEIGHT { frame.squeezed(grid) } else { frame }
    }

    /// Brings the rows closer, at the price of bent edges, if that makes the level fit a phone.
    fn squeezed(self, grid: &Grid) -> Self {
        for steepness in [0.8, 0.6, 0.4] {
            let gaps = gaps(grid, &self.x, steepness);
            let squeezed = Self { gaps, x: self.x.clone(), ..self };
            if squeezed.view_height() <= LEGIBLE_HEIGHT {
                return squeezed;
            }
        }
        self
    }

    fn around(grid: &Grid, x: &[f64], aspect: f64) -> Self {
        let x: Vec<f64> = x.iter().map(|slot| slot - x[grid.root()]).collect();
        Self { aspect, gaps: gaps(grid, &x, 1.0), x }
    }

    /// The height of the smallest view that holds the drawing: the lower, the larger the nodes.
    pub fn view_height(&self) -> f64 {
        self.height().max(2.0 * (reach(&self.x) + MARGIN) / self.aspect)
    }

    pub fn is_bound_by_width(&self) -> bool {
        self.view_height() > self.height()
    }

    fn height(&self) -> f64 {
        self.gaps.iter().sum::<f64>() + 2.0 * MARGIN + ROOT_EXTRA
    }

    /// Makes more room under each of `rows`.
    pub fn loosen(&mut self, rows: &[usize]) {
        for &row in rows {
            self.gaps[row] *= 1.25;
        }
    }

    /// Spreads the drawing over the spare room. Returns its size and the centre of each slot.
    pub fn fill(&self, grid: &Grid) -> (Point, Vec<Point>) {
        let view = self.view_height().max(ROOMY_HEIGHT);
        let borders = 2.0 * MARGIN + ROOT_EXTRA;
        let down = ((view - borders) / (self.height() - borders)).clamp(1.0, MAX_STRETCH[1]);
        let across = (view * self.aspect / 2.0 - MARGIN) / reach(&self.x).max(1.0);
        let across = across.clamp(1.0, MAX_STRETCH[0]);
        let mut x: Vec<f64> = self.x.iter().map(|x| x * across).collect();
        let mut y = vec![MARGIN + ROOT_EXTRA];
        for (row, gap) in self.gaps.iter().enumerate() {
            y.push(y[row] + (gap * down).round());
        }
        straighten_long_edges(grid, &mut x, &y);

        let middle = (reach(&x).max(ROOT_EXTRA) + MARGIN + lanes_width(grid)).round();
        // The nudge rounds halves outwards on both sides, whatever the last bits.
        let column = |x: f64| (middle + (x * 1.000_001).round()) as i32;
        let centre = |(x, &row): (&f64, &usize)| [column(*x), y[row] as i32];
        let bottom = y[grid.rows.len()].max(y[0] + ROOT_EXTRA) + MARGIN;
        ([2 * middle as i32, bottom as i32], x.iter().zip(&grid.row_of).map(centre).collect())
    }
}

fn lanes_width(grid: &Grid) -> f64 {
    if grid.has_detours { f64::from(LANES_WIDTH) } else { 0.0 }
}

fn reach(x: &[f64]) -> f64 {
    x.iter().fold(0.0, |reach, x| x.abs().max(reach))
}

/// Rows are as close as they can be while the links between them stay straight, or closer still
/// with a `steepness` under 1.
fn gaps(grid: &Grid, x: &[f64], steepness: f64) -> Vec<f64> {
    let flanks = grid.flanking_nodes();
    let needed = |from: usize, to: usize| {
        let run = (x[to] - x[from]).abs();
        let flank = flanks[from][usize::from(x[to] > x[from])];
        let room = flank.map_or(f64::INFINITY, |flank| (x[flank] - x[from]).abs());
        let ratio = room / (CLEARANCE + 1.0);
        let slope = (1.0 / (ratio * ratio - 1.0).max(0.0).sqrt()).clamp(0.3, 0.7);
        // An edge that skirts a node must get past it before it can turn.
        let skirting = if room < 1.5 * CLEARANCE { run.min(CLEARANCE) } else { 0.0 };
        (run * slope * steepness + skirting).min(MAX_GAP)
    };
    let gap_under = |row: usize| {
        let arcs = f64::from(Arcs::under(grid, row).depth());
        if row + 1 == grid.rows.len() {
            return (arcs - MARGIN / 2.0).max(0.0);
        }
        let mut gap = (MIN_GAP + if row == 0 { ROOT_EXTRA } else { 0.0 }).max(arcs + MARGIN);
        for &slot in &grid.rows[row] {
            for &end in &grid.below[slot] {
                gap = gap.max(needed(slot, end)).max(needed(end, slot));
            }
        }
        gap
    };
    (0..grid.rows.len()).map(gap_under).collect()
}
