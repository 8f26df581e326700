//! The part of a game that is the same under any rules: its save, and its clock.

use graphe_levels::{SavedGame, Tally};
use graphe_records::MatchResult;

use super::clock::Stopwatch;
use crate::address::level_key::LevelKey;
use crate::progress::games::Paused;
use crate::progress::{games, wins};
use crate::stage::{Stage, generated_route};
use crate::tab::context::Context;

/// Where a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Playing,
    /// One player has won.
    Won,
    /// A match has ended, with a result if it is one to count.
    Over(Option<MatchResult>),
    /// The level was won before any move, and so earns nothing.
    NoPuzzle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    /// Something was found out, which is not worth a save of its own.
    Noted,
    Played,
}

pub struct GameFile {
    pub stage: Stage,
    pub saved: SavedGame,
    pub status: Status,
    /// The moves that count in the present position.
    pub moves: u32,
    /// Whether it is a match that has a result already.
    pub has_counted: bool,
    /// What a mode has changed since the last save.
    unsaved: Option<Change>,
    /// The text that was last read from the store or written to it.
    stored: Option<String>,
    stopwatch: Stopwatch,
}

impl GameFile {
    /// The player's own game on `stage`, or else the one that a link brought, or else a new one.
    pub(super) fn open(stage: Stage, cx: &mut Context) -> Self {
        let level = stage.entry.fingerprint();
        let (mut own, mut stored, mut stopwatch) = (None, None, Stopwatch::default());
        if !stage.role.only_watches() {
            own = games::find(cx, &stage.key);
            stored = cx.store.text(&games::slot(&stage.key));
            let is_paused = cx.kept.get::<Paused>().is_some_and(|paused| paused.key == stage.key);
            match is_paused.then(|| cx.kept.take::<Paused>()).flatten() {
                Some(paused) if paused.stored == stored => {
                    (own, stopwatch.spare) = (Some(paused.game), paused.spare)
                }
                _ => games::store_paused(cx),
            }
        }
        let saved = own.filter(|own| own.level == level).or_else(|| stage.opening.clone());
        let mut saved = SavedGame { level, ..saved.unwrap_or_default() };
        saved.attempt.to_beat = stage.to_beat.or(saved.attempt.to_beat);
        Self {
            stage,
            saved,
            status: Status::Playing,
            moves: 0,
            has_counted: false,
            unsaved: None,
            stored,
            stopwatch,
        }
    }

    pub fn attempt(&self) -> Tally {
        self.saved.attempt
    }

    /// The moves and the seconds.
    pub fn result(&self) -> [u32; 2] {
        [self.moves, self.attempt().seconds]
    }

    pub fn is_finished(&self) -> bool {
        self.status != Status::Playing
    }

    /// Whether the player has a save of it.
    pub fn is_kept(&self) -> bool {
        self.stored.is_some()
    }

    /// Whether another tab has changed or removed its save.
    pub(super) fn is_stale(&self, cx: &mut Context) -> bool {
        !self.stage.role.only_watches()
            && cx.store.text(&games::slot(&self.stage.key)) != self.stored
    }

    /// Adds the time spent since the last count. The clock runs while the board is in sight.
    pub(super) fn count_time(&mut self, cx: &Context) {
        let runs = !self.is_finished() && !cx.is_hidden && !self.stage.role.only_watches();
        let seconds = self.stopwatch.read(cx.host.elapsed(), runs);
        self.saved.attempt.seconds = self.saved.attempt.seconds.saturating_add(seconds);
    }

    /// Notes that a hint or a solution was shown.
    pub fn take_help(&mut self) {
        (self.saved.attempt.hinted, self.unsaved) = (true, Some(Change::Played));
    }

    /// Notes that the whole solution was shown.
    pub fn take_solution(&mut self) {
        self.saved.attempt.solved = true;
        self.take_help();
    }

    /// Notes something that is only worth saving if the game is.
    pub fn note(&mut self, change: impl FnOnce(&mut SavedGame)) {
        change(&mut self.saved);
        self.unsaved = self.unsaved.max(Some(Change::Noted));
    }

    /// Saves what was noted.
    pub(super) fn flush(&mut self, cx: &mut Context) {
        match self.unsaved.take() {
            Some(Change::Played) => self.save(cx),
            Some(Change::Noted) => self.amend(cx),
            None => {}
        }
    }

    /// Saves what the player has just done.
    pub(super) fn save(&mut self, cx: &mut Context) {
        self.saved.listing.played = Some(cx.host.now());
        self.write(cx);
    }

    /// Brings the save up to date, if there is one. A game that was only looked at leaves none.
    pub(super) fn amend(&mut self, cx: &mut Context) {
        if self.is_kept() && !self.is_stale(cx) {
            self.write(cx);
        }
    }

    fn write(&mut self, cx: &mut Context) {
        if self.stage.role.only_watches() {
            return;
        }
        self.count_time(cx);
        self.saved.listing.finished = self.is_finished();
        let is_named_by_key = matches!(self.stage.key, LevelKey::Campaign(..))
            || generated_route(&self.stage.key).is_some();
        if let Some(address) = &self.stage.address {
            self.saved.listing.address = address.href();
        } else if self.saved.listing.address.is_empty() && !is_named_by_key {
            self.saved.listing.address = self.stage.level_link().href();
        }
        games::put(cx, &self.stage.key, &self.saved);
        self.stored = cx.store.text(&games::slot(&self.stage.key));
    }

    /// Sets aside a save whose moves are not legal, and begins anew.
    pub(super) fn reject(&mut self, cx: &mut Context) {
        cx.store.reject::<SavedGame>(&games::slot(&self.stage.key));
        let attempt = Tally { terms: self.attempt().terms, ..Tally::default() };
        let start = std::mem::take(&mut self.saved.start);
        self.saved = SavedGame { level: self.saved.level, start, attempt, ..SavedGame::default() };
        self.stored = None;
    }

    /// Accepts that the save is gone, and stays as it is.
    pub(super) fn forget_save(&mut self) {
        self.stored = None;
    }

    /// What a win is recorded under. A daily puzzle that is old, or was solved by the engine in
    /// any try, extends no streak.
    pub(super) fn win_key(&self, cx: &mut Context) -> LevelKey {
        let was_solved = |kind, day, cx: &mut Context| {
            wins::best(&wins::load(cx), &LevelKey::Extra(kind, day)).is_some()
        };
        match self.stage.key {
            LevelKey::Daily(kind, day)
                if self.attempt().solved
                    || !wins::is_on_time(day, cx.today())
                    || was_solved(kind, day, cx) =>
            {
                LevelKey::Extra(kind, day)
            }
            _ => self.stage.key.clone(),
        }
    }

    /// A won game survives a reload and a `detour` by the help or the settings. Once the player
    /// moves on, and the win is safely stored, the level starts afresh.
    pub(super) fn close(mut self, is_detour: bool, cx: &mut Context) {
        if self.stage.role.only_watches() || self.is_stale(cx) {
            return;
        }
        self.count_time(cx);
        if self.status == Status::Won && !is_detour && cx.store.is_stored(wins::KEY) {
            games::remove(cx, &self.stage.key);
        } else if self.is_kept() || is_detour {
            let Self { stage, saved, stored, stopwatch, .. } = self;
            games::store_paused(cx);
            cx.kept.put(Paused { key: stage.key, stored, game: saved, spare: stopwatch.spare });
        }
    }
}
