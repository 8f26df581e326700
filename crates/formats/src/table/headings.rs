//! The words that head the columns of an edge list.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::lists;
use super::rows::{Row, shared_names};
use crate::text::is_among;

/// Headings beyond this many are not looked at.
const MOST_COLUMNS: usize = 100;

/// A way to name the two ends of an edge. Where a header has several, the first here wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    SourceTarget,
    FromTo,
    ParentChild,
    Roles,
    /// `node1` and `node2`, or `Person A` and `Person B`.
    Numbered,
    Letters,
    StartEnd,
}

const VOCABULARY: [(Family, [&str; 2]); 7] = [
    (
        Family::SourceTarget,
        [
            "source src origin origine origen origem depart departure quelle",
            "target tgt trg dst dest destination cible arrivee arrival destino ziel",
        ],
    ),
    (Family::FromTo, ["from de depuis von desde", "to a vers nach hasta"]),
    (Family::ParentChild, [PARENTS, "child children enfant enfants fils"]),
    (
        Family::Roles,
        [
            "tail sender emetteur expediteur caller follower citing predecessor ego subject sujet",
            "head receiver recipient recepteur destinataire callee followee followed following \
             cited successor alter object objet",
        ],
    ),
    (Family::Numbered, ["1 a one", "2 b two"]),
    (Family::Letters, ["u", "v"]),
    (Family::StartEnd, ["start begin debut", "end stop finish fin sink puits"]),
];

const PARENTS: &str =
    "parent pere manager boss supervisor superviseur responsable reports chef superieur";
const NEEDS: &str = "depends dependency dependencies requires needs prerequisite prerequisites \
                     prerequis depend dependances deps prereqs predecessors predecesseurs \
                     antecedents anteriorites";
const NEIGHBOURS: &str =
    "neighbours neighbors voisins adjacent adjacents successors successeurs targets";
/// What a node may be called, beside the word that says which end it is.
const NOUNS: &str = "id node nodes vertex name label index idx noeud nœud sommet nom city ville \
                     station airport user person personne";
/// What has a start and an end without being an edge.
const MEASURES: &str = "date time year heure annee lat lon lng latitude longitude x y type weight";

/// What a header says about the columns.
#[derive(Debug, Clone, Copy)]
pub struct Headings {
    /// The columns of an edge's two ends.
    pub ends: [usize; 2],
    /// The columns of their labels.
    pub labels: [Option<usize>; 2],
    pub relation: Relation,
    /// How many headings, from the second end on, stand above a list.
    pub list_width: usize,
    /// The family of its words, if both ends have one.
    pub family: Option<Family>,
    /// Whether the words are so usual that they head the columns even if they also name nodes.
    pub is_firm: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Edge,
    /// The first end is the parent of the second, and a root has none.
    Parent,
    /// The second column lists what the first needs, which may be nothing.
    Needs,
    /// The second column, and those like it that follow, list the neighbours of the first.
    Neighbours,
}

/// A heading that names one end of an edge.
struct End {
    column: usize,
    family: Family,
    side: usize,
    word: String,
    /// Its other words.
    rest: Vec<String>,
}

impl End {
    fn has_only_nouns(&self) -> bool {
        self.rest.iter().all(|word| is_among(word, NOUNS))
    }

    fn matches(&self, other: &Self) -> bool {
        let is_free = |family| !matches!(family, Family::Numbered | Family::Letters);
        let are_related = self.family == other.family;
        let are_plain = self.has_only_nouns() && other.has_only_nouns();
        (self.side, other.side) == (0, 1)
            && self.column != other.column
            && (are_related && self.rest == other.rest
                || are_plain && is_free(self.family) && is_free(other.family))
    }
}

impl Headings {
    /// What `header` says, if it is one. `below` are the rows under it.
    pub fn of(header: &Row, below: &[Row]) -> Option<Self> {
        let columns: Vec<_> =
            header.cells.iter().take(MOST_COLUMNS).map(|it| words(&it.text)).collect();
        let both_ends = Self::of_both_ends(&columns, below);
        lists::find(&columns, below)
            // `source,target` wins over the `weight1,weight2` beside it.
            .filter(|(_, list)| both_ends.is_none_or(|it| list.contains(&it.ends[0])))
            .map(|(node, list)| Self::of_list(node, list))
            .or(both_ends)
            .or_else(|| Self::of_one_end(&columns, below))
            .or_else(|| {
                lists::find_by_content(header, below).map(|at| Self::of_list(0, at..at + 1))
            })
    }

    fn of_list(node: usize, list: Range<usize>) -> Self {
        Self {
            ends: [node, list.start],
            labels: [None; 2],
            relation: Relation::Neighbours,
            list_width: list.len(),
            family: None,
            is_firm: false,
        }
    }

