//! Changes to a level, made by drawing. Each gives a new valid level, or is refused.

use graphe_core::Limits;
use graphe_levels::{Entry, Level, clean_label};
use graphe_pebble::{LevelError, Marks};
use graphe_records::Draft;
use graphe_untangle::Point;

/// All that the editor can undo.
#[derive(Debug, Clone, PartialEq)]
pub struct Work {
    /// The last good level.
    pub entry: Entry,
    pub draft: Draft,
}

#[derive(Debug, Clone, Copy)]
pub enum Edit {
    /// Adds a node linked to `to`. In A-Graphe it is a child, of the root if of nothing else.
    Add {
        to: Option<usize>,
        at: Point,
    },
    /// Links two nodes, or unlinks them. In A-Graphe the first is the parent.
    Link(usize, usize),
    Delete(usize),
    MakeRoot(usize),
    Mark(usize, Mark),
}

/// A mark that a lamp can be given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// The lamp cannot be put out.
    Crossed,
    /// The lamp starts lit.
    Lit,
    /// The lamp starts spent.
    Spent,
    /// The lamp is drawn higher.
    Higher,
    /// The lamp is drawn lower.
    Lower,
}

impl Mark {
    /// Whether a lamp with these `marks` has it.
    pub fn is_in(self, marks: Marks) -> bool {
        match self {
            Self::Crossed => marks.crossed,
            Self::Lit => marks.lit,
            Self::Spent => marks.spent,
            Self::Higher => marks.shift < 0,
            Self::Lower => marks.shift > 0,
        }
    }

