//! The rules for one player, on which those for two are built.

use graphe_core::{Localize, Rules, english_errors};
use graphe_words::Locale;

use crate::Level;

/// A level and its number of tokens.
///
/// Two starts are unusual. With more nodes lit than there are tokens the limit is already broken,
/// so the puzzle cannot be won and every click is refused. Otherwise, a root that starts lit has
/// won without a click.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    level: Level,
    tokens: usize,
}

/// Where a node is in its life.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum State {
    /// Not lit yet.
    Dark,
    /// Lit: it holds a token.
    Lit,
    /// Put out, for good.
    Spent,
}

/// The state of every node.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    states: Vec<State>,
    lit_count: usize,
    won: bool,
}

/// Why a click is not allowed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    /// These children are not lit yet.
    DarkChildren(Vec<usize>),
    /// These children are spent, so the node can never be lit.
    SpentChildren(Vec<usize>),
    /// Every token is in use.
    NoToken,
    /// The node was put out.
    Spent,
    /// The node cannot be put out.
    Crossed,
    /// The game is won.
    Finished,
    /// The level has no such node.
    NoSuchNode,
    /// The level starts with more lit nodes than there are tokens.
    TooManyLit,
}

impl Position {
    /// The state of `node`, which must exist.
    pub fn state(&self, node: usize) -> State {
        self.states[node]
    }

    /// How many tokens are in use.
    pub fn lit_count(&self) -> usize {
        self.lit_count
    }

    /// Whether the root is lit, within the limit.
    pub fn is_won(&self) -> bool {
        self.won
    }
}

/// The rules that hold for one player and for two.
impl Position {
    /// The position in which `level` begins.
    pub fn start(level: &Level) -> Self {
        let states: Vec<State> = (0..level.node_count())
            .map(|node| match level.marks(node) {
                marks if marks.lit => State::Lit,
                marks if marks.spent => State::Spent,
                _ => State::Dark,
            })
            .collect();
        let lit_count = states.iter().filter(|&&state| state == State::Lit).count();
        Self { states, lit_count, won: false }
    }

    pub(crate) fn check(&self, level: &Level, tokens: usize, node: usize) -> Result<(), Refusal> {
        match self.states.get(node) {
            None => Err(Refusal::NoSuchNode),
            Some(State::Spent) => Err(Refusal::Spent),
            Some(State::Lit) if level.marks(node).crossed => Err(Refusal::Crossed),
            Some(State::Lit) => Ok(()),
            Some(State::Dark) => self.check_lighting(level, tokens, node),
        }
    }

    /// Makes a click that is known to be legal.
    pub(crate) fn click(&mut self, node: usize) {
        if self.states[node] == State::Lit {
            self.states[node] = State::Spent;
            self.lit_count -= 1;
        } else {
            self.states[node] = State::Lit;
            self.lit_count += 1;
        }
    }

    /// The nodes that can be lit next, perhaps after putting some out.
    pub(crate) fn choices(&self, level: &Level, tokens: usize) -> impl Iterator<Item = usize> {
        let is_lit = |node: usize| self.state(node) == State::Lit;
        let is_crossed = |node: usize| level.marks(node).crossed;
        let nodes = 0..level.node_count();
        let locked = nodes.clone().filter(|&node| is_lit(node) && is_crossed(node)).count();
        nodes.filter(move |&node| {
            let children = level.children(node);
            self.state(node) == State::Dark
                && children.iter().all(|&child| is_lit(child))
                && locked + children.iter().filter(|&&child| !is_crossed(child)).count() < tokens
        })
    }

    fn check_lighting(&self, level: &Level, tokens: usize, node: usize) -> Result<(), Refusal> {
        let children_in = |state: State| -> Vec<usize> {
            let children = level.children(node).iter().copied();
            children.filter(|&child| self.state(child) == state).collect()
        };
        let (spent, dark) = (children_in(State::Spent), children_in(State::Dark));
        if !spent.is_empty() {
            Err(Refusal::SpentChildren(spent))
        } else if !dark.is_empty() {
            Err(Refusal::DarkChildren(dark))
        } else if self.lit_count >= tokens {
            Err(Refusal::NoToken)
        } else {
            Ok(())
        }
    }
}

impl Puzzle {
    /// `level`, to be won with at most `tokens` nodes lit at once.
    pub fn new(level: Level, tokens: usize) -> Self {
        Self { level, tokens }
    }

    /// The graph.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The most nodes that may be lit at once.
    pub fn tokens(&self) -> usize {
        self.tokens
    }

    /// Whether a click on `node` is legal, without making it.
    pub fn check(&self, position: &Position, node: usize) -> Result<(), Refusal> {
        match position.states.get(node) {
            Some(_) if position.won => Err(Refusal::Finished),
            Some(_) if position.lit_count > self.tokens => Err(Refusal::TooManyLit),
            _ => position.check(&self.level, self.tokens, node),
        }
    }

    /// Whether the game is not won and no node can be lit any more, even after putting some out.
    pub fn is_stuck(&self, position: &Position) -> bool {
        if position.won || position.lit_count > self.tokens {
            return !position.won;
        }
        position.choices(&self.level, self.tokens).next().is_none()
    }
}

impl Rules for Puzzle {
    type Position = Position;
    type Move = usize;
    type Refusal = Refusal;

    fn start(&self) -> Position {
        let mut position = Position::start(&self.level);
        position.won =
            position.state(self.level.root()) == State::Lit && position.lit_count <= self.tokens;
        position
    }

    fn apply(&self, position: &mut Position, &node: &usize) -> Result<(), Refusal> {
        self.check(position, node)?;
        position.click(node);
        position.won = node == self.level.root();
        Ok(())
    }
}

impl Localize for Refusal {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::DarkChildren(children) => language.pebble_refused_dark_children(children.len()),
            Self::SpentChildren(_) => language.pebble_refused_spent_child().into(),
            Self::NoToken => language.pebble_refused_no_token().into(),
            Self::Spent => language.pebble_refused_spent().into(),
            Self::Crossed => language.pebble_refused_crossed().into(),
            Self::Finished => language.pebble_refused_finished().into(),
            Self::NoSuchNode => language.pebble_refused_no_such_lamp().into(),
            Self::TooManyLit => language.pebble_refused_too_many_lit().into(),
        }
    }
}

english_errors!(Refusal);
