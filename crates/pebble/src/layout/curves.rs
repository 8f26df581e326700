//! Draws each edge through its slots, clear of every other node.
//!
//! Between two rows a curve never turns back, so it can only meet the nodes that flank its two
//! slots. Shapes are tried from the straightest to one that cannot fail.

use super::grid::{Grid, Track};
use super::route::{Piece, Route, line};
use super::{Layout, Point};

/// From an edge to the centre of a node that is not its own.
pub(super) const CLEARANCE: f64 = (Layout::RADIUS + 5) as f64;
/// The room on each side for the edges that make a detour.
pub(super) const LANES_WIDTH: i32 = LANE_COUNT as i32 * LANE_PITCH;
const LANE_COUNT: usize = 64;
const LANE_PITCH: i32 = 6;
/// How far an edge may stray from its slots in order to be one straight line.
const SLACK: f64 = 4.0;

type Flanks = [[Option<usize>; 2]];

struct Pen<'a> {
    grid: &'a Grid,
    centres: &'a [Point],
    flanks: &'a Flanks,
    width: i32,
}

pub(super) fn draw(grid: &Grid, centres: &[Point], width: i32) -> Vec<Route> {
    let pen = Pen { grid, centres, flanks: &grid.flanking_nodes(), width };
    grid.tracks.iter().map(|track| pen.route(track)).collect()
}

/// How far under `row` its level edges dip to get round the nodes between their ends.
pub(super) fn depth_of_arcs(grid: &Grid, row: usize, flanks: &Flanks) -> i32 {
    let deepest = |&node: &usize| {
        grid.beside[node].iter().filter_map(|&end| arc_depth(grid, flanks, node, end)).max()
    };
    grid.rows[row].iter().filter_map(deepest).max().unwrap_or(0)
}

/// Longer arcs go deeper, and arcs of one length alternate, so that they do not merge.
fn arc_depth(grid: &Grid, flanks: &Flanks, from: usize, to: usize) -> Option<i32> {
    let (start, end) = (grid.column[from], grid.column[to]);
    let length = start.abs_diff(end).saturating_sub(2) % 24;
    let track = (length * (length + 3) / 2 + start.min(end) % (length + 2)) % 24;
    (!flanks[from].contains(&Some(to))).then_some(34 + 5 * track as i32)
}

