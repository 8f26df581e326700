//! The ways to play.

mod duel;
pub mod duel_view;
mod fewest_tokens;
mod lamps;
pub mod lighting;
mod pins;
mod planarity;
mod problem;

use graphe_levels::{GameKind, Question};

use crate::context::Context;
use crate::midend::{Midend, Playing};
use crate::stage::Stage;

/// Resumes the game on a stage, or begins one.
pub type Open = fn(Stage, &mut Context) -> Option<Box<dyn Playing>>;

/// The game of one player on a level that is only to be won, or a replay of it.
pub fn open_solo(stage: Stage, cx: &mut Context) -> Option<Box<dyn Playing>> {
    match (stage.entry.question, stage.entry.level.game()) {
        (Question::Win, GameKind::Pebble) => Midend::<lamps::Lamps>::open(stage, cx),
        (Question::Win, GameKind::Untangle) => Midend::<pins::Pins>::open(stage, cx),
        _ => None,
    }
}

/// The same, whatever the level asks.
pub fn open_question(stage: Stage, cx: &mut Context) -> Option<Box<dyn Playing>> {
    match stage.entry.question {
        Question::Planarity => Midend::<planarity::Planarity>::open(stage, cx),
        Question::FewestTokens => Midend::<fewest_tokens::FewestTokens>::open(stage, cx),
        _ => open_solo(stage, cx),
    }
}

pub const OPEN_MATCH: Open = Midend::<duel::Match>::open;
pub const OPEN_PROBLEM: Open = Midend::<problem::Problem>::open;
