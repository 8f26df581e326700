//! The exact solver for one player. `docs/internals/solver.md` gives the method as a whole.

mod bounds;
mod clicks;
mod frontier;
mod memo;
mod narrowest;
mod openings;
mod search;
mod task;
mod tree;

use graphe_core::Budget;

use self::bounds::Bounds;
use self::clicks::clicks;
use self::task::Task;
use crate::{Level, Position, Puzzle, State};

/// How many tokens a level takes, as far as a search could tell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Analysis {
    /// The fewest tokens with which a win was found. None if no number of tokens wins.
    pub min_tokens: Option<usize>,
    /// No win takes fewer tokens than this.
    pub lower_bound: usize,
    /// Whether `min_tokens` is proven.
    pub optimal: bool,
    /// A win with `min_tokens` tokens.
    pub clicks: Vec<usize>,
}

/// Whether a position can still be won.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outlook {
    /// These clicks win. They light only what the root needs.
    Winnable(Vec<usize>),
    /// No clicks do.
    Lost,
    /// The budget ran out first.
    Unknown,
}

/// The fewest tokens that win `level`, and how.
///
/// Whatever the budget, even an empty one, the clicks win and the lower bound is true.
///
/// ```
/// use graphe_core::Budget;
///
/// let analysis = graphe_pebble::solve(&"null,0/,1/".parse()?, &mut Budget::unlimited());
/// assert_eq!((analysis.min_tokens, analysis.optimal), (Some(2), true));
/// assert_eq!(analysis.clicks, [0, 1, 0, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(level: &Level, budget: &mut Budget) -> Analysis {
    solve_from(level, &Position::start(level), budget)
}

/// Finds the fewest tokens that win from a position of `level`. The nodes that are lit in it count.
pub fn solve_from(level: &Level, position: &Position, budget: &mut Budget) -> Analysis {
    analyse(level, position, None, budget, &mut |_, _| {})
}

/// Finds the fewest tokens that win `level`, and tells `report` the lower bound and the fewest
/// tokens found so far each time that one improves.
///
/// Until it is known whether the `wanted` number of tokens is enough, most work goes to that.
pub fn solve_reporting(
    level: &Level,
    wanted: Option<usize>,
    budget: &mut Budget,
    mut report: impl FnMut(usize, usize),
) -> Analysis {
    analyse(level, &Position::start(level), wanted, budget, &mut report)
}

fn analyse(
    level: &Level,
    position: &Position,
    wanted: Option<usize>,
    budget: &mut Budget,
    report: &mut dyn FnMut(usize, usize),
) -> Analysis {
    let lit_count = position.lit_count();
    let Some(task) = Task::new(level, position) else {
        let min_tokens = (position.state(level.root()) == State::Lit).then_some(lit_count);
        return Analysis { min_tokens, lower_bound: lit_count, optimal: true, clicks: Vec::new() };
    };
    let mut bounds = Bounds::new(&task, lit_count);
    bounds.close(wanted, budget, report);
    let Bounds { lower, best, .. } = bounds;
    Analysis {
        min_tokens: Some(best.tokens),
        lower_bound: lower,
        optimal: lower == best.tokens,
        clicks: clicks(level, position, &task, &best, best.tokens),
    }
}

impl Puzzle {
    /// Whether `position` can be won within this puzzle's tokens, and how.
    ///
    /// ```
    /// use graphe_core::{Budget, Game};
    /// use graphe_pebble::{Outlook, Puzzle};
    ///
    /// let mut game = Game::new(Puzzle::new("null,null,1/,0/2/".parse()?, 3));
    /// let outlook = |game: &Game<Puzzle>| game.rules().outlook(game.position(), &mut Budget::unlimited());
    /// assert!(matches!(outlook(&game), Outlook::Winnable(_)));
    /// game.play(0)?;
    /// game.play(0)?;
    /// assert_eq!(outlook(&game), Outlook::Lost);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outlook(&self, position: &Position, budget: &mut Budget) -> Outlook {
        let (level, tokens) = (self.level(), self.tokens());
        let Some(task) = Task::new(level, position) else {
            return if position.is_won() { Outlook::Winnable(Vec::new()) } else { Outlook::Lost };
        };
        let mut bounds = Bounds::new(&task, position.lit_count());
        bounds.decide(tokens, u64::MAX, budget);
        if bounds.is_open(tokens) {
            Outlook::Unknown
        } else if tokens < bounds.lower {
            Outlook::Lost
        } else {
            Outlook::Winnable(clicks(level, position, &task, &bounds.best, tokens))
        }
    }
}
