//! What the crate's messages share.

use graphe_core::{Language, Text};

const AND: Text = Text::new("{0} and {1}", "{0} et {1}");
const AND_MORE: Text = Text::new("{0} and {1} others", "{0} et {1} autres");
const LONGEST_LIST: usize = 8;

/// "1, 2 and 3", or the first few of a long list and a count of the others.
pub(crate) fn list(nodes: &[usize], language: Language) -> String {
    let joined =
        |nodes: &[usize]| nodes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    match nodes {
        _ if nodes.len() > LONGEST_LIST => {
            let (named, others) = nodes.split_at(LONGEST_LIST - 1);
            AND_MORE.fill(language, &[&joined(named), &others.len()])
        }
        [first @ .., last] if !first.is_empty() => AND.fill(language, &[&joined(first), last]),
        _ => joined(nodes),
    }
}

/// Fills a message whose two languages are checked against each other at build time.
macro_rules! say {
    ($language:expr, $english:literal, $french:literal $(, $argument:expr)* $(,)?) => {
        const { graphe_core::Text::new($english, $french) }.fill($language, &[$(&$argument),*])
    };
}

/// Implements `Display` as the English message.
macro_rules! display_in_english {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.localize(graphe_core::Language::English))
            }
        }
    };
}

pub(crate) use {display_in_english, say};
