//! Draws each edge through its slots, clear of every other node.
//!
//! Between two rows a curve never turns back, so it can only meet the nodes that flank its two
//! slots. Shapes are tried from the straightest to one that cannot fail. Where edges of different
//! shapes would meet for no reason, their gap is combed: all its edges take one shape.

use super::arcs::Arcs;
use super::grid::{Grid, Track};
use super::piece::{Piece, Point, as_floats, distance, line, point_on, x_at};
use super::route::Route;
use super::sizes::{RADIUS, ROOT_RADIUS};

/// From an edge to the centre of a node that is not its own.
pub(super) const CLEARANCE: f64 = (RADIUS + 5) as f64;
/// The room on each side for the edges that make a detour.
pub(super) const LANES_WIDTH: i32 = LANE_COUNT as i32 * LANE_PITCH;
const LANE_COUNT: usize = 64;
const LANE_PITCH: i32 = 6;
/// How far an edge may stray from its slots in order to be one straight line.
const SLACK: f64 = 4.0;

/// Slots and links visited while looking for gaps to comb.
const COMBING_WORK: usize = 20_000;
/// From the straightest to the most upright: how far a curve leans at an end that is a node, as a
/// multiple of its mean slope, and the share of the gap that its handles take.
const SHAPES: [(f64, f64); 5] = [(1.5, 0.36), (1.0, 0.5), (0.5, 0.5), (0.0, 0.5), (0.0, 0.75)];

/// The slots at the top and at the bottom of a gap that an edge links.
type Link = [usize; 2];

/// A way to cross a gap. Two links drawn with the same one keep their order all the way down.
#[derive(Clone, Copy)]
enum Shape {
    Curve {
        lean: [f64; 2],
        stiffness: f64,
    },
    /// Upright, except in the strip between the rows, which no node reaches.
    Strip,
}

struct Pen<'a> {
    grid: &'a Grid,
    centres: &'a [Point],
    flanks: Vec<[Option<usize>; 2]>,
    width: i32,
    arcs: Vec<Arcs>,
    /// The shape of all the links under each row, if they are combed.
    combs: Vec<Option<Shape>>,
}

/// The edges, and the rows under which they had to bunch up for lack of height.
pub(super) fn draw(grid: &Grid, centres: &[Point], width: i32) -> (Vec<Route>, Vec<usize>) {
    let combs = vec![None; grid.rows.len()];
    let arcs = (0..grid.rows.len()).map(|row| Arcs::under(grid, row)).collect();
    let mut pen = Pen { grid, centres, flanks: grid.flanking_nodes(), width, arcs, combs };
    let mut rounds = COMBING_WORK / grid.weight();
    loop {
        let paths: Vec<_> = grid.tracks.iter().map(|track| pen.path(&track.slots)).collect();
        if rounds == 0 || !pen.comb_tangled_gaps(&paths) {
            let is_cramped = |&row: &usize| matches!(pen.combs[row], Some(Shape::Strip));
            let cramped = (0..grid.rows.len()).filter(is_cramped).collect();
            return (grid.tracks.iter().zip(paths).map(route).collect(), cramped);
        }
        rounds -= 1;
    }
}

fn route((track, mut pieces): (&Track, Vec<Piece>)) -> Route {
    if track.slots[0] != track.parent {
        pieces.reverse();
        for piece in &mut pieces {
            piece.reverse();
        }
    }
    Route { parent: track.parent, child: track.child, pieces }
}

