//! The distinct terms of a text. Each comes after its operands.

use std::ops::Range;

use foldhash::fast::RandomState;
use graphe_core::Located;
use indexmap::IndexSet;

use crate::error::{ImportError, Result};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Negate,
    Power,
}

impl Operator {
    /// How tightly it binds. As in algebra, `-x^2` is `-(x^2)`.
    pub fn rank(self) -> u8 {
        match self {
            Self::Add | Self::Subtract => 1,
            Self::Multiply | Self::Divide => 2,
            Self::Negate => 3,
            Self::Power => 4,
        }
    }

    pub fn sign(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract | Self::Negate => '-',
            Self::Multiply => '*',
            Self::Divide => '/',
            Self::Power => '^',
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Head {
    /// A variable or a constant, as it is written.
    Leaf(String),
    Operator(Operator),
    /// A call of the function of this name.
    Call(String),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Term {
    pub head: Head,
    /// In their written order, with any repeats.
    pub operands: Vec<usize>,
}

impl Term {
    pub fn leaf(text: &str) -> Self {
        Self { head: Head::Leaf(text.to_owned()), operands: Vec::new() }
    }

    /// The term written out around these texts for its operands, with `gap` around its sign.
    pub fn written(&self, operands: &[String], gap: &str) -> String {
        match (&self.head, operands) {
            (Head::Leaf(text), _) => text.clone(),
            (Head::Call(name), _) => format!("{name}({})", operands.join(&format!(",{gap}"))),
            (Head::Operator(operator), [only]) => format!("{}{only}", operator.sign()),
            (Head::Operator(operator), _) => {
                operands.join(&format!("{gap}{}{gap}", operator.sign()))
            }
        }
    }
}

pub struct Terms {
    all: IndexSet<Term, RandomState>,
    /// Where each is first written: its name, its number or its sign.
    spans: Vec<Range<usize>>,
    limit: usize,
}

impl Terms {
    pub fn new(limit: usize) -> Self {
        Self { all: IndexSet::default(), spans: Vec::new(), limit }
    }

    /// The index of `term`, which is added if it is new.
    pub fn add(&mut self, term: Term, span: Range<usize>) -> Result<usize> {
        let (index, is_new) = self.all.insert_full(term);
        if index >= self.limit {
            return Err(Located::new(span, ImportError::TooManyNodes(self.limit)));
        }
        self.spans.extend(is_new.then_some(span));
        Ok(index)
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Term, Range<usize>)> {
        self.all.iter().zip(self.spans.iter().cloned())
    }

    /// Where the variable of this name is first used.
    pub fn variable(&self, name: &str) -> Option<Range<usize>> {
        self.all.get_index_of(&Term::leaf(name)).map(|index| self.spans[index].clone())
    }
}

impl std::ops::Index<usize> for Terms {
    type Output = Term;

    fn index(&self, index: usize) -> &Term {
        &self.all[index]
    }
}
