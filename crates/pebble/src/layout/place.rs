//! Where each slot stands across the drawing, with the root at 0.
//!
//! Links are springs, and a stiffer one holds each slot over the middle of those below it. Rows
//! are relaxed in turn, each exactly, so a symmetric order gives a symmetric drawing.

use super::grid::Grid;

const NODE_TO_NODE: f64 = 52.0;
const NODE_TO_EDGE: f64 = 28.0;
const EDGE_TO_EDGE: f64 = 7.0;
/// The distances that an edge keeps when there is room.
const ROOMY_NODE_TO_EDGE: f64 = 40.0;
const ROOMY_EDGE_TO_EDGE: f64 = 14.0;
const ROOT_EXTRA: f64 = 6.0;

/// The stiffness of centring, that of a link being 1.
const CENTRING: f64 = 12.0;
/// The stiffness of what should not move.
const PINNED: f64 = 1e6;
/// A slot this close to the middle of those below it is put exactly there.
const SNAP: f64 = 14.0;
/// Slots and links visited by one relaxation.
const WORK: usize = 400_000;

/// Where a slot is pulled to, and how hard.
#[derive(Clone, Copy)]
struct Pull {
    x: f64,
    weight: f64,
}

impl Pull {
    fn add(&mut self, x: f64, weight: f64) {
        self.weight += weight;
        self.x += (x - self.x) * weight / self.weight;
    }
}

pub(super) struct Placer<'a> {
    grid: &'a Grid,
    /// How far each slot is from the first of its row, when the row is packed tight.
    packed: Vec<f64>,
    /// How far right each slot is from the middle of those below it.
    off_centre: Vec<f64>,
    pulls: Vec<Pull>,
    blocks: Vec<(usize, Pull)>,
    pub x: Vec<f64>,
}

impl<'a> Placer<'a> {
    /// Starts with every row packed tight and centred.
    pub fn new(grid: &'a Grid) -> Self {
        let zeros = vec![0.0; grid.row_of.len()];
        let (mut packed, mut x) = (zeros.clone(), zeros.clone());
        for row in &grid.rows {
            let mut width = 0.0;
            for pair in row.windows(2) {
                width += separation(grid, pair[0], pair[1]);
                packed[pair[1]] = width;
            }
            for &slot in row {
                x[slot] = packed[slot] - width / 2.0;
            }
        }
        Self { grid, packed, off_centre: zeros, pulls: Vec::new(), blocks: Vec::new(), x }
    }

    /// Lets the springs settle, with no slot further than `reach` from the middle.
    pub fn relax(&mut self, reach: f64) {
        let rows = &self.grid.rows;
        for _ in 0..(WORK / self.grid.weight() / 2).clamp(1, 200) {
            for row in (0..rows.len()).rev().chain(0..rows.len()) {
                for &slot in row.checked_sub(1).map_or(&[][..], |above| &rows[above]) {
                    self.off_centre[slot] = self.x[slot] - self.middle_below(slot);
                }
                self.settle_row(&rows[row], reach, Self::pull_of_springs);
            }
        }
        for row in rows.iter().rev() {
            self.settle_row(row, reach, Self::pull_of_middle);
        }
    }

    fn middle_below(&self, slot: usize) -> f64 {
        match &self.grid.below[slot][..] {
            [] => self.x[slot],
            ends => ends.iter().map(|&end| self.x[end]).sum::<f64>() / ends.len() as f64,
        }
    }

    fn pull_of_springs(&self, slot: usize) -> Pull {
        let grid = self.grid;
        if slot == grid.root() {
            return Pull { x: 0.0, weight: PINNED };
        }
        // A faint pull to the middle gathers loose parts, and keeps deep levels from drifting.
        let mut pull = Pull { x: 0.0, weight: 0.04 };
        if !grid.below[slot].is_empty() {
            pull.add(self.middle_below(slot), CENTRING + grid.below[slot].len() as f64);
        }
        for &end in &grid.above[slot] {
            let centred = self.x[slot] + self.off_centre[end];
            pull.add(centred, CENTRING / grid.below[end].len() as f64);
            pull.add(self.x[end], 1.0);
        }
        for &end in &grid.beside[slot] {
            pull.add(self.x[end], 1.0);
        }
        pull
    }

    fn pull_of_middle(&self, slot: usize) -> Pull {
        let (x, middle) = (self.x[slot], self.middle_below(slot));
        Pull { x: if (x - middle).abs() < SNAP { middle } else { x }, weight: 1.0 }
    }

    /// Follows the pulls on a row as far as its order allows: slots that would collide move as
    /// one block (isotonic regression, by pooling adjacent violators).
    fn settle_row(&mut self, row: &[usize], reach: f64, pull_on: fn(&Self, usize) -> Pull) {
        let Some(&last) = row.last() else { return };
        self.pulls.clear();
        for &slot in row {
            let pull = pull_on(self, slot);
            self.pulls.push(Pull { x: pull.x - self.packed[slot], ..pull });
        }
        for (column, &pull) in self.pulls.iter().enumerate() {
            let mut block = (column, pull);
            while let Some((first, left)) = self.blocks.pop_if(|(_, left)| left.x > block.1.x) {
                block.0 = first;
                block.1.add(left.x, left.weight);
            }
            self.blocks.push(block);
        }
        let mut end = row.len();
        while let Some((first, pull)) = self.blocks.pop() {
            let origin = pull.x.min(reach - self.packed[last]).max(-reach);
            for &slot in &row[first..end] {
                self.x[slot] = origin + self.packed[slot];
            }
            end = first;
        }
    }
}

fn separation(grid: &Grid, left: usize, right: usize) -> f64 {
    let extra = if left == grid.root() || right == grid.root() { ROOT_EXTRA } else { 0.0 };
    match (grid.is_node(left), grid.is_node(right)) {
        (true, true) => NODE_TO_NODE + extra,
        (false, false) => EDGE_TO_EDGE,
        _ => NODE_TO_EDGE + extra,
    }
}

/// Pulls the long edges taut between the nodes, which stay where they are.
pub(super) fn straighten_long_edges(grid: &Grid, x: &mut [f64], y: &[f64]) {
    let mut moves = Vec::new();
    for _ in 0..(WORK / grid.weight()).clamp(1, 150) {
        for row in &grid.rows {
            // A row moves at once, so that neither side is favoured.
            for &slot in row.iter().filter(|&&slot| !grid.is_node(slot)) {
                let (upper, lower) = (grid.above[slot][0], grid.below[slot][0]);
                let [top, here, bottom] = [upper, slot, lower].map(|slot| y[grid.row_of[slot]]);
                let taut = x[upper] + (x[lower] - x[upper]) * (here - top) / (bottom - top);
                let room = |column: usize| {
                    let Some(&other) = row.get(column) else { return f64::INFINITY };
                    let distance = (x[other] - x[slot]).abs();
                    if grid.is_node(other) {
                        (distance - ROOMY_NODE_TO_EDGE).max(0.0)
                    } else {
                        (distance - ROOMY_EDGE_TO_EDGE).max(0.0) / 2.0
                    }
                };
                let column = grid.column[slot];
                let (left, right) = (room(column.wrapping_sub(1)), room(column + 1));
                moves.push((slot, taut.max(x[slot] - left).min(x[slot] + right)));
            }
            for (slot, to) in moves.drain(..) {
                x[slot] = to;
            }
        }
    }
}
