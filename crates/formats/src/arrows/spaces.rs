//! What spaces do after a row's last arrow.

use foldhash::HashSet;

use crate::items::{split_last, split_note};
use crate::names::number;
use crate::text::is_among;

/// What people write between the names of a list.
pub const JOINERS: &str = "& + and et";

#[derive(Clone, Copy, PartialEq)]
pub enum Spaces {
    /// `pie -> short crust`
    WithinNames,
    /// `1 -> 2 3 4`
    BetweenNames,
    /// `a -> b 0.5`
    BeforeWeight,
    /// `a -> b, 0.5`
    BeforeListedWeight,
}

impl Spaces {
    /// Judges from the first rows, each cut at its arrows.
    pub fn in_rows<'a>(rows: impl Iterator<Item = Vec<&'a str>>) -> Self {
        let (mut sides, mut lists_weights) = (Sides::default(), true);
        for parts in rows {
            if let [before @ .., last] = &parts[..]
                && !before.is_empty()
            {
                sides.tails.extend(before);
                let last = split_note(last).map_or(*last, |(names, _)| names);
                lists_weights &= split_last(last).is_some_and(|(name, weight)| {
                    weight.parse::<f64>().is_ok()
                        && number(name).is_none()
                        && split_last(name).is_none()
                });
                sides.ends.push(last.split_whitespace().collect());
            }
        }
        if lists_weights && sides.tails.iter().all(|tail| number(tail).is_none()) {
            Self::BeforeListedWeight
        } else if sides.end_in_weights() {
            Self::BeforeWeight
        } else if sides.end_in_lists() {
            Self::BetweenNames
        } else {
            Self::WithinNames
        }
    }
}

#[derive(Default)]
struct Sides<'a> {
    /// What stands before an arrow, which is a whole name.
    tails: HashSet<&'a str>,
    /// The words after each row's last arrow.
    ends: Vec<Vec<&'a str>>,
}

impl Sides<'_> {
    fn are_numbered(&self) -> bool {
        self.tails.iter().all(|tail| number(tail).is_some())
    }

    fn is_tail(&self, words: &[&str]) -> bool {
        self.tails.contains(&*words.join(" "))
    }

    fn end_in_weights(&self) -> bool {
        let may_have_weight = |words: &Vec<&str>| {
            matches!(words[..], [.., name, last]
                if !name.ends_with([',', ';']) && last.replace(',', ".").parse::<f64>().is_ok())
                && !self.is_tail(words)
        };
        if !self.ends.iter().all(may_have_weight) {
            return false;
        } else if !self.are_numbered() {
            return self.ends.iter().any(|words| self.is_tail(&words[..words.len() - 1]));
        }
        let has_row_for_each_node = self.tails.len() == self.ends.len()
            && self.ends.iter().flatten().all(|word| self.tails.contains(word));
        self.ends.iter().all(|words| words.len() == 2) && !has_row_for_each_node
    }

    fn end_in_lists(&self) -> bool {
        let are_numbered = self.are_numbered();
        let is_name = |word: &&str| {
            self.tails.contains(word)
                || word.chars().count() == 1
                || is_among(word, JOINERS)
                || are_numbered && number(word).is_some()
        };
        let mut spaced = self.ends.iter().filter(|words| words.len() > 1).peekable();
        self.tails.iter().all(|tail| !tail.contains(' '))
            && spaced.peek().is_some()
            && spaced.flatten().all(is_name)
    }
}
