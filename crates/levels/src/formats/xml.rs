//! Text within XML.

use std::fmt::{self, Display, Write};

const ENTITIES: [(&str, char); 5] =
    [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\'')];

/// Displays a text so that it stays text, in an element or in an attribute.
pub struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| {
            match ENTITIES.iter().find(|entity| entity.1 == character) {
                Some((name, _)) => write!(f, "&{name};"),
                // XML has no way to write these.
                None if character < ' ' || matches!(character, '\u{fffe}' | '\u{ffff}') => {
                    f.write_char(' ')
                }
                None => f.write_char(character),
            }
        })
    }
}

/// `text` with its references replaced, if they are all numbers or XML's five entities.
pub fn unescape(text: &str) -> Option<String> {
    let mut parts = text.split('&');
    let mut plain = parts.next()?.to_owned();
    for part in parts {
        let (name, rest) = part.split_once(';')?;
        plain.push(match name.strip_prefix('#') {
            Some(code) => {
                let (digits, radix) = code.strip_prefix('x').map_or((code, 10), |hex| (hex, 16));
                char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
            }
            None => ENTITIES.iter().find(|entity| entity.0 == name)?.1,
        });
        plain.push_str(rest);
    }
    Some(plain)
}
