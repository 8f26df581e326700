//! What surrounds a code that a person typed or pasted.

use std::ops::Range;

const QUOTES: &str = "\"'`«»‹›“”„‘’‚";

/// Whether `character` shows nothing: white space, a byte order mark, or one of the invisible
/// marks that mail and chat programs add.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

/// Where the code itself stands in `text`: inside any blanks and quotes, before any full stop.
///
/// ```
/// let text = "« 0,1|1,2 ».\n";
/// assert_eq!(&text[graphe_core::code_span(text)], "0,1|1,2");
/// ```
pub fn code_span(text: &str) -> Range<usize> {
    let wraps = |character: char| is_blank(character) || QUOTES.contains(character);
    let from_start = text.trim_start_matches(wraps);
    let inside = from_start.trim_end_matches(wraps);
    // One full stop ends a sentence; several may stand for a part left out.
    let code = inside.strip_suffix('.').map_or(inside, |code| code.trim_end_matches(wraps));
    let start = text.len() - from_start.len();
    start..start + code.len()
}
