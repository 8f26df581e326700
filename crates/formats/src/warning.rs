//! What can be unusual in a file, and how it is said.

use graphe_core::{Localize, say};
use graphe_levels::{GameKind, Warning};
use graphe_words::Locale;

use super::alternative::Alternative;
use super::expression::ExpressionWarning;
use super::format::Format;

/// What the author of a file should know.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum ImportWarning {
    /// About a code, or about the level itself.
    Code(Warning),
    /// About the code of the level that has this index in a pack.
    InPack(usize, Warning),
    /// An edge from this node to itself was dropped. The node stays.
    Loop(String),
    /// This edge was already given.
    Repeated([String; 2]),
    /// This many more loops and repeats are not listed.
    MoreDropped(usize),
    /// The root, which had this number in the file, now has that one.
    RootMoved(String, usize),
    /// Reversing was asked for, and changes nothing.
    NoArrows,
    /// A row was skipped that could have been an edge.
    Title,
    /// Columns without a header were ignored.
    ExtraColumns,
    /// A node has a name, where the others have numbers.
    NameAmongNumbers,
    /// The first row, which has these words, may be an edge and was read as a header.
    Header(String),
    /// The first row, which has these words, may be a header and was read as an edge.
    NoHeader(String),
    /// The first row may be an edge, and was read as the counts of nodes and edges.
    Counts,
    /// The text announces the first number of edges, and has the second.
    EdgeCount([usize; 2]),
    /// The rows might be an edge list, and were read in this format.
    Guessed(Format),
    /// No header names the ends, which were taken from these columns, counted from 1.
    Columns([usize; 2]),
    /// The rows and the columns of a matrix name different nodes.
    Bipartite,
    /// This entry of a matrix was taken to mean that there is no edge.
    NoEdgeMark(String),
    /// A row names this node and no other.
    LoneNode(String),
    /// A row that starts like a comment could have been an edge.
    Comment,
    /// A comma between two arrows was taken to end an edge.
    CommaBetweenArrows,
    /// What follows the last name of a row was taken for a weight or a note.
    EdgeNote,
    /// This many numbers are in no pair, and became isolated nodes as they do in a code.
    SkippedNumbers(usize),
    /// A number in scientific notation has fewer digits than its value.
    Rounded,
    /// These two nodes differ only by case, width, spaces or a final full stop.
    Lookalikes([String; 2]),
    /// This many more names are like another, and are not listed.
    MoreLookalikes(usize),
    /// Only some lines have an arrow, so directions were ignored.
    MixedEdges,
    /// An attribute `marks` is not what a code writes, and was ignored.
    ForeignMarks,
    /// An attribute `tokens` is not a count, and was ignored.
    ForeignTokens,
    /// A row or a column of totals was skipped.
    Totals,
    /// A node has this name, which programs write for a missing value.
    Missing(String),
    /// About an expression.
    Expression(ExpressionWarning),
    /// The text was read in this format, and is an expression too.
    AlsoExpression(Format),
}

impl Localize for ImportWarning {
    fn localize(&self, language: Locale) -> String {
        let assumed = self.assumption(language);
        let Some(other) = self.alternatives().first() else { return assumed };
        let (choice, flag) = (other.localize(language), other.flag());
        say!(
            language,
            "{0}. If that is wrong, choose “{1}” ({2})",
            "{0}. Sinon, choisissez «\u{a0}{1}\u{a0}» ({2})",
            assumed,
            choice,
            flag,
        )
    }
}

