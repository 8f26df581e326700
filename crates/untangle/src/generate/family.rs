//! The kinds of level that can be generated: what a menu needs, without the generators.

use graphe_core::{Limits, Localize};
use graphe_words::Locale;

/// A kind of planar graph.
///
/// ```
/// use graphe_untangle::Family;
///
/// assert_eq!(Family::from_name("nested"), Some(Family::Nested));
/// assert_eq!(Family::Nested.nearest_size(4), 6);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Family {
    /// The crossings of random straight lines, each joined to the next along both of its lines.
    #[default]
    Lines,
    /// The Delaunay triangulation of random points.
    Mesh,
    /// A connected graph with few edges and large faces.
    Sparse,
    /// A graph to which no edge can be added: every face is a triangle.
    Maximal,
    /// Triangles in a row, each tied to the next, which can only be drawn one inside another.
    Nested,
    /// The corners and edges of a convex solid.
    Polyhedron,
    /// Several graphs with no edge between them.
    Components,
}

impl Family {
    /// Every family, the default first.
    pub const ALL: &[Self] = &[
        Self::Lines,
        Self::Mesh,
        Self::Sparse,
        Self::Maximal,
        Self::Nested,
        Self::Polyhedron,
        Self::Components,
    ];

    /// Its name in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Mesh => "mesh",
            Self::Sparse => "sparse",
            Self::Maximal => "maximal",
            Self::Nested => "nested",
            Self::Polyhedron => "polyhedron",
            Self::Components => "components",
        }
    }

    /// The family with this [name](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|family| family.name().eq_ignore_ascii_case(name))
    }

    /// The closest number of nodes that [`generate`](crate::generate()) accepts for this family.
    pub fn nearest_size(self, nodes: usize) -> usize {
        let smallest = match self {
            Self::Lines | Self::Mesh | Self::Sparse => 2,
            Self::Maximal => 3,
            Self::Polyhedron => 4,
            Self::Nested | Self::Components => 6,
        };
        nodes.max(smallest).min(Limits::COMMAND_LINE.untangle_nodes)
    }
}

/// A short title for players.
impl Localize for Family {
    fn localize(&self, language: Locale) -> String {
        let title = match self {
            Self::Lines => language.untangle_family_lines(),
            Self::Mesh => language.untangle_family_mesh(),
            Self::Sparse => language.untangle_family_sparse(),
            Self::Maximal => language.untangle_family_maximal(),
            Self::Nested => language.untangle_family_nested(),
            Self::Polyhedron => language.untangle_family_polyhedron(),
            Self::Components => language.untangle_family_components(),
        };
        title.into()
    }
}
