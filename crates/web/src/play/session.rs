//! A game that is saved after every step.

use graphe_core::{Game, Rules};
use graphe_levels::SharedGame;
use graphe_levels::save::{Attempt, History, MoveCode, SavedGame};
use graphe_untangle::Point;

use super::{Mode, Stage};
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
    /// Undoes so many steps.
    Back(usize),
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
        let game = file.saved.history.replay(rules.clone()).unwrap_or_else(|| {
            file.key.iter().for_each(|key| store::reject(key));
            Game::new(rules)
        });
        Self { game, file }
    }

    pub fn game(&self) -> &Game<R> {
        &self.game
    }

    pub fn attempt(&self) -> Attempt {
        self.file.saved.attempt
    }

    pub fn note(&mut self, change: impl FnOnce(&mut Attempt)) {
        change(&mut self.file.saved.attempt);
        self.save();
    }

    pub fn play(&mut self, mv: R::Move) -> Result<(), R::Refusal> {
        self.game.play(mv)?;
        self.save();
        Ok(())
    }

    /// Whether the game is someone else's, to be watched and not changed.
    pub fn is_replay(&self) -> bool {
        self.file.key.is_none()
    }

    pub fn travel(&mut self, travel: Travel) {
        let (before, is_replay) = (self.game.cursor(), self.is_replay());
        match travel {
            Travel::Undo => self.game.undo(),
            Travel::Redo => self.game.redo(),
            Travel::Restart if is_replay => self.game.seek(0),
            Travel::Restart => self.game.restart(),
            Travel::Back(steps) => self.game.seek(before.saturating_sub(steps)),
        }
        // Back at the start, the next try is a clean one.
        let undone = &mut self.file.saved.attempt.undone;
        if !is_replay {
            *undone = self.game.move_count() > 0 && (*undone || self.game.cursor() != before);
        }
        self.save();
    }

    /// A finished game survives a reload; once the player moves on, the level starts afresh.
    pub fn set_finished(&mut self, finished: bool) {
        self.file.finished = finished;
    }

    /// The moves that lead to the present position, for a link.
    pub fn shared(&self, stage: &Stage) -> SharedGame {
        let game = SavedGame { history: History::direct(&self.game), ..self.file.saved.clone() };
        SharedGame { entry: stage.public_entry(), game }
    }

    /// Until something has happened there is nothing to keep, and each load shuffles anew.
    fn save(&mut self) {
        let attempt = self.attempt();
        if !self.game.steps().is_empty() || attempt.hinted {
            self.file.write(History::of(&self.game));
        }
    }
}

/// The game to resume on `stage`: the player's own, or else the one that a link brought.
pub fn saved_game(stage: &Stage) -> SavedGame {
    let level = stage.entry.challenge.fingerprint();
    let own = storage_key(stage)
        .map(|key| store::load::<SavedGame>(&key))
        .filter(|saved| saved.level == level);
    SavedGame { level, ..own.or_else(|| stage.opening.clone()).unwrap_or_default() }
}

/// Replaces the game on `stage` by a new one. Its screen must have been left.
pub fn overwrite_game(stage: &Stage, attempt: Attempt) {
    if let Some(key) = storage_key(stage) {
        store::save(
            &key,
            &SavedGame {
                level: stage.entry.challenge.fingerprint(),
                attempt,
                ..SavedGame::default()
            },
        );
    }
}

fn storage_key(stage: &Stage) -> Option<String> {
    (stage.mode != Mode::Replay).then(|| [GAME_PREFIX, &stage.key].concat())
}

/// The part of a session that is the same under any rules.
struct SaveFile {
    key: Option<String>,
    saved: SavedGame,
    /// The instant up to which playing time has been counted.
    counted_until: f64,
    finished: bool,
}

impl SaveFile {
    fn open(stage: &Stage) -> Self {
        Self {
            key: storage_key(stage),
            saved: saved_game(stage),
            counted_until: now(),
            finished: false,
        }
    }

    fn write(&mut self, history: History) {
        let Some(key) = &self.key else { return };
        self.counted_until = self.counted_until.max(now() - LONGEST_THOUGHT);
        let seconds = ((now() - self.counted_until) / 1000.0) as u32;
        self.counted_until += f64::from(seconds) * 1000.0;
        if !self.finished {
            self.saved.attempt.seconds = self.saved.attempt.seconds.saturating_add(seconds);
        }
        self.saved.history = history;
        store::save(key, &self.saved);
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        if let Some(key) = self.key.as_ref().filter(|_| self.finished) {
            store::remove(key);
        }
    }
}
