//! Which node of a directed graph was taken as the star.

use graphe_core::Localize;
use graphe_levels::wording::short;
use graphe_words::Locale;

use super::alternative::Alternative;

/// The star of a level that was read from a directed graph. It [localizes](Localize) as sentences
/// that name it, and that tell how to reverse the arrows if that gives a level too.
///
/// A file does not say whether its arrows mean “needs” or “flows into”, and the two levels may
/// need very different numbers of tokens.
///
/// ```
/// use graphe_core::Limits;
/// use graphe_formats::{ImportOptions, Root, import_with_summary};
///
/// let text = "digraph { x -> conv -> out }";
/// let (_, summary) = import_with_summary(text, &ImportOptions::default(), Limits::BROWSER)?.value;
/// let star = summary.star.unwrap();
/// assert_eq!((star.root.name(), star.other.as_ref().and_then(Root::name)), (Some("x"), Some("out")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Star {
    /// The node that was taken.
    pub root: Root,
    /// The star that reversed arrows would give. It is `None` if they give no level, if the file
    /// names its root, or if they are reversed already.
    pub other: Option<Root>,
    pub(super) is_reversed: bool,
}

/// The root of one reading of a directed graph.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Root {
    /// The root is the node that has this label or name in the file.
    Named(String),
    /// The root is a node that was added to join several roots.
    Added,
}

impl Root {
    /// Gives its label or name, unless the file does not have this node.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(name),
            Self::Added => None,
        }
    }
}

impl Star {
    /// Gives the other reading, if there is one.
    pub fn alternatives(&self) -> &'static [Alternative] {
        if self.other.is_some() { &[Alternative::Reverse] } else { &[] }
    }

    /// Gives the sentences without their advice, for a page that offers the alternative as a button.
    pub fn assumption(&self, language: Locale) -> String {
        let taken = match &self.root {
            Root::Named(name) if self.is_reversed => language.import_star_reversed(&short(name)),
            Root::Named(name) => language.import_star(&short(name)),
            Root::Added => language.import_star_added().into(),
        };
        let other = match &self.other {
            Some(Root::Named(name)) => language.import_other_star(&short(name)),
            Some(Root::Added) => language.import_other_star_added().into(),
            None => return taken,
        };
        format!("{taken} {other}")
    }
}

impl Localize for Star {
    fn localize(&self, language: Locale) -> String {
        let assumed = self.assumption(language);
        let [other] = self.alternatives() else { return assumed };
        let advice = language.import_other_star_advice(&other.localize(language), &other.flag());
        format!("{assumed} {advice}")
    }
}
