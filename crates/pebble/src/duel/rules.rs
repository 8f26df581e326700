//! The rules for two players.

use graphe_core::Rules;

use crate::{Level, Position, Refusal, State};

/// A level for two players, who take turns: put out any number of nodes, then light one.
///
/// Whoever cannot light a node loses, and the root is a node like any other. When a level starts
/// with more lit nodes than tokens, the first player must put enough of them out.
///
/// ```
/// use graphe_core::{Budget, Game};
/// use graphe_pebble::{Duel, Player};
///
/// let duel = Duel::new("null,null,0/1/".parse()?, None);
/// let mut game = Game::new(duel.clone());
/// game.play(0)?;
/// let advice = duel.best_turn(game.position(), &mut Budget::unlimited());
/// assert_eq!((advice.wins, &advice.clicks[..]), (Some(true), &[0, 1][..]));
/// for click in advice.clicks {
///     game.play(click)?;
/// }
/// assert_eq!(duel.outcome(game.position()).map(|end| end.winner), Some(Player::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    pub(super) level: Level,
    tokens: Option<usize>,
}

/// One of the two sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Player {
    /// The one who starts.
    First,
    /// The one who moves second.
    Second,
}

/// The state of every node, who lit it, and whose turn it is.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct DuelPosition {
    pub(super) lamps: Position,
    lit_by: Vec<Option<Player>>,
    pub(super) turns: usize,
    pub(super) mid_turn: bool,
}

/// How a match ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    /// Who won.
    pub winner: Player,
    /// Why the other player lost.
    pub cause: Cause,
}

/// Why a player could not light a node.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// There was none to light when the turn began.
    Blocked,
    /// There was one, until the player put out a node that it needed.
    PutOutTooMuch,
}

impl Player {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl DuelPosition {
    /// The state of `node`, which must exist.
    pub fn state(&self, node: usize) -> State {
        self.lamps.state(node)
    }

    /// How many nodes are lit.
    pub fn lit_count(&self) -> usize {
        self.lamps.lit_count()
    }

    /// How many turns are complete.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// Whose turn it is.
    pub fn player(&self) -> Player {
        if self.turns.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    /// Who lit `node`, which must exist, even if it has been put out since.
    pub fn lit_by(&self, node: usize) -> Option<Player> {
        self.lit_by[node]
    }
}

impl Duel {
    /// `level`, with at most `tokens` nodes lit at once, or with no limit.
    pub fn new(level: Level, tokens: Option<usize>) -> Self {
        Self { level, tokens }
    }

    /// The graph.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The most nodes that may be lit at once, if there is a limit.
    pub fn tokens(&self) -> Option<usize> {
        self.tokens
    }

    /// Whether a click on `node` is legal, without making it.
    pub fn check(&self, position: &DuelPosition, node: usize) -> Result<(), Refusal> {
        match position.lamps.check(&self.level, self.limit(), node) {
            Err(Refusal::NoSuchNode) => Err(Refusal::NoSuchNode),
            _ if self.outcome(position).is_some() => Err(Refusal::Finished),
            verdict => verdict,
        }
    }

    /// The nodes that the player to move can still light, perhaps after putting some out.
    pub fn choices(&self, position: &DuelPosition) -> Vec<usize> {
        position.lamps.choices(&self.level, self.limit()).collect()
    }

    /// How the match ended, if it has.
    pub fn outcome(&self, position: &DuelPosition) -> Option<Outcome> {
        let is_over = position.lamps.choices(&self.level, self.limit()).next().is_none();
        let cause = if position.mid_turn { Cause::PutOutTooMuch } else { Cause::Blocked };
        is_over.then_some(Outcome { winner: position.player().other(), cause })
    }

    pub(super) fn limit(&self) -> usize {
        self.tokens.unwrap_or(usize::MAX)
    }
}

impl Rules for Duel {
    type Position = DuelPosition;
    type Move = usize;
    type Refusal = Refusal;

    fn start(&self) -> DuelPosition {
        let lit_by = vec![None; self.level.node_count()];
        DuelPosition { lamps: Position::start(&self.level), lit_by, turns: 0, mid_turn: false }
    }

    fn apply(&self, position: &mut DuelPosition, &node: &usize) -> Result<(), Refusal> {
        self.check(position, node)?;
        position.mid_turn = position.state(node) == State::Lit;
        if !position.mid_turn {
            position.lit_by[node] = Some(position.player());
            position.turns += 1;
        }
        position.lamps.click(node);
        Ok(())
    }
}
