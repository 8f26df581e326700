//! What the search knows of the player's drawing.

use graphe_core::{Budget, Exhausted};

use crate::drawing::{Bounds, Spot, for_each_near};
use crate::geometry::edges_meet;
use crate::level::{pack, unpack};
use crate::{Level, Point};

/// A drawing with more conflicts than this, and a few for each node, is not worth repairing.
const MOST_CONFLICTS: usize = 100_000;

/// How much wider than the drawing the room for moved nodes is.
const OVERFLOW: f64 = 1.2;

/// Nodes of which at least one must move. Some may be named twice.
pub(super) type Conflict = [u32; 4];

pub(super) struct Scene<'a> {
    pub level: &'a Level,
    /// Where the player has each node.
    pub home: &'a [Point],
    /// Where nodes may go.
    pub room: Bounds,
    /// The usual distance between neighbours.
    pub spacing: f64,
    /// The least that a moved node and its edges must leave around them.
    pub least_gap: f64,
}

impl<'a> Scene<'a> {
    pub fn new(level: &'a Level, home: &'a [Point]) -> Self {
        let (bounds, across) = (Bounds::of(&Spot::all(home)), (home.len() as f64).sqrt());
        let is_piled = bounds.longer_side() < across - 1.0;
        let side = if is_piled { 1000.0 * across } else { bounds.longer_side().max(2.0 * across) };
        let room = Bounds::around(bounds.centre(), bounds.size() * OVERFLOW).at_least(side);
        let mut lengths: Vec<u64> = level
            .edges()
            .map(|[a, b]| (Spot::of(home[a]) - Spot::of(home[b])).length() as u64)
            .collect();
        lengths.sort_unstable();
        let median = lengths.get(lengths.len() / 2).filter(|&&length| length > 0 && !is_piled);
        let spacing = median.map_or(side, |&length| length as f64).min(side / across);
        Self { level, home, room, spacing, least_gap: spacing / 12.0 }
    }

    /// Accepts places that are further out, and tighter.
    pub fn lower_standards(&mut self) {
        self.room = self.room.at_least(2.0 * self.room.longer_side());
        self.least_gap /= 4.0;
    }

    /// How many nodes `goal` moves.
    pub fn moves(&self, goal: &[Point]) -> usize {
        self.home.iter().zip(goal).filter(|(home, goal)| home != goal).count()
    }

    /// Asks no more room of moved nodes than the player gives to those that `stay`, within reason.
    pub fn adapt_least_gap(&mut self, stay: &[bool], budget: &mut Budget) -> Result<(), Exhausted> {
        let (spots, mut narrowest) = (Spot::all(self.home), 2.0 * self.least_gap);
        for_each_near(self.level, &spots, narrowest, budget, &mut |pair| {
            if pair.nodes().iter().all(|&node| stay[node]) {
                narrowest = narrowest.min(pair.offset(&spots).0.length());
            }
            Ok(())
        })?;
        let floor = self.spacing / 4.0 / (self.home.len() as f64).sqrt();
        self.least_gap = (narrowest / 2.0).max(floor).min(self.least_gap);
        Ok(())
    }

    /// Everything that stands between the player and a win.
    pub fn conflicts(&self, budget: &mut Budget) -> Result<Vec<Conflict>, Exhausted> {
        let Self { level, home, .. } = *self;
        let mut conflicts = Vec::new();
        let mut add = |nodes: [usize; 4]| {
            conflicts.push(nodes.map(|node| node as u32));
            if conflicts.len() < MOST_CONFLICTS + home.len() { Ok(()) } else { Err(Exhausted) }
        };
        self.for_each_crossing(budget, &mut add)?;
        for_each_near(level, &Spot::all(home), 0.5, budget, &mut |pair| {
            let [node, a, b] = pair.nodes();
            if home[node].is_on(home[a], home[b]) { add([node, node, a, b]) } else { Ok(()) }
        })?;
        Ok(conflicts)
    }

    /// Tests each edge against those that start between its ends, from left to right.
    fn for_each_crossing(
        &self,
        budget: &mut Budget,
        visit: &mut dyn FnMut([usize; 4]) -> Result<(), Exhausted>,
    ) -> Result<(), Exhausted> {
        let Self { level, home, .. } = *self;
        let left = |[a, b]: [usize; 2]| (home[a].x.min(home[b].x) + Point::LIMIT) as usize;
        budget.spend(level.edge_count() as u64)?;
        let mut keys: Vec<u64> =
            (0..level.edge_count()).map(|edge| pack(left(level.edge(edge)), edge)).collect();
        keys.sort_unstable();
        let segments: Vec<Segment> =
            keys.iter().map(|&key| Segment::new(level.edge(unpack(key)[1]), home)).collect();
        for (rank, first) in segments.iter().enumerate() {
            let later = &segments[rank + 1..];
            let overlapping = later.partition_point(|second| second.low.x <= first.high.x);
            budget.spend(1 + overlapping as u64 / 16)?;
            for second in &later[..overlapping] {
                if first.is_near(second, 0) && edges_meet(home, first.ends, second.ends) {
                    visit([first.ends[0], first.ends[1], second.ends[0], second.ends[1]])?;
                }
            }
        }
        Ok(())
    }
}

/// An edge, or a node if its ends are equal, with the corners of its bounds.
pub(super) struct Segment {
    pub ends: [usize; 2],
    pub low: Point,
    pub high: Point,
}

impl Segment {
    #[inline(always)]
    pub fn new(ends: [usize; 2], points: &[Point]) -> Self {
        let (a, b) = (points[ends[0]], points[ends[1]]);
        let (left, right) = if a.x < b.x { (a.x, b.x) } else { (b.x, a.x) };
        let (top, bottom) = if a.y < b.y { (a.y, b.y) } else { (b.y, a.y) };
        Self { ends, low: Point { x: left, y: top }, high: Point { x: right, y: bottom } }
    }

    /// Whether the bounds are at most `margin` apart, both ways.
    #[inline(always)]
    pub fn is_near(&self, other: &Self, margin: i32) -> bool {
        (self.low.x - other.high.x <= margin)
            & (other.low.x - self.high.x <= margin)
            & (self.low.y - other.high.y <= margin)
            & (other.low.y - self.high.y <= margin)
    }
}
