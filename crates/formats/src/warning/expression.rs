//! What can be doubtful in an expression, and how it is said.

use graphe_core::Localize;
use graphe_words::Locale;

/// What may not be read as its author meant it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ExpressionWarning {
    /// This letter before a bracket was read as a function.
    Call(String),
    /// The first text was read as a name, and the second is the product that it might be.
    OneName([String; 2]),
    /// The last line does not use this many lines, of which this is the first.
    UnusedLines(usize),
}

impl Localize for ExpressionWarning {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Call(name) => language.formula_warning_call(name),
            Self::OneName([name, product]) => language.formula_warning_one_name(name, product),
            Self::UnusedLines(count) => language.formula_warning_unused_lines(*count),
        }
    }
}
