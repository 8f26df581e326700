//! What A-Graphe has in common for one player and for two.

use graphe_pebble::{Refusal, State};

use crate::tab::effect::{BoardCue, Effect, Sound};
use crate::tab::outlet::Outlet;

/// The sound of a click that left its lamp in `state`, with so many `lit`.
pub fn sound(state: State, lit: usize, is_over: bool) -> Sound {
    match state {
        _ if is_over => Sound::Win,
        State::Lit => Sound::Light(lit),
        _ => Sound::PutOut,
    }
}

pub fn tell_refusal(node: usize, refusal: &Refusal, out: &mut Outlet<'_>) {
    out.sound(Sound::Refuse);
    match refusal {
        Refusal::NoSuchNode => return,
        Refusal::NoToken => out.emit(Effect::Board(BoardCue::ShakeTokens)),
        _ => {}
    }
    out.emit(Effect::Board(BoardCue::ShakeLamp(node)));
}

/// The lamps that stood in the way of a click.
pub fn culprits(refusal: Option<&Refusal>) -> Vec<usize> {
    match refusal {
        Some(Refusal::DarkChildren(children) | Refusal::SpentChildren(children)) => {
            children.clone()
        }
        _ => Vec::new(),
    }
}
