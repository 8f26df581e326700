//! The one search for whether a level can be won. Sheets, the page and the command line all ask it.

mod fault;
mod lamps;
mod pins;

use graphe_core::Budget;
use graphe_untangle::{CrossingsError, Goal, Witness, judge};

use crate::{Entry, Level, Question, Solution};
pub use fault::SolutionFault;
pub use lamps::lightings;

/// A level's answer key: a win, or the proof that there is none, as far as a search could tell.
///
/// Costs are in what the level rations: tokens, crossings, or else nodes away from their start.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Key {
    /// Whether the level can be won, or `None` if the budget ran out first.
    pub is_winnable: Option<bool>,
    /// The cheapest play that was found. If the level is not won, it costs more than is allowed.
    pub best: Option<Solution>,
    /// What the best play costs, where it was counted.
    pub cost: Option<u64>,
    /// No play costs less than this.
    pub bound: u64,
    /// The nodes that the best play moves, where moves are counted. A search puts the most helpful
    /// first.
    pub moves: Vec<usize>,
    /// What rules out a win at any cost.
    pub obstacle: Option<Obstacle>,
    /// Why the search for few crossings gave no drawing.
    pub crossings_error: Option<CrossingsError>,
}

/// What rules out a win at any cost.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstacle {
    /// The root needs a node that is spent.
    SpentNode,
    /// The graph holds K5 or K3,3.
    NotPlanar(Witness),
    /// These nailed nodes are in a conflict that no other node takes part in.
    Nails(Vec<usize>),
}

/// How far a search goes. It stops as soon as it has what was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// It tells whether the level can be won, and may give no play.
    Verdict,
    /// It gives a win, or else the best play with the reason why that is not enough.
    Win,
    /// It goes on for the least cost, or for the clearest drawing where nothing is rationed.
    Best,
}

impl Key {
    /// Gives the level's own solution if that wins, or else the first win that a search finds.
    ///
    /// ```
    /// use graphe_core::Budget;
    /// use graphe_levels::{Entry, Key};
    ///
    /// let entry = Entry::of_lamps(&graphe_pebble::Puzzle::new("null,null,0/1/".parse()?, 2));
    /// let key = Key::find(&entry, &mut Budget::unlimited());
    /// assert_eq!((key.is_winnable, key.bound), (Some(false), 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find(entry: &Entry, budget: &mut Budget) -> Self {
        Self::search(entry, Effort::Win, budget)
    }

    /// Searches as far as `effort` asks. The level's own solution counts if it wins.
    pub fn search(entry: &Entry, effort: Effort, budget: &mut Budget) -> Self {
        Self::search_reporting(entry, effort, budget, |_, _| {})
    }

    /// Searches as far as `effort` asks. While it counts A-Graphe's tokens, it tells `report` the
    /// lower bound and the fewest found, each time that one of them improves.
    pub fn search_reporting(
        entry: &Entry,
        effort: Effort,
        budget: &mut Budget,
        report: impl FnMut(usize, usize),
    ) -> Self {
        let held = entry.solution.as_ref().filter(|held| held.check(entry).is_ok());
        let mut key = held.map(|held| Self::of_win(entry, held)).unwrap_or_default();
        match &entry.level {
            Level::Pebble(level) => lamps::search(&mut key, entry, level, effort, budget, report),
            Level::Untangle(level) => pins::search(&mut key, entry, level, effort, budget),
        }
        key
    }

    /// Searches for the drawing of a B-Graphe level that has the fewest crossings, whatever its
    /// goal. Its nails stay where they are.
    pub fn fewest_crossings(entry: &Entry, budget: &mut Budget) -> Self {
        let mut relaxed = entry.clone();
        relaxed.setup.goal = Goal::FewestCrossings { crossings: u64::MAX };
        Self::search(&relaxed, Effort::Best, budget)
    }

    /// Takes `solution`, which fits `entry`, for a win.
    pub(crate) fn of_win(entry: &Entry, solution: &Solution) -> Self {
        let mut key =
            Self { is_winnable: Some(true), best: Some(solution.clone()), ..Self::default() };
        match (&entry.level, solution) {
            (Level::Pebble(level), Solution::Clicks(clicks)) => {
                key.cost = Some(lamps::most_lit(level, clicks));
            }
            (Level::Untangle(level), Solution::Drawing(points)) => match entry.setup.goal {
                Goal::FewestCrossings { .. } => {
                    key.cost = Some(judge(level, points, || false).crossings);
                }
                Goal::Untangle | Goal::Knot { .. } => {
                    let start = &entry.setup.start;
                    key.moves = (0..start.len()).filter(|&it| start[it] != points[it]).collect();
                    key.cost = (!start.is_empty()).then_some(key.moves.len() as u64);
                }
            },
            _ => {}
        }
        key
    }

    /// Whether the best play is proven to be the cheapest of all.
    pub fn is_least(&self) -> bool {
        self.cost == Some(self.bound)
    }

    /// The clicks of the best play, if it is one of A-Graphe.
    pub fn clicks(&self) -> Option<&[usize]> {
        let Some(Solution::Clicks(clicks)) = &self.best else { return None };
        Some(clicks)
    }

    /// The drawing of the best play, if it is one of B-Graphe.
    pub fn drawing(&self) -> Option<&[graphe_untangle::Point]> {
        let Some(Solution::Drawing(points)) = &self.best else { return None };
        Some(points)
    }

    /// Keeps `play` if it is cheaper than the best so far, and says whether it was. On a tie the
    /// level's own solution stays, since its author designed it.
    fn offer(&mut self, play: Solution, cost: u64) -> bool {
        let is_cheaper = self.cost.is_none_or(|known| cost < known);
        if is_cheaper {
            (self.best, self.cost) = (Some(play), Some(cost));
        }
        is_cheaper
    }

    /// Gives the verdict, if the cost or the bound tells it.
    fn compare_with(&mut self, allowed: u64) {
        if self.cost.is_some_and(|cost| cost <= allowed) {
            self.is_winnable = Some(true);
        } else if self.bound > allowed {
            self.is_winnable = Some(false);
        }
    }

    fn block(&mut self, obstacle: Obstacle) {
        (self.is_winnable, self.obstacle) = (Some(false), Some(obstacle));
    }
}

impl Entry {
    /// Whether it asks if it is planar but starts untangled, which shows pupils the answer.
    pub fn gives_answer_away(&self) -> bool {
        self.question == Question::Planarity
            && self.pins(0).is_some_and(|it| judge(it.level(), it.start_points(), || true).solved)
    }
}
