//! Games in progress, and how many are kept.

use std::cmp::Reverse;

use graphe_levels::{Opponent, SavedGame, stored};

use super::wins;
use super::wins::Streaks;
use crate::address::level_key::LevelKey;
use crate::address::recipe::DailyKind;
use crate::tab::context::Context;

const PREFIX: &str = "game.";

/// How many games in progress are kept, besides the campaigns'.
pub const KEPT: usize = 50;

/// The game that was last left, with the time that its save does not have yet.
pub struct Paused {
    pub key: LevelKey,
    /// Its text in the store when it was left. If that changes, another tab has gone on.
    pub stored: Option<String>,
    pub game: SavedGame,
    /// Milliseconds of play that do not make a whole second yet.
    pub spare: f64,
}

/// The key of the store that a game is under.
pub fn slot(key: &LevelKey) -> String {
    format!("{PREFIX}{key}")
}

pub fn find(cx: &mut Context, key: &LevelKey) -> Option<SavedGame> {
    cx.store.find(&slot(key))
}

/// Saves a game. If it is a new one, the oldest may have to go.
pub fn put(cx: &mut Context, key: &LevelKey, game: &SavedGame) {
    let is_new = cx.store.text(&slot(key)).is_none();
    cx.store.put_over(&slot(key), game, has_same_moves);
    if is_new && is_bounded(key, game) && cx.store.is_stored(&slot(key)) {
        drop_oldest(cx, key);
    }
}

/// A tab that only stored its clock must not cost another the moves that it could not store.
fn has_same_moves(before: &str, after: &str) -> bool {
    let [before, after] = [before, after].map(|text| stored::decode::<SavedGame>(text).0);
    (before.history, before.start, before.marked) == (after.history, after.start, after.marked)
}

pub fn remove(cx: &mut Context, key: &LevelKey) {
    cx.store.remove::<SavedGame>(&slot(key));
}

/// Adds to its save the time spent on the game that was last left.
pub fn store_paused(cx: &mut Context) {
    let Some(mut paused) = cx.kept.take::<Paused>() else { return };
    let slot = slot(&paused.key);
    if paused.stored.is_some() && cx.store.text(&slot) == paused.stored {
        cx.store.put_over(&slot, &paused.game, has_same_moves);
        paused.stored = cx.store.text(&slot);
    }
    cx.kept.put(paused);
}

/// Every saved game, the one played last first.
pub fn all(cx: &mut Context) -> Vec<(LevelKey, SavedGame)> {
    let keys = cx.store.names(PREFIX).into_iter().filter_map(|name| LevelKey::parse(&name));
    let mut games: Vec<_> = keys.filter_map(|key| Some((key.clone(), find(cx, &key)?))).collect();
    games.sort_by_key(|(_, game)| Reverse(game.listing.played));
    games
}

/// Forgets a game, and any other copy of its match.
pub fn discard(cx: &mut Context, key: &LevelKey) {
    let Some(discarded) = find(cx, key) else { return };
    for (other, game) in all(cx) {
        if other == *key || is_same_match(&game, &discarded) {
            remove(cx, &other);
        }
    }
}

/// Forgets every win and every game in progress.
pub fn reset(cx: &mut Context) {
    cx.store.remove::<graphe_records::Progress>(wins::KEY);
    for name in cx.store.names(PREFIX) {
        cx.store.remove::<SavedGame>(&[PREFIX, &name].concat());
    }
}

pub fn is_same_match(one: &SavedGame, other: &SavedGame) -> bool {
    let identity = |game: &SavedGame| {
        game.attempt.terms.map(|terms| (game.level, terms.seed, terms.unlimited))
    };
    identity(one).is_some() && identity(one) == identity(other)
}

/// Whether anything was done in a game that its player might miss.
pub fn is_begun(game: &SavedGame) -> bool {
    game.history != Default::default()
        || !game.marked.is_empty()
        || game.attempt.hinted
        || game.attempt.terms.is_some()
}

/// Whether the player still has something to do in a game.
pub fn is_in_progress(game: &SavedGame) -> bool {
    is_begun(game) && (!game.listing.finished || is_unsent(game))
}

/// Whether a match by link has clicks, or an invitation, that the friend has yet to hear of.
pub fn is_unsent(game: &SavedGame) -> bool {
    let Some(terms) = game.attempt.terms.filter(|terms| terms.opponent == Opponent::ByLink) else {
        return false;
    };
    let moves = game.history.move_count();
    (game.side.settled as usize) < moves
        || moves == 0 && terms.opponent_starts && !game.side.invited
}

/// The streaks of one daily puzzle, as they stand today.
pub fn streaks(cx: &mut Context, kind: DailyKind) -> Streaks {
    let today = cx.today();
    let is_yesterday_begun = find(cx, &LevelKey::Daily(kind, today.before(1))).is_some();
    wins::streaks(&wins::load(cx), kind, today, is_yesterday_begun)
}

/// A campaign has only so many levels, and games of version 1 were saved before there was a bound.
fn is_bounded(key: &LevelKey, game: &SavedGame) -> bool {
    game.listing.played.is_some() && !matches!(key, LevelKey::Campaign(..))
}

/// A finished game goes before one in progress. Only one goes, however many a backup has brought.
fn drop_oldest(cx: &mut Context, spared: &LevelKey) {
    if cx.store.names(PREFIX).len() <= KEPT {
        return;
    }
    let mut others = all(cx);
    others.retain(|(key, game)| key != spared && is_bounded(key, game));
    let oldest = others.iter().rfind(|(_, game)| !is_in_progress(game)).or(others.last());
    if let Some((key, game)) = oldest.filter(|_| others.len() >= KEPT) {
        if is_in_progress(game) {
            cx.toast(&cx.words.unfinished_dropped(KEPT));
        }
        remove(cx, key);
    }
}