    fn toggle(self, marks: &mut Marks) {
        match self {
            Self::Crossed => marks.crossed = !marks.crossed,
            Self::Lit => (marks.lit, marks.spent) = (!marks.lit, false),
            Self::Spent => (marks.spent, marks.lit) = (!marks.spent, false),
            Self::Higher => marks.shift = (marks.shift - 1).max(-Marks::MAX_SHIFT),
            Self::Lower => marks.shift = (marks.shift + 1).min(Marks::MAX_SHIFT),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refused {
    /// These nodes would need each other.
    Cycle(Vec<usize>),
    /// The level has this many nodes, the most that a page holds.
    Full(usize),
    LastNode,
}

/// The nodes of a changed level, each by the number that it had, if it had one.
type Origins = Vec<Option<usize>>;

impl Work {
    pub fn edited(&self, edit: Edit) -> Result<Self, Refused> {
        let origins = self.origins(edit)?;
        let mut renumbered = vec![None; self.entry.level.node_count()];
        for (new, old) in origins.iter().enumerate() {
            if let Some(old) = *old {
                renumbered[old] = Some(new);
            }
        }
        let mut work = self.clone();
        work.entry.level = match &self.entry.level {
            Level::Pebble(level) => Level::Pebble(edit_lamps(level, edit, &origins, &renumbered)?),
            Level::Untangle(level) => {
                let added = if let Edit::Add { at, .. } = edit { at } else { Point { x: 0, y: 0 } };
                work.draft.points = origins
                    .iter()
                    .map(|old| old.map_or(added, |old| self.draft.points[old]))
                    .collect();
                Level::Untangle(edit_pins(level, edit, origins.len(), &renumbered)?)
            }
        };
        if !self.entry.labels.is_empty() {
            work.entry.labels = origins
                .iter()
                .map(|old| old.map(|old| self.entry.labels[old].clone()).unwrap_or_default())
                .collect();
        }
        let setup = &mut work.entry.setup;
        setup.nailed = setup.nailed.iter().filter_map(|&node| renumbered[node]).collect();
        setup.is_least = false;
        (work.draft.typed, work.draft.remembered) = (None, None);
        Ok(work)
    }

    pub fn name(&mut self, node: usize, name: &str) {
        let labels = &mut self.entry.labels;
        labels.resize(self.entry.level.node_count(), String::new());
        labels[node] = clean_label(name);
        if labels.iter().all(String::is_empty) {
            labels.clear();
        }
        // A typed text in another format has names of its own, which would come back.
        (self.draft.typed, self.draft.remembered) = (None, None);
    }

    fn origins(&self, edit: Edit) -> Result<Origins, Refused> {
        let count = self.entry.level.node_count();
        let mut origins: Origins = (0..count).map(Some).collect();
        // A-Graphe's root is its last node, and stays so.
        let (limit, end) = match self.entry.level {
            Level::Pebble(_) => (Limits::BROWSER.pebble_nodes, count - 1),
            Level::Untangle(_) => (Limits::BROWSER.untangle_nodes, count),
        };
        match edit {
            Edit::Add { .. } if count >= limit => return Err(Refused::Full(limit)),
            Edit::Add { .. } => origins.insert(end, None),
            Edit::Delete(_) if count == 1 => return Err(Refused::LastNode),
            Edit::Delete(node) => _ = origins.remove(node),
            Edit::MakeRoot(node) => origins.swap(node, count - 1),
            Edit::Link(..) | Edit::Mark(..) => {}
        }
        Ok(origins)
    }
}

fn edit_lamps(
    level: &graphe_pebble::Level,
    edit: Edit,
    origins: &Origins,
    renumbered: &[Option<usize>],
) -> Result<graphe_pebble::Level, Refused> {
    let cell = |old: usize| {
        (
            level.children(old).iter().filter_map(|&child| renumbered[child]).collect(),
            level.marks(old),
        )
    };
    let mut cells: Vec<(Vec<usize>, Marks)> =
        origins.iter().map(|old| old.map(cell).unwrap_or_default()).collect();
    match edit {
        Edit::Add { to, .. } => {
            if let Some(parent) = renumbered[to.unwrap_or(level.root())] {
                cells[parent].0.push(level.root());
            }
        }
        Edit::Link(parent, child) if cells[parent].0.contains(&child) => {
            cells[parent].0.retain(|&other| other != child);
        }
        Edit::Link(parent, child) => cells[parent].0.push(child),
        Edit::Mark(node, mark) => mark.toggle(&mut cells[node].1),
        Edit::Delete(_) | Edit::MakeRoot(_) => {}
    }
    graphe_pebble::Level::new(cells).map_err(|error| match error {
        LevelError::Cycle(nodes) => Refused::Cycle(nodes),
        _ => Refused::LastNode,
    })
}

fn edit_pins(
    level: &graphe_untangle::Level,
    edit: Edit,
    count: usize,
    renumbered: &[Option<usize>],
) -> Result<graphe_untangle::Level, Refused> {
    let mut edges: Vec<[usize; 2]> =
        level.edges().filter_map(|[a, b]| Some([renumbered[a]?, renumbered[b]?])).collect();
    match edit {
        Edit::Add { to, .. } => edges.extend(to.map(|to| [to, count - 1])),
        Edit::Link(a, b) => match level.edge_between(a, b) {
            Some(edge) => _ = edges.remove(edge),
            None => edges.push([a, b]),
        },
        _ => {}
    }
    graphe_untangle::Level::new(count, edges).map_err(|_| Refused::LastNode)
}

#[cfg(test)]
mod tests {
    use graphe_levels::Level;

    use super::*;

    const HERE: Point = Point { x: 1, y: 2 };

    fn edited(code: &str, edit: Edit) -> Result<String, Refused> {
        let level = Level::parse(code, None, Limits::BROWSER).unwrap().value;
        let draft = Draft { points: vec![HERE; level.node_count()], ..Draft::default() };
        let work = Work { entry: Entry::new(level), draft };
        work.edited(edit).map(|work| work.entry.level.to_string())
    }

    #[test]
    fn lamps_are_renumbered_around_the_root() {
        assert_eq!(
            edited("null,0/X", Edit::Add { to: None, at: HERE }).unwrap(),
            "null,null,0/1/X"
        );
        assert_eq!(edited("null,0/", Edit::Add { to: Some(0), at: HERE }).unwrap(), "1/,null,0/");
        assert_eq!(edited("null,null@,0/1/", Edit::Delete(0)).unwrap(), "null@,0/");
        assert_eq!(edited("null,0/,1/", Edit::MakeRoot(1)).unwrap(), "null,2/,0/");
        assert_eq!(edited("null,0/", Edit::Link(1, 0)).unwrap(), "null,null");
    }

    #[test]
    fn a_cycle_and_an_empty_level_are_refused() {
        assert!(
            matches!(edited("null,0/,1/", Edit::Link(0, 2)), Err(Refused::Cycle(nodes)) if nodes.len() == 3)
        );
        assert_eq!(edited("null", Edit::Delete(0)), Err(Refused::LastNode));
    }

    #[test]
    fn pins_are_added_linked_and_deleted() {
        assert_eq!(edited("0,1", Edit::Add { to: Some(0), at: HERE }).unwrap(), "0,1|0,2");
        assert_eq!(edited("0,1|1,2", Edit::Link(2, 0)).unwrap(), "0,1|0,2|1,2");
        assert_eq!(edited("0,1|0,2|1,2", Edit::Link(1, 0)).unwrap(), "0,2|1,2");
        assert_eq!(edited("0,1|1,2|2,3", Edit::Delete(0)).unwrap(), "0,1|1,2");
    }
}
