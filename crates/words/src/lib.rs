//! Every sentence that a player or a teacher reads, in each of Graphe's languages.
//!
//! Each language is one folder under `catalogues/`, named by the language's tag, with a file in
//! Fluent's syntax for each subject. The build script checks every language against English, and
//! gives [`Locale`] one method for each message. So a missing text or variable fails the build,
//! and no parser is sent to the browser.
//!
//! ```
//! use graphe_words::Locale;
//!
//! let french = Locale::matching("fr-CA").unwrap();
//! assert_eq!((Locale::default().moves(0_usize), french.moves(0_usize)), ("0 moves".into(), "0 coup".into()));
//! assert_eq!(french.undo(), "Annuler");
//! ```

mod pattern;

pub use pattern::Value;
use pattern::{Part, Plural, Plurals};

struct Catalogue {
    tag: &'static str,
    plurals: Plurals,
}

include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A language that Graphe speaks. The default is English.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Locale(usize);

impl Locale {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CATALOGUES.len()).map(Self)
    }

    /// The language that a tag such as `fr` or `fr-CA` asks for, if Graphe speaks it.
    pub fn matching(tag: &str) -> Option<Self> {
        let named = |tag: &str| Self::all().find(|locale| locale.tag().eq_ignore_ascii_case(tag));
        named(tag).or_else(|| named(tag.split('-').next()?))
    }

    /// Its tag, as HTML and the settings write it.
    pub fn tag(self) -> &'static str {
        self.catalogue().tag
    }

    fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self.0]
    }

    #[inline(never)]
    fn pick(self, versions: &'static [&'static str; CATALOGUES.len()]) -> &'static str {
        versions[self.0]
    }

    fn fill(self, versions: &'static [&[Part]; CATALOGUES.len()], values: &[Value<'_>]) -> String {
        let mut text = String::new();
        pattern::write(versions[self.0], values, &self.catalogue().plurals, &mut text);
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_each_language() {
        let french = Locale::matching("FR").unwrap();
        let counts = [0_usize, 1, 2, 101, 1001];
        assert_eq!(
            counts.map(|count| Locale::default().pins(count).ends_with('s')),
            [true, false, true, true, true]
        );
        assert_eq!(
            counts.map(|count| french.pins(count).ends_with('s')),
            [false, false, true, true, true]
        );
    }

    #[test]
    fn a_word_selects_its_variant_and_values_are_not_read_as_patterns() {
        let english = Locale::default();
        assert_eq!(english.seat_wins("two"), "Player 2 wins");
        assert_eq!(english.lamp_named("{ $name }"), "Lamp { $name }");
    }

    #[test]
    fn an_unknown_language_matches_nothing() {
        assert_eq!(Locale::matching("tlh"), None);
    }
}
