//! A level's own texts, in the languages that its author wrote them in.

use std::collections::BTreeMap;

use graphe_words::Locale;

/// A title or a note, with the translations that its author gave.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Translated {
    /// The English version, or the only one. It may be empty.
    pub original: String,
    /// The other versions by language tag, such as `fr`. None is empty.
    translations: BTreeMap<String, String>,
}

impl Translated {
    /// The version for a reader of `locale`: their own, or else the original, or else any.
    pub fn get(&self, locale: Locale) -> &str {
        self.tag_for(locale).map_or(&self.original, |tag| &self.translations[tag])
    }

    /// Replaces the version that a reader of `locale` sees.
    pub fn edit(&mut self, locale: Locale, text: String) {
        let tag = self.tag_for(locale).unwrap_or(ORIGINAL).to_owned();
        self.set(&tag, text);
    }

    /// Sets the version in the language `tag`. An empty text removes it.
    pub fn set(&mut self, tag: &str, text: String) {
        if tag == ORIGINAL {
            self.original = text;
        } else if text.is_empty() {
            self.translations.remove(tag);
        } else {
            self.translations.insert(tag.to_owned(), text);
        }
    }

    /// The translation into the language `tag`, if there is one.
    pub fn translation(&self, tag: &str) -> Option<&str> {
        self.translations.get(tag).map(String::as_str)
    }

    /// Each translation, after its language's tag.
    pub fn translations(&self) -> impl Iterator<Item = (&str, &str)> {
        self.translations.iter().map(|(tag, text)| (tag.as_str(), text.as_str()))
    }

    /// Whether there is no version at all.
    pub fn is_empty(&self) -> bool {
        self.original.is_empty() && self.translations.is_empty()
    }

    /// The tag of the translation that a reader of `locale` sees, unless they see the original.
    fn tag_for(&self, locale: Locale) -> Option<&str> {
        let tags = || self.translations.keys().map(String::as_str);
        let own = tags().find(|tag| tag.eq_ignore_ascii_case(locale.tag()));
        own.or_else(|| tags().find(|tag| Locale::matching(tag) == Some(locale)))
            .or_else(|| tags().find(|_| self.original.is_empty()))
    }
}

/// The tag of the original version.
const ORIGINAL: &str = "en";

impl From<&str> for Translated {
    fn from(text: &str) -> Self {
        Self { original: text.to_owned(), ..Self::default() }
    }
}
