//! Answers about B-Graphe's goals: knots, nails and fewest crossings.

use graphe_jobs::{Appraisal, Appraise, Drawing, PlanStep, Step};
use graphe_levels::{Effort, Entry, Level, Obstacle, Solution};
use graphe_untangle::{Conflicts, Goal, Point, Puzzle, Standing, region};

use crate::context::Context;
use crate::untangle::proof;

/// Up to so many edges, a hint tries to keep each pin where the player has put it, and has a region.
const SMALL: usize = 300;

pub fn appraise(Appraise(entry): Appraise, cx: Context<'_>) -> Option<Appraisal> {
    let Level::Untangle(level) = &entry.level else { return None };
    let key = cx.key(&entry, Effort::Best, if level.edge_count() > 1500 { 6.0 } else { 2.0 });
    let bound = key.bound;
    Some(match (key.obstacle, key.best, key.cost) {
        (Some(Obstacle::NotPlanar(witness)), ..) => Appraisal::NotPlanar(proof(&witness, level)),
        (Some(Obstacle::Nails(nails)), ..) => Appraisal::NailsInConflict(nails),
        (Some(Obstacle::SpentNode), ..) => return None,
        (None, Some(Solution::Drawing(drawing)), Some(best)) => {
            Appraisal::Found { best, bound, drawing }
        }
        (None, ..) => Appraisal::Undecided { bound },
    })
}

fn wins(puzzle: &Puzzle, drawing: &[Point]) -> bool {
    puzzle.standing(&Conflicts::new(puzzle.level(), drawing)) == Standing::Won
}

fn known_win(entry: &Entry, puzzle: &Puzzle) -> Option<Drawing> {
    let Some(Solution::Drawing(drawing)) = &entry.solution else { return None };
    wins(puzzle, drawing).then(|| drawing.clone())
}

/// Keeps to the known win if the player's moves fit it, or else to one that they lead to, and only
/// failing that asks for moves to be taken back.
pub fn plan_step(PlanStep { entry, points }: PlanStep, cx: Context<'_>) -> Option<Step> {
    let puzzle = entry.pins(0)?;
    let known = known_win(&entry, &puzzle).map(|win| keeping(&puzzle, win, &points));
    let fits = |win: &Drawing| puzzle.moved(&points).all(|node| win[node] == points[node]);
    let win = match known {
        Some(win) if fits(&win) => win,
        known => {
            finish(&puzzle, &points, cx).or(known).or_else(|| winning(&puzzle, &puzzle, 3.0, cx))?
        }
    };
    let misplaced = || (0..win.len()).filter(|&node| win[node] != points[node]);
    let goes_home = |&node: &usize| win[node] == puzzle.start_points()[node];
    let node = misplaced().find(goes_home).or(misplaced().next())?;
    let has_region = !goes_home(&node)
        && puzzle.level().edge_count() <= SMALL
        && !matches!(puzzle.goal(), Goal::FewestCrossings { .. });
    let corners = corners(&[puzzle.start_points(), &win].concat());
    let region = if has_region { region(puzzle.level(), &win, node, corners) } else { Vec::new() };
    Some(Step { win, node, region })
}

/// `win`, with each pin left at its place in `points` where that wins too.
fn keeping(puzzle: &Puzzle, win: Drawing, points: &[Point]) -> Drawing {
    if puzzle.level().edge_count() > SMALL {
        return win;
    }
    let mut conflicts = Conflicts::new(puzzle.level(), &win);
    for (node, &point) in points.iter().enumerate() {
        conflicts.move_node(puzzle.level(), node, point);
        if puzzle.standing(&conflicts) != Standing::Won {
            conflicts.move_node(puzzle.level(), node, win[node]);
        }
    }
    conflicts.points().to_vec()
}

/// A win of a knot that leaves the pins that have moved where they are.
fn finish(puzzle: &Puzzle, points: &[Point], cx: Context<'_>) -> Option<Drawing> {
    let Goal::Knot { .. } = puzzle.goal() else { return None };
    let fixed = puzzle.moved(points).chain(puzzle.nailed().iter().copied());
    let rest =
        Puzzle::new(puzzle.level().clone(), points.to_vec()).ok()?.with_nailed(fixed).ok()?;
    winning(&rest, puzzle, 0.8, cx)
}

/// The best drawing of `searched`, if it wins `puzzle`.
fn winning(searched: &Puzzle, puzzle: &Puzzle, seconds: f64, cx: Context<'_>) -> Option<Drawing> {
    let key = cx.key(&Entry::of_pins(searched), Effort::Best, seconds);
    key.drawing().filter(|drawing| wins(puzzle, drawing)).map(<[_]>::to_vec)
}

fn corners(points: &[Point]) -> [Point; 2] {
    [i32::min, i32::max].map(|pick| {
        points.iter().fold(points[0], |a, b| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) })
    })
}
