//! What the crate's messages share.

use graphe_words::Locale;

const LONGEST_LIST: usize = 8;

/// "1, 2 and 3", or the first few of a long list and a count of the others.
pub(crate) fn list(nodes: &[usize], language: Locale) -> String {
    let joined =
        |nodes: &[usize]| nodes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    match nodes {
        _ if nodes.len() > LONGEST_LIST => {
            let (named, others) = nodes.split_at(LONGEST_LIST - 1);
            language.numbers_and_others(&joined(named), others.len())
        }
        [first @ .., last] if !first.is_empty() => language.numbers_and_last(&joined(first), *last),
        _ => joined(nodes),
    }
}
