//! The part of a game that is the same under any rules: its save, and its clock.

use graphe_levels::{Attempt, SavedGame};
use graphe_records::MatchResult;

use super::clock::Stopwatch;
use crate::context::{Context, Paused};
use crate::key::LevelKey;
use crate::saves::{games, progress};
use crate::stage::{Stage, generated_route};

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

pub struct GameFile {
    pub stage: Stage,
    pub saved: SavedGame,
    pub status: Status,
    /// The moves that count in the present position.
    pub moves: u32,
    /// The text that was last read from the store or written to it.
    stored: Option<String>,
    stopwatch: Stopwatch,
}

impl GameFile {
    /// The player's own game on `stage`, or else the one that a link brought, or else a new one.
    pub fn open(stage: Stage, cx: &mut Context) -> Self {
        let level = stage.entry.fingerprint();
        let (mut own, mut stored, mut stopwatch) = (None, None, Stopwatch::default());
        if !stage.role.only_watches() {
            own = games::find(cx, &stage.key);
            stored = cx.store.text(&games::slot(&stage.key));
            match cx.paused.take_if(|paused| paused.key == stage.key) {
                Some(paused) if paused.stored == stored => {
                    (own, stopwatch.spare) = (Some(paused.game), paused.spare)
                }
                _ => games::store_paused(cx),
            }
        }
        let saved = own.filter(|own| own.level == level).or_else(|| stage.opening.clone());
        let mut saved = SavedGame { level, ..saved.unwrap_or_default() };
        saved.attempt.to_beat = cx.to_beat.or(saved.attempt.to_beat);
        Self { stage, saved, status: Status::Playing, moves: 0, stored, stopwatch }
    }

    pub fn attempt(&self) -> Attempt {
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
    pub fn is_stale(&self, cx: &mut Context) -> bool {
        !self.stage.role.only_watches()
            && cx.store.text(&games::slot(&self.stage.key)) != self.stored
    }

    /// Adds the time spent since the last count. The clock runs while the board is in sight.
    pub fn count_time(&mut self, cx: &Context) {
        let runs = !self.is_finished() && !cx.is_hidden && !self.stage.role.only_watches();
        let seconds = self.stopwatch.read(cx.host.elapsed(), runs);
        self.saved.attempt.seconds = self.saved.attempt.seconds.saturating_add(seconds);
    }

    /// Notes that a hint or a solution was shown.
    pub fn take_help(&mut self, cx: &mut Context) {
        self.saved.attempt.hinted = true;
        self.save(cx);
    }

    /// Notes that the whole solution was shown.
    pub fn take_solution(&mut self, cx: &mut Context) {
        self.saved.attempt.solved = true;
        self.take_help(cx);
    }

    /// Saves what the player has just done.
    pub fn save(&mut self, cx: &mut Context) {
        self.saved.listing.played = Some(cx.host.now());
        self.write(cx);
    }

    /// Brings the save up to date, if there is one. A game that was only looked at leaves none.
    pub fn amend(&mut self, cx: &mut Context) {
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
    pub fn reject(&mut self, cx: &mut Context) {
        cx.store.reject::<SavedGame>(&games::slot(&self.stage.key));
        let attempt = Attempt { terms: self.attempt().terms, ..Attempt::default() };
        let start = std::mem::take(&mut self.saved.start);
        self.saved = SavedGame { level: self.saved.level, start, attempt, ..SavedGame::default() };
        self.stored = None;
    }

    /// Accepts that the save is gone, and stays as it is.
    pub fn forget_save(&mut self) {
        self.stored = None;
    }

    /// What a win is recorded under. A daily puzzle that is old, or was solved by the engine in
    /// any try, extends no streak.
    pub fn win_key(&self, cx: &mut Context) -> LevelKey {
        let was_solved = |kind, day, cx: &mut Context| {
            progress::best(&progress::load(cx), &LevelKey::Extra(kind, day)).is_some()
        };
        match self.stage.key {
            LevelKey::Daily(kind, day)
                if self.attempt().solved
                    || !progress::is_on_time(day, cx.today())
                    || was_solved(kind, day, cx) =>
            {
                LevelKey::Extra(kind, day)
            }
            _ => self.stage.key.clone(),
        }
    }

    /// A won game survives a reload and a `detour` by the help or the settings. Once the player
    /// moves on, and the win is safely stored, the level starts afresh.
    pub fn close(mut self, is_detour: bool, cx: &mut Context) {
        if self.stage.role.only_watches() || self.is_stale(cx) {
            return;
        }
        self.count_time(cx);
        if self.status == Status::Won && !is_detour && cx.store.is_stored(progress::KEY) {
            games::remove(cx, &self.stage.key);
        } else if self.is_kept() || is_detour {
            let Self { stage, saved, stored, stopwatch, .. } = self;
            games::store_paused(cx);
            cx.paused =
                Some(Paused { key: stage.key, stored, game: saved, spare: stopwatch.spare });
        }
    }
}
