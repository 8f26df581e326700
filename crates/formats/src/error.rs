//! What can be wrong in a file, and how it is said.

use graphe_core::{Localize, Located, english_errors, say};
use graphe_levels::wording::list;
use graphe_levels::{GameKind, LinkError, PackError, ParseError};
use graphe_words::Locale;

use super::alternative::Alternative;
use super::expression::ExpressionError;
use super::format::Format;

pub(super) type Result<T> = std::result::Result<T, Located<ImportError>>;

/// Why a text is neither a level nor a pack. Nodes go by their names in the text.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum ImportError {
    /// A code is wrong.
    Code(ParseError),
    /// A pack is wrong.
    Pack(PackError),
    /// A link is wrong.
    Link(LinkError),
    /// The text is longer than this limit, in bytes.
    TooLong(usize),
    /// There are more nodes than this limit.
    TooManyNodes(usize),
    /// There are more edges than this limit.
    TooManyEdges(usize),
    /// Subgraphs, elements or brackets are nested deeper than this limit.
    TooDeep(usize),
    /// The graph has no node.
    NoEdges,
    /// A second graph starts here.
    SeveralGraphs,
    /// No node needs any of these, so each could be the root.
    SeveralRoots(Vec<String>),
    /// Each of these nodes needs the next, and the last needs the first.
    Cycle(Vec<String>),
    /// A-Graphe was asked for, and the edges have no direction.
    Undirected,
    /// Some edges have a direction and others do not.
    MixedEdges,
    /// A node's `marks` are not those of a code.
    Marks,
    /// The graph's `tokens` are not a count.
    Tokens,
    /// This sign, keyword or attribute is missing.
    Expected(&'static str),
    /// A name is missing.
    ExpectedName,
    /// A name of DOT starts with a digit.
    NeedsQuotes,
    /// Something follows the end of the graph.
    Unexpected,
    /// What opens here lacks this closing sign.
    Unclosed(&'static str),
    /// This element lacks its end tag.
    UnclosedElement(String),
    /// The text is not XML from here on.
    Xml,
    /// An entity is declared, or an unknown one is used.
    Entity,
    /// GraphML has a hyperedge.
    Hyperedge,
    /// Two nodes have this id.
    SameNode(String),
    /// An edge names this node, which is not declared.
    UnknownNode(String),
    /// A row lacks a node.
    HalfRow,
    /// A row has what may be a third node, which other rows lack.
    CrowdedRow,
    /// A node's number is missing, negative, fractional or mistyped.
    NotANumber,
    /// A node's number is not below this count, which the text gave.
    BeyondCount(usize),
    /// An ID of Untangle gives a seed in place of edges.
    UntangleSeed,
    /// A character is no part of graph6.
    Graph6Sign,
    /// A graph in graph6 is too short or too long.
    Graph6Length {
        /// How many nodes it announces.
        nodes: usize,
        /// How many characters those take.
        due: u64,
        /// How many it has.
        found: usize,
    },
    /// There are several roots, and one is among these two nodes, whose names are nearly the same.
    LookalikeRoot([String; 2]),
    /// A line of incremental sparse6 has no graph before it.
    Incremental,
    /// The text is in this format, which is not read.
    Foreign(&'static str),
    /// The text fits no format.
    NotAGraph,
    /// The rows may be edges with more columns, or an adjacency list.
    UnclearRows,
    /// A matrix has these numbers of rows and of columns.
    NotSquare([usize; 2]),
    /// A row of a matrix does not have this many entries, as the others do.
    MatrixRow(usize),
    /// An entry of a matrix is not a weight.
    MatrixEntry,
    /// A node's number is not from 1 to this count, which the text gave.
    OutOfRange(usize),
    /// A line is none of those that this format has.
    StrayLine(Format),
    /// An expression is wrong.
    Expression(ExpressionError),
}

impl ImportError {
    /// The readings that may get past this error.
    pub fn alternatives(&self) -> &'static [Alternative] {
        match self {
            Self::SeveralRoots(_) | Self::LookalikeRoot(_) => &[
                Alternative::JoinRoots,
                Alternative::Reverse,
                Alternative::Game(GameKind::Untangle),
            ],
            Self::Cycle(_) | Self::MixedEdges => &[Alternative::Game(GameKind::Untangle)],
            Self::CrowdedRow | Self::UnclearRows => {
                &[Alternative::Format(Format::Adjacency), Alternative::Format(Format::Edges)]
            }
            Self::NotAGraph => &[Alternative::Format(Format::Edges)],
            _ => &[],
        }
    }
}

impl Localize for ImportError {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Code(error) => error.localize(language),
            Self::Pack(error) => error.localize(language),
            Self::Link(error) => error.localize(language),
            Self::Expression(error) => error.localize(language),
            Self::TooLong(limit) => say!(
                language,
                "the text is longer than the limit of {0} MiB",
                "le texte dépasse la limite de {0}\u{a0}Mio",
                limit >> 20,
            ),
            Self::TooManyNodes(limit) => say!(
                language,
                "too many nodes: the limit is {0}",
                "trop de nœuds\u{a0}: la limite est de {0}",
                limit,
            ),
            Self::TooManyEdges(limit) => say!(
                language,
                "too many edges: the limit is {0}",
                "trop de liens\u{a0}: la limite est de {0}",
                limit,
            ),
            Self::TooDeep(limit) => say!(
                language,
                "the nesting is too deep: the limit is {0} levels",
                "l’imbrication est trop profonde\u{a0}: la limite est de {0} niveaux",
                limit,
            ),
            Self::NoEdges => say!(
                language,
                "there is nothing to read: the graph has no node",
                "il n’y a rien à lire\u{a0}: le graphe n’a aucun nœud",
            ),
            Self::SeveralGraphs => say!(
                language,
                "a second graph starts here: give one at a time",
                "un deuxième graphe commence ici\u{a0}: donnez-en un seul à la fois",
            ),
            Self::SeveralRoots(names) => say!(
                language,
                "the graph has several roots ({0}), and a level has one: join them, or reverse the arrows",
                "le graphe a plusieurs racines ({0}), or un niveau n’en a qu’une\u{a0}: réunissez-les, ou inversez les flèches",
                list(names),
            ),
            Self::Cycle(names) if names.len() == 1 => say!(
                language,
                "node {0} is its own child: remove this loop",
                "le nœud {0} est son propre enfant\u{a0}: retirez cette boucle",
                names[0],
            ),
            Self::Cycle(names) => say!(
                language,
                "nodes {0} need each other: remove an edge of this cycle",
                "les nœuds {0} dépendent les uns des autres\u{a0}: retirez un lien de ce cycle",
                list(names),
            ),
            Self::Undirected => say!(
                language,
                "this graph is undirected, and A-Graphe needs arrows",
                "ce graphe n’est pas orienté, or il faut des flèches à A-Graphe",
            ),
            Self::MixedEdges => say!(
                language,
                "only some edges are directed: make them all alike, or read the graph as B-Graphe",
                "seuls certains liens sont orientés\u{a0}: harmonisez-les, ou lisez le graphe comme un B-Graphe",
            ),
            Self::Marks => say!(
                language,
                "the marks are X, @, !, + and -, and a node cannot have both @ and !",
                "les marques sont X, @, !, + et -, et un nœud ne peut pas avoir à la fois @ et !",
            ),
            Self::Tokens => {
                say!(language, "tokens must be a whole number", "tokens doit être un nombre entier",)
            }
            Self::Expected(sign) => say!(
                language,
                "“{0}” was expected here",
                "«\u{a0}{0}\u{a0}» était attendu ici",
                sign,
            ),
            Self::ExpectedName => say!(
                language,
                "a name was expected here: keywords and names with signs go in double quotes",
                "un nom était attendu ici\u{a0}: les mots-clés et les noms à signes vont entre guillemets droits",
            ),
            Self::NeedsQuotes => say!(
                language,
                "a name that starts with a digit goes in double quotes",
                "un nom qui commence par un chiffre va entre guillemets droits",
            ),
            Self::Unexpected => say!(
                language,
                "this comes after the end of the graph",
                "ceci vient après la fin du graphe",
            ),
            Self::Unclosed(sign) => say!(
                language,
                "this is never closed: a {0} is missing",
                "ceci n’est jamais refermé\u{a0}: il manque un {0}",
                sign,
            ),
            Self::UnclosedElement(name) => say!(
                language,
                "this element is never closed: </{0}> is missing",
                "cet élément n’est jamais refermé\u{a0}: il manque </{0}>",
                name,
            ),
            Self::Xml => say!(
                language,
                "the XML is malformed from here on",
                "le XML est mal formé à partir d’ici",
            ),
            Self::Entity => say!(
                language,
                "custom XML entities are not read; a plain & is written &amp;",
                "les entités XML personnalisées ne sont pas lues\u{a0}; un simple & s’écrit &amp;",
            ),
            Self::Hyperedge => say!(
                language,
                "a level has no hyperedges: an edge joins two nodes",
                "un niveau n’a pas d’hyperarêtes\u{a0}: un lien joint deux nœuds",
            ),
            Self::SameNode(name) => say!(
                language,
                "two nodes have the id “{0}”",
                "deux nœuds ont l’identifiant «\u{a0}{0}\u{a0}»",
                name,
            ),
            Self::UnknownNode(name) => say!(
                language,
                "an edge names “{0}”, but no node has that id",
                "un lien désigne «\u{a0}{0}\u{a0}», mais aucun nœud n’a cet identifiant",
                name,
            ),
            Self::HalfRow => say!(
                language,
                "this row has one node, and an edge needs two",
                "cette ligne n’a qu’un nœud, or il en faut deux pour un lien",
            ),
            Self::CrowdedRow => say!(
                language,
                "this row has more than two nodes: write one edge a row, with quotes around names that have spaces, or add a header such as source,target,weight",
                "cette ligne a plus de deux nœuds\u{a0}: écrivez un lien par ligne, avec des guillemets autour des noms à espaces, ou ajoutez un en-tête comme source,cible,poids",
            ),
            Self::NotANumber => say!(
                language,
                "a node’s number was expected here: nodes are whole numbers, and start at 0",
                "un numéro de nœud était attendu ici\u{a0}: ce sont des entiers, à partir de 0",
            ),
            Self::BeyondCount(count) => say!(
                language,
                "there is no such node: the ID announces {0} nodes, numbered from 0",
                "ce nœud n’existe pas\u{a0}: l’identifiant annonce {0} nœuds, numérotés à partir de 0",
                count,
            ),
            Self::UntangleSeed => say!(
                language,
                "this is a random seed, which only Untangle can expand: copy the game ID under Game, Specific",
                "ceci est une graine aléatoire, que seul Untangle sait développer\u{a0}: copiez l’identifiant sous Game, Specific",
            ),
            Self::Graph6Sign => say!(
                language,
                "graph6 only has the characters from ? to ~",
                "graph6 n’a que les caractères de «\u{a0}?\u{a0}» à «\u{a0}~\u{a0}»",
            ),
            Self::Graph6Length { nodes, due, found } => say!(
                language,
                "{0} nodes take {1} characters in graph6, and this has {2}",
                "{0} nœuds prennent {1} caractères en graph6, et il y en a {2}",
                nodes,
                due,
                found,
            ),
            Self::LookalikeRoot([first, second]) => say!(
                language,
                "“{1}” and “{0}” are two nodes, so the graph has several roots: spell them alike, or join the roots",
                "«\u{a0}{1}\u{a0}» et «\u{a0}{0}\u{a0}» sont deux nœuds, si bien que le graphe a plusieurs racines\u{a0}: écrivez-les de la même façon, ou réunissez les racines",
                first,
                second,
            ),
            Self::Incremental => say!(
                language,
                "this is incremental sparse6, which only says how a graph differs from the one on the line before",
                "ceci est du sparse6 incrémental, qui dit seulement en quoi un graphe diffère de celui de la ligne précédente",
            ),
            Self::Foreign(name) => say!(
                language,
                "this is {0}, which Graphe does not read: save the graph as GraphML, DOT or an edge list",
                "ceci est du {0}, que Graphe ne lit pas\u{a0}: enregistrez le graphe en GraphML, en DOT ou en liste de liens",
                name,
            ),
            Self::NotAGraph => say!(
                language,
                "this is no graph in a format that Graphe knows: write one edge a row, under a header such as source,target",
                "ceci n’est un graphe dans aucun format connu de Graphe\u{a0}: écrivez un lien par ligne, sous un en-tête comme source,cible",
            ),
            Self::UnclearRows => say!(
                language,
                "each row may be a node and its neighbours, or one edge with more columns: put a colon after the node, or add a header such as source,target",
                "chaque ligne peut être un nœud et ses voisins, ou un seul lien avec d’autres colonnes\u{a0}: mettez deux-points après le nœud, ou ajoutez un en-tête comme source,cible",
            ),
            Self::NotSquare([rows, columns]) => say!(
                language,
                "an adjacency matrix is square, and this one has {0} rows for {1} columns",
                "une matrice d’adjacence est carrée, or celle-ci a {0} lignes pour {1} colonnes",
                rows,
                columns,
            ),
            Self::MatrixRow(columns) => say!(
                language,
                "this row of the matrix should have {0} entries",
                "cette ligne de la matrice devrait avoir {0} valeurs",
                columns,
            ),
            Self::MatrixEntry => say!(
                language,
                "an entry of a matrix is a number: 0 for no edge",
                "une valeur de la matrice est un nombre\u{a0}: 0 s’il n’y a pas de lien",
            ),
            Self::OutOfRange(count) => say!(
                language,
                "there is no such node: the file announces nodes 1 to {0}",
                "ce nœud n’existe pas\u{a0}: le fichier annonce les nœuds 1 à {0}",
                count,
            ),
            Self::StrayLine(format) => say!(
                language,
                "this line does not fit the format of the others ({0})",
                "cette ligne n’est pas au format des autres ({0})",
                format.localize(language),
            ),
        }
    }
}

english_errors!(ImportError);