    fn of_both_ends(columns: &[Vec<String>], below: &[Row]) -> Option<Self> {
        let ends: Vec<_> =
            columns.iter().enumerate().flat_map(|(at, words)| ends(at, words)).collect();
        let pairs = ends.iter().flat_map(|from| ends.iter().map(move |to| (from, to)));
        let (from, to) = pairs.filter(|(from, to)| from.matches(to)).min_by_key(|(from, to)| {
            let is_label = |end: &End| end.rest.iter().any(|word| is_among(word, "name label nom"));
            let labels = usize::from(is_label(from)) + usize::from(is_label(to));
            let words = from.rest.len() + to.rest.len();
            (!from.has_only_nouns(), from.family.max(to.family), labels, words)
        })?;
        let label = |end: &End| {
            let is_label = |other: &&End| {
                other.word == end.word
                    && other.column != end.column
                    && matches!(&other.rest[..], [word] if is_among(word, "label name nom"))
            };
            ends.iter().find(is_label).map(|other| other.column)
        };
        let lists_children = is_among(&to.word, "children enfants")
            && below.iter().all(|row| row.get(from.column).is_some());
        let relation = match from.family {
            Family::ParentChild if lists_children => Relation::Needs,
            Family::ParentChild => Relation::Parent,
            _ => Relation::Edge,
        };
        Some(Self {
            ends: [from.column, to.column],
            labels: [label(from), label(to)],
            relation,
            list_width: 1,
            family: Some(from.family.max(to.family)),
            is_firm: from.family == to.family
                && from.family <= Family::ParentChild
                && from.has_only_nouns()
                && to.word.len() > 1,
        })
    }

    /// As in `id,name,parent`: the other end is the column that has the most of the same names.
    fn of_one_end(columns: &[Vec<String>], below: &[Row]) -> Option<Self> {
        let find = |known: &str| {
            columns
                .iter()
                .position(|words| words.len() <= 3 && words.iter().any(|it| is_among(it, known)))
        };
        let kinds = [
            (PARENTS, Relation::Parent),
            (NEEDS, Relation::Needs),
            (NEIGHBOURS, Relation::Neighbours),
        ];
        let (named, relation) =
            kinds.into_iter().find_map(|(known, it)| Some((find(known)?, it)))?;
        let last = if relation == Relation::Neighbours { named } else { columns.len() };
        let others = (0..last).filter(|&at| at != named && !columns[at].is_empty());
        let other = others.rev().max_by_key(|&column| shared_names(below, [column, named]))?;
        let is_label =
            |words: &Vec<String>| matches!(&words[..], [word] if is_among(word, "label name nom"));
        let label = columns.iter().position(is_label).filter(|&column| column != other);
        let (ends, labels) = match relation {
            Relation::Parent => ([named, other], [None, label]),
            _ => ([other, named], [label, None]),
        };
        Some(Self { ends, labels, relation, list_width: 1, family: None, is_firm: false })
    }
}

/// The ends that a heading of these words may name.
fn ends(column: usize, words: &[String]) -> Vec<End> {
    let mut ends = Vec::new();
    if words.len() > 4 || words.iter().any(|word| is_among(word, MEASURES)) {
        return ends;
    }
    for (index, word) in words.iter().enumerate() {
        for (family, sides) in VOCABULARY {
            let is_in_place = match family {
                Family::Numbered => index > 0 && index == words.len() - 1,
                Family::Letters => words.len() == 1,
                _ => word.len() > 1 || words.len() == 1,
            };
            if let Some(side) = sides.iter().position(|known| is_in_place && is_among(word, known))
            {
                let rest = [&words[..index], &words[index + 1..]].concat();
                ends.push(End { column, family, side, word: word.clone(), rest });
            }
        }
    }
    ends
}

/// Whether `heading` is what a spreadsheet writes beside sums, such as `Total` or `Grand total`.
pub fn names_totals(heading: &str) -> bool {
    let sums = "total totals totaux sum sums somme summe all σ degree degrees degre degres deg count nombre";
    let is_qualifier = |word: &str| is_among(word, "grand general row column col in out");
    let words = words(heading);
    heading == "∑"
        || words.iter().any(|word| is_among(word, sums))
            && words.iter().all(|word| is_among(word, sums) || is_qualifier(word))
}

/// The words of a heading in lower case and without accents, however they are joined:
/// `FromNodeId`, `from_node`, `node1`, `Ville d’arrivée`.
pub fn words(heading: &str) -> Vec<String> {
    let (mut words, mut previous) = (Vec::<String>::new(), ' ');
    for character in heading.nfd().filter(|&it| !is_combining_mark(it)).take(60) {
        let starts_word = !previous.is_alphanumeric()
            || previous.is_lowercase() && character.is_uppercase()
            || previous.is_numeric() != character.is_numeric();
        match words.last_mut() {
            _ if !character.is_alphanumeric() => {}
            Some(word) if !starts_word => word.extend(character.to_lowercase()),
            _ => words.push(character.to_lowercase().collect()),
        }
        previous = character;
    }
    if words.len() > 1 {
        words.retain(|word| !is_among(word, "de d du of l le la the"));
    }
    words.into_iter().flat_map(unglued).collect()
}

/// `fromnode` as `from` and `node`, and `nodeb` as `node` and `b`.
fn unglued(word: String) -> Vec<String> {
    let is_end =
        |part: &str| is_among(part, "source target from to src dst start end parent child");
    let halves = (1..word.len()).filter_map(|at| word.split_at_checked(at));
    let is_cut = |&(left, right): &(&str, &str)| {
        is_end(left) && (is_among(right, NOUNS) || right == "nodeid")
            || is_among(left, "node vertex id sommet noeud")
                && (is_end(right) || is_among(right, "a b"))
    };
    match halves.into_iter().find(is_cut) {
        Some((left, "nodeid")) => vec![left.to_owned(), "node".to_owned(), "id".to_owned()],
        Some((left, right)) => vec![left.to_owned(), right.to_owned()],
        None => vec![word],
    }
}
