//! The one rule for labels, whether they come from a file, a pack, a link or a save.

use std::borrow::Cow;

/// A label is cut after this many bytes.
pub const LONGEST_LABEL: usize = 256;

/// `text` as a label: one line of at most [`LONGEST_LABEL`] bytes, without blanks around it or
/// characters that turn the text after it around.
///
/// ```
/// assert_eq!(graphe_levels::clean_label(" short\r\ncrust\u{202e}"), "short crust");
/// ```
pub fn clean_label(text: &str) -> String {
    let mut label = String::new();
    let mut is_after_break = false;
    for character in text.chars().filter(|&character| !is_dropped(character)) {
        let is_break = character.is_control() || matches!(character, '\u{2028}' | '\u{2029}');
        let repeats_break = std::mem::replace(&mut is_after_break, is_break) && is_break;
        let shown = if is_break { ' ' } else { character };
        if repeats_break || label.is_empty() && shown.is_whitespace() {
            continue;
        }
        if label.len() + shown.len_utf8() > LONGEST_LABEL {
            break;
        }
        label.push(shown);
    }
    label.truncate(label.trim_end().len());
    label
}

/// A [clean](clean_label) label, fit to stand within a sentence. One that is written from right to
/// left is put between Unicode's isolates, so that it does not reorder its neighbours.
///
/// ```
/// use graphe_levels::isolate_label;
///
/// assert_eq!(isolate_label("eggs"), "eggs");
/// assert_eq!(isolate_label("קמח"), "\u{2068}קמח\u{2069}");
/// ```
pub fn isolate_label(label: &str) -> Cow<'_, str> {
    if label.contains(is_right_to_left) {
        format!("\u{2068}{label}\u{2069}").into()
    } else {
        label.into()
    }
}

/// Embeddings, overrides and isolates, the byte order mark, and what XML cannot hold.
fn is_dropped(character: char) -> bool {
    matches!(
        character,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
    )
}

/// The blocks that Unicode sets aside for such scripts, and the right-to-left mark.
fn is_right_to_left(character: char) -> bool {
    matches!(
        character,
        '\u{590}'..='\u{8ff}'
            | '\u{200f}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_label_is_cut_between_characters_and_then_stays_as_it_is() {
        let label = clean_label(&format!("\u{2066}\n x{} y", "é".repeat(127)));
        assert_eq!(label, format!("x{}", "é".repeat(127)));
        assert_eq!(clean_label(&label), label);
        assert_eq!(clean_label(&"é".repeat(999)).len(), LONGEST_LABEL);
    }
}