impl Pen<'_> {
    /// From the upper end to the lower.
    fn path(&self, slots: &[usize]) -> Vec<Piece> {
        let (upper, lower) = (slots[0], slots[slots.len() - 1]);
        match self.grid.row_of[lower] - self.grid.row_of[upper] {
            0 => self.arcs[self.grid.row_of[upper]].path(self.grid, self.centres, upper, lower),
            span if span >= slots.len() => self.detour(upper, lower),
            _ => self.straight(slots).map_or_else(|| self.curved(slots), |line| vec![line]),
        }
    }

    fn comb_under(&self, slot: usize) -> Option<Shape> {
        self.combs[self.grid.row_of[slot]]
    }

    /// Returns whether any gap needed it.
    fn comb_tangled_gaps(&mut self, paths: &[Vec<Piece>]) -> bool {
        let grid = self.grid;
        let mut gaps = vec![Vec::new(); grid.rows.len()];
        for (track, path) in grid.tracks.iter().zip(paths) {
            for pair in track.slots.windows(2) {
                let row = grid.row_of[pair[0]];
                if grid.row_of[pair[1]] == row + 1 && self.combs[row].is_none() {
                    gaps[row].push(([pair[0], pair[1]], &path[..]));
                }
            }
        }
        let mut any = false;
        for (row, drawn) in gaps.iter().enumerate() {
            if self.is_tangled(drawn) {
                let links: Vec<Link> = drawn.iter().map(|&(link, _)| link).collect();
                self.combs[row] = Some(self.straightest_shape(&links));
                any = true;
            }
        }
        any
    }

    /// Whether two links that do not cross come much closer than straight lines would.
    fn is_tangled(&self, drawn: &[(Link, &[Piece])]) -> bool {
        let column = |index: usize, end: usize| self.grid.column[drawn[index].0[end]];
        let mut order: Vec<usize> = (0..drawn.len()).collect();
        order.sort_by_key(|&index| [column(index, 0), column(index, 1)]);
        // At a few heights: where each link is, less a share of where a straight line would be.
        let offsets = |&(link, path): &(Link, &[Piece])| {
            let [[x0, y0], [x1, y1]] = link.map(|slot| as_floats(self.centres[slot]));
            [0.15, 0.3, 0.5, 0.7, 0.85, 0.99].map(|share| {
                let y = y0 + (y1 - y0) * share;
                let piece = path[path.partition_point(|piece| f64::from(piece[3][1]) < y)];
                x_at(piece, y) - 0.45 * (x0 + (x1 - x0) * share)
            })
        };
        let offsets: Vec<_> = drawn.iter().map(offsets).collect();
        order.iter().enumerate().any(|(rank, &left)| {
            let next = order[rank + 1..].iter().take(6);
            next.filter(|&&right| column(right, 1) >= column(left, 1))
                .any(|&right| offsets[left].iter().zip(offsets[right]).any(|(&a, b)| a > b))
        })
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
            distance(as_floats(self.centres[slot]), as_floats(start), as_floats(end)) <= SLACK
                && self.clears(chord, slot)
        };
        let is_free = slots[..slots.len() - 1].iter().all(|&slot| self.comb_under(slot).is_none());
        (start[0] == end[0] || is_free).then_some(chord).filter(|_| slots.iter().all(passes))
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
            let piece = self.bend(ends, leaning, SHAPES[0].1);
            if let Some(comb) = self.comb_under(upper) {
                pieces.push(self.shaped(ends, comb));
            } else if self.is_clear(piece, ends) {
                pieces.push(vec![piece]);
            } else if leaning != free {
                [slopes[step], slopes[step + 1]] = free;
                if leaning[0] != free[0] {
                    step -= 1;
                    pieces.pop();
                }
                continue;
            } else {
                pieces.push(self.shaped(ends, self.straightest_shape(&[ends])));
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
            let is_combed = self.comb_under(slots[step - 1]).or(self.comb_under(slots[step]));
            if before * after > 0.0 && is_combed.is_none() {
                *slope = 2.0 * before * after / (before + after);
            }
        }
        if last > 1 {
            slopes[0] = 1.5 * secant(0) - 0.5 * slopes[1];
            slopes[last] = 1.5 * secant(last - 1) - 0.5 * slopes[last - 1];
        }
        slopes
    }

    /// A curve whose handles take the share `stiffness` of the gap.
    fn bend(&self, ends: Link, slopes: [f64; 2], stiffness: f64) -> Piece {
        let [start, end] = ends.map(|slot| self.centres[slot]);
        let handle = f64::from(end[1] - start[1]) * stiffness;
        let control = |[x, y]: Point, slope: f64, handle: f64| {
            let x = x + (slope * handle).round() as i32;
            [x.max(start[0].min(end[0])).min(start[0].max(end[0])), y + handle as i32]
        };
        [start, control(start, slopes[0], handle), control(end, slopes[1], -handle), end]
    }

    fn is_clear(&self, piece: Piece, ends: Link) -> bool {
        ends.iter().all(|&slot| self.clears(piece, slot))
    }

    /// The first shape in which all of `links` are clear.
    fn straightest_shape(&self, links: &[Link]) -> Shape {
        let can_lean = [0, 1].map(|end| links.iter().all(|link| self.grid.is_node(link[end])));
        let shapes = SHAPES.map(|(lean, stiffness)| {
            let lean = if can_lean == [true; 2] { lean.min(1.0) } else { lean };
            Shape::Curve { lean: can_lean.map(|can| if can { lean } else { 0.0 }), stiffness }
        });
        let fits = |&shape: &Shape| {
            links.iter().all(|&link| self.is_clear(self.shaped(link, shape)[0], link))
        };
        shapes.into_iter().find(fits).unwrap_or(Shape::Strip)
    }

    fn shaped(&self, ends: Link, shape: Shape) -> Vec<Piece> {
        let [start, end] = ends.map(|slot| self.centres[slot]);
        if let Shape::Curve { lean, stiffness } = shape {
            let slope = f64::from(end[0] - start[0]) / f64::from(end[1] - start[1]);
            return vec![self.bend(ends, lean.map(|lean| lean * slope), stiffness)];
        }
        let top = [start[0], start[1] + self.clearance(ends[0])];
        let bottom = [end[0], end[1] - self.clearance(ends[1])];
        let across = [top, [top[0], bottom[1]], [bottom[0], top[1]], bottom];
        vec![line(start, top), across, line(bottom, end)]
    }

    /// How far edges keep from the nodes in the row of `slot`.
    fn clearance(&self, slot: usize) -> i32 {
        let holds_root = self.grid.row_of[slot] == 0;
        CLEARANCE as i32 + if holds_root { ROOT_RADIUS - RADIUS } else { 0 }
    }

    fn clears(&self, piece: Piece, slot: usize) -> bool {
        let chords = if piece == line(piece[0], piece[3]) { 1 } else { 12 };
        let clearance = f64::from(self.clearance(slot));
        self.flanks[slot].iter().flatten().all(|&node| {
            let centre = as_floats(self.centres[node]);
            let mut from = as_floats(piece[0]);
            (1..=chords).all(|chord| {
                let to = point_on(piece, f64::from(chord) / f64::from(chords));
                distance(centre, std::mem::replace(&mut from, to), to) >= clearance
            })
        })
    }
}
