//! What can be wrong in a pack file, and how it is said.

use graphe_core::{Localize, english_errors, say};
use graphe_words::Locale;

use crate::ParseError;

/// Why a file is not a pack.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum PackError {
    /// It is not TOML, for this reason, which is in English.
    Toml(String),
    /// It is longer than this limit, in bytes.
    TooLong(usize),
    /// It says that it is something else.
    NotAPack,
    /// A later release wrote it, in this version of the format.
    Newer(u32),
    /// It has no `[[level]]`, or a level comes before the first.
    NoLevels,
    /// This key is not among those that may stand here.
    UnknownKey(String, &'static str),
    /// This key is given twice.
    SameKey(String),
    /// A key has an array in place of a single value.
    NotOneValue,
    /// A value should be a whole number.
    NotACount,
    /// A level has no code.
    NoCode,
    /// A level's code is wrong.
    Code(ParseError),
    /// A level of A-Graphe has no tokens.
    NoTokens,
    /// A level of B-Graphe has tokens.
    NeedlessTokens,
    /// Two levels, or two chapters, have this id.
    SameId(String),
    /// A level names this chapter, which does not exist.
    NoSuchChapter(String),
    /// The labels are not one for each of this many nodes.
    Labels(usize),
    /// A solution of A-Graphe is not a list of nodes up to this one.
    Clicks(usize),
    /// A solution of B-Graphe is not a point for each of this many nodes.
    Drawing(usize),
    /// A level of A-Graphe has this key, which is B-Graphe's.
    OnlyForPins(&'static str),
    /// A start is not a point for each of this many nodes.
    Start(usize),
    /// A level has this key, and no start.
    NeedsStart(&'static str),
    /// The nails are not a list of nodes up to this one.
    Nailed(usize),
    /// A level has both `moves` and `crossings`.
    TwoGoals,
    /// `least` is not a truth value, or has no `crossings` to speak of.
    Least,
    /// A value should be `true` or `false`.
    NotTrueOrFalse,
    /// A question does not exist, or does not suit its level.
    Question,
    /// The goal or the nails do not fit the graph.
    Setup(graphe_untangle::Refusal),
}

impl Localize for PackError {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Toml(reason) => say!(
                language,
                "the pack is not valid TOML: {0}",
                "le recueil n’est pas du TOML valide\u{a0}: {0}",
                reason,
            ),
            Self::TooLong(limit) => say!(
                language,
                "the pack is longer than the limit of {0} MiB",
                "le recueil dépasse la limite de {0}\u{a0}Mio",
                limit >> 20,
            ),
            Self::NotAPack => say!(
                language,
                "a pack says format = \"graphe-pack\" and version = 1 or 2",
                "un recueil déclare format = \"graphe-pack\" et version = 1 ou 2",
            ),
            Self::Newer(version) => say!(
                language,
                "this pack has version {0}: it needs a newer Graphe",
                "ce recueil est en version {0}\u{a0}: il faut un Graphe plus récent",
                version,
            ),
            Self::NoLevels => say!(
                language,
                "a pack needs levels, each of which starts with a line [[level]]",
                "un recueil contient des niveaux, qui commencent chacun par une ligne [[level]]",
            ),
            Self::UnknownKey(key, known) => say!(
                language,
                "“{0}” means nothing here; the keys are: {1}",
                "«\u{a0}{0}\u{a0}» n’a pas de sens ici\u{a0}; les clés sont\u{a0}: {1}",
                key,
                known,
            ),
            Self::SameKey(key) => say!(
                language,
                "“{0}” is given twice: is a line [[level]] missing above?",
                "«\u{a0}{0}\u{a0}» figure deux fois\u{a0}: manque-t-il une ligne [[level]] plus haut\u{a0}?",
                key,
            ),
            Self::NotOneValue => say!(
                language,
                "this takes one value, not an array",
                "il faut ici une seule valeur, pas un tableau",
            ),
            Self::NotACount => say!(
                language,
                "this must be a whole number, such as 3",
                "il faut ici un nombre entier, comme 3",
            ),
            Self::NoCode => say!(
                language,
                "this level needs a line such as code = \"0,1|1,2\"",
                "il manque à ce niveau une ligne comme code = \"0,1|1,2\"",
            ),
            Self::Code(error) => error.localize(language),
            Self::NoTokens => say!(
                language,
                "this A-Graphe level needs a line such as tokens = 3",
                "il manque à ce niveau d’A-Graphe une ligne comme tokens = 3",
            ),
            Self::NeedlessTokens => say!(
                language,
                "this level is B-Graphe, which has no tokens",
                "ce niveau est un B-Graphe, qui se joue sans jetons",
            ),
            Self::SameId(id) => say!(
                language,
                "the id “{0}” is used twice",
                "l’identifiant «\u{a0}{0}\u{a0}» sert deux fois",
                id,
            ),
            Self::NoSuchChapter(id) => say!(
                language,
                "no [[chapter]] has the id “{0}”",
                "aucun [[chapter]] n’a l’identifiant «\u{a0}{0}\u{a0}»",
                id,
            ),
            Self::Labels(count) => say!(
                language,
                "labels must be an array with a name for each node: {0} in all",
                "labels doit être un tableau avec un nom par nœud, soit {0} en tout",
                count,
            ),
            Self::Clicks(last) => say!(
                language,
                "this level’s solution must be the nodes to click, from 0 to {0}, as in [0, 1]",
                "la solution de ce niveau doit lister les nœuds à cliquer, de 0 à {0}, comme [0, 1]",
                last,
            ),
            Self::Drawing(count) => say!(
                language,
                "this level’s solution must be an [x, y] for each node, {0} in all, in integers within ±1,000,000,000",
                "la solution de ce niveau doit donner un [x, y] par nœud, soit {0} en tout, en entiers compris entre ±1\u{a0}000\u{a0}000\u{a0}000",
                count,
            ),
            Self::OnlyForPins(key) => say!(
                language,
                "“{0}” is for B-Graphe, and this level is A-Graphe",
                "«\u{a0}{0}\u{a0}» sert à B-Graphe, et ce niveau est un A-Graphe",
                key,
            ),
            Self::Start(count) => say!(
                language,
                "start must be an [x, y] for each node, {0} in all, in integers within ±1,000,000,000",
                "start doit donner un [x, y] par nœud, soit {0} en tout, en entiers compris entre ±1\u{a0}000\u{a0}000\u{a0}000",
                count,
            ),
            Self::NeedsStart(key) => say!(
                language,
                "a level with “{0}” needs a start, such as start = [[0, 0], [10, 0], …]",
                "avec «\u{a0}{0}\u{a0}», il faut un départ, comme start = [[0, 0], [10, 0], …]",
                key,
            ),
            Self::Nailed(last) => say!(
                language,
                "nailed must be an array of nodes, from 0 to {0}, as in [0, 1]",
                "nailed doit être un tableau de nœuds, de 0 à {0}, comme [0, 1]",
                last,
            ),
            Self::TwoGoals => say!(
                language,
                "a level has one goal: keep moves, or crossings",
                "un niveau n’a qu’un but\u{a0}: gardez moves, ou crossings",
            ),
            Self::Least => say!(
                language,
                "least is true or false, and goes with a line such as crossings = 2",
                "least vaut true ou false, et accompagne une ligne comme crossings = 2",
            ),
            Self::NotTrueOrFalse => {
                say!(language, "this must be true or false", "il faut ici true ou false")
            }
            Self::Question => say!(
                language,
                "a question is \"fewest-tokens\" in A-Graphe, or \"planar\" in B-Graphe with no other goal and no nail",
                "une question est \"fewest-tokens\" dans A-Graphe, ou \"planar\" dans B-Graphe sans autre but ni clou",
            ),
            Self::Setup(refusal) => refusal.localize(language),
        }
    }
}

english_errors!(PackError);
