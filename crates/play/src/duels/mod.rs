//! A-Graphe for two players: matches, and problems against the computer.

pub mod mode;
pub mod problem;
pub mod table;
