//! What tells an adjacency list from other rows: how its names come back.

use foldhash::{HashMap, HashSet};

/// The first rows of what may be an adjacency list: each node, and its neighbours.
pub struct Listing<'a> {
    pub rows: Vec<(&'a str, Vec<&'a str>)>,
    heads: HashSet<&'a str>,
    /// How many times each name is a neighbour.
    mentions: HashMap<&'a str, usize>,
}

impl<'a> Listing<'a> {
    pub fn new(rows: Vec<(&'a str, Vec<&'a str>)>) -> Self {
        let mut mentions = HashMap::default();
        for &name in rows.iter().flat_map(|(_, neighbours)| neighbours) {
            *mentions.entry(name).or_default() += 1;
        }
        Self { heads: rows.iter().map(|(head, _)| *head).collect(), rows, mentions }
    }

    pub fn is_head(&self, name: &str) -> bool {
        self.heads.contains(name)
    }

    /// Whether `name` has a row, or is the neighbour of several nodes.
    pub fn comes_back(&self, name: &str) -> bool {
        self.is_head(name) || self.mentions[name] > 1
    }

    /// The neighbours from this place in their rows on.
    pub fn neighbours_from(&self, place: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().flat_map(move |(_, neighbours)| neighbours.iter().skip(place).copied())
    }

    /// Whether a neighbour at this place in its row has a row of its own.
    pub fn has_head_at(&self, place: usize) -> bool {
        self.rows.iter().any(|(_, names)| names.get(place).is_some_and(|name| self.is_head(name)))
    }

    /// Whether no node has two rows, and no row the same neighbour twice.
    pub fn has_no_repeats(&self) -> bool {
        let is_set = |names: &[&str]| names.iter().collect::<HashSet<_>>().len() == names.len();
        self.heads.len() == self.rows.len() && self.rows.iter().all(|(_, names)| is_set(names))
    }

    /// Whether every neighbour has a row.
    pub fn is_closed(&self) -> bool {
        self.mentions.keys().all(|name| self.is_head(name))
    }

    /// Whether every edge is given from both of its ends.
    pub fn is_symmetric(&self) -> bool {
        let pairs =
            self.rows.iter().flat_map(|(head, names)| names.iter().map(move |name| (head, name)));
        let pairs: HashSet<_> = pairs.collect();
        pairs.iter().all(|&(head, name)| head != name && pairs.contains(&(name, head)))
    }

    /// How many rows are tied to another: their node is a neighbour, or a neighbour has a row.
    pub fn tied_rows(&self) -> usize {
        let is_tied = |(head, names): &&(&str, Vec<&str>)| {
            self.mentions.contains_key(head) || names.iter().any(|name| self.is_head(name))
        };
        self.rows.iter().filter(is_tied).count()
    }

    /// Whether most rows are tied, or most neighbours come back.
    pub fn hangs_together(&self) -> bool {
        let coming_back = self.neighbours_from(0).filter(|name| self.comes_back(name)).count();
        2 * self.tied_rows() >= self.rows.len() || 2 * coming_back > self.neighbours_from(0).count()
    }

    /// How many different numbers of neighbours the rows have.
    pub fn degrees(&self) -> usize {
        self.rows.iter().map(|(_, names)| names.len()).collect::<HashSet<_>>().len()
    }

    pub fn highest_degree(&self) -> usize {
        self.rows.iter().map(|(_, names)| names.len()).max().unwrap_or(0)
    }
}
