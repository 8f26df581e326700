//! A player who is sensible, but short-sighted.
//!
//! Generators choose their levels by its games, so it must keep playing exactly as it does.

use graphe_core::{Budget, Exhausted, Rng, Rules};

use crate::{Position, Puzzle, State};

/// How much likelier a step is when it carries on from lamps that are lit.
const NEARBY_WEIGHT: usize = 8;

/// A novice moves in steps: a node, just after those of its leaves that are still dark. It lights only
/// what the root needs, and puts a lamp out exactly when nothing needs it any more. It takes any
/// step that costs no token, and otherwise draws one, preferring the cheap and the nearby.
pub(crate) struct Novice<'a> {
    puzzle: &'a Puzzle,
    rng: Rng,
    start: Board,
    now: Board,
    /// The weights of the ready steps.
    weights: Vec<usize>,
    /// The clicks of the last game.
    pub clicks: Vec<usize>,
}

#[derive(Clone)]
struct Board {
    position: Position,
    nodes: Vec<Counts>,
    /// The dark nodes whose children are all lit, or leaves.
    ready: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    /// Its parents that are yet to be lit.
    users: u32,
    /// Its children that are neither lit nor dark leaves.
    missing: u32,
    /// Whether it is to be lit.
    is_wanted: bool,
    has_lit_child: bool,
}

impl Board {
    fn new(puzzle: &Puzzle) -> Self {
        let (level, position) = (puzzle.level(), puzzle.start());
        let mut nodes = vec![Counts::default(); level.node_count()];
        let mut ready = Vec::new();
        for &node in level.top_down() {
            let is_root = node == level.root();
            if position.state(node) != State::Dark || !is_root && nodes[node].users == 0 {
                continue;
            }
            nodes[node].is_wanted = true;
            for &child in level.children(node) {
                nodes[child].users += 1;
                match position.state(child) {
                    State::Lit => nodes[node].has_lit_child = true,
                    State::Dark if level.children(child).is_empty() => {}
                    _ => nodes[node].missing += 1,
                }
            }
            if nodes[node].missing == 0 && (is_root || !level.children(node).is_empty()) {
                ready.push(node);
            }
        }
        Self { position, nodes, ready }
    }
}

impl<'a> Novice<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let start = Board::new(puzzle);
        let (now, rng) = (start.clone(), Rng::new(0));
        Self { puzzle, rng, start, now, weights: Vec::new(), clicks: Vec::new() }
    }

    /// Plays one more game, until no step fits. Returns whether it won.
    pub fn play(&mut self, budget: &mut Budget) -> Result<bool, Exhausted> {
        let level = self.puzzle.level();
        budget.spend(level.node_count() as u64)?;
        self.now = self.start.clone();
        self.clicks.clear();
        if self.now.position.is_won() || self.now.position.lit_count() > self.puzzle.tokens() {
            return Ok(self.now.position.is_won());
        }
        for node in 0..level.node_count() {
            self.put_out_if_useless(node);
        }
        while let Some(choice) = self.choose(budget)? {
            let node = self.now.ready.swap_remove(choice);
            for &child in level.children(node) {
                self.light_if_dark(child);
            }
            self.light_if_dark(node);
            if node == level.root() {
                return Ok(true);
            }
            for &child in level.children(node) {
                self.now.nodes[child].users -= 1;
                self.put_out_if_useless(child);
            }
        }
        Ok(false)
    }

    /// The place of the next step among the ready ones.
    fn choose(&mut self, budget: &mut Budget) -> Result<Option<usize>, Exhausted> {
        let level = self.puzzle.level();
        self.weights.clear();
        for (place, &node) in self.now.ready.iter().enumerate() {
            budget.spend((level.children(node).len() + level.parents(node).len()) as u64)?;
            let weight = match self.cost(node) {
                None => 0,
                Some(0) => return Ok(Some(place)),
                Some(cost) => {
                    let is_begun = |&node: &usize| self.now.nodes[node].has_lit_child;
                    let is_nearby = is_begun(&node) || level.parents(node).iter().any(is_begun);
                    (8 >> cost.min(3)) * if is_nearby { NEARBY_WEIGHT } else { 1 }
                }
            };
            self.weights.push(weight);
        }
        let (drawn, mut total) = (self.rng.below(self.weights.iter().sum()), 0);
        Ok(self.weights.iter().position(|weight| {
            total += weight;
            total > drawn
        }))
    }

    /// How many more tokens are in use after the step to `node`, if there are enough to take it.
    fn cost(&self, node: usize) -> Option<usize> {
        let (level, Board { position, nodes, .. }) = (self.puzzle.level(), &self.now);
        let (mut taken, mut freed) = (1, 0);
        for &child in level.children(node) {
            taken += usize::from(position.state(child) == State::Dark);
            freed += usize::from(nodes[child].users == 1 && !level.marks(child).crossed);
        }
        (position.lit_count() + taken <= self.puzzle.tokens()).then(|| taken.saturating_sub(freed))
    }

    fn light_if_dark(&mut self, node: usize) {
        if self.now.position.state(node) != State::Dark {
            return;
        }
        self.click(node);
        let level = self.puzzle.level();
        for &parent in level.parents(node) {
            let counts = &mut self.now.nodes[parent];
            counts.has_lit_child = true;
            if counts.is_wanted && !level.children(node).is_empty() {
                counts.missing -= 1;
                if counts.missing == 0 {
                    self.now.ready.push(parent);
                }
            }
        }
    }

    fn put_out_if_useless(&mut self, node: usize) {
        let is_useless = self.now.nodes[node].users == 0;
        let can_go_out = !self.puzzle.level().marks(node).crossed;
        if is_useless && can_go_out && self.now.position.state(node) == State::Lit {
            self.click(node);
        }
    }

    fn click(&mut self, node: usize) {
        debug_assert_eq!(self.puzzle.check(&self.now.position, node), Ok(()));
        self.now.position.click(node);
        self.clicks.push(node);
    }
}
