//! What makes a drawing good, as an energy to lower.

use super::near::Pair;
use super::spot::{Bounds, Spot};
use crate::Level;

const WALL_STIFFNESS: f64 = 2000.0;

/// In reaches: a gap that one step could come near to closing.
pub(super) const TIGHT: f64 = 0.72;

/// Nodes push away the nodes and edges within `reach`, without limit as they come to touch.
/// Stiffnesses are for lengths counted in reaches.
#[derive(Clone, Copy)]
pub(crate) struct Forces<'a> {
    pub level: &'a Level,
    pub reach: f64,
    /// A gap `g` costs `(reach / g - 1)` to this power. The higher, the more the narrowest counts.
    pub sharpness: u32,
    /// How hard each edge pulls its ends together.
    pub tension: f64,
    /// Nodes, and where each is drawn to.
    pub anchors: &'a [(usize, Spot)],
    pub anchor_stiffness: f64,
    /// What pushes back the nodes that leave it.
    pub walls: Option<Bounds>,
    /// Which nodes stay where they are. Those past its end are free.
    pub pinned: &'a [bool],
}

/// The energy of a drawing, and how it varies with each node.
pub(super) struct Slope {
    pub energy: f64,
    pub gradient: Vec<Spot>,
    /// An estimate of the second derivative.
    pub stiffness: Vec<f64>,
    /// No gap is narrower.
    pub gap: f64,
    /// The pairs that are less than [`TIGHT`] apart, each with its [offset](Pair::offset).
    pub tight: Vec<(Pair, Spot)>,
}

impl Slope {
    #[inline(always)]
    fn add(&mut self, node: usize, gradient: Spot, stiffness: f64) {
        self.gradient[node] += gradient;
        self.stiffness[node] += stiffness;
    }

    #[inline(always)]
    fn add_spring(&mut self, node: usize, stretch: Spot, stiffness: f64) {
        self.energy += 0.5 * stiffness * stretch.dot(stretch);
        self.add(node, stretch * stiffness, stiffness);
    }
}

impl<'a> Forces<'a> {
    /// Repulsion and tension alone.
    pub fn new(level: &'a Level, reach: f64, tension: f64) -> Self {
        Self {
            level,
            reach,
            sharpness: 2,
            tension,
            anchors: &[],
            anchor_stiffness: 0.0,
            walls: None,
            pinned: &[],
        }
    }

    #[inline(always)]
    pub fn is_pinned(&self, node: usize) -> bool {
        node < self.pinned.len() && self.pinned[node]
    }

    /// `pairs` include all those within reach.
    pub(super) fn slope(&self, spots: &[Spot], pairs: &[Pair]) -> Slope {
        let unit = 1.0 / (self.reach * self.reach);
        let mut slope = Slope {
            energy: 0.0,
            gradient: vec![Spot::default(); spots.len()],
            stiffness: vec![unit; spots.len()],
            gap: self.reach,
            tight: Vec::new(),
        };
        for &pair in pairs {
            self.repel(pair, spots, &mut slope);
        }
        for edge in 0..self.level.edge_count() {
            let [a, b] = self.level.edge(edge);
            let (stretch, stiffness) = (spots[a] - spots[b], self.tension * unit);
            slope.add_spring(a, stretch, stiffness);
            slope.add(b, stretch * -stiffness, stiffness);
        }
        for &(node, anchor) in self.anchors {
            slope.add_spring(node, spots[node] - anchor, self.anchor_stiffness * unit);
        }
        for (node, &spot) in spots.iter().enumerate() {
            let inside = self.walls.map_or(spot, |walls| walls.nearest(spot));
            if self.is_pinned(node) {
                slope.gradient[node] = Spot::default();
            } else if inside != spot {
                slope.add_spring(node, spot - inside, WALL_STIFFNESS * unit);
            }
        }
        slope
    }

    #[inline(always)]
    fn repel(&self, pair: Pair, spots: &[Spot], slope: &mut Slope) {
        let (offset, along) = pair.offset(spots);
        let squared = offset.dot(offset);
        if squared >= self.reach * self.reach {
            return;
        }
        let gap = squared.sqrt();
        if gap < slope.gap {
            slope.gap = gap;
        }
        if gap < TIGHT * self.reach {
            slope.tight.push((pair, offset));
        }
        let (closeness, mut power) = (self.reach / gap, 1.0);
        for _ in 1..self.sharpness {
            power *= closeness - 1.0;
        }
        slope.energy += power * (closeness - 1.0);
        let push = f64::from(self.sharpness) * power * closeness / squared;
        let stiffness = push * f64::from(self.sharpness + 1);
        let [node, start, end] = pair.nodes();
        slope.add(node, offset * -push, stiffness);
        slope.add(
            start,
            offset * (push * (1.0 - along)),
            stiffness * (1.0 - along) * (1.0 - along),
        );
        slope.add(end, offset * (push * along), stiffness * along * along);
    }
}
