//! Whether a solution wins its level, goal and nails included.

use graphe_core::{Game, Localize, english_errors, say};
use graphe_untangle::{Conflicts, Goal, Point, Puzzle, Standing, judge};
use graphe_words::Locale;

use crate::{Entry, Level, Solution};

/// Why a solution does not win.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolutionFault {
    /// It is for the other game, or for other nodes.
    Foreign,
    /// The click of this rank, counted from 1, is refused.
    Refused(usize, graphe_pebble::Refusal),
    /// The clicks do not light the root.
    Unfinished,
    /// Edges cross or a node touches something, where nothing may.
    Tangled,
    /// A node lies on another or on a foreign edge.
    Touching,
    /// This many pairs of edges cross, which is more than the goal allows.
    Crossings(u64),
    /// This many nodes have moved, which is more than the goal allows.
    Moves(usize),
    /// This nailed node has moved.
    NailMoved(usize),
}

impl Solution {
    /// Whether it wins `entry`.
    ///
    /// ```
    /// use graphe_levels::{Entry, Solution, SolutionFault};
    ///
    /// let entry = Entry::of_lamps(&graphe_pebble::Puzzle::new("null,0/".parse()?, 2));
    /// assert_eq!(Solution::Clicks(vec![0, 1]).check(&entry), Ok(()));
    /// assert_eq!(Solution::Clicks(vec![0]).check(&entry), Err(SolutionFault::Unfinished));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, entry: &Entry) -> Result<(), SolutionFault> {
        match (&entry.level, self) {
            (Level::Pebble(_), Self::Clicks(clicks)) => {
                let mut game = Game::new(entry.lamps().ok_or(SolutionFault::Foreign)?);
                for (&node, rank) in clicks.iter().zip(1..) {
                    game.play(node).map_err(|refusal| SolutionFault::Refused(rank, refusal))?;
                }
                game.position().is_won().then_some(()).ok_or(SolutionFault::Unfinished)
            }
            (_, Self::Drawing(points)) if self.fits(&entry.level) => {
                check_drawing(&entry.pins(0).ok_or(SolutionFault::Foreign)?, points)
            }
            _ => Err(SolutionFault::Foreign),
        }
    }
}

fn check_drawing(puzzle: &Puzzle, points: &[Point]) -> Result<(), SolutionFault> {
    if let Some(nail) = puzzle.moved(points).find(|&node| !puzzle.may_move(node)) {
        return Err(SolutionFault::NailMoved(nail));
    }
    // `judge` takes levels far too large for `Conflicts`.
    let is_untangled = judge(puzzle.level(), points, || true).solved;
    let moved = puzzle.moved(points).count();
    match puzzle.goal() {
        Goal::Knot { moves } if is_untangled && moved > moves => Err(SolutionFault::Moves(moved)),
        _ if is_untangled => Ok(()),
        Goal::FewestCrossings { .. } => {
            let conflicts = Conflicts::new(puzzle.level(), points);
            match puzzle.standing(&conflicts) {
                Standing::Won => Ok(()),
                Standing::TooManyCrossings => Err(SolutionFault::Crossings(conflicts.crossings())),
                _ => Err(SolutionFault::Touching),
            }
        }
        _ => Err(SolutionFault::Tangled),
    }
}

impl Localize for SolutionFault {
    fn localize(&self, language: Locale) -> String {
        match self {
            Self::Foreign => {
                say!(language, "it is for another level", "elle est faite pour un autre niveau")
            }
            Self::Refused(rank, refusal) => say!(
                language,
                "click {0} is refused: {1}",
                "le clic {0} est refusé\u{a0}: {1}",
                rank,
                refusal.localize(language),
            ),
            Self::Unfinished => say!(language, "the root stays dark", "la racine reste éteinte"),
            Self::Tangled => say!(language, "the drawing is tangled", "le dessin est emmêlé"),
            Self::Touching => say!(
                language,
                "a node lies on another node or edge",
                "un nœud repose sur un autre nœud ou sur un lien",
            ),
            Self::Crossings(count) => say!(
                language,
                "it has more crossings than the goal allows ({0})",
                "elle a plus de croisements que l’objectif n’en permet ({0})",
                count,
            ),
            Self::Moves(count) => say!(
                language,
                "it moves more nodes than the goal allows ({0})",
                "elle déplace plus de nœuds que l’objectif n’en permet ({0})",
                count,
            ),
            Self::NailMoved(node) => {
                say!(language, "it moves nailed node {0}", "elle déplace le nœud cloué {0}", node)
            }
        }
    }
}

english_errors!(SolutionFault);
