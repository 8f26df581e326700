//! What the lines of one text share.

use std::ops::Range;

use foldhash::HashMap;

use super::terms::{Term, Terms};
use crate::error::Result;
use crate::names::composed;

pub struct Scope {
    pub terms: Terms,
    /// The term that each defined name stands for.
    pub definitions: HashMap<String, usize>,
    /// Whether it is written as in an algebra book, where `ab` would be a product.
    pub is_algebra: bool,
    /// Whether a person wrote it, so that `f(2,5)` may have a decimal comma. Labels never do.
    pub is_typed: bool,
}

impl Scope {
    pub fn new(most_terms: usize, is_typed: bool) -> Self {
        let (terms, definitions) = (Terms::new(most_terms), HashMap::default());
        Self { terms, definitions, is_algebra: false, is_typed }
    }

    /// The term that a name was defined as, or else the variable or constant written so.
    pub fn term_named(&mut self, text: &str, span: Range<usize>) -> Result<usize> {
        let text = composed(text);
        match self.definitions.get(&*text) {
            Some(&term) => Ok(term),
            None => self.terms.add(Term::leaf(&text), span),
        }
    }
}
