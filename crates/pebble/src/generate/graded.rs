//! Levels of a wanted difficulty.

use graphe_core::{Budget, Rng};

use super::build::generate;
use super::error::GenerateError;
use super::family::Family;
use crate::difficulty::measure;

const CANDIDATES: usize = 16;
/// A score this close to the aim ends the search.
const TOLERANCE: u32 = 3;

/// The nodes and the seed for which [`generate`] gives a level of `grade`, from 1 to 7.
///
/// It is the candidate whose measured [`difficulty`](crate::difficulty()) is closest to the grade's.
/// The choice depends on the arguments alone. The seed fits in 32 bits.
///
/// ```
/// use graphe_core::Budget;
/// use graphe_pebble::{Family, generate, graded};
///
/// let budget = &mut Budget::unlimited();
/// let (nodes, seed) = graded(Family::Shared, 3, 2008, budget)?;
/// assert_eq!(generate(Family::Shared, nodes, seed, budget)?.level().node_count(), nodes);
/// # Ok::<(), graphe_pebble::GenerateError>(())
/// ```
pub fn graded(
    family: Family,
    grade: u8,
    seed: u64,
    budget: &mut Budget,
) -> Result<(usize, u64), GenerateError> {
    let target = grades(family).get(usize::from(grade).wrapping_sub(1));
    let &(size, aim) = target.ok_or(GenerateError::NoSuchGrade(grade))?;
    let mut rng = Rng::new(seed ^ u64::from(grade) << 56);
    let (mut best, mut least_gap) = ((0, 0), u32::MAX);
    for _ in 0..CANDIDATES {
        let (nodes, seed) = (family.nearest_size(size - 3 + rng.below(7)), rng.next_u64() >> 32);
        let score = measure(&generate(family, nodes, seed, budget)?, budget).score;
        // A measure that was cut short would make the choice depend on the budget.
        budget.spend(1)?;
        if score.abs_diff(aim) < least_gap {
            (best, least_gap) = ((nodes, seed), score.abs_diff(aim));
        }
        if least_gap <= TOLERANCE {
            break;
        }
    }
    Ok(best)
}

/// For each grade, about how many nodes its levels have and the score that they aim at.
fn grades(family: Family) -> &'static [(usize, u32); 7] {
    match family {
        // These two have few sizes, and do not get as hard.
        Family::Lattice => &[(12, 8), (20, 16), (20, 26), (30, 36), (30, 48), (42, 60), (42, 80)],
        Family::Butterfly => {
            &[(13, 10), (15, 18), (33, 27), (39, 42), (39, 56), (39, 76), (39, 110)]
        }
        _ => &[(11, 15), (15, 30), (19, 45), (24, 60), (29, 78), (33, 96), (37, 120)],
    }
}
