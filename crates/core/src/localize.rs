//! Errors and warnings that explain themselves in any of the game's languages.

use graphe_words::Locale;

/// Something that can be explained to a person.
pub trait Localize {
    /// The explanation, as plain text.
    fn localize(&self, language: Locale) -> String;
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
