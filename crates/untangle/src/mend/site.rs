//! What it takes to put a node at a point.

use graphe_core::{Budget, Exhausted};

use super::board::Board;
use super::conflict::Segment;
use crate::Point;
use crate::drawing::{Bounds, Spot};
use crate::geometry::side;

/// Wider than any rounding error, so that whatever touches is closer than this.
const HAIR: f64 = 1e-3;

pub(super) struct Site {
    pub point: Point,
    /// The nodes to lift so that nothing crosses or comes too close.
    pub evicted: Vec<usize>,
    pub price: u32,
    /// The room left around the node and its edges, up to what is comfortable.
    pub gap: f64,
}

/// What is on the board around a lifted node.
pub(super) struct Surroundings {
    node: usize,
    neighbours: Vec<usize>,
    nodes: Vec<Segment>,
    edges: Vec<Segment>,
    comfort: f64,
}

impl Surroundings {
    /// Serves for any point of `region`.
    pub fn new(
        board: &Board,
        node: usize,
        neighbours: Vec<usize>,
        region: Bounds,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let Board { scene, points, is_placed, .. } = board;
        budget.spend(8 + (points.len() + scene.level.edge_count()) as u64 / 8)?;
        let mut corners = vec![region.low, region.high];
        corners.extend(neighbours.iter().map(|&other| Spot::of(points[other])));
        let (Bounds { low, high }, comfort) = (Bounds::of(&corners), scene.spacing / 3.0);
        let diagonal = Segment::new([0, 1], &[low.rounded(), high.rounded()]);
        let keep = |list: &mut Vec<Segment>, ends: [usize; 2]| {
            let segment = Segment::new(ends, points);
            if segment.is_near(&diagonal, comfort as i32 + 1)
                && is_placed[ends[0]]
                && is_placed[ends[1]]
            {
                list.push(segment);
            }
        };
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        for other in 0..points.len() {
            keep(&mut nodes, [other; 2]);
        }
        for ends in scene.level.edges() {
            keep(&mut edges, ends);
        }
        Ok(Self { node, neighbours, nodes, edges, comfort })
    }

    /// Gives up, leaving the site incomplete, once its price is above `most`.
    pub fn site(
        &self,
        board: &Board,
        point: Point,
        most: u32,
        budget: &mut Budget,
    ) -> Result<Site, Exhausted> {
        let mut site = Site { point, evicted: Vec::new(), price: 0, gap: self.comfort };
        let work = 2 + (self.nodes.len() + self.edges.len()) as u64 / 10;
        for &neighbour in &self.neighbours {
            budget.spend(work)?;
            self.clear_edge(board, &mut site, neighbour);
            if site.price > most {
                return Ok(site);
            }
        }
        budget.spend(work)?;
        let here = Segment::new([0, 0], &[point]);
        for list in [&self.nodes, &self.edges] {
            for obstacle in
                list.iter().filter(|other| other.is_near(&here, self.comfort as i32 + 1))
            {
                let [a, b] = obstacle.ends;
                let gap = distance(point, board.points[a], board.points[b]);
                self.keep_apart(board, &mut site, gap, obstacle.ends);
            }
        }
        Ok(site)
    }

    /// Evicts what is in the way of the edge to `neighbour`, or else that neighbour if it is cheaper.
    fn clear_edge(&self, board: &Board, site: &mut Site, neighbour: usize) {
        let (points, before) = (&board.points[..], (site.evicted.len(), site.price));
        if site.evicted.contains(&neighbour) {
            return;
        }
        let (from, to) = (site.point, points[neighbour]);
        let (spoke, most) =
            (Segment::new([0, 1], &[from, to]), site.price + board.eviction_price(neighbour));
        for edge in &self.edges {
            if edge.is_near(&spoke, 0)
                && cross(from, to, points[edge.ends[0]], points[edge.ends[1]])
            {
                site.evict_either(board, edge.ends);
                if site.price > most {
                    break;
                }
            }
        }
        for node in &self.nodes {
            if node.is_near(&spoke, self.comfort as i32 + 1)
                && node.ends[0] != neighbour
                && site.price <= most
            {
                self.keep_apart(
                    board,
                    site,
                    distance(node.low, from, to),
                    [node.ends[0], neighbour],
                );
            }
        }
        if site.price > most {
            site.evicted.truncate(before.0);
            site.price = before.1;
            site.evict_either(board, [neighbour; 2]);
        }
    }

    /// Between nodes that are all at home, any gap will do: it is the player's choice.
    fn keep_apart(&self, board: &Board, site: &mut Site, gap: f64, [a, b]: [usize; 2]) {
        let is_all_home =
            site.point == board.scene.home[self.node] && board.is_home(a) && board.is_home(b);
        if gap < HAIR || (gap < board.scene.least_gap && !is_all_home) {
            site.evict_either(board, [a, b]);
        } else if gap < site.gap {
            site.gap = gap;
        }
    }
}

impl Site {
    fn evict_either(&mut self, board: &Board, [a, b]: [usize; 2]) {
        if !self.evicted.iter().any(|&node| node == a || node == b) {
            let cheaper = if board.eviction_price(b) < board.eviction_price(a) { b } else { a };
            self.evicted.push(cheaper);
            self.price += board.eviction_price(cheaper);
        }
    }
}

/// Whether two segments cross at a point inside both.
#[inline(always)]
pub(super) fn cross(a: Point, b: Point, c: Point, d: Point) -> bool {
    let are_opposite = |first: i64, second: i64| (first ^ second) < 0 && first != 0 && second != 0;
    are_opposite(side(a, b, c), side(a, b, d)) && are_opposite(side(c, d, a), side(c, d, b))
}

fn distance(point: Point, start: Point, end: Point) -> f64 {
    Spot::of(point).offset_from(Spot::of(start), Spot::of(end)).0.length()
}
