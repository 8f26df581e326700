//! What a format cannot hold, and how it is said.

use graphe_core::{Localize, english_errors, say};
use graphe_words::Locale;

/// Why a level cannot be written in a format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportError {
    /// The format needs the tokens of an A-Graphe level.
    NoTokens,
    /// The text would be far too long.
    TooLarge,
    /// The format is read, but not written.
    OnlyRead,
}

impl Localize for ExportError {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::NoTokens => say!(
                language,
                "this format needs the level’s tokens",
                "ce format a besoin du nombre de jetons du niveau",
            ),
            Self::OnlyRead => {
                say!(language, "this format is only read", "ce format est seulement lu",)
            }
            Self::TooLarge => say!(
                language,
                "the level is over the size limit of this format",
                "le niveau dépasse la taille limite de ce format",
            ),
        }
    }
}

english_errors!(ExportError);

/// What a format cannot hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportWarning {
    /// The marks are left out.
    Marks,
    /// The tokens are left out.
    Tokens,
    /// The labels are left out.
    Labels,
    /// The edges lose their direction.
    Directions,
    /// The root is not told from other nodes that nothing needs.
    Root,
    /// Isolated nodes are only counted, in a comment.
    IsolatedNodes,
    /// sparse6 was written in place of graph6.
    Sparse6,
    /// The title is left out.
    Title,
    /// Only the English of the title is kept.
    FrenchTitle,
    /// The solution is left out.
    Solution,
    /// Isolated nodes have rows with one end.
    HalfRows,
    /// Untangle will refuse so small a level.
    TooFewNodes,
    /// The text is past the limits of what Graphe reads.
    TooLargeToRead,
    /// B-Graphe's goal, start and nails are left out.
    Setup,
    /// The idea is left out.
    Idea,
}

impl Localize for ExportWarning {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Marks => say!(
                language,
                "this format cannot hold marks: they are left out",
                "ce format ne peut pas garder les marques\u{a0}: elles sont omises",
            ),
            Self::Tokens => say!(
                language,
                "this format cannot hold the tokens: they are left out",
                "ce format ne peut pas garder les jetons\u{a0}: ils sont omis",
            ),
            Self::Labels => say!(
                language,
                "this format cannot hold these labels: nodes go by their numbers",
                "ce format ne peut pas garder ces étiquettes\u{a0}: les nœuds sont désignés par leur numéro",
            ),
            Self::Directions => say!(
                language,
                "this format cannot hold directions: the level becomes B-Graphe",
                "ce format ne peut pas garder le sens des liens\u{a0}: le niveau devient un B-Graphe",
            ),
            Self::Root => say!(
                language,
                "this format cannot hold which node is the root, and several could be",
                "ce format ne peut pas indiquer la racine, or plusieurs nœuds pourraient l’être",
            ),
            Self::IsolatedNodes => say!(
                language,
                "an edge list cannot hold isolated nodes: a comment counts them, which other programs ignore",
                "une liste de liens ne peut pas garder les nœuds isolés\u{a0}: un commentaire les compte, que les autres programmes ignorent",
            ),
            Self::Title => say!(
                language,
                "this format cannot hold the title: it is left out",
                "ce format ne peut pas garder le titre\u{a0}: il est omis",
            ),
            Self::FrenchTitle => say!(
                language,
                "this format holds one title: the French is left out",
                "ce format ne garde qu’un titre\u{a0}: celui en français est omis",
            ),
            Self::Solution => say!(
                language,
                "this format cannot hold the solution: it is left out",
                "ce format ne peut pas garder la solution\u{a0}: elle est omise",
            ),
            Self::Setup => say!(
                language,
                "this format cannot hold a goal, a start or nails: the level is left to untangle from a circle",
                "ce format ne peut garder ni objectif, ni position de départ, ni clous\u{a0}: il reste un niveau à démêler à partir d’un cercle",
            ),
            Self::Idea => say!(
                language,
                "this format cannot hold the idea: it is left out",
                "ce format ne peut pas garder l’idée\u{a0}: elle est omise",
            ),
            Self::HalfRows => say!(
                language,
                "each isolated node has a row with one end, which other programs may refuse",
                "chaque nœud isolé a une ligne à une seule extrémité, que d’autres programmes peuvent refuser",
            ),
            Self::TooFewNodes => say!(
                language,
                "Untangle refuses a game of fewer than 4 nodes",
                "Untangle refuse une partie de moins de 4 nœuds",
            ),
            Self::TooLargeToRead => say!(
                language,
                "this is over the limit of 64 MiB and 8,388,608 edges, so Graphe cannot read it back: a code is the most compact",
                "ceci dépasse la limite de 64\u{a0}Mio et de 8\u{a0}388\u{a0}608 liens, et Graphe ne pourra pas le relire\u{a0}: le code est le format le plus compact",
            ),
            Self::Sparse6 => say!(
                language,
                "the level is too large for graph6: it is written as sparse6",
                "le niveau est trop grand pour graph6\u{a0}: il est écrit en sparse6",
            ),
        }
    }
}
