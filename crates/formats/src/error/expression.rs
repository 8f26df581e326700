//! What can be wrong in an expression, and how it is said.

use graphe_core::{Localize, english_errors};
use graphe_words::Locale;

/// Why a text is not an expression.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ExpressionError {
    /// This sign is no part of an expression.
    UnknownSign(String),
    /// A number, a name or a bracket is missing.
    MissingOperand,
    /// Nothing joins these two neighbours.
    MissingOperator([String; 2]),
    /// The letter x may stand for “times”.
    LetterX,
    /// A product without its sign follows a division or a power, as in `1/2x`.
    UnclearProduct,
    /// `//` may be a division or a comment.
    DoubleSlash,
    /// A point is no part of a number, or a number has two.
    StrayPoint,
    /// A number has a comma for its point.
    DecimalComma,
    /// A comma stands outside a call.
    StrayComma,
    /// What stands before `=` is not a name.
    StrayEquals,
    /// This bracket closes nothing.
    Unopened,
    /// A call has more arguments than this limit.
    TooManyArguments(usize),
    /// This name already has a line.
    DefinedTwice(String),
    /// This name is used above its line, or within it.
    UsedBeforeDefined(String),
    /// This name is both a value and a function.
    ValueCalled(String),
    /// A line other than the last has parameters.
    FunctionDefined,
    /// A colon may be a division, or follow a title.
    UnclearColon,
    /// A comma between two digits in a call may be a decimal comma.
    UnclearComma,
    /// A power stands between the function of this name and its argument.
    RaisedFunction(String),
    /// A raised exponent is more than a number or a letter.
    LongExponent,
    /// A function is run together with its argument, and this is the call that was meant.
    MissingBrackets(String),
}

impl Localize for ExpressionError {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::UnknownSign(sign) => language.formula_error_unknown_sign(sign),
            Self::MissingOperand => language.formula_error_missing_operand().into(),
            Self::MissingOperator([left, right]) => {
                language.formula_error_missing_operator(left, right)
            }
            Self::LetterX => language.formula_error_letter_x().into(),
            Self::UnclearProduct => language.formula_error_unclear_product().into(),
            Self::DoubleSlash => language.formula_error_double_slash().into(),
            Self::StrayPoint => language.formula_error_stray_point().into(),
            Self::DecimalComma => language.formula_error_decimal_comma().into(),
            Self::StrayComma => language.formula_error_stray_comma().into(),
            Self::StrayEquals => language.formula_error_stray_equals().into(),
            Self::Unopened => language.formula_error_unopened().into(),
            Self::TooManyArguments(limit) => language.formula_error_too_many_arguments(*limit),
            Self::DefinedTwice(name) => language.formula_error_defined_twice(name),
            Self::UsedBeforeDefined(name) => language.formula_error_used_before_defined(name),
            Self::ValueCalled(name) => language.formula_error_value_called(name),
            Self::FunctionDefined => language.formula_error_function_defined().into(),
            Self::UnclearColon => language.formula_error_unclear_colon().into(),
            Self::UnclearComma => language.formula_error_unclear_comma().into(),
            Self::RaisedFunction(name) => language.formula_error_raised_function(name),
            Self::LongExponent => language.formula_error_long_exponent().into(),
            Self::MissingBrackets(call) => language.formula_error_missing_brackets(call),
        }
    }
}

english_errors!(ExpressionError);
