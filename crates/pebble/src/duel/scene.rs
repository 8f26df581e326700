//! Positions reduced to what can still matter.
//!
//! **Only sweeping turns are searched**: those that put out all but the children of the node that
//! they light. A lamp left lit only adds to the opponent's turns, since the opponent could begin by
//! putting it out. So a sweep wins no later, and loses no sooner, than any other way to light the
//! same node.

use super::facts::{self, Facts, SAFE_KINDS};
use crate::{Level, Position, State};

const NO_LIMIT: usize = usize::MAX;
const NEVER: usize = usize::MAX;

/// The dark nodes that sweeping turns may yet light. Their other children are all lit.
#[derive(Clone)]
pub(super) struct Scene {
    /// Children before parents.
    pub nodes: Vec<usize>,
    /// The nodes that can be lit now, but only one of those that are interchangeable.
    pub moves: Vec<usize>,
    /// Scenes that play alike have equal fingerprints.
    pub fingerprint: u128,
    /// Whether a node needs a lit one that can be put out.
    pub is_loose: bool,
    /// The tokens that lit crosses leave, or `NO_LIMIT` if they will always be enough.
    room: usize,
    /// How many nodes can be lit now, whatever is put out.
    safe_moves: usize,
}

impl Scene {
    /// Whether lighting crosses may leave too few tokens for some node.
    pub fn is_tight(&self) -> bool {
        self.room != NO_LIMIT
    }

    /// A number of turns that the match is sure to last. A safe move takes a single token.
    pub fn sure_turns(&self) -> usize {
        self.safe_moves.min(self.room)
    }
}

/// Makes the scenes of one level.
pub(super) struct Scenes<'a> {
    level: &'a Level,
    tokens: usize,
    facts: Vec<Facts>,
    /// Scratch space, in which a node that can never be lit counts as spent.
    states: Vec<State>,
    /// Scratch space: whether a node has a parent in the scene.
    is_needed: Vec<bool>,
    /// Scratch space: whether a node of a kind is among the moves.
    is_offered: Vec<bool>,
    /// Scratch space: a union-find forest.
    leaders: Vec<usize>,
    /// Scratch space: how many dark children each node waits for. It is `NEVER` between uses.
    waiting: Vec<usize>,
    /// Work done and not yet charged to a budget.
    pub work: u64,
}

impl<'a> Scenes<'a> {
    pub fn new(level: &'a Level, tokens: usize) -> Self {
        let count = level.node_count();
        Self {
            level,
            tokens,
            facts: Facts::of(level),
            states: vec![State::Dark; count],
            is_needed: vec![false; count],
            is_offered: vec![false; SAFE_KINDS + count],
            leaders: vec![0; count],
            waiting: vec![NEVER; count],
            work: 0,
        }
    }

    /// The scene of any position, even in the middle of a turn.
    pub fn of(&mut self, position: &Position) -> Scene {
        let (mut dark, mut room) = (Vec::new(), self.tokens);
        for &node in self.level.top_down().iter().rev() {
            self.states[node] = position.state(node);
            match position.state(node) {
                State::Dark => dark.push(node),
                State::Lit if self.facts[node].crossed => room = room.saturating_sub(1),
                _ => {}
            }
        }
        self.work += self.states.len() as u64 / 4;
        self.without_dead_nodes(dark, room)
    }

    /// What the sweeping turn that lights `node` leaves of `scene`.
    pub fn after(&mut self, scene: &Scene, node: usize) -> Scene {
        let mut dark = scene.nodes.clone();
        dark.retain(|&other| other != node);
        self.after_turns(scene, dark, node, scene.room - usize::from(self.facts[node].crossed))
    }

