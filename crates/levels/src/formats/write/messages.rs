//! What a format cannot hold, and how it is said.

use graphe_core::{Language, Localize, english_errors, say};

/// Why a level cannot be written in a format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportError {
    /// The format needs the tokens of an A-Graphe level.
    NoTokens,
    /// What would be written could not be read back.
    TooLarge,
}

impl Localize for ExportError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::NoTokens => say!(
                language,
                "this format needs the level’s tokens",
                "ce format a besoin du nombre de jetons du niveau",
            ),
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
}

impl Localize for ExportWarning {
    fn localize(&self, language: Language) -> String {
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
            Self::Sparse6 => say!(
                language,
                "the level is too large for graph6: it is written as sparse6",
                "le niveau est trop grand pour graph6\u{a0}: il est écrit en sparse6",
            ),
        }
    }
}
