//! Draws one connected component: tries several embeddings and outer faces, and refines the best.

use graphe_core::{Budget, Limits, Rng};

use super::forces::Forces;
use super::map::Map;
use super::near::for_each_near;
use super::relax::relax;
use super::sketch::Sketch;
use super::spot::{Bounds, ROUNDING_GAP, Spot};
use super::{grid, springs};
use crate::geometry::ranks;
use crate::{Level, Point, embed};

/// Components are scaled to have about this gap, so that they look alike side by side.
pub(super) const GAP: i32 = 256;

/// The widest that a component gets, for each of its nodes, unless rounding needs more.
const USUAL_WIDTH: f64 = 400.0;

/// The grid has fewer than four columns for each node, so it stays within [`USUAL_WIDTH`].
const GRID_STEP: i32 = 64;

/// The work given to comparing outer faces.
const CONTEST_WORK: u64 = 5_000_000;

const CONTEST_SIZES: std::ops::Range<usize> = 5..1000;
const EMBEDDINGS: usize = 6;
const FACES_PER_EMBEDDING: usize = 3;

const TRIAL_STEPS: usize = 40;
const FINAL_STEPS: usize = 500;
const WIDENING_STEPS: usize = 120;
const WIDENING_ROUNDS: usize = 40;

/// With fewer nodes than this, every node can afford to push every edge.
const SMALL: usize = 200;

/// A clearance, as a share of the longer side, that is not worth trading any evenness for.
const COMFORT: f64 = 0.04;

/// From this many nodes on, a drawing with this [evenness](Sketch::evenness) is left as it is: no
/// other outer face would do noticeably better.
const MANY: usize = 50;
const EVEN: f64 = 0.42;

/// A component with more nodes than a page can play is relaxed only if its nodes are not crowded,
/// as those of a long ring are. Their gaps would not widen for minutes.
const HUGE: usize = Limits::BROWSER.untangle_nodes;
const CROWDED_PAIRS_PER_NODE: u64 = 40;

/// An untangled drawing of a connected level of three nodes or more, at most `most_width` wide
/// for each of them. That is no less than [`USUAL_WIDTH`].
pub(super) fn draw(level: &Level, map: &Map, most_width: f64, budget: &mut Budget) -> Vec<Point> {
    let outer = map.best_outer_face(level);
    // Made first, so that little remains to do when the budget ends.
    let mut on_grid = grid::draw(&map.triangulated(None), outer);
    on_grid.truncate(level.node_count());
    for point in &mut on_grid {
        *point = Point { x: point.x * GRID_STEP, y: -point.y * GRID_STEP };
    }
    let sketch = if level.node_count() > HUGE {
        sketch_huge(level, map, outer, budget)
    } else {
        let from_grid = || Sketch { spots: Spot::all(&on_grid), gap: 0.0 };
        let first = springs::draw(map, outer, level.node_count(), budget);
        let first = first.or_else(|| (!budget.is_exhausted()).then(from_grid));
        first.map(|first| improve(level, map, first, budget))
    };
    sketch.and_then(|sketch| round(sketch, most_width)).unwrap_or(on_grid)
}

/// Works only where that beats the grid drawing in reasonable time.
fn sketch_huge(level: &Level, map: &Map, outer: usize, budget: &mut Budget) -> Option<Sketch> {
    let nodes = level.node_count();
    // Springs would set a whole tree on one circle, with narrower gaps than the grid's.
    if level.edge_count() < nodes {
        return None;
    }
    let first = springs::draw(map, outer, nodes, budget)?;
    let spacing = Bounds::of(&first.spots).longer_side() / (nodes as f64).sqrt();
    let mut allowance = Budget::work(CROWDED_PAIRS_PER_NODE * nodes as u64);
    let pairs = for_each_near(level, &first.spots, spacing, budget, &mut |_| allowance.spend(1));
    Some(if pairs.is_ok() { improve(level, map, first, budget) } else { first })
}

/// Refines the first sketch before looking for a better one, in case the budget is short.
fn improve(level: &Level, map: &Map, first: Sketch, budget: &mut Budget) -> Sketch {
    let first = settle_briefly(level, first, budget);
    let to_beat = first.clearance();
    let mut best = refine(level, first, budget);
    if CONTEST_SIZES.contains(&level.node_count())
        && (level.node_count() < MANY || best.evenness() < EVEN)
        && let Some(rival) =
            budget.share(CONTEST_WORK, |budget| best_rival(level, map, to_beat, budget))
    {
        best.keep_if_clearer(refine(level, rival, budget), 1.02);
    }
    best
}

