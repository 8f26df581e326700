//! Questions about levels of either game. Packs travel as saves, and a game as its letter.

use serde::{Deserialize, Serialize};

/// Which level or pack is this?
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Import {
    /// A file or a text.
    pub bytes: Vec<u8>,
    /// The game that it must be a level of, or nothing.
    pub game: String,
    /// Whether its arrows run from child to parent.
    pub reverse: bool,
    /// Whether to put one root above several.
    pub join_roots: bool,
    /// The tokens for a level that names none.
    pub tokens: Option<usize>,
}

/// What a file or a text holds.
#[derive(Debug, Serialize, Deserialize)]
pub struct Reading {
    /// Its text, unless it is none or too large.
    pub text: String,
    /// What was read, or why nothing was.
    pub result: Result<Imported, Problem>,
}

/// One level or a pack.
#[derive(Debug, Serialize, Deserialize)]
pub struct Imported {
    /// The levels. One that came without tokens has the fewest that were found to win.
    pub pack: String,
    /// Whether it was a pack rather than a level.
    pub is_pack: bool,
    /// What its author should know.
    pub warnings: Vec<String>,
}

/// Why a text was not read.
#[derive(Debug, Serialize, Deserialize)]
pub struct Problem {
    /// The bytes of the text that are at fault.
    pub span: (usize, usize),
    /// The cause.
    pub message: String,
    /// Whether joining its roots would mend it.
    pub several_roots: bool,
}

/// What is this pack, or its first level, as a file?
#[derive(Debug, Serialize, Deserialize)]
pub struct Export {
    /// The levels.
    pub pack: String,
    /// A format's name on the command line, or `svg`, or `solved-svg`.
    pub format: String,
}

/// A file to save.
#[derive(Debug, Serialize, Deserialize)]
pub struct Exported {
    /// Its contents: nothing if its format cannot hold the level at all.
    pub text: String,
    /// What its format could not hold.
    pub warnings: Vec<String>,
}

/// How large or how hard a generated level is to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    /// So many nodes.
    Nodes(usize),
    /// A difficulty from 1 to 7.
    Grade(u8),
}

/// Which level does this seed give?
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Generate {
    /// Its game.
    pub game: String,
    /// Its family's name on the command line.
    pub family: String,
    /// Its size or its difficulty.
    pub measure: Measure,
    /// Its seed.
    pub seed: u64,
}
