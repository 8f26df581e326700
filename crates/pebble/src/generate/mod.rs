//! Seeded levels, each with exactly the tokens that it needs.
//!
//! Links hold only a family, a size and a seed, so nothing here may ever change what those give.
//! From the solver only proven minimums are taken, which no change to its search can alter. To
//! generate differently, add a family.

mod error;
mod family;
mod graded;
mod random;
mod shapes;
mod sketch;
mod tower;

use graphe_core::{Budget, Exhausted, Rng};

pub use self::error::GenerateError;
pub use self::family::Family;
pub use self::graded::graded;
use self::sketch::Sketch;
use crate::difficulty::{Novice, falls_to_depth_first};
use crate::{Level, Puzzle, solve};

/// The largest level that is found by trial and search. Larger ones are built around a proof.
const SEARCHED_NODES: usize = 60;
/// How many graphs are drawn, to keep the hardest.
const CANDIDATES: usize = 12;
/// How many games tell how hard a candidate is.
const TRIAL_PLAYS: u32 = 32;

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
            tighten(random::tree(nodes, rng).finish(), budget)?
        }
        Family::Tree => hardest(&mut |rng| random::tree(nodes, rng).finish(), rng, budget)?,
        Family::Pyramid => fixed(shapes::pyramid, nodes, seed, budget)?,
        Family::Lattice => fixed(shapes::lattice, nodes, seed, budget)?,
        Family::Butterfly => marked(shapes::butterfly(nodes), seed, budget)?,
    })
}

/// A pyramid takes one token more than it has rows (Cook, 1974). A lattice holds a pyramid as high
/// as its shorter side, and that many tokens are enough to sweep it line by line.
fn fixed(
    shape: fn(usize) -> (Sketch, usize),
    nodes: usize,
    seed: u64,
    budget: &mut Budget,
) -> Result<Puzzle, Exhausted> {
    let (sketch, side) = shape(nodes);
    match seed {
        0 => Ok(Puzzle::new(sketch.finish(), side + 1)),
        _ if nodes <= SEARCHED_NODES => marked(sketch, seed, budget),
        _ => Ok(Puzzle::new(sketch.finish_shuffled(&mut Rng::new(seed)), side + 1)),
    }
}

fn marked(shape: Sketch, seed: u64, budget: &mut Budget) -> Result<Puzzle, Exhausted> {
    if seed == 0 {
        return tighten(shape.finish(), budget);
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

/// Of a few candidates, the first of those that thoughtless play wins least often.
fn hardest(
    draw: &mut dyn FnMut(&mut Rng) -> Level,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Puzzle, Exhausted> {
    let mut try_one = || {
        let puzzle = tighten(draw(rng), budget)?;
        let mut novice = Novice::new(&puzzle);
        let mut wins = if falls_to_depth_first(&puzzle) { TRIAL_PLAYS } else { 0 };
        for _ in 0..TRIAL_PLAYS {
            wins += u32::from(novice.play(budget)?);
        }
        Ok((puzzle, wins))
    };
    let (mut best, mut fewest_wins) = try_one()?;
    for _ in 1..CANDIDATES {
        if fewest_wins == 0 {
            break;
        }
        let (puzzle, wins) = try_one()?;
        if wins < fewest_wins {
            (best, fewest_wins) = (puzzle, wins);
        }
    }
    Ok(best)
}

/// `level` with its proven fewest tokens.
fn tighten(level: Level, budget: &mut Budget) -> Result<Puzzle, Exhausted> {
    budget.spend(level.node_count() as u64)?;
    let analysis = solve(&level, budget);
    let tokens = analysis.min_tokens.filter(|_| analysis.optimal).ok_or(Exhausted)?;
    Ok(Puzzle::new(level, tokens))
}