impl Pen<'_> {
    fn route(&self, &Track { parent, child, ref slots }: &Track) -> Route {
        let (upper, lower) = (slots[0], slots[slots.len() - 1]);
        let mut pieces = match self.grid.row_of[lower] - self.grid.row_of[upper] {
            0 => self.level(upper, lower),
            span if span >= slots.len() => self.detour(upper, lower),
            _ => self.straight(slots).map_or_else(|| self.curved(slots), |line| vec![line]),
        };
        if upper != parent {
            pieces.reverse();
            pieces.iter_mut().for_each(|piece| piece.reverse());
        }
        Route { parent, child, pieces }
    }

    fn level(&self, from: usize, to: usize) -> Vec<Piece> {
        let (start @ [x0, y], end @ [x1, _]) = (self.centres[from], self.centres[to]);
        let Some(depth) = arc_depth(self.grid, self.flanks, from, to) else {
            return vec![line(start, end)];
        };
        let (step, floor) = ((x1 - x0).signum() * 12, y + depth);
        let (down, up) = ([x0 + 4 * step, floor], [x1 - 4 * step, floor]);
        vec![
            [start, [x0 + step, y + depth * 2 / 3], [x0 + 2 * step, floor], down],
            line(down, up),
            [up, [x1 - 2 * step, floor], [x1 - step, y + depth * 2 / 3], end],
        ]
    }

    fn detour(&self, upper: usize, lower: usize) -> Vec<Piece> {
        let (start, end) = (self.centres[upper], self.centres[lower]);
        let inset = (upper / 2 % LANE_COUNT + 1) as i32 * LANE_PITCH;
        let lane = if upper.is_multiple_of(2) { inset } else { self.width - inset };
        let (top, bottom) = (start[1] + self.clearance(upper), end[1] - self.clearance(lower));
        let corners = [start, [start[0], top], [lane, top], [lane, bottom], [end[0], bottom], end];
        corners.windows(2).map(|pair| line(pair[0], pair[1])).collect()
    }

    fn straight(&self, slots: &[usize]) -> Option<Piece> {
        let (start, end) = (self.centres[slots[0]], self.centres[slots[slots.len() - 1]]);
        let chord = line(start, end);
        let passes = |&slot: &usize| {
            distance(real(self.centres[slot]), real(start), real(end)) <= SLACK
                && self.clears(chord, slot)
        };
        slots.iter().all(passes).then_some(chord)
    }

    /// A monotone spline. Where it comes too close to a node, it crosses the rows upright.
    fn curved(&self, slots: &[usize]) -> Vec<Piece> {
        let mut slopes = self.slopes(slots);
        let mut pieces = Vec::new();
        let mut step = 0;
        while let Some(&[upper, lower]) = slots.get(step..step + 2) {
            let ends = [upper, lower];
            let leaning = [slopes[step], slopes[step + 1]];
            // A node hides the corner, so an edge may leave it at any angle.
            let free =
                [0, 1].map(|end| if self.grid.is_node(ends[end]) { leaning[end] } else { 0.0 });
            if let Some(piece) = self.bend(ends, leaning, 0.36) {
                pieces.push(vec![piece]);
            } else if leaning != free {
                [slopes[step], slopes[step + 1]] = free;
                if leaning[0] != free[0] {
                    step -= 1;
                    pieces.pop();
                }
                continue;
            } else {
                pieces.push(self.upright(ends, free));
            }
            step += 1;
        }
        pieces.concat()
    }

    /// How far right the edge moves for each unit down, at each of its slots.
    fn slopes(&self, slots: &[usize]) -> Vec<f64> {
        let secant = |step: usize| {
            let ([x0, y0], [x1, y1]) = (self.centres[slots[step]], self.centres[slots[step + 1]]);
            f64::from(x1 - x0) / f64::from(y1 - y0)
        };
        let last = slots.len() - 1;
        let mut slopes = vec![0.0; slots.len()];
        for (step, slope) in slopes.iter_mut().enumerate().take(last).skip(1) {
            let (before, after) = (secant(step - 1), secant(step));
            if before * after > 0.0 {
                *slope = 2.0 * before * after / (before + after);
            }
        }
        if last > 1 {
            slopes[0] = 1.5 * secant(0) - 0.5 * slopes[1];
            slopes[last] = 1.5 * secant(last - 1) - 0.5 * slopes[last - 1];
        }
        slopes
    }

    /// A curve whose handles take the share `stiffness` of the gap, if it is clear.
    fn bend(&self, ends: [usize; 2], slopes: [f64; 2], stiffness: f64) -> Option<Piece> {
        let [start, end] = ends.map(|slot| self.centres[slot]);
        let handle = f64::from(end[1] - start[1]) * stiffness;
        let control = |[x, y]: Point, slope: f64, handle: f64| {
            let x = x + (slope * handle).round() as i32;
            [x.max(start[0].min(end[0])).min(start[0].max(end[0])), y + handle as i32]
        };
        let piece =
            [start, control(start, slopes[0], handle), control(end, slopes[1], -handle), end];
        ends.iter().all(|&slot| self.clears(piece, slot)).then_some(piece)
    }

    fn upright(&self, ends: [usize; 2], slopes: [f64; 2]) -> Vec<Piece> {
        for (lean, stiffness) in [(0.5, 0.5), (0.0, 0.5), (0.0, 0.7), (0.0, 0.95)] {
            if let Some(piece) = self.bend(ends, slopes.map(|slope| slope * lean), stiffness) {
                return vec![piece];
            }
        }
        // No node reaches into the strip between the two rows.
        let [start, end] = ends.map(|slot| self.centres[slot]);
        let top = [start[0], start[1] + self.clearance(ends[0])];
        let bottom = [end[0], end[1] - self.clearance(ends[1])];
        let across = [top, [top[0], bottom[1]], [bottom[0], top[1]], bottom];
        vec![line(start, top), across, line(bottom, end)]
    }

    /// How far edges keep from the nodes in the row of `slot`.
    fn clearance(&self, slot: usize) -> i32 {
        let holds_root = self.grid.row_of[slot] == 0;
        CLEARANCE as i32 + if holds_root { Layout::ROOT_RADIUS - Layout::RADIUS } else { 0 }
    }

    fn clears(&self, piece: Piece, slot: usize) -> bool {
        let chords = if piece == line(piece[0], piece[3]) { 1 } else { 12 };
        let clearance = f64::from(self.clearance(slot));
        self.flanks[slot].iter().flatten().all(|&node| {
            let centre = real(self.centres[node]);
            let mut from = real(piece[0]);
            (1..=chords).all(|chord| {
                let to = point_on(piece, f64::from(chord) / f64::from(chords));
                distance(centre, std::mem::replace(&mut from, to), to) >= clearance
            })
        })
    }
}

fn real(point: Point) -> [f64; 2] {
    point.map(f64::from)
}

fn point_on(piece: Piece, t: f64) -> [f64; 2] {
    let ([a, b, c, d], s) = (piece.map(real), 1.0 - t);
    [0, 1].map(|i| s * s * (s * a[i] + 3.0 * t * b[i]) + t * t * (3.0 * s * c[i] + t * d[i]))
}

/// From `point` to the segment between `from` and `to`.
fn distance(point: [f64; 2], from: [f64; 2], to: [f64; 2]) -> f64 {
    let ([x, y], [dx, dy]) = ([0, 1].map(|i| point[i] - from[i]), [0, 1].map(|i| to[i] - from[i]));
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
    let (x, y) = (x - along * dx, y - along * dy);
    (x * x + y * y).sqrt()
}
