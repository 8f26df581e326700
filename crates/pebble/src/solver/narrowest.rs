//! The narrowest frontier between two sets of open nodes: a minimum cut, found by matching.
//!
//! Going from one set to the other opens some nodes, each of which gives a token back, and brings
//! some fresh nodes into the frontier, each of which takes one. A fresh node can be paid for by
//! any opening that cannot happen without it: that of one of its parents, or of their descendants.
//! If each has a payer of its own, no set in between is narrower than the last. If not, the
//! openings that were searched in vain bring in more than they pay for, and leaving them out gives
//! the largest of the narrowest sets (Hall's theorem).

use graphe_core::{Budget, Exhausted};

use super::frontier::Frontier;

const NOBODY: usize = usize::MAX;
/// The `visit` of a node that is left out, or is not between the two sets at all.
const LEFT_OUT: u64 = u64::MAX;

pub(super) struct Narrowest {
    nodes: Vec<Node>,
    /// Counts the searches, so that their marks need no clearing.
    visit: u64,
    queue: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Node {
    /// The last search that reached this opening.
    visit: u64,
    /// The fresh node that this opening pays for.
    pays_for: usize,
    /// The fresh node from which the search reached this opening.
    reached_from: usize,
    /// The opening that pays for this node.
    payer: usize,
    /// How many of this node's parents have been seen between the two sets.
    parents: usize,
}

impl Narrowest {
    pub fn new(node_count: usize) -> Self {
        let node = Node {
            visit: LEFT_OUT,
            pays_for: NOBODY,
            reached_from: NOBODY,
            payer: NOBODY,
            parents: 0,
        };
        Self { nodes: vec![node; node_count], visit: 0, queue: Vec::new() }
    }

    /// Of the openings after the first `depth`, keeps the most that leave the narrowest frontier.
    /// If that is none of them, returns false and changes nothing.
    ///
    /// They stay within the tokens: by submodularity, a step's intersection with the narrowest set
    /// is no wider than the step was.
    pub fn settle(
        &mut self,
        frontier: &mut Frontier,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        self.match_payers(frontier, depth, budget)?;
        self.queue.clear();
        for &opening in &frontier.trail[depth..] {
            for child in frontier.task.children(opening) {
                self.nodes[child].parents = 0;
            }
            if std::mem::replace(&mut self.nodes[opening].visit, LEFT_OUT) != LEFT_OUT {
                self.queue.push(opening);
            }
        }
        if (1..frontier.trail.len() - depth).contains(&self.queue.len()) {
            frontier.rewind(depth);
            for &opening in &self.queue {
                frontier.open(opening);
            }
            frontier.open_free_nodes();
        }
        Ok(!self.queue.is_empty())
    }

    fn match_payers(
        &mut self,
        frontier: &mut Frontier,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        for &opening in &frontier.trail[depth..] {
            (self.nodes[opening].visit, self.nodes[opening].pays_for) = (0, NOBODY);
        }
        let task = frontier.task;
        for step in (depth..frontier.trail.len()).rev() {
            for child in task.children(frontier.trail[step]) {
                self.nodes[child].parents += 1;
                if self.nodes[child].parents == frontier.open_parents(child)
                    && !task.nodes[child].crossed
                {
                    self.find_payer(frontier, child, budget)?;
                }
                frontier.work += 1;
            }
        }
        Ok(())
    }

    /// Looks for an augmenting path, breadth first. If there is none, leaves out all that it met.
    fn find_payer(
        &mut self,
        frontier: &mut Frontier,
        fresh: usize,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let task = frontier.task;
        let is_spare = |node: &Node| node.visit != LEFT_OUT && node.pays_for == NOBODY;
        if let Some(parent) = task.parents(fresh).find(|&parent| is_spare(&self.nodes[parent])) {
            (self.nodes[parent].pays_for, self.nodes[fresh].payer) = (fresh, parent);
            return Ok(());
        }
        self.visit += 1;
        self.queue.clear();
        self.nodes[fresh].payer = NOBODY;
        for parent in task.parents(fresh) {
            self.reach(parent, fresh);
        }
        let mut done = 0;
        while let Some(&opening) = self.queue.get(done) {
            done += 1;
            let Node { pays_for, reached_from, .. } = self.nodes[opening];
            if pays_for == NOBODY {
                self.shift_payers(opening);
                return Ok(());
            }
            for child in task.children(opening) {
                self.reach(child, reached_from);
            }
            for parent in task.parents(pays_for) {
                self.reach(parent, pays_for);
            }
            frontier.work += (task.children(opening).len() + task.parents(pays_for).len()) as u64;
            frontier.charge(budget)?;
        }
        for &opening in &self.queue {
            self.nodes[opening].visit = LEFT_OUT;
        }
        Ok(())
    }

    fn reach(&mut self, opening: usize, from: usize) {
        let node = &mut self.nodes[opening];
        if node.visit < self.visit {
            (node.visit, node.reached_from) = (self.visit, from);
            self.queue.push(opening);
        }
    }

    fn shift_payers(&mut self, mut opening: usize) {
        while opening != NOBODY {
            let fresh = self.nodes[opening].reached_from;
            self.nodes[opening].pays_for = fresh;
            opening = std::mem::replace(&mut self.nodes[fresh].payer, opening);
        }
    }
}
