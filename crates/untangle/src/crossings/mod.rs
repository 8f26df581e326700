//! Straight-line drawings with few crossings. `docs/internals/goal-searches.md` describes the
//! method.
//!
//! Each piece of a level that is not planar gets a [`search`], which cuts off its [`trees`] and
//! makes one [`run`] after another, until it meets the [`bound`] or stops improving. A [`large`]
//! piece has runs of another kind.

mod bound;
mod large;
mod run;
mod search;
mod trees;

use graphe_core::{Budget, Limits, Localize};
use graphe_words::Locale;

use crate::drawing::{Bounds, Components, Spot, arrange, spread_around_nails};
use crate::mend::Scene;
use crate::{Conflicts, Level, Point, Puzzle, draw, is_planar};
pub use bound::crossings_bound;
use search::{CountedDrawing, Search};
use trees::Pruning;

const MOST_NODES: usize = Limits::BROWSER.untangle_nodes;
const MOST_EDGES: usize = 20_000;

/// The side of the square in which a piece is searched: fine enough that rounding changes nothing,
/// and small enough that a thousand pieces fit on the board.
const SEARCH_SIDE: f64 = 2e7;
/// The side to which a drawing is then reduced, if its narrowest gaps allow.
const USUAL_SIDE: f64 = 20_000.0;
/// With more edges they seldom do, and finding that out takes long.
const MOST_SCALED_EDGES: usize = 3_000;

/// The work given to the bound, and to drawing the planar pieces.
const STAGE_WORK: u64 = 10_000_000;
/// The work given to regrowing trees and to opening gaps. It comes on top of the budget, which is
/// often spent by then.
const FINISHING_WORK: u64 = 6_000_000;
const SPREADS: usize = 6;

/// The best drawing that a search found, and how far from the best of all it may be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FewestCrossings {
    /// A point for each node. No node lies on another or on a foreign edge.
    pub positions: Vec<Point>,
    /// How many pairs of edges cross there.
    pub crossings: u64,
    /// No drawing has fewer crossings. If it equals `crossings`, those are proven least.
    pub bound: u64,
}

/// Why no drawing is given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CrossingsError {
    /// The level needs a search, and is too large for one.
    TooLarge {
        /// How many nodes are accepted.
        nodes: usize,
        /// How many edges are accepted.
        edges: usize,
    },
    /// A nailed node lies on another, or on an edge between two others, so no drawing wins.
    NailsTouch {
        /// The nailed node.
        node: usize,
    },
    /// Something touches at the start, and the search found no way to part it.
    Undecided,
}

/// A drawing of the puzzle's level with few crossings, and never more than at a start where nothing
/// touches. Nailed nodes stay where they start. The puzzle's goal plays no part.
///
/// The search ends when it meets its bound or has long stopped improving, which can take minutes
/// from about fifty nodes on: give it a budget. Equal work gives equal answers on every platform.
///
/// ```
/// use graphe_core::Budget;
/// use graphe_untangle::{Puzzle, fewest_crossings};
///
/// let k33 = Puzzle::shuffled("0,3|0,4|0,5|1,3|1,4|1,5|2,3|2,4|2,5".parse()?, 0);
/// let found = fewest_crossings(&k33, &mut Budget::work(10_000_000))?;
/// assert_eq!((found.crossings, found.bound), (1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fewest_crossings(
    puzzle: &Puzzle,
    budget: &mut Budget,
) -> Result<FewestCrossings, CrossingsError> {
    let level = puzzle.level();
    if puzzle.nailed().is_empty()
        && is_planar(level)
        && let Ok(positions) = draw(level, budget)
    {
        return Ok(FewestCrossings { positions, crossings: 0, bound: 0 });
    }
    if level.node_count() > MOST_NODES || level.edge_count() > MOST_EDGES {
        return Err(CrossingsError::TooLarge { nodes: MOST_NODES, edges: MOST_EDGES });
    }
    if puzzle.nailed().is_empty() {
        piece_by_piece(puzzle, budget)
    } else {
        around_nails(puzzle, budget)
    }
}

/// Components are searched in turns, then set side by side.
fn piece_by_piece(puzzle: &Puzzle, budget: &mut Budget) -> Result<FewestCrossings, CrossingsError> {
    let components = Components::new(puzzle.level());
    let mut points = components.in_order(puzzle.start_points());
    let room = Bounds::around(Spot::default(), Spot { x: SEARCH_SIDE, y: SEARCH_SIDE });
    let share = |piece: &Level, work: u64| {
        work * piece.node_count() as u64 / puzzle.level().node_count() as u64
    };
    let (mut searches, mut bound) = (Vec::new(), 0);
    for (piece, range) in components.levels(puzzle.level()).zip(components.ranges()) {
        let work = share(&piece, STAGE_WORK);
        if let Ok(drawing) = budget.share(work, |budget| draw(&piece, budget)) {
            points[range].copy_from_slice(&drawing);
            continue;
        }
        let pruning = Pruning::new(&piece, &vec![false; range.len()]);
        let least = budget.share(work, |budget| bound::connected_bound(&pruning.core, budget));
        let start = enlarged_if_sound(&piece, &points[range.clone()]);
        let search = Search::new(piece.clone(), start, vec![false; range.len()], room, least);
        searches.push((search, piece, range));
        bound += least;
    }
    while searches.iter().any(|(search, ..)| !search.is_over()) && !budget.is_exhausted() {
        let mut open = searches.iter_mut().filter(|(search, ..)| !search.is_over());
        // Running out of budget leaves each search with the best that it had.
        _ = open.try_for_each(|(search, ..)| search.advance(budget));
    }
    let mut crossings = 0;
    for (search, piece, range) in searches {
        let budget = &mut Budget::work(share(&piece, FINISHING_WORK));
        let found = search.finish(budget).ok_or(CrossingsError::Undecided)?;
        let found = scaled_down(&piece, with_wider_gaps(&piece, found, &[], budget));
        points[range].copy_from_slice(&found.points);
        crossings += found.crossings;
    }
    arrange(&mut points, components.starts());
    Ok(FewestCrossings { positions: components.by_node(&points), crossings, bound })
}