    /// Plays on for as long as neither player has a choice, in time linear in the scene. Gives the
    /// number of turns and the scene that they leave, unless there are fewer than two.
    pub fn after_forced_turns(&mut self, scene: &Scene) -> Option<(usize, Scene)> {
        let level = self.level;
        self.work += scene.nodes.len() as u64;
        // A node waits for its dark children. Those outside the scene, or lit since, wait for ever.
        for &node in &scene.nodes {
            self.waiting[node] = 0;
        }
        for &node in &scene.nodes {
            let dark = level.children(node).iter().filter(|&&child| self.waiting[child] != NEVER);
            self.waiting[node] = dark.count();
        }
        let mut ready: Vec<usize> =
            scene.nodes.iter().copied().filter(|&node| self.waiting[node] == 0).collect();
        let (mut turns, mut last, mut room) = (0, 0, scene.room);
        while let Some(&first) = ready.first() {
            let is_twin = |&node: &usize| {
                self.facts[node].kind == self.facts[first].kind
                    && level.parents(node).iter().all(|&parent| self.waiting[parent] == NEVER)
            };
            if ready.len() > 1 && !ready.iter().all(is_twin) {
                break;
            }
            for node in ready.drain(..) {
                if self.facts[node].width < room {
                    (turns, last, self.waiting[node]) = (turns + 1, node, NEVER);
                    room -= usize::from(self.facts[node].crossed);
                }
            }
            let is_lit = |&child: &usize| {
                child == last
                    || self.facts[child].crossed
                    || level.parents(child).binary_search(&last).is_ok()
            };
            for &parent in level.parents(first) {
                if self.waiting[parent] != NEVER {
                    self.waiting[parent] -= 1;
                    let is_ready = self.waiting[parent] == 0 && self.facts[parent].width < room;
                    if is_ready && level.children(parent).iter().all(is_lit) {
                        ready.push(parent);
                    }
                }
            }
        }
        let mut dark = scene.nodes.clone();
        dark.retain(|&node| std::mem::replace(&mut self.waiting[node], NEVER) != NEVER);
        (turns > 1).then(|| (turns, self.after_turns(scene, dark, last, room)))
    }

    /// What is left of `scene` once sweeping turns have lit all but `dark`, ending with `last`.
    fn after_turns(&mut self, scene: &Scene, dark: Vec<usize>, last: usize, room: usize) -> Scene {
        self.put_out_all(&scene.nodes);
        self.states[last] = State::Lit;
        for &child in self.level.children(last) {
            self.states[child] = State::Lit;
        }
        self.without_dead_nodes(dark, room)
    }

    /// Some nodes of `scene`, once everything is put out that can be.
    pub fn settled(&mut self, scene: &Scene, nodes: Vec<usize>) -> Scene {
        self.put_out_all(&nodes);
        self.without_dead_nodes(nodes, scene.room)
    }

    /// Divides a loose scene into a scene of the parts that need its loose lamps, and the other
    /// parts. There is no such division if every part needs them.
    pub fn without_settled_parts(&mut self, scene: &Scene) -> Option<(Scene, Vec<Vec<usize>>)> {
        let level = self.level;
        let parts = Some(self.parts(scene)).filter(|parts| parts.len() > 1)?;
        for &node in &scene.nodes {
            level.children(node).iter().for_each(|&child| self.states[child] = State::Lit);
        }
        scene.nodes.iter().for_each(|&node| self.states[node] = State::Dark);
        let is_loose =
            |&child: &usize| self.states[child] == State::Lit && !self.facts[child].crossed;
        let (loose, settled): (Vec<_>, Vec<_>) = parts
            .into_iter()
            .partition(|part| part.iter().flat_map(|&node| level.children(node)).any(is_loose));
        (!settled.is_empty())
            .then(|| (self.without_dead_nodes(loose.concat(), scene.room), settled))
    }

    /// Whether `node` has a child that can be put out.
    pub fn is_fragile(&self, node: usize) -> bool {
        self.facts[node].width > 0
    }

