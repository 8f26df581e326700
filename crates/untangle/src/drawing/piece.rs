//! Draws one connected component: tries several embeddings and outer faces, and refines the best.

use graphe_core::{Budget, Rng};

use super::forces::Forces;
use super::map::Map;
use super::relax::relax;
use super::spot::{Bounds, ROUNDING_GAP, Spot};
use super::{Sketch, grid, springs};
use crate::geometry::ranks;
use crate::{Level, Point, embed};

/// Components are scaled to have about this gap, so that they look alike side by side.
pub(super) const GAP: i32 = 256;

/// The widest that a component gets, for each of its nodes. A million still fit on the board.
const MOST_WIDTH: f64 = 400.0;

/// The work given to comparing outer faces.
const CONTEST_WORK: u64 = 5_000_000;

const EMBEDDINGS: usize = 6;
const FACES_PER_EMBEDDING: usize = 3;

const TRIAL_STEPS: usize = 40;
const FINAL_STEPS: usize = 500;

/// A clearance, as a share of the longer side, that is not worth trading any evenness for.
const COMFORT: f64 = 0.04;

/// An untangled drawing of a connected level of three nodes or more.
pub(super) fn draw(level: &Level, map: &Map, budget: &mut Budget) -> Vec<Point> {
    let outer = map.outer_faces(level)[0];
    let on_grid = || {
        let mut points = grid::draw(&map.triangulated(None), outer);
        points.truncate(level.node_count());
        points
    };
    let first = springs::draw(map, outer, level.node_count(), budget).or_else(|| {
        (!budget.is_exhausted()).then(|| Sketch { spots: Spot::all(&on_grid()), gap: 0.0 })
    });
    let improved = first.and_then(|first| round(&improve(level, map, first, budget)));
    improved.unwrap_or_else(|| {
        // Most of the grid is empty, but its gaps are so narrow that it must not look small.
        on_grid().iter().map(|point| Point { x: point.x * 64, y: point.y * -64 }).collect()
    })
}

fn improve(level: &Level, map: &Map, mut best: Sketch, budget: &mut Budget) -> Sketch {
    best.rescale(0.6 * (level.node_count() as f64).sqrt());
    settle(level, &mut best, TRIAL_STEPS, budget);
    if level.node_count() > 4 && level.node_count() < 1000 {
        budget.share(CONTEST_WORK, |budget| hold_contest(level, map, &mut best, budget));
    }
    settle(level, &mut best, FINAL_STEPS, budget);
    if best.clearance() < COMFORT {
        let mut widened = best.clone();
        widen_gaps(level, &mut widened, budget);
        best.keep_if_clearer(widened, 1.1);
    }
    best
}

/// Other embeddings come from embedding the level again with its nodes renumbered.
fn hold_contest(level: &Level, map: &Map, best: &mut Sketch, budget: &mut Budget) {
    let mut maps = vec![map.clone()];
    let mut names: Vec<u32> = (0..level.node_count() as u32).collect();
    let mut rng = Rng::new(0);
    // A triangulation has only one embedding.
    let embeddings = if level.edge_count() + 6 == 3 * level.node_count() { 1 } else { EMBEDDINGS };
    for _ in 1..embeddings {
        if budget.spend(100 * names.len() as u64).is_err() {
            return;
        }
        rng.shuffle(&mut names);
        let edges = level.edges().map(|ends| ends.map(|node| names[node] as usize));
        if let Ok(Ok(embedding)) = Level::new(names.len(), edges).map(|level| embed(&level)) {
            maps.push(Map::new(level, &embedding, &names, &ranks(&names)));
        }
    }
    for entry in 1..embeddings * FACES_PER_EMBEDDING {
        let map = &maps[entry % maps.len()];
        let Some(&outer) = map.outer_faces(level).get(entry / maps.len()) else { return };
        let Some(mut sketch) = springs::draw(map, outer, names.len(), budget) else { continue };
        sketch.rescale(0.6 * (names.len() as f64).sqrt());
        settle(level, &mut sketch, TRIAL_STEPS, budget);
        best.keep_if_clearer(sketch, 1.05);
    }
}

/// Lets the drawing find its own shape. Tension brings more nodes within reach of each other,
/// which rounds the faces but costs more.
fn settle(level: &Level, sketch: &mut Sketch, steps: usize, budget: &mut Budget) {
    let tension = if level.node_count() < 200 { 12.0 } else { 3.0 };
    let gap = relax(&Forces::new(level, 1.0, tension), &mut sketch.spots, steps, budget);
    sketch.gap = gap.unwrap_or(sketch.gap);
}

/// Works on the narrowest gaps alone, within the square that the drawing already takes.
fn widen_gaps(level: &Level, sketch: &mut Sketch, budget: &mut Budget) {
    let bounds = Bounds::of(&sketch.spots);
    let walls = Some(bounds.at_least(bounds.longer_side()));
    for _ in 0..3 {
        let forces = Forces { sharpness: 4, walls, ..Forces::new(level, 2.5 * sketch.gap, 0.02) };
        if sketch.gap > 0.0 {
            let gap = relax(&forces, &mut sketch.spots, FINAL_STEPS / 3, budget);
            sketch.gap = gap.unwrap_or(sketch.gap);
        }
    }
}

/// The sketch in integers, unless its gaps are too narrow for that.
fn round(sketch: &Sketch) -> Option<Vec<Point>> {
    let (count, gap) = (sketch.spots.len() as f64, f64::from(GAP));
    let side = (gap / sketch.clearance()).max(1.5 * gap * count.sqrt()).min(MOST_WIDTH * count);
    let mut sketch = sketch.clone();
    sketch.rescale(side);
    (sketch.gap >= ROUNDING_GAP).then(|| sketch.spots.iter().map(|spot| spot.rounded()).collect())
}
