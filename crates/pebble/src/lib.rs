//! The engine of A-Graphe, a one-shot pebble game.
//!
//! A [`Level`] is a graph of lamps, a [`Puzzle`] adds a number of tokens, and a move is a click.
//!
//! ```
//! use graphe_core::Game;
//! use graphe_pebble::{Puzzle, Refusal};
//!
//! let mut game = Game::new(Puzzle::new("null,0/,1/".parse()?, 2));
//! assert_eq!(game.play(1), Err(Refusal::DarkChildren(vec![0])));
//! for click in [0, 1, 0, 2] {
//!     game.play(click)?;
//! }
//! assert!(game.position().is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod difficulty;
mod duel;
mod generate;
mod layout;
mod level;
mod notation;
mod rules;
mod solver;
mod wording;

pub use difficulty::{Difficulty, difficulty};
pub use duel::{Advice, Cause, Duel, DuelPosition, Outcome, Player, Review, Strength};
pub use generate::{Family, GenerateError, generate, graded};
pub use layout::{Layout, Route};
pub use level::{Level, LevelError, Marks};
pub use notation::{ParseError, Warning};
pub use rules::{Position, Puzzle, Refusal, State};
pub use solver::{Analysis, Outlook, Reason, solve, solve_from, solve_reporting};
