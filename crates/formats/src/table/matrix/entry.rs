//! An entry of a matrix.

use crate::table::cell::Cell;
use crate::text::is_among;

const ABSENT: &str =
    "- – — . _ * / inf +inf infinity infini ∞ na nan n/a none null false faux no non";
const PRESENT: &str = "x ✓ ✔ true vrai yes oui";

/// The weight that `cell` gives, 0 for no edge, or `None` if it is no entry.
pub fn weight(cell: &Cell) -> Option<f64> {
    match &*cell.text {
        "" | "0" => Some(0.0),
        "1" => Some(1.0),
        text if is_among(text, ABSENT) => Some(0.0),
        text if is_among(text, PRESENT) => Some(1.0),
        text => text.replace(',', ".").replace('−', "-").parse().ok(),
    }
}

pub fn is_binary(cell: &Cell) -> bool {
    weight(cell).is_some_and(|weight| weight == 0.0 || weight == 1.0)
}

/// Whether programs use `weight` to say that there is no edge: -1, 999, or a huge number.
pub fn may_mean_no_edge(weight: f64) -> bool {
    weight == -1.0 || weight >= 1e9 || (2..9).any(|digits| weight + 1.0 == 10_f64.powi(digits))
}
