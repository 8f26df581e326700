//! The engine of B-Graphe, a planarity puzzle.
//!
//! A [`Level`] is a graph, a [`Puzzle`] adds a starting position and the moves, and [`Conflicts`]
//! tells what is still tangled. Positions are integers and every test is exact.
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
pub use drawing::{clearance, draw, spread};
pub use faces::faces;
pub use generate::{Family, GenerateError, generate};
pub use geometry::Point;
pub use judge::{Verdict, judge};
pub use level::{Level, LevelError};
pub use mend::mend;
pub use notation::{ParseError, Warning};
pub use planarity::{Embedding, Obstruction, Witness, embed, find_witness, is_planar};
pub use puzzle::{Puzzle, Refusal};

graphe_core::english_errors!(GenerateError, LevelError, ParseError, Refusal);
