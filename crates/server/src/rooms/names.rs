//! The names that players give in a room.

use graphe_live::Refusal;
use graphe_records::hand_in::HandIn;
use unicode_normalization::UnicodeNormalization;

pub fn clean_name(typed: &str) -> Result<String, Refusal> {
    // Cleaning a megabyte would hold up the thread's other sockets.
    let typed = &typed[..typed.floor_char_boundary(4096)];
    Some(HandIn::clean_name(typed)).filter(|name| !name.is_empty()).ok_or(Refusal::NoName)
}

/// `name`, with a number if it could be mistaken for one that is `taken`.
pub fn distinct(name: &str, taken: &[String]) -> String {
    let look = |name: &str| HandIn::visible_part(&name.nfkc().collect::<String>()).to_lowercase();
    let taken: Vec<String> = taken.iter().map(|name| look(name)).collect();
    let (mut candidate, mut number) = (name.to_owned(), 1);
    while taken.contains(&look(&candidate)) {
        number += 1;
        candidate = format!("{name} {number}");
    }
    candidate
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_are_numbered() {
        let taken = ["Zoé".to_owned(), "zoé 2".to_owned()];
        for name in ["ZOÉ", "Zoe\u{301}", "Zo\u{200d}é", "\u{ff3a}oé"] {
            assert_eq!(distinct(name, &taken), format!("{name} 3"));
        }
        assert_eq!(distinct("Zoe", &taken), "Zoe");
    }

    #[test]
    fn a_name_that_cannot_be_seen_is_none() {
        for name in ["", " \u{a0}", "\u{200b}\u{200d}", "\u{3164}", "\u{2800} \u{fe0f}"] {
            assert_eq!(clean_name(name), Err(Refusal::NoName), "{name:?}");
        }
    }
}
