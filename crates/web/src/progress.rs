//! The player's wins and matches, as stored.

use graphe_levels::save::Progress;

use crate::play::GAME_PREFIX;
use crate::store;

const KEY: &str = "progress";

pub fn load() -> Progress {
    store::load(KEY)
}

pub fn update(change: &dyn Fn(&mut Progress)) {
    store::update(KEY, change);
}

/// Forgets every win and every game in progress.
pub fn reset() {
    store::remove(KEY);
    store::keys(GAME_PREFIX).iter().for_each(|key| store::remove(key));
}
