//! Why no level was generated.

use graphe_core::{Exhausted, Localize, english_errors, say};
use graphe_words::Locale;

use super::family::{Family, MAX_NODES};
use crate::wording::list;

/// Why no level was generated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// The family has no level of this size.
    NoSuchSize {
        /// The family asked for.
        family: Family,
        /// The size asked for.
        nodes: usize,
    },
    /// The grade is not from 1 to 7.
    NoSuchGrade(u8),
    /// The budget ran out before the fewest tokens were proven.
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
            Self::NoSuchSize { family, nodes } if family.is_fixed_shape() => say!(
                language,
                "the family \"{0}\" has no level of size {1}: its sizes are {2}; the nearest is {3}",
                "la famille «\u{a0}{0}\u{a0}» n’a pas de niveau de taille {1}\u{a0}: ses tailles sont {2}\u{a0}; la plus proche est {3}",
                family.name(),
                nodes,
                list(&family.sizes().collect::<Vec<_>>(), language),
                family.nearest_size(nodes),
            ),
            Self::NoSuchSize { family, nodes } => say!(
                language,
                "the family \"{0}\" has levels of {1} to {2} nodes, not {3}",
                "la famille «\u{a0}{0}\u{a0}» a des niveaux de {1} à {2} nœuds, pas de {3}",
                family.name(),
                family.nearest_size(0),
                MAX_NODES,
                nodes,
            ),
            Self::NoSuchGrade(grade) => say!(
                language,
                "the difficulty goes from 1 to 7, not {0}",
                "la difficulté va de 1 à 7, pas {0}",
                grade,
            ),
            Self::Exhausted => say!(
                language,
                "time ran out before the level’s fewest tokens were proven",
                "le temps a manqué pour prouver le minimum de jetons du niveau",
            ),
        }
    }
}

english_errors!(GenerateError);
