//! What the crate's messages share.

use graphe_core::Text;
use graphe_words::Locale;

const AND: Text = Text::new("{0} and {1}", "{0} et {1}");
const AND_MORE: Text = Text::new("{0} and {1} others", "{0} et {1} autres");
const LONGEST_LIST: usize = 8;

/// "1, 2 and 3", or the first few of a long list and a count of the others.
pub(crate) fn list(nodes: &[usize], language: Locale) -> String {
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
