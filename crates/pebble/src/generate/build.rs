//! Which builder makes the levels of each family.

use graphe_core::{Budget, Exhausted, Rng};

use super::error::GenerateError;
use super::family::Family;
use super::select::{SEARCHED_NODES, hardest, with_fewest_tokens};
use super::sketch::Sketch;
use super::{random, shapes, tower};
use crate::Puzzle;

/// The level of `family` that has `nodes` nodes and this `seed`, with the fewest tokens that win.
///
/// The root needs every node. The level is the same on every platform and in every release: the
/// budget can only turn it into an error.
///
/// ```
/// use graphe_core::Budget;
/// use graphe_pebble::{Family, generate};
///
/// let puzzle = generate(Family::Pyramid, 6, 0, &mut Budget::unlimited())?;
/// assert_eq!(puzzle.level().to_string(), "null,null,null,0/1/,1/2/,3/4/");
/// assert_eq!(puzzle.tokens(), 4);
/// # Ok::<(), graphe_pebble::GenerateError>(())
/// ```
pub fn generate(
    family: Family,
    nodes: usize,
    seed: u64,
    budget: &mut Budget,
) -> Result<Puzzle, GenerateError> {
    if family.nearest_size(nodes) != nodes {
        return Err(GenerateError::NoSuchSize { family, nodes });
    }
    let rng = &mut Rng::new(seed);
    Ok(match family {
        Family::Shared | Family::Crossed | Family::Lit => tower::build(family, nodes, rng, budget)?,
        Family::Tree if nodes > SEARCHED_NODES => {
            with_fewest_tokens(random::tree(nodes, rng).finish(), budget)?
        }
        Family::Tree => hardest(&mut |rng| random::tree(nodes, rng).finish(), rng, budget)?,
        Family::Pyramid => pyramid_or_lattice(shapes::pyramid, nodes, seed, budget)?,
        Family::Lattice => pyramid_or_lattice(shapes::lattice, nodes, seed, budget)?,
        Family::Butterfly => with_random_marks(shapes::butterfly(nodes), seed, budget)?,
    })
}

/// A pyramid takes one token more than it has rows (Cook, 1974). A lattice holds a pyramid as high
/// as its shorter side, and that many tokens are enough to sweep it line by line.
fn pyramid_or_lattice(
    shape: fn(usize) -> (Sketch, usize),
    nodes: usize,
    seed: u64,
    budget: &mut Budget,
) -> Result<Puzzle, Exhausted> {
    let (sketch, side) = shape(nodes);
    match seed {
        0 => Ok(Puzzle::new(sketch.finish(), side + 1)),
        _ if nodes <= SEARCHED_NODES => with_random_marks(sketch, seed, budget),
        _ => Ok(Puzzle::new(sketch.finish_shuffled(&mut Rng::new(seed)), side + 1)),
    }
}

fn with_random_marks(shape: Sketch, seed: u64, budget: &mut Budget) -> Result<Puzzle, Exhausted> {
    if seed == 0 {
        return with_fewest_tokens(shape.finish(), budget);
    }
    let mut draw = |rng: &mut Rng| {
        let mut sketch = shape.clone();
        sketch.cross_some(rng);
        if rng.below(3) == 0 {
            sketch.light_some(rng);
        }
        sketch.finish()
    };
    hardest(&mut draw, &mut Rng::new(seed), budget)
}
