//! Text within XML and HTML.

use std::fmt::{self, Display};

/// Displays a text so that it stays text, in an element or in an attribute.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // XML has no way to write these.
        let is_forbidden = |character| matches!(character, ..' ' | '\u{fffe}' | '\u{ffff}');
        f.write_str(&quick_xml::escape::escape(self.0.replace(is_forbidden, " ")))
    }
}
