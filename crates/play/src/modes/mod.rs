//! The ways to play.

mod duel;
mod duel_view;
mod guide;
mod lamps;
mod lessons;
mod lighting;
mod pins;
mod room;
mod survey;

use graphe_levels::GameKind;

use crate::context::Context;
use crate::midend::{Midend, Playing};
use crate::stage::{Role, Stage};

/// The game on `stage`, in the mode that it calls for.
pub fn open(stage: Stage, cx: &mut Context) -> Option<Box<dyn Playing>> {
    match (stage.role, stage.entry.challenge.game()) {
        (Role::Match | Role::Spectator, _) => Midend::<duel::Match>::open(stage, cx),
        (_, GameKind::Pebble) => Midend::<lamps::Lamps>::open(stage, cx),
        (_, GameKind::Untangle) => Midend::<pins::Pins>::open(stage, cx),
    }
}
