//! The game for two players.

mod opponent;
mod plain;
mod rules;
