//! Whether a text that names no format is meant as an expression.

use graphe_core::Limits;
use graphe_levels::GameKind;

use super::lines::Lines;
use crate::text::{head, uncommented_lines};

/// Signs of arithmetic that lists of edges have no use for, unlike `-` and `/`.
const TELLING_SIGNS: [char; 10] = ['+', '*', '×', '·', '÷', '^', '²', '³', '−', '√'];

/// Whether `text` has a sign that is rare outside arithmetic.
pub fn has_arithmetic(text: &str) -> bool {
    code_lines(text).any(|line| line.contains(TELLING_SIGNS))
}

/// Whether `text` is one calculation, with more to it than dashes between names.
pub fn is_unambiguous(text: &str, limits: Limits) -> bool {
    let tells = |line: &str| {
        line.contains(['(', '=']) || line.contains('/') && line.contains(char::is_alphabetic)
    };
    (has_arithmetic(text) || code_lines(text).any(tells))
        && Lines::read(text, limits.pebble_nodes).is_ok_and(|lines| {
            let computes = lines.terms.iter().any(|(term, _)| !term.operands.is_empty());
            computes && !lines.has_loose_line
        })
}

/// Whether `text` is laid out as formulas are: one line, after any that define names.
pub fn is_formula(text: &str) -> bool {
    let lines = code_lines(text).filter(|line| !line.trim().is_empty());
    lines.clone().zip(lines.skip(1)).all(|(line, _)| line.contains('='))
}

/// Whether `text` is a name and other terms with single dashes between them, and no list.
pub fn is_difference(text: &str) -> bool {
    let is_term = |term: &str| !term.is_empty() && term.chars().all(char::is_alphanumeric);
    text.contains('-')
        && text.contains(char::is_alphabetic)
        && text.split('-').map(str::trim).all(is_term)
}

/// Whether `text`, which no reader takes, is more like a faulty expression than anything else.
pub fn is_attempted(text: &str) -> bool {
    let is_foreign = |line: &str| {
        line.contains(['|', '"', '<', '>', '→'])
            || GameKind::of_code(line) == GameKind::Pebble
            || has_list(line)
    };
    // Brackets alone may fill all that is looked at.
    let computes = has_arithmetic(text) || text.starts_with("((((");
    is_formula(text) && computes && !code_lines(text).any(is_foreign)
}

fn code_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = head(text);
    uncommented_lines(text).map(|line| line.split('#').next().unwrap_or(line))
}

/// Whether a comma outside brackets separates cells, as opposed to the decimals of a number.
fn has_list(line: &str) -> bool {
    let (bytes, mut depth) = (line.as_bytes(), 0_usize);
    let has_decimals = line.contains(['*', '×', '÷', '^', '=']);
    let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    bytes.iter().enumerate().any(|(at, &byte)| {
        depth = depth.saturating_add_signed(isize::from(byte == b'(') - isize::from(byte == b')'));
        let is_decimal = has_decimals && is_digit(at.wrapping_sub(1)) && is_digit(at + 1);
        byte == b',' && depth == 0 && !is_decimal
    })
}
