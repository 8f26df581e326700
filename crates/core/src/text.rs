//! Words for people, in every language of the game.

use std::fmt::{Display, Write};

use graphe_words::Locale;

/// Something that can be explained to a person.
pub trait Localize {
    /// The explanation, as plain text.
    fn localize(&self, language: Locale) -> String;
}

/// One message in every language. `{0}` to `{9}` stand for its arguments.
///
/// As a constant, a message that lacks a language, or an argument in one of them, fails the build.
///
/// ```
/// use graphe_core::Text;
/// use graphe_words::Locale;
///
/// const SPENT: Text = Text::new("node {0} is spent", "le nœud {0} est consumé");
/// assert_eq!(SPENT.fill(Locale::FR, &[&4]), "le nœud 4 est consumé");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Text {
    english: &'static str,
    french: &'static str,
}

impl Text {
    /// A message from its English and its French.
    ///
    /// # Panics
    ///
    /// If the two do not take the same arguments.
    pub const fn new(english: &'static str, french: &'static str) -> Self {
        assert!(arguments(english) == arguments(french), "the languages take different arguments");
        Self { english, french }
    }

    /// The message as written.
    pub fn get(&self, language: Locale) -> &'static str {
        if language == Locale::FR { self.french } else { self.english }
    }

    /// The message with its arguments in place. Braces within an argument stay as they are.
    pub fn fill(&self, language: Locale, arguments: &[&dyn Display]) -> String {
        let mut filled = String::new();
        let mut rest = self.get(language).chars();
        while let Some(character) = rest.next() {
            let slot = slot_after(character, rest.as_str().as_bytes());
            match slot.and_then(|slot| arguments.get(slot)) {
                Some(argument) => {
                    // Writing to a `String` cannot fail.
                    let _ = write!(filled, "{argument}");
                    rest.nth(1);
                }
                None => filled.push(character),
            }
        }
        filled
    }
}

/// A message in `language`, from its English, its French and its arguments.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($language:expr, $english:literal, $french:literal $(, $argument:expr)* $(,)?) => {
        const { $crate::Text::new($english, $french) }.fill($language, &[$(&$argument),*])
    };
}

/// Makes each type display as its English message.
#[doc(hidden)]
#[macro_export]
macro_rules! display_in_english {
    ($($type:ty),*) => {$(
        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str(&$crate::Localize::localize(self, ::std::default::Default::default()))
            }
        }
    )*};
}

/// Makes each type an error that displays as its English message.
#[doc(hidden)]
#[macro_export]
macro_rules! english_errors {
    ($($error:ty),*) => {$(
        $crate::display_in_english!($error);

        impl ::std::error::Error for $error {}
    )*};
}

const fn slot_after(character: char, rest: &[u8]) -> Option<usize> {
    match (character, rest) {
        ('{', [digit @ b'0'..=b'9', b'}', ..]) => Some((*digit - b'0') as usize),
        _ => None,
    }
}

/// The arguments that `message` takes, one bit each.
const fn arguments(message: &str) -> u16 {
    let mut taken = 0;
    let mut bytes = message.as_bytes();
    while let [first, rest @ ..] = bytes {
        if let Some(slot) = slot_after(*first as char, rest) {
            taken |= 1 << slot;
        }
        bytes = rest;
    }
    taken
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_not_read_as_templates() {
        let text = Text::new("{1} then {0} {x}", "{0} puis {1}");
        assert_eq!(text.fill(Locale::EN, &[&"a", &"{0}"]), "{0} then a {x}");
    }

    #[test]
    #[should_panic(expected = "different arguments")]
    fn a_forgotten_argument_is_refused() {
        Text::new("node {0}", "un nœud");
    }
}
