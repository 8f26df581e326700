//! A game that is saved after every step.

use graphe_core::{Game, Rules};
use graphe_levels::save::{Attempt, Best, History, MoveCode, Progress, SavedGame};
use graphe_untangle::Point;

use super::Stage;
use crate::campaign::PROGRESS_KEY;
use crate::dom::now;
use crate::store;

pub const GAME_PREFIX: &str = "game.";

/// A longer wait between two steps is a break, and does not count as playing time.
const LONGEST_THOUGHT: f64 = 120_000.0;

/// A way through a game's history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
    Restart,
}

pub struct Session<R: Rules> {
    game: Game<R>,
    file: SaveFile,
}

impl<R: Rules<Move: MoveCode> + Clone> Session<R> {
    /// Resumes the stage's saved game, or begins one. `rules` gets B-Graphe's starting points,
    /// none at first, and may replace them.
    pub fn open(stage: &Stage, rules: impl FnOnce(&mut Vec<Point>) -> R) -> Self {
        let mut file = SaveFile::open(stage);
        let rules = rules(&mut file.saved.start);
        let game = file.saved.history.replay(rules.clone()).unwrap_or_else(|| Game::new(rules));
        Self { game, file }
    }

    pub fn game(&self) -> &Game<R> {
        &self.game
    }

    pub fn attempt(&self) -> Attempt {
        self.file.saved.attempt
    }

    pub fn play(&mut self, mv: R::Move) -> Result<(), R::Refusal> {
        self.game.play(mv)?;
        self.file.write(History::of(&self.game));
        Ok(())
    }

    pub fn travel(&mut self, travel: Travel) {
        match travel {
            Travel::Undo => self.game.undo(),
            Travel::Redo => self.game.redo(),
            Travel::Restart => self.game.restart(),
        }
        if !self.game.steps().is_empty() {
            self.file.write(History::of(&self.game));
        }
    }

    /// Notes whether the game stands won. A win goes into the player's progress.
    pub fn set_won(&mut self, won: bool) {
        self.file.finished = won;
        if won {
            let best = Best {
                stars: 1,
                moves: self.game.move_count() as u32,
                seconds: self.attempt().seconds,
            };
            self.file.record(best);
        }
    }
}

/// The part of a session that is the same under any rules.
struct SaveFile {
    key: String,
    saved: SavedGame,
    /// The instant up to which playing time has been counted.
    counted_until: f64,
    finished: bool,
}

impl SaveFile {
    fn open(stage: &Stage) -> Self {
        let level = stage.entry.challenge.fingerprint();
        let mut saved: SavedGame = store::load(&[GAME_PREFIX, &stage.key].concat());
        if saved.level != level {
            saved = SavedGame { level, ..SavedGame::default() };
        }
        Self { key: stage.key.clone(), saved, counted_until: now(), finished: false }
    }

    fn write(&mut self, history: History) {
        self.counted_until = self.counted_until.max(now() - LONGEST_THOUGHT);
        let seconds = ((now() - self.counted_until) / 1000.0) as u32;
        self.counted_until += f64::from(seconds) * 1000.0;
        self.saved.attempt.seconds = self.saved.attempt.seconds.saturating_add(seconds);
        self.saved.history = history;
        store::save(&[GAME_PREFIX, &self.key].concat(), &self.saved);
    }

    fn record(&self, best: Best) {
        store::update(PROGRESS_KEY, |progress: &mut Progress| progress.record(&self.key, best));
    }
}

/// A finished game survives a reload; once the player moves on, the level starts afresh.
impl Drop for SaveFile {
    fn drop(&mut self) {
        if self.finished {
            store::remove(&[GAME_PREFIX, &self.key].concat());
        }
    }
}