    /// The connected parts of a scene, each with children before parents.
    pub fn parts(&mut self, scene: &Scene) -> Vec<Vec<usize>> {
        const OUTSIDE: usize = usize::MAX;
        let level = self.level;
        for &child in scene.nodes.iter().flat_map(|&node| level.children(node)) {
            self.leaders[child] = OUTSIDE;
        }
        for &node in &scene.nodes {
            self.leaders[node] = node;
            for &child in level.children(node) {
                if self.leaders[child] != OUTSIDE {
                    let leader = self.leader(child);
                    self.leaders[leader] = node;
                }
            }
        }
        // A node points at a later one, so going backwards can replace pointers by part numbers.
        let mut parts = Vec::new();
        for &node in scene.nodes.iter().rev() {
            self.leaders[node] = match self.leaders[node] {
                later if later != node => self.leaders[later],
                _ => {
                    parts.push(Vec::new());
                    parts.len() - 1
                }
            };
        }
        for &node in &scene.nodes {
            parts[self.leaders[node]].push(node);
        }
        parts
    }

    fn leader(&mut self, mut node: usize) -> usize {
        while self.leaders[node] != node {
            self.leaders[node] = self.leaders[self.leaders[node]];
            node = self.leaders[node];
        }
        node
    }

    fn put_out_all(&mut self, nodes: &[usize]) {
        for &node in nodes {
            for &child in self.level.children(node) {
                self.states[child] =
                    if self.facts[child].crossed { State::Lit } else { State::Spent };
            }
        }
    }

    /// Drops the dark nodes that can never be lit, given `states` for their other children.
    fn without_dead_nodes(&mut self, mut nodes: Vec<usize>, room: usize) -> Scene {
        let (mut crosses, mut widest) = (0, 0);
        self.work += 8;
        nodes.retain(|&node| {
            let (facts, children) = (&self.facts[node], self.level.children(node));
            let is_alive = facts.width < room
                && children.iter().all(|&child| match self.states[child] {
                    State::Lit => true,
                    State::Dark => facts.outlasts_sweeps || self.facts[child].crossed,
                    State::Spent => false,
                });
            self.work += 1 + children.len() as u64 / 2;
            self.states[node] = if is_alive { State::Dark } else { State::Spent };
            self.is_needed[node] = false;
            self.is_offered[facts.kind] = false;
            if is_alive {
                crosses += usize::from(facts.crossed);
                widest = widest.max(facts.width);
                for &child in children {
                    self.is_needed[child] = true;
                }
            }
            is_alive
        });
        let is_tight = crosses > 0 && crosses + widest >= room;
        self.scene_of(nodes, if is_tight { room } else { NO_LIMIT })
    }

    /// Finds the moves and the fingerprint. Nodes of one kind that nothing needs are alike.
    fn scene_of(&mut self, nodes: Vec<usize>, room: usize) -> Scene {
        let mut fingerprint = facts::room_fingerprint(room);
        let (mut moves, mut safe_moves, mut is_loose) = (Vec::new(), 0, false);
        self.is_offered[..SAFE_KINDS].fill(false);
        for &node in &nodes {
            let (facts, mut is_ready) = (&self.facts[node], true);
            for &child in self.level.children(node) {
                let is_lit = self.states[child] == State::Lit;
                is_ready &= is_lit;
                is_loose |= is_lit && !self.facts[child].crossed;
            }
            let is_safe = is_ready && facts.width == 0;
            safe_moves += usize::from(is_safe);
            let share = if self.is_needed[node] {
                facts.fingerprint
            } else {
                let kind = if is_safe { usize::from(facts.crossed) } else { facts.kind };
                is_ready &= !std::mem::replace(&mut self.is_offered[kind], true);
                facts::kind_fingerprint(kind)
            };
            fingerprint = fingerprint.wrapping_add(share);
            if is_ready {
                moves.push(node);
            }
        }
        Scene { nodes, moves, fingerprint, is_loose, room, safe_moves }
    }
}