impl ImportWarning {
    /// The readings that were not chosen, if this warning is about a guess.
    pub fn alternatives(&self) -> &'static [Alternative] {
        match self {
            Self::Header(_) | Self::Counts => &[Alternative::NoHeader],
            Self::NoHeader(_) => &[Alternative::Header],
            Self::ExtraColumns => &[Alternative::Format(Format::Adjacency)],
            Self::Guessed(_) | Self::SkippedNumbers(_) => &[Alternative::Format(Format::Edges)],
            Self::MixedEdges => &[Alternative::Game(GameKind::Pebble)],
            Self::AlsoExpression(_) => &[Alternative::Format(Format::Expression)],
            _ => &[],
        }
    }

    /// The message without its advice, for a page that offers the alternatives as buttons.
    pub fn assumption(&self, language: Locale) -> String {
        match self {
            Self::Code(warning) | Self::InPack(_, warning) => warning.localize(language),
            Self::Expression(warning) => warning.localize(language),
            Self::AlsoExpression(format) => say!(
                language,
                "this looks like an expression, but is read as a graph ({0})",
                "ceci ressemble à une expression, mais est lu comme un graphe ({0})",
                format.localize(language),
            ),
            Self::Totals => say!(
                language,
                "these are read as totals, and skipped",
                "ces valeurs sont lues comme des totaux, et ignorées",
            ),
            Self::Missing(name) => say!(
                language,
                "“{0}” is read as a node’s name: if it stands for a missing value, empty its cells",
                "«\u{a0}{0}\u{a0}» est lu comme un nom de nœud\u{a0}: si c’est une valeur manquante, videz ses cellules",
                name,
            ),
            Self::Loop(name) => say!(
                language,
                "the loop on node {0} is dropped",
                "la boucle sur le nœud {0} est ignorée",
                name,
            ),
            Self::Repeated([from, to]) => say!(
                language,
                "edge {0},{1} is repeated: it counts once",
                "le lien {0},{1} est répété\u{a0}: il ne compte qu’une fois",
                from,
                to,
            ),
            Self::MoreDropped(count) => say!(
                language,
                "more loops or repeated edges from here on: {0}",
                "autres boucles ou liens répétés à partir d’ici\u{a0}: {0}",
                count,
            ),
            Self::RootMoved(name, number) => say!(
                language,
                "the root comes last in A-Graphe, so node {0} becomes node {1}; renumbered nodes keep their old number as a label",
                "la racine vient en dernier dans A-Graphe\u{a0}: le nœud {0} devient le nœud {1}\u{a0}; les nœuds renumérotés gardent leur ancien numéro pour étiquette",
                name,
                number,
            ),
            Self::NoArrows => say!(
                language,
                "there are no arrows to reverse",
                "il n’y a pas de flèches à inverser",
            ),
            Self::Title => say!(
                language,
                "this row is read as a title or a header, not as an edge",
                "cette ligne est lue comme un titre ou un en-tête, pas comme un lien",
            ),
            Self::ExtraColumns => say!(
                language,
                "only two columns are read: the others are ignored",
                "seules deux colonnes sont lues\u{a0}: les autres sont ignorées",
            ),
            Self::NameAmongNumbers => say!(
                language,
                "this is read as a node’s name, although the other nodes are numbers",
                "ceci est lu comme un nom de nœud, alors que les autres sont des numéros",
            ),
            Self::Header(row) => say!(
                language,
                "“{0}” is read as a header, not as an edge",
                "«\u{a0}{0}\u{a0}» est lu comme un en-tête, pas comme un lien",
                row,
            ),
            Self::NoHeader(row) => say!(
                language,
                "“{0}” is read as an edge, not as a header or a line of counts",
                "«\u{a0}{0}\u{a0}» est lu comme un lien, pas comme un en-tête ou un décompte",
                row,
            ),
            Self::Counts => say!(
                language,
                "this row is read as the counts of nodes and edges, not as an edge",
                "cette ligne est lue comme le décompte des nœuds et des liens, pas comme un lien",
            ),
            Self::EdgeCount([announced, found]) => say!(
                language,
                "the count of edges is given as {0}, and the file has {1}: is it whole?",
                "le nombre de liens annoncé est {0}, or le fichier en a {1}\u{a0}: est-il entier\u{a0}?",
                announced,
                found,
            ),
            Self::Guessed(format) => say!(
                language,
                "the format is guessed: {0}, not one edge a row in the first two columns",
                "le format est deviné\u{a0}: {0}, et non un lien par ligne dans les deux premières colonnes",
                format.localize(language),
            ),
            Self::Columns([from, to]) => say!(
                language,
                "edges are read from columns {0} and {1}: a header such as source,target chooses others",
                "les liens sont lus dans les colonnes {0} et {1}\u{a0}: un en-tête comme source,cible en choisit d’autres",
                from,
                to,
            ),
            Self::Bipartite => say!(
                language,
                "rows and columns have different names, so each is a node of its own",
                "les lignes et les colonnes portent des noms différents\u{a0}: chacune est donc un nœud à part",
            ),
            Self::NoEdgeMark(entry) => say!(
                language,
                "{0} is read as “no edge”, not as a weight",
                "{0} est lu comme «\u{a0}pas de lien\u{a0}», pas comme un poids",
                entry,
            ),
            Self::LoneNode(name) => say!(
                language,
                "this row has no edge: it only names node {0}",
                "cette ligne n’a pas de lien\u{a0}: elle nomme seulement le nœud {0}",
                name,
            ),
            Self::Comment => say!(
                language,
                "this row is read as a comment: put a name that starts with # in double quotes",
                "cette ligne est lue comme un commentaire\u{a0}: mettez entre guillemets droits un nom qui commence par #",
            ),
            Self::CommaBetweenArrows => say!(
                language,
                "this comma is read as the start of another edge: put a list between two arrows in braces",
                "cette virgule est lue comme le début d’un autre lien\u{a0}: mettez entre accolades une liste placée entre deux flèches",
            ),
            Self::EdgeNote => say!(
                language,
                "this is read as a weight or a note, and ignored: put it within double quotes if it is part of the name",
                "ceci est lu comme un poids ou une note, et ignoré\u{a0}: mettez le nom entier entre guillemets droits si cela en fait partie",
            ),
            Self::SkippedNumbers(count) => say!(
                language,
                "as in a code, nodes are numbered from 0, and the numbers that no pair has are isolated nodes: {0} here",
                "comme dans un code, les nœuds sont numérotés à partir de 0, et les numéros absents des paires sont des nœuds isolés\u{a0}: {0} ici",
                count,
            ),
            Self::Rounded => say!(
                language,
                "a spreadsheet may have rounded this number, and made several nodes one: save the column as text",
                "un tableur a pu arrondir ce nombre, et confondre plusieurs nœuds\u{a0}: enregistrez la colonne comme du texte",
            ),
            Self::Lookalikes([first, second]) => say!(
                language,
                "“{1}” and “{0}” are two nodes: if they are one, spell them alike",
                "«\u{a0}{1}\u{a0}» et «\u{a0}{0}\u{a0}» sont deux nœuds\u{a0}: s’ils n’en font qu’un, écrivez-les de la même façon",
                first,
                second,
            ),
            Self::MoreLookalikes(count) => say!(
                language,
                "more names that are nearly the same as another from here on: {0}",
                "autres noms presque identiques à un autre à partir d’ici\u{a0}: {0}",
                count,
            ),
            Self::MixedEdges => say!(
                language,
                "only some edges have an arrow, and this one has none: the graph is read as B-Graphe",
                "seuls certains liens ont une flèche, et celui-ci n’en a pas\u{a0}: le graphe est lu comme un B-Graphe",
            ),
            Self::ForeignMarks => say!(
                language,
                "these marks are ignored: the marks are X, @, !, + and -, and never both @ and !",
                "ces marques sont ignorées\u{a0}: les marques sont X, @, !, + et -, et jamais @ et ! à la fois",
            ),
            Self::ForeignTokens => say!(
                language,
                "these tokens are ignored: they must be a whole number",
                "ces jetons sont ignorés\u{a0}: il faut un nombre entier",
            ),
        }
    }
}
