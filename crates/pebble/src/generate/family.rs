//! The kinds of level that can be generated, and their sizes.

use graphe_core::{Limits, Localize};
use graphe_words::Locale;

pub(super) const MAX_NODES: usize = Limits::COMMAND_LINE.pebble_nodes;
const BUTTERFLY_SIZES: [usize; 5] = [5, 13, 15, 33, 39];

/// A kind of generated level.
///
/// Pyramids, lattices and butterflies are fixed shapes, which exist only in some sizes. Seed 0
/// gives them bare; other seeds add marks up to 60 nodes, and renumber them beyond.
///
/// ```
/// use graphe_pebble::Family;
///
/// assert_eq!(Family::from_name("pyramid"), Some(Family::Pyramid));
/// assert_eq!(Family::Pyramid.nearest_size(20), 21);
/// assert_eq!(Family::default().nearest_size(20), 20);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Family {
    /// Rows of nodes that share their children.
    #[default]
    Shared,
    /// No child is shared.
    Tree,
    /// Shared children, and some crossed nodes.
    Crossed,
    /// Shared children, and some leaves that start lit.
    Lit,
    /// Each node rests on the two below it.
    Pyramid,
    /// A grid that stands on one corner.
    Lattice,
    /// The graph of the fast Fourier transform, gathered under one root.
    Butterfly,
}

impl Family {
    /// Every family, the default first.
    pub const ALL: &[Self] = &[
        Self::Shared,
        Self::Tree,
        Self::Crossed,
        Self::Lit,
        Self::Pyramid,
        Self::Lattice,
        Self::Butterfly,
    ];

    /// Its name in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shared => "shared",
            Self::Tree => "tree",
            Self::Crossed => "crossed",
            Self::Lit => "lit",
            Self::Pyramid => "pyramid",
            Self::Lattice => "lattice",
            Self::Butterfly => "butterfly",
        }
    }

    /// The family that has this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|family| family.name() == name)
    }

    /// The size of this family that is closest to `nodes`, the smaller of two.
    pub fn nearest_size(self, nodes: usize) -> usize {
        let mut below = None;
        for size in self.sizes() {
            if size >= nodes {
                return below.filter(|below| nodes - below <= size - nodes).unwrap_or(size);
            }
            below = Some(size);
        }
        below.unwrap_or(1)
    }

    /// Its numbers of nodes, in ascending order.
    pub(super) fn sizes(self) -> impl Iterator<Item = usize> {
        let size = move |rank: usize| match self {
            Self::Shared | Self::Tree => Some(rank + 1),
            Self::Crossed | Self::Lit => Some(rank + 3),
            Self::Pyramid => Some((rank + 2) * (rank + 3) / 2),
            Self::Lattice => Some((rank + 4) * (rank + 4) / 4),
            Self::Butterfly => BUTTERFLY_SIZES.get(rank).copied(),
        };
        (0..).map_while(move |rank| size(rank).filter(|&size| size <= MAX_NODES))
    }

    pub(super) fn is_fixed_shape(self) -> bool {
        matches!(self, Self::Pyramid | Self::Lattice | Self::Butterfly)
    }
}

impl Localize for Family {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Shared => language.pebble_family_shared().into(),
            Self::Tree => language.pebble_family_tree().into(),
            Self::Crossed => language.pebble_family_crossed().into(),
            Self::Lit => language.pebble_family_lit().into(),
            Self::Pyramid => language.pebble_family_pyramid().into(),
            Self::Lattice => language.pebble_family_lattice().into(),
            Self::Butterfly => language.pebble_family_butterfly().into(),
        }
    }
}
