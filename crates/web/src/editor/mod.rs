//! The level editors. They work straight on a level of "My levels".

mod canvas;
mod edits;
mod history;
mod judging;
mod panel;
mod source;
mod state;
mod typing;
mod verdict;

use graphe_core::Limits;
use graphe_levels::{Challenge, Entry, GameKind, Level, Solution};

use crate::dom::El;
use crate::untangle::points;

pub fn screen(id: &str) -> Option<El> {
    history::History::open(id).map(state::screen)
}

/// What a new level starts as.
pub fn starter(game: GameKind) -> Option<Entry> {
    let code = if game == GameKind::Pebble { "null,null,0/1/" } else { "0,1|1,2|2,3|3,0|0,2" };
    let mut entry =
        Entry::new(Challenge::new(Level::parse(code, None, Limits::BROWSER).ok()?.value, Some(3))?);
    if game == GameKind::Untangle {
        entry.solution =
            Some(Solution::Drawing(points(&[(0, -500), (500, 0), (0, 500), (-500, 0)])));
    }
    Some(entry)
}
