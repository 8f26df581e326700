//! Levels with shared children, of any size, as storeys that are each small enough to solve.
//!
//! The root of a storey is the only leaf of the next. So no node of a storey can be lit before
//! those below are done, and the tower takes as many tokens as its most demanding storey. Marks
//! would carry tokens from one storey to another, so only the top has crosses, and only the bottom
//! has lit nodes.

use graphe_core::{Budget, Exhausted, Rng};

use super::family::Family;
use super::random::web;
use super::select::{SEARCHED_NODES, hardest, with_fewest_tokens};
use super::sketch::acyclic;
use crate::{Level, Marks, Puzzle};

/// The most nodes that a storey adds to a tower of several.
const STOREY_NODES: usize = 48;
/// How many times a storey is drawn, in search of one that needs every token of those below.
const TRIES: usize = 4;

pub(super) fn build(
    family: Family,
    nodes: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Puzzle, Exhausted> {
    let storeys = if nodes <= SEARCHED_NODES { 1 } else { nodes.div_ceil(STOREY_NODES) };
    let mut tower = Vec::with_capacity(nodes);
    let mut tokens = 0;
    for storey in 0..storeys {
        let (is_bottom, is_top) = (storey == 0, storey + 1 == storeys);
        let size = (nodes - tower.len()) / (storeys - storey) + usize::from(!is_bottom);
        let mut draw = |rng: &mut Rng| {
            let mut sketch = web(size, !is_bottom, rng);
            match family {
                Family::Crossed if is_top => sketch.cross_some(rng),
                Family::Lit if is_bottom => sketch.light_some(rng),
                _ => {}
            }
            sketch.finish()
        };
        let puzzle = if is_bottom {
            hardest(&mut draw, rng, budget)?
        } else {
            closest(tokens, &mut draw, rng, budget)?
        };
        tokens = tokens.max(puzzle.tokens());
        stack(&mut tower, puzzle.level());
    }
    Ok(Puzzle::new(acyclic(tower), tokens))
}

/// The candidate that comes closest to needing `tokens`.
fn closest(
    tokens: usize,
    draw: &mut dyn FnMut(&mut Rng) -> Level,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Puzzle, Exhausted> {
    let mut best = with_fewest_tokens(draw(rng), budget)?;
    for _ in 1..TRIES {
        if best.tokens() == tokens {
            break;
        }
        let other = with_fewest_tokens(draw(rng), budget)?;
        if other.tokens().abs_diff(tokens) < best.tokens().abs_diff(tokens) {
            best = other;
        }
    }
    Ok(best)
}

/// Makes the root of `tower`, if it has one, the first node of `storey`.
fn stack(tower: &mut Vec<(Vec<usize>, Marks)>, storey: &Level) {
    let base = tower.len().saturating_sub(1);
    for node in 0..storey.node_count() {
        let children = storey.children(node).iter().map(|child| base + child);
        match tower.get_mut(base + node) {
            Some((_, marks)) => *marks = storey.marks(node),
            None => tower.push((children.collect(), storey.marks(node))),
        }
    }
}