fn around_nails(puzzle: &Puzzle, budget: &mut Budget) -> Result<FewestCrossings, CrossingsError> {
    let (level, start, is_nailed) = (puzzle.level(), puzzle.start_points(), puzzle.nail_flags());
    let bound = budget.share(STAGE_WORK, |budget| crossings_bound(level, budget));
    let bound = bound.max(crossings_among_nails(puzzle)?);
    let room = Scene::new(level, start).room;
    let mut search = Search::new(level.clone(), start.to_vec(), is_nailed.clone(), room, bound);
    while search.advance(budget).is_ok() && !search.is_over() {}
    let budget = &mut Budget::work(FINISHING_WORK);
    let found = search.finish(budget).ok_or(CrossingsError::Undecided)?;
    let CountedDrawing { points, crossings } = with_wider_gaps(level, found, &is_nailed, budget);
    Ok(FewestCrossings { positions: points, crossings, bound })
}

/// The crossings that no move can undo.
fn crossings_among_nails(puzzle: &Puzzle) -> Result<u64, CrossingsError> {
    let nailed = puzzle.nailed();
    let rank = |node| nailed.binary_search(&node).ok();
    let edges = puzzle.level().edges().filter_map(|[a, b]| Some([rank(a)?, rank(b)?]));
    let among = Level::new(nailed.len(), edges).expect("there is a nail, and edges join nails");
    let points: Vec<Point> = nailed.iter().map(|&node| puzzle.start_points()[node]).collect();
    let conflicts = Conflicts::new(&among, &points);
    match (0..nailed.len()).find(|&rank| conflicts.node_in_conflict(rank)) {
        Some(rank) => Err(CrossingsError::NailsTouch { node: nailed[rank] }),
        None => Ok(conflicts.crossings()),
    }
}

/// `points` centred and scaled to the search's square, or else a circle if something then touches.
fn enlarged_if_sound(level: &Level, points: &[Point]) -> Vec<Point> {
    // A whole factor changes no crossing.
    let factor = SEARCH_SIDE / Bounds::of(&Spot::all(points)).longer_side().max(1.0);
    let enlarged = scaled(points, if factor < 1.0 { factor } else { factor.floor() });
    let circle = || Puzzle::shuffled(level.clone(), 0).start_points().to_vec();
    CountedDrawing::new(level, enlarged).map_or_else(circle, |sound| sound.points)
}

fn scaled(points: &[Point], factor: f64) -> Vec<Point> {
    let spots = Spot::all(points);
    let centre = Spot::of(Bounds::of(&spots).centre().rounded());
    spots.iter().map(|&spot| ((spot - centre) * factor).rounded()).collect()
}

/// Widens the gaps of a drawing, without adding a crossing.
fn with_wider_gaps(
    level: &Level,
    mut drawing: CountedDrawing,
    is_nailed: &[bool],
    budget: &mut Budget,
) -> CountedDrawing {
    for _ in 0..SPREADS {
        let points = spread_around_nails(level, &drawing.points, is_nailed, budget);
        if points == drawing.points {
            break;
        }
        let mut nails = (0..is_nailed.len()).filter(|&node| is_nailed[node]);
        let nails_stay = nails.all(|node| points[node] == drawing.points[node]);
        match CountedDrawing::new(level, points) {
            Some(wider) if nails_stay && wider.crossings <= drawing.crossings => drawing = wider,
            _ => break,
        }
    }
    drawing
}

/// Scales a drawing down to about the usual size, or as near to it as rounding allows.
fn scaled_down(level: &Level, drawing: CountedDrawing) -> CountedDrawing {
    if level.edge_count() > MOST_SCALED_EDGES {
        return drawing;
    }
    let factor = USUAL_SIDE / Bounds::of(&Spot::all(&drawing.points)).longer_side();
    let factors = [factor, 10.0 * factor, 100.0 * factor].into_iter().filter(|&it| it < 1.0);
    let mut smaller =
        factors.filter_map(|it| CountedDrawing::new(level, scaled(&drawing.points, it)));
    smaller.find(|smaller| smaller.crossings <= drawing.crossings).unwrap_or(drawing)
}

impl Localize for CrossingsError {
    fn localize(&self, language: Locale) -> String {
        match *self {
            Self::TooLarge { nodes, edges } => language.untangle_too_large_to_search(nodes, edges),
            Self::NailsTouch { node } => language.untangle_nails_touch(node),
            Self::Undecided => language.untangle_no_drawing_found().into(),
        }
    }
}
