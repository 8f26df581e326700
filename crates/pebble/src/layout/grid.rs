//! Rows of slots. A slot holds a node, or an edge on its way through the row.

use crate::Level;

/// How many slots edges may take, besides one for each node.
const EDGE_SLOTS: usize = 30_000;

/// Slots are numbered with the level's nodes first.
pub(super) struct Grid {
    pub node_count: usize,
    /// The slots of each row, from left to right.
    pub rows: Vec<Vec<usize>>,
    pub row_of: Vec<usize>,
    /// The index of each slot in its row.
    pub column: Vec<usize>,
    /// For each slot, those that it is linked to in the row above, below, and its own.
    pub above: Vec<Vec<usize>>,
    pub below: Vec<Vec<usize>>,
    pub beside: Vec<Vec<usize>>,
    pub tracks: Vec<Track>,
    pub has_detours: bool,
}

/// The way that an edge takes.
pub(super) struct Track {
    pub parent: usize,
    pub child: usize,
    /// From the upper end to the lower. Only the ends, if the edge makes a detour by the side.
    pub slots: Vec<usize>,
}

impl Grid {
    pub fn new(level: &Level, row_of: Vec<usize>) -> Self {
        let node_count = level.node_count();
        let row_count = row_of.iter().max().map_or(0, |last| last + 1);
        let longest = longest_affordable_span(level, &row_of, row_count);
        let mut grid = Self {
            node_count,
            rows: vec![Vec::new(); row_count],
            row_of: Vec::new(),
            column: Vec::new(),
            above: Vec::new(),
            below: Vec::new(),
            beside: Vec::new(),
            tracks: Vec::new(),
            has_detours: false,
        };
        for row in row_of {
            grid.add_slot(row);
        }
        for parent in 0..node_count {
            for &child in level.children(parent) {
                let slots = grid.link(parent, child, longest);
                grid.tracks.push(Track { parent, child, slots });
            }
        }
        grid
    }

    pub fn root(&self) -> usize {
        self.node_count - 1
    }

    pub fn is_node(&self, slot: usize) -> bool {
        slot < self.node_count
    }

    /// The cost of one pass over every row, slot and link.
    pub fn weight(&self) -> usize {
        let links: usize = self.below.iter().chain(&self.beside).map(Vec::len).sum();
        self.rows.len() + self.row_of.len() + links
    }

    pub fn most_nodes_in_a_row(&self) -> usize {
        (0..self.rows.len()).map(|row| self.nodes_in(row).len()).max().unwrap_or(0)
    }

    pub fn nodes_in(&self, row: usize) -> Vec<usize> {
        self.rows[row].iter().copied().filter(|&slot| self.is_node(slot)).collect()
    }

    /// For each slot, the nearest node of its row on the left and on the right.
    pub fn flanking_nodes(&self) -> Vec<[Option<usize>; 2]> {
        let mut flanks = vec![[None; 2]; self.row_of.len()];
        for row in &self.rows {
            let mut nearest = [None; 2];
            for (&rightwards, &leftwards) in row.iter().zip(row.iter().rev()) {
                for (side, slot) in [(0, rightwards), (1, leftwards)] {
                    flanks[slot][side] = nearest[side];
                    if self.is_node(slot) {
                        nearest[side] = Some(slot);
                    }
                }
            }
        }
        flanks
    }

    /// Brings `column` up to date after `row` was reordered.
    pub fn renumber(&mut self, row: usize) {
        for (column, &slot) in self.rows[row].iter().enumerate() {
            self.column[slot] = column;
        }
    }

    /// Spreads each row of more than `capacity` nodes over several tiers, keeping their order. Gives
    /// `None` if that takes too many slots.
    pub fn staggered(&self, level: &Level, capacity: usize) -> Option<Self> {
        if self.weight() > EDGE_SLOTS {
            return None;
        }
        let mut row_of = vec![0; self.node_count];
        let mut origins = Vec::new();
        for row in 0..self.rows.len() {
            let nodes = self.nodes_in(row);
            let has_level_edge = nodes.iter().any(|&node| !self.beside[node].is_empty());
            let stays_whole = row == 0 || has_level_edge;
            let tiers = if stays_whole { 1 } else { nodes.len().div_ceil(capacity).max(1) };
            for (index, &node) in nodes.iter().enumerate() {
                let from_side = index.min(nodes.len() - 1 - index);
                row_of[node] = origins.len() + from_side % tiers;
            }
            origins.resize(origins.len() + tiers, row);
        }
        let mut staggered = Self::new(level, row_of);
        if self.has_detours || staggered.has_detours {
            return None;
        }
        staggered.copy_order(self, &origins);
        Some(staggered)
    }

    /// Each slot takes the place of the one that it stems from in `plain`. Edges that stem from
    /// the same node are ordered by where they lead.
    fn copy_order(&mut self, plain: &Self, origins: &[usize]) {
        let mut stems: Vec<[usize; 2]> = (0..self.row_of.len()).map(|slot| [slot; 2]).collect();
        for (track, Track { slots: old, .. }) in self.tracks.iter().zip(&plain.tracks) {
            for &slot in &track.slots[1..track.slots.len() - 1] {
                let step = origins[self.row_of[slot]] - plain.row_of[old[0]];
                stems[slot] = [old[step], old[step.abs_diff(1)]];
            }
        }
        for row in 0..self.rows.len() {
            self.rows[row].sort_by_key(|&slot| stems[slot].map(|stem| plain.column[stem]));
            self.renumber(row);
        }
    }

    fn add_slot(&mut self, row: usize) -> usize {
        let slot = self.row_of.len();
        self.row_of.push(row);
        self.column.push(self.rows[row].len());
        self.rows[row].push(slot);
        for links in [&mut self.above, &mut self.below, &mut self.beside] {
            links.push(Vec::new());
        }
        slot
    }

    fn link(&mut self, parent: usize, child: usize, longest: usize) -> Vec<usize> {
        let rises = self.row_of[child] < self.row_of[parent];
        let (upper, lower) = if rises { (child, parent) } else { (parent, child) };
        let (top, bottom) = (self.row_of[upper], self.row_of[lower]);
        let mut slots = vec![upper, lower];
        if top == bottom {
            self.beside[upper].push(lower);
            self.beside[lower].push(upper);
        } else if bottom - top > longest {
            self.has_detours = true;
        } else {
            slots.pop();
            slots.extend((top + 1..bottom).map(|row| self.add_slot(row)));
            slots.push(lower);
            for pair in slots.windows(2) {
                self.below[pair[0]].push(pair[1]);
                self.above[pair[1]].push(pair[0]);
            }
        }
        slots
    }
}

/// The most rows that an edge may span, if all edges up to that length are to get slots.
fn longest_affordable_span(level: &Level, row_of: &[usize], row_count: usize) -> usize {
    let mut edges_of_span = vec![0_usize; row_count];
    for parent in 0..level.node_count() {
        for &child in level.children(parent) {
            edges_of_span[row_of[parent].abs_diff(row_of[child])] += 1;
        }
    }
    let mut spare = EDGE_SLOTS + level.node_count();
    for (span, edges) in edges_of_span.into_iter().enumerate().skip(2) {
        match spare.checked_sub(edges.saturating_mul(span - 1)) {
            Some(left) => spare = left,
            None => return span - 1,
        }
    }
    row_count
}
