//! From a cell to a node.

use graphe_core::Located;

use super::cell::Cell;
use super::rows::Dialect;
use crate::draft::Draft;
use crate::error::{ImportError, Result};
use crate::items::outermost;
use crate::names::number;
use crate::text::{is_among, is_failed_formula};
use crate::warning::ImportWarning;

/// Signs that stand between names, and that spaces would make cells of their own.
const SEPARATING_SIGNS: &str = r"- – — & | = : < > \ \\ ... …";

/// How the cells of a table name its nodes.
pub struct Ids {
    /// Whether they are whole numbers, but for a few slips. `7`, `07` and `7.0` are then one node.
    pub are_whole: bool,
    /// Whether the text is a table for certain, so that an odd name is no slip in a code.
    takes_any_name: bool,
    /// Whether spaces separate the cells.
    is_spaced: bool,
}

impl Ids {
    pub fn new<'a>(
        cells: impl Iterator<Item = &'a Cell<'a>> + Clone,
        dialect: Dialect,
        takes_any_name: bool,
    ) -> Self {
        let count = |test: fn(&Cell) -> bool| cells.clone().filter(|cell| test(cell)).count();
        let (all, whole) = (count(|_| true), count(|cell| cell.whole().is_some()));
        // The corners of a cube, or the paths in a binary tree.
        let are_bits = count(|cell| cell.text.bytes().all(|byte| b"01".contains(&byte))) == all
            && count(|cell| cell.text.len() > 1 && cell.text.starts_with('0')) > 0;

        Self {
            are_whole: 4 * whole >= 3 * all && !are_bits,
            takes_any_name,
            is_spaced: dialect.separator == ' ',
        }
    }

    pub fn node(&self, cell: &Cell, draft: &mut Draft) -> Result<usize> {
        let (text, span) = (&*cell.text, cell.span.clone());
        if self.are_whole
            && let Some(digits) = cell.whole()
        {
            let known = draft.nodes.len();
            let node = draft.node(&digits, span.clone())?;
            if node == known && digits != text {
                if number(text).is_some() {
                    // A postcode keeps its zeros.
                    draft.set_label(node, text);
                } else if cell.is_rounded() {
                    draft.warn_once(span, ImportWarning::Rounded);
                }
            }
            return Ok(node);
        }
        let is_garbled = || {
            !cell.is_quoted
                && text.contains([' ', ',', ';', '|', '/'])
                && text.chars().all(|sign| sign.is_ascii_digit() || " ,;|/-".contains(sign))
        };
        let is_slip = self.are_whole && (text.len() == 1 || text.contains(char::is_numeric));
        if is_failed_formula(text) || !self.takes_any_name && (is_slip || is_garbled()) {
            return Err(Located::new(span, ImportError::NotANumber));
        }
        let known = draft.nodes.len();
        let node = draft.node(cell.name(), span.clone())?;
        if node < known {
            return Ok(node);
        }
        if !cell.is_quoted && draft.options.format.is_none() {
            if self.has_other_separator(text) {
                return Err(Located::new(span, ImportError::ListInName));
            } else if cell.is_torn() && !self.takes_any_name
                || self.is_spaced && is_among(text, SEPARATING_SIGNS)
            {
                return Err(Located::new(span, ImportError::StraySign));
            }
        }
        if self.are_whole {
            draft.warn_once(span, ImportWarning::NameAmongNumbers);
        }
        Ok(node)
    }

    /// A spreadsheet that uses semicolons does not quote `Lee, Ada`, so a comma may be in a name.
    fn has_other_separator(&self, name: &str) -> bool {
        let is_list = |(_, sign)| {
            sign == ';'
                || sign == '\t'
                || sign == ',' && self.is_spaced && !name.starts_with(char::is_numeric)
        };
        let is_entity = name.contains('&');
        name.starts_with(',') || name.ends_with(',') || !is_entity && outermost(name).any(is_list)
    }
}
