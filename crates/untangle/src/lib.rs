//! The engine of B-Graphe, a planarity puzzle.
//!
//! A [`Level`] is a graph, read from its code with `parse`, and a position is a [`Point`] for each
//! of its nodes. A [`Puzzle`] adds the starting position and says which drags are allowed, so that
//! a [`graphe_core::Game`] can keep their history. Points are integers and every test is exact.
//!
//! The win rule has two forms that always agree. [`Conflicts`] follows a drawing while it is
//! dragged and knows which edges to paint red, whereas [`judge()`] gives one verdict on a drawing
//! of any size. Once it wins, [`faces()`] lists the regions to fill.
//!
//! ```
//! use graphe_untangle::{Conflicts, Level, Point};
//!
//! let level: Level = "0,1|2,3".parse()?;
//! let points = [(0, 0), (10, 10), (0, 10), (10, 0)].map(|(x, y)| Point { x, y });
//! let mut conflicts = Conflicts::new(&level, &points);
//! assert_eq!(conflicts.crossings(), 1);
//! conflicts.move_node(&level, 1, Point { x: 2, y: 2 });
//! assert!(conflicts.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The solvers build on one another. [`embed`] proves that a level can be won, with an
//! [`Embedding`], or that it cannot, with a [`Witness`]. [`draw`] turns the embedding into a
//! readable drawing, whose [`clearance`] measures its narrowest gap. [`mend()`] looks for few moves
//! that make the player's own drawing win, and falls back on `draw`; [`spread`] evens a drawing out
//! without solving it. Each spends a [`graphe_core::Budget`], and is correct however small that is.
//!
//! [`generate()`] builds the planar level that a [`Family`], a size and a seed name.
//! [`difficulty()`] measures a level by simulating a player, and [`graded`] uses that measure to
//! choose among generated ones. [`Complexity`] is the game's traditional rating, from sizes alone.

mod circle;
mod complexity;
mod conflicts;
mod convex;
mod difficulty;
mod drawing;
mod faces;
mod generate;
mod geometry;
mod judge;
mod level;
mod mend;
mod notation;
mod planarity;
mod puzzle;

pub use complexity::Complexity;
pub use conflicts::Conflicts;
pub use difficulty::{Difficulty, difficulty, graded};
pub use drawing::{clearance, clearance_down_to, draw, spread};
pub use faces::faces;
pub use generate::{Family, GenerateError, generate, generate_within};
pub use geometry::Point;
pub use judge::{Verdict, judge};
pub use level::{Level, LevelError};
pub use mend::mend;
pub use notation::{ParseError, Warning};
pub use planarity::{Embedding, Obstruction, Witness, embed, find_witness, is_planar};
pub use puzzle::{Puzzle, Refusal};

graphe_core::english_errors!(GenerateError, LevelError, ParseError, Refusal);
