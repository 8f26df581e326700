//! Why no level was generated.

use graphe_core::{Exhausted, Localize, english_errors};
use graphe_words::Locale;

use super::family::{Family, MAX_NODES};
use crate::wording::list;

/// Why no level was generated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
            Self::NoSuchSize { family, nodes } if family.is_fixed_shape() => language
                .pebble_generate_no_such_size(
                    family.name(),
                    nodes,
                    &list(&family.sizes().collect::<Vec<_>>(), language),
                    family.nearest_size(nodes),
                ),
            Self::NoSuchSize { family, nodes } => language.pebble_generate_size_range(
                family.name(),
                family.nearest_size(0),
                MAX_NODES,
                nodes,
            ),
            Self::NoSuchGrade(grade) => language.pebble_generate_no_such_grade(u32::from(grade)),
            Self::Exhausted => language.pebble_generate_out_of_time().into(),
        }
    }
}

english_errors!(GenerateError);
