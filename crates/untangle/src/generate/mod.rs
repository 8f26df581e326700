//! Seeded planar levels.
//!
//! Links name a level by its family, size and seed, so what each generator draws from its [`Rng`],
//! and in which order, is fixed for ever. A better generator is a new family.

mod family;
mod lines;
mod map;
mod mesh;
mod nested;
mod parts;
mod solids;

use graphe_core::{Budget, Exhausted, Localize, Rng};
use graphe_words::Locale;

pub use family::Family;
use parts::{Edges, permutation};

use crate::Level;
use crate::level::pack;

const QUICK_NODES: usize = 10_000;

/// Why a level cannot be generated.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum GenerateError {
    /// The family has no level with that many nodes.
    NoSuchSize {
        /// The family asked for.
        family: Family,
        /// The size asked for.
        nodes: usize,
    },
    /// The budget ran out first.
    Exhausted,
}

impl From<Exhausted> for GenerateError {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

impl Localize for GenerateError {
    fn localize(&self, language: Locale) -> String {
        match *self {
            Self::NoSuchSize { family, nodes } => {
                let [least, most] = [0, usize::MAX].map(|nodes| family.nearest_size(nodes));
                language.untangle_generate_size_range(family.name(), least, most, nodes)
            }
            Self::Exhausted => language.untangle_generate_out_of_time().into(),
        }
    }
}

/// A planar level of exactly `nodes` nodes, none of them isolated, numbered at random.
///
/// The same arguments give the same level on every platform and in every release.
///
/// ```
/// use graphe_untangle::{Family, generate, is_planar};
///
/// let level = generate(Family::Maximal, 20, 7)?;
/// assert_eq!(level.edge_count(), 3 * 20 - 6);
/// assert!(is_planar(&level));
/// # Ok::<(), graphe_untangle::GenerateError>(())
/// ```
pub fn generate(family: Family, nodes: usize, seed: u64) -> Result<Level, GenerateError> {
    generate_within(family, nodes, seed, &mut Budget::unlimited())
}

/// [`generate`] on a budget, which can only turn the level into an error. A level of up to ten
/// thousand nodes takes milliseconds, and is made whatever the budget.
pub fn generate_within(
    family: Family,
    nodes: usize,
    seed: u64,
    budget: &mut Budget,
) -> Result<Level, GenerateError> {
    if family.nearest_size(nodes) != nodes {
        Err(GenerateError::NoSuchSize { family, nodes })
    } else if nodes <= QUICK_NODES {
        Ok(shuffled(family, nodes, seed))
    } else {
        Ok(shuffled_within(family, nodes, seed, budget)?)
    }
}

/// [`generate`], for a size that the family is known to have.
pub(crate) fn shuffled(family: Family, nodes: usize, seed: u64) -> Level {
    shuffled_within(family, nodes, seed, &mut Budget::unlimited()).expect("there is no limit")
}

fn shuffled_within(
    family: Family,
    nodes: usize,
    seed: u64,
    budget: &mut Budget,
) -> Result<Level, Exhausted> {
    let mut rng = Rng::new(seed);
    let edges = build(family, nodes, &mut rng, budget)?;
    let numbers = permutation(nodes, &mut rng);
    let renumber = |&[a, b]: &[usize; 2]| {
        let [a, b] = [numbers[a], numbers[b]];
        pack(a.min(b), a.max(b))
    };
    Ok(Level::from_keys(nodes, edges.iter().map(renumber).collect()))
}

fn build(
    family: Family,
    nodes: usize,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Edges, Exhausted> {
    match family {
        Family::Lines => Ok(lines::arrangement(nodes, rng)),
        Family::Mesh => mesh::delaunay(nodes, rng, budget),
        Family::Sparse => mesh::sparse(nodes, rng, budget),
        Family::Maximal => solids::maximal(nodes, rng, budget),
        Family::Nested => Ok(nested::triangles(nodes, rng)),
        Family::Polyhedron => solids::polyhedron(nodes, rng, budget),
        Family::Components => components(nodes, rng, budget),
    }
}

/// Connected graphs of mixed families and unequal sizes. Both their number and their size grow
/// with the level.
fn components(nodes: usize, rng: &mut Rng, budget: &mut Budget) -> Result<Edges, Exhausted> {
    const KINDS: [Family; 4] = [Family::Lines, Family::Mesh, Family::Maximal, Family::Polyhedron];
    let count = 2 + rng.below((nodes / 5).isqrt());
    let mut edges = Edges::new();
    let mut first = 0;
    for parts_left in (1..=count).rev() {
        let share = (nodes - first) / parts_left;
        let size = if parts_left == 1 { share } else { share - rng.below(share / 3) };
        let kind = if size < 4 { Family::Maximal } else { KINDS[rng.below(KINDS.len())] };
        for [a, b] in build(kind, size, rng, budget)? {
            edges.push([first + a, first + b]);
        }
        first += size;
    }
    Ok(edges)
}