fn settle_briefly(level: &Level, mut sketch: Sketch, budget: &mut Budget) -> Sketch {
    sketch.rescale(0.9 * (level.node_count() as f64).sqrt());
    settle(level, &mut sketch, TRIAL_STEPS, budget);
    sketch
}

fn refine(level: &Level, mut sketch: Sketch, budget: &mut Budget) -> Sketch {
    settle(level, &mut sketch, FINAL_STEPS, budget);
    if sketch.clearance() < COMFORT {
        let mut widened = sketch.clone();
        widen_gaps(level, &mut widened, budget);
        sketch.keep_if_clearer(widened, 1.1);
    }
    sketch
}

/// The clearest trial with another outer face or embedding, if one does better than `to_beat`.
fn best_rival(level: &Level, map: &Map, mut to_beat: f64, budget: &mut Budget) -> Option<Sketch> {
    let maps = embeddings(level, map, budget);
    let mut best = None;
    for entry in 1..maps.len() * FACES_PER_EMBEDDING {
        let map = &maps[entry % maps.len()];
        let Some(&outer) = map.outer_faces(level).get(entry / maps.len()) else { break };
        let sketch = springs::draw(map, outer, level.node_count(), budget);
        if let Some(sketch) = sketch.map(|sketch| settle_briefly(level, sketch, budget))
            && sketch.clearance() > to_beat * 1.05
        {
            to_beat = sketch.clearance();
            best = Some(sketch);
        }
    }
    best
}

/// Other embeddings come from embedding the level again with its nodes renumbered.
fn embeddings(level: &Level, map: &Map, budget: &mut Budget) -> Vec<Map> {
    let mut maps = vec![map.clone()];
    let mut names: Vec<u32> = (0..level.node_count() as u32).collect();
    let mut rng = Rng::new(0);
    // A triangulation has only one embedding.
    let embeddings = if level.edge_count() + 6 == 3 * level.node_count() { 1 } else { EMBEDDINGS };
    for _ in 1..embeddings {
        if budget.spend(100 * names.len() as u64).is_err() {
            break;
        }
        rng.shuffle(&mut names);
        let edges = level.edges().map(|ends| ends.map(|node| names[node] as usize));
        if let Ok(Ok(embedding)) = Level::new(names.len(), edges).map(|level| embed(&level)) {
            maps.push(Map::new(level, &embedding, &names, &ranks(&names)));
        }
    }
    maps
}

/// Lets the drawing find its own shape. Tension brings more nodes within reach of each other,
/// which rounds the faces but costs more.
fn settle(level: &Level, sketch: &mut Sketch, steps: usize, budget: &mut Budget) {
    let tension = if level.node_count() < SMALL { 12.0 } else { 3.0 };
    let gap = relax(&Forces::new(level, 1.0, tension), &mut sketch.spots, steps, budget);
    sketch.gap = gap.unwrap_or(sketch.gap);
}

/// Works on the narrowest gaps alone, within the square that the drawing already takes.
fn widen_gaps(level: &Level, sketch: &mut Sketch, budget: &mut Budget) {
    let bounds = Bounds::of(&sketch.spots);
    let walls = Some(bounds.at_least(bounds.longer_side()));
    for _ in 0..WIDENING_ROUNDS {
        let before = sketch.gap;
        let reach = (2.2 * sketch.gap).max(bounds.longer_side() / 30.0 / level.node_count() as f64);
        let forces = Forces { sharpness: 4, walls, ..Forces::new(level, reach, 0.0) };
        let gap = relax(&forces, &mut sketch.spots, WIDENING_STEPS, budget);
        sketch.gap = gap.unwrap_or(before);
        if sketch.gap <= before * 1.002 {
            break;
        }
    }
}

/// The sketch in integers, unless its gaps are too narrow for that.
fn round(mut sketch: Sketch, most_width: f64) -> Option<Vec<Point>> {
    let (count, gap) = (sketch.spots.len() as f64, f64::from(GAP));
    let side = (gap / sketch.clearance()).max(1.5 * gap * count.sqrt()).min(USUAL_WIDTH * count);
    sketch.rescale(side.max(8.0 * ROUNDING_GAP / sketch.clearance()).min(most_width * count));
    (sketch.gap >= ROUNDING_GAP).then(|| sketch.spots.iter().map(|spot| spot.rounded()).collect())
}
