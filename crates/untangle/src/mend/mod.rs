//! Hints: the few moves that turn the player's drawing into a winning one.

mod frame;

use graphe_core::Budget;

use crate::drawing::{Bounds, LEAST_SPACING, Spot, draw_embedded};
use crate::geometry::on_board;
use crate::{Level, Point, Witness, embed, judge};

/// The moves that turn `points` into a winning position: none if it is one, and never more than
/// the nodes that differ from `earlier`, the winning position that the last hint was leading to.
///
/// # Errors
///
/// If the level is not planar, the proof of it.
pub fn mend(
    level: &Level,
    points: &[Point],
    earlier: Option<&[Point]>,
    budget: &mut Budget,
) -> Result<Vec<(usize, Point)>, Witness> {
    let home = on_board(level.node_count(), points);
    if is_won(level, &home) {
        return Ok(Vec::new());
    }
    let embedding = embed(level)?;
    let room = Bounds::of(&Spot::all(&home)).at_least(LEAST_SPACING * (home.len() as f64).sqrt());
    let goal = match earlier.filter(|goal| goal.len() == home.len() && is_won(level, goal)) {
        Some(goal) => goal.to_vec(),
        None => {
            let fresh = budget.share(20_000_000, |budget| draw_embedded(level, &embedding, budget));
            frame::lay_over(level, &fresh, &home, room)
        }
    };
    Ok(goal.into_iter().enumerate().filter(|&(node, point)| point != home[node]).collect())
}

fn is_won(level: &Level, points: &[Point]) -> bool {
    judge(level, points, || true).solved
}
