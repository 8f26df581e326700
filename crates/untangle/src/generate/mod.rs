//! Seeded planar levels.
//!
//! Links name a level by its family, size and seed, so what each generator draws from its [`Rng`],
//! and in which order, is fixed for ever. A better generator is a new family.

mod family;
mod lines;
mod map;
mod mesh;
mod nested;
mod solids;

use graphe_core::{Language, Localize, Rng, Text};

pub use family::Family;

use crate::Level;
use crate::level::pack;

type Edges = Vec<[usize; 2]>;

/// Why a level cannot be generated.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// The family has no level with that many nodes.
    NoSuchSize {
        /// The family asked for.
        family: Family,
        /// The size asked for.
        nodes: usize,
    },
}

impl Localize for GenerateError {
    fn localize(&self, language: Language) -> String {
        const NO_SUCH_SIZE: Text = Text::new(
            "levels of the family “{0}” have {1} to {2} nodes, not {3}",
            "les niveaux de la famille «\u{a0}{0}\u{a0}» ont de {1} à {2} nœuds, et non {3}",
        );
        let Self::NoSuchSize { family, nodes } = self;
        let [least, most] = [0, usize::MAX].map(|nodes| family.nearest_size(nodes));
        NO_SUCH_SIZE.fill(language, &[&family.name(), &least, &most, nodes])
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
    if family.nearest_size(nodes) == nodes {
        Ok(shuffled(family, nodes, seed))
    } else {
        Err(GenerateError::NoSuchSize { family, nodes })
    }
}

/// [`generate`], for a size that the family is known to have.
pub(crate) fn shuffled(family: Family, nodes: usize, seed: u64) -> Level {
    let mut rng = Rng::new(seed);
    let edges = build(family, nodes, &mut rng);
    let numbers = permutation(nodes, &mut rng);
    let renumber = |&[a, b]: &[usize; 2]| {
        let [a, b] = [numbers[a], numbers[b]];
        pack(a.min(b), a.max(b))
    };
    Level::from_keys(nodes, edges.iter().map(renumber).collect())
}

fn build(family: Family, nodes: usize, rng: &mut Rng) -> Edges {
    match family {
        Family::Lines => lines::arrangement(nodes, rng),
        Family::Mesh => mesh::delaunay(nodes, rng),
        Family::Sparse => mesh::sparse(nodes, rng),
        Family::Maximal => solids::maximal(nodes, rng),
        Family::Nested => nested::triangles(nodes, rng),
        Family::Polyhedron => solids::polyhedron(nodes, rng),
        Family::Components => components(nodes, rng),
    }
}

/// Connected graphs of mixed families and unequal sizes. Both their number and their size grow
/// with the level.
fn components(nodes: usize, rng: &mut Rng) -> Edges {
    const KINDS: [Family; 4] = [Family::Lines, Family::Mesh, Family::Maximal, Family::Polyhedron];
    let count = 2 + rng.below((nodes / 5).isqrt());
    let mut edges = Edges::new();
    let mut first = 0;
    for parts_left in (1..=count).rev() {
        let share = (nodes - first) / parts_left;
        let size = if parts_left == 1 { share } else { share - rng.below(share / 3) };
        let kind = if size < 4 { Family::Maximal } else { KINDS[rng.below(KINDS.len())] };
        for [a, b] in build(kind, size, rng) {
            edges.push([first + a, first + b]);
        }
        first += size;
    }
    edges
}

/// The numbers below `count`, in a random order.
fn permutation(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut numbers: Vec<_> = (0..count).collect();
    rng.shuffle(&mut numbers);
    numbers
}
