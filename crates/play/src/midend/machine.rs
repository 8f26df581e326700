//! Running a game: every change to its history goes through here.

use graphe_core::Game;
use graphe_levels::{History, SavedGame};
use graphe_records::Best;

use super::ending;
use super::file::{GameFile, Status};
use super::milestone::Milestone;
use super::mode::{Mode, ModeView, Move, Request, Session};
use super::view::{Action, Button, GameView, Speech, Tone};
use crate::command::{Command, Travel};
use crate::context::Context;
use crate::effect::{Alarm, Effect};
use crate::saves::{games, progress};
use crate::stage::{Role, Stage};
use crate::wording::score;

/// Milliseconds between the moves of a replay.
const REPLAY_PACE: u32 = 650;
/// How many of the reader's remarks are shown at once. A button shows the rest.
const SHOWN_REMARKS: usize = 2;

/// A game on the screen, whatever its mode.
pub trait Playing {
    fn command(&mut self, command: Command, cx: &mut Context);

    /// Acts on the worker's replies that have come.
    fn take_replies(&mut self, cx: &mut Context);

    /// Plays the move that is due.
    fn pace(&mut self, cx: &mut Context);

    /// Takes in what another tab has saved of this game, and tells whether its moves changed.
    fn follow(&mut self, cx: &mut Context) -> bool;

    /// Stops the clock or starts it, as the page has gone out of sight or come back.
    fn visibility_changed(&mut self, cx: &mut Context);

    fn view(&self, cx: &Context) -> GameView<'_>;

    /// The game as it now is, and the moves that lead straight to its position.
    fn record(&mut self, cx: &Context) -> (&mut GameFile, History);

    /// Leaves the game, for good or for a `detour` by the help or the settings.
    fn close(self: Box<Self>, is_detour: bool, cx: &mut Context);
}

/// Where the first hint stands.
#[derive(Debug, PartialEq, Eq)]
enum Idea {
    Untold,
    /// It is shown until the next move or hint.
    Shown(String),
    Told,
}

pub struct Midend<M: Mode> {
    session: Session<M::Rules>,
    mode: M,
    /// The win that was last recorded, and whether it had the medal.
    recorded: Option<(Best, bool)>,
    idea: Idea,
    milestone: Option<Milestone>,
    /// What the reader said of the level. It is shown until the first move.
    remarks: Vec<String>,
    /// Whether the game was found elsewhere than at the position of the link that opened it.
    has_left_link: bool,
}

impl<M: Mode> Midend<M> {
    /// Resumes the game on `stage`, or begins one.
    pub fn open(stage: Stage, cx: &mut Context) -> Option<Box<dyn Playing>> {
        let (mode, session) = Self::load(stage, cx)?;
        let remarks = std::mem::take(&mut cx.remarks);
        let (recorded, idea, milestone) = (None, Idea::Untold, None);
        let mut midend =
            Self { session, mode, recorded, idea, milestone, remarks, has_left_link: false };
        let moves = History::direct(&midend.session.game);
        midend.has_left_link =
            midend.linked_game().is_some_and(|linked| History::direct(&linked) != moves);
        midend.resume(cx);
        Some(Box::new(midend))
    }

    fn load(stage: Stage, cx: &mut Context) -> Option<(M, Session<M::Rules>)> {
        let mut file = GameFile::open(stage, cx);
        let (mode, rules) = M::open(&mut file, cx)?;
        let game = file.saved.history.replay(rules.clone()).unwrap_or_else(|| {
            file.reject(cx);
            Game::new(rules)
        });
        Some((mode, Session { game, file, refusal: None, script: Default::default() }))
    }

    /// Goes on from a position that this tab did not make.
    fn resume(&mut self, cx: &mut Context) {
        self.judge(cx);
        if self.session.file.saved.listing.finished != self.session.file.is_finished() {
            self.session.file.amend(cx);
        }
        self.mode.position_changed(&self.session, cx);
        self.run_replay(true, cx);
    }

    /// Goes on from a position that the player has just made.
    fn commit(&mut self, cx: &mut Context) {
        (self.session.refusal, self.has_left_link) = (None, false);
        self.remarks.clear();
        self.put_idea_away();
        self.session.file.saved.history = History::of(&self.session.game);
        self.judge(cx);
        self.session.file.save(cx);
        self.mode.position_changed(&self.session, cx);
    }

    fn judge(&mut self, cx: &mut Context) {
        self.session.file.status = self.mode.assess(&self.session);
        self.session.file.moves = self.mode.counted_moves(&self.session) as u32;
        self.session.file.count_time(cx);
        self.recorded = None;
        // The card of a win tells the idea.
        if self.session.file.status == Status::Won {
            self.idea = Idea::Told;
        }
        match self.session.file.status {
            Status::Over(Some(result)) => progress::record_match(cx, result),
            _ => self.record_win(cx),
        }
    }

    fn best(&self) -> Best {
        ending::best(&self.session.file, self.mode.earns_third_star(&self.session))
    }

    fn record_win(&mut self, cx: &mut Context) {
        let file = &self.session.file;
        if file.status != Status::Won || file.stage.role != Role::Solo {
            return;
        }
        let (best, has_medal) = (self.best(), self.mode.earns_medal(&self.session));
        if self.recorded.replace((best, has_medal)) != Some((best, has_medal)) {
            let key = file.win_key(cx);
            let is_first = progress::best(&progress::load(cx), &key).is_none();
            progress::record_win(cx, &key, best);
            if is_first {
                self.milestone = Milestone::reached_by(&key, cx);
            }
            if let Some((pack, record)) = &file.stage.homework {
                record(
                    cx,
                    pack,
                    &file.stage.entry,
                    &file.saved,
                    History::direct(&self.session.game),
                );
            }
            if has_medal {
                progress::record_medal(cx, &key);
            }
        }
    }

    /// Gives the level's idea as the first hint, and tells whether there was one to give.
    fn tell_idea(&mut self, cx: &mut Context) -> bool {
        let is_due = self.idea == Idea::Untold
            && self.session.file.stage.role == Role::Solo
            && self.session.is_playable();
        let own = self.session.file.stage.entry.idea.get(cx.words);
        let own = Some(own.to_owned()).filter(|idea| !idea.is_empty());
        let idea = own.or_else(|| self.mode.general_idea(&self.session, cx.words));
        let Some(idea) = idea.filter(|_| is_due) else { return false };
        self.idea = Idea::Shown(idea);
        self.session.file.take_help(cx);
        true
    }

    fn put_idea_away(&mut self) {
        if self.idea != Idea::Untold {
            self.idea = Idea::Told;
        }
    }

    fn grant(&mut self, request: Option<Request<Move<M>>>, cx: &mut Context) {
        match request {
            None => {}
            Some(Request::Play(mv)) => self.play(mv, cx),
            Some(Request::Branch(steps, mv)) => self.branch(steps, mv, cx),
            Some(Request::Travel(travel)) => self.travel(travel, cx),
            Some(Request::Script(moves, pace)) => {
                self.session.script = (moves.into(), pace);
                cx.emit(Effect::SetAlarm(Alarm::Pace, pace));
            }
            Some(Request::Adopt(moves)) => {
                self.session.game = Game::new(self.session.game.rules().clone());
                self.play_all(moves, cx);
            }
            Some(Request::Reassess) => self.commit(cx),
        }
    }

    fn play(&mut self, mv: Move<M>, cx: &mut Context) {
        match self.session.game.play(mv.clone()) {
            Ok(()) => {
                let follow_up = self.mode.follow_up(&self.session, cx);
                // A mode only names moves that are allowed.
                let _ = follow_up.into_iter().try_for_each(|mv| self.session.game.play(mv));
                self.commit(cx);
            }
            Err(refusal) => self.session.refusal = Some(refusal),
        }
        self.mode.tell_move(&mv, &self.session, cx);
    }

    /// A move that is refused leaves the history as it was.
    fn branch(&mut self, steps: usize, mv: Move<M>, cx: &mut Context) {
        let cursor = self.session.game.cursor();
        self.session.game.seek(cursor.saturating_sub(steps));
        self.play(mv, cx);
        if self.session.refusal.is_some() {
            self.session.game.seek(cursor);
        }
    }

    fn play_all(&mut self, moves: Vec<Move<M>>, cx: &mut Context) {
        self.session.stop_script();
        let refusal = moves.into_iter().try_for_each(|mv| self.session.game.play(mv)).err();
        self.commit(cx);
        self.session.refusal = refusal;
    }

    fn can(&self, travel: Travel) -> bool {
        let game = &self.session.game;
        let goes_somewhere = match travel {
            Travel::Undo | Travel::Back(_) => game.can_undo(),
            Travel::Redo => game.can_redo(),
            Travel::Restart => game.move_count() > 0,
        };
        goes_somewhere && self.mode.allows(travel, &self.session)
    }

    fn travel(&mut self, travel: Travel, cx: &mut Context) {
        if !self.can(travel) {
            return;
        }
        self.session.stop_script();
        let only_watches = self.session.file.stage.role.only_watches();
        loop {
            let game = &mut self.session.game;
            match travel {
                Travel::Undo => game.undo(),
                Travel::Redo => game.redo(),
                Travel::Restart if only_watches => game.seek(0),
                Travel::Restart => game.restart(),
                Travel::Back(steps) => game.seek(game.cursor().saturating_sub(steps)),
            }
            let is_a_step = matches!(travel, Travel::Undo | Travel::Redo);
            if !(is_a_step && self.mode.is_passed_over(&self.session, cx) && self.can(travel)) {
                break;
            }
        }
        if !only_watches {
            // Back at the start, the next try is a clean one.
            self.session.file.saved.attempt.undone = self.session.game.move_count() > 0;
        }
        self.commit(cx);
        self.mode.tell_travel(&self.session, cx);
        self.run_replay(travel == Travel::Redo || self.session.game.cursor() == 0, cx);
    }

    /// Stepping back pauses a replay, and stepping forward resumes it.
    fn run_replay(&self, runs: bool, cx: &mut Context) {
        if self.session.file.stage.role == Role::Replay {
            let runs = runs && self.session.game.can_redo();
            cx.emit(if runs {
                Effect::SetAlarm(Alarm::Pace, REPLAY_PACE)
            } else {
                Effect::CancelAlarm(Alarm::Pace)
            });
        }
    }

    /// The game in the link to a position.
    fn linked_game(&self) -> Option<Game<M::Rules>> {
        let stage = &self.session.file.stage;
        // A challenge only sets the start.
        let is_position = |game: &&SavedGame| stage.role == Role::Solo && game.history.cursor() > 0;
        let opening = stage.opening.as_ref().filter(is_position)?;
        opening.history.replay(self.session.game.rules().clone())
    }

    /// It is reached by a restart and moves, so what the player did can still be undone to.
    fn return_to_link(&mut self, cx: &mut Context) {
        let Some(linked) = self.linked_game() else { return };
        self.session.game.restart();
        let opening = self.session.file.stage.opening.as_ref();
        self.session.file.saved.attempt.undone =
            opening.is_some_and(|opening| opening.attempt.undone);
        self.play_all(linked.moves().cloned().collect(), cx);
    }

    fn begin_anew(&mut self, cx: &mut Context) {
        let stage = self.session.file.stage.clone();
        if stage.role == Role::Solo {
            games::remove(cx, &stage.key);
        }
        if let Some((mode, session)) = Self::load(stage, cx) {
            let ended = std::mem::replace(&mut self.session, session);
            std::mem::replace(&mut self.mode, mode).close(&ended, cx);
            (self.has_left_link, self.idea, self.milestone) = (false, Idea::Untold, None);
            self.resume(cx);
            cx.emit(Effect::NewScreen);
        }
    }

    /// What the mid-end itself has to say.
    fn notice(&self, cx: &Context) -> Option<Speech> {
        let (Session { game, file, .. }, words) = (&self.session, cx.words);
        let dare = file.attempt().to_beat.map(|it| words.challenge_to_beat(&score(it, words)));
        let is_restarted = game.move_count() == 0 && !game.steps().is_empty();
        let offer = |text: &str, label: &str, command| {
            Speech::new(Tone::Lesson, text).offering(Button::worded(label, command))
        };
        if file.stage.role != Role::Solo || file.is_finished() {
            None
        } else if !self.remarks.is_empty() {
            let (shown, others) = self.remarks.split_at(self.remarks.len().min(SHOWN_REMARKS));
            let sentences: Vec<_> = dare.iter().chain(shown).map(String::as_str).collect();
            let mut speech = Speech::new(Tone::Lesson, sentences.join(" · "));
            speech.offer =
                (!others.is_empty()).then(|| Button::worded(words.details(), Command::ShowRemarks));
            Some(speech)
        } else if self.has_left_link || is_restarted && self.linked_game().is_some() {
            Some(offer(
                words.left_shared_position(),
                words.to_shared_position(),
                Command::ReturnToLink,
            ))
        } else if is_restarted && file.attempt().hinted && file.stage.homework.is_none() {
            Some(offer(words.restart_keeps_hint(), words.new_try(), Command::Again))
        } else {
            let text = dare.as_deref().unwrap_or(file.stage.entry.instructions.get(cx.words));
            let is_at_start = game.move_count() == 0 && file.saved.marked.is_empty();
            (is_at_start && !text.is_empty()).then(|| Speech::new(Tone::Lesson, text))
        }
    }
}

impl<M: Mode> Playing for Midend<M> {
    fn command(&mut self, command: Command, cx: &mut Context) {
        // The command was meant for a position that is no longer there.
        if self.follow(cx) || self.session.file.stage.forbids(&command) {
            return;
        }
        if !matches!(command, Command::Select(_) | Command::Retry) {
            self.session.refusal = None;
            self.put_idea_away();
        }
        if command == Command::Hint && self.tell_idea(cx) {
            return;
        }
        let file = &self.session.file;
        match command {
            Command::Again => self.begin_anew(cx),
            Command::ReturnToLink => self.return_to_link(cx),
            Command::ShowNote => ending::show_note(&file.stage, cx),
            Command::ShowRemarks => {
                cx.note(cx.words.details(), String::new(), self.remarks.clone())
            }
            Command::ShowInstructions => {
                let lines = file.stage.entry.instructions.get(cx.words).lines();
                cx.note(cx.words.instructions(), String::new(), lines.map(str::to_owned).collect());
            }
            Command::NewMatch => cx.go(file.stage.setup_route()),
            command => {
                let request = self.mode.command(command, &mut self.session, cx);
                self.grant(request, cx);
            }
        }
    }

    fn take_replies(&mut self, cx: &mut Context) {
        self.follow(cx);
        let request = self.mode.take_replies(&mut self.session, cx);
        self.grant(request, cx);
        self.record_win(cx);
    }

    fn pace(&mut self, cx: &mut Context) {
        self.follow(cx);
        if self.session.file.stage.role == Role::Replay {
            return self.travel(Travel::Redo, cx);
        }
        if let Some(mv) = self.session.script.0.pop_front() {
            self.play(mv, cx);
        }
        if self.session.scripted().is_some() {
            cx.emit(Effect::SetAlarm(Alarm::Pace, self.session.script.1));
        }
    }

    fn follow(&mut self, cx: &mut Context) -> bool {
        let file = &mut self.session.file;
        if !file.is_stale(cx) {
            return false;
        }
        // The other tab has moved on from a game that this one still shows the end of.
        if file.is_finished() && games::find(cx, &file.stage.key).is_none() {
            file.forget_save();
            return false;
        }
        let mut stage = file.stage.clone();
        stage.opening.take_if(|_| stage.role == Role::Match);
        let Some((mode, mut session)) = Self::load(stage, cx) else {
            cx.redirection = Some(self.session.file.stage.setup_route());
            return true;
        };
        let [ours, theirs] = [&self.session.file.saved, &session.file.saved];
        let (has_moved, has_new_start) = (
            (&ours.history, &ours.marked) != (&theirs.history, &theirs.marked),
            ours.start != theirs.start,
        );
        if has_moved || has_new_start {
            self.session = session;
            if has_new_start {
                self.mode = mode;
            }
            self.has_left_link = false;
            self.resume(cx);
        } else {
            (session.file.status, session.file.moves) =
                (self.session.file.status, self.session.file.moves);
            self.session.file = session.file;
            self.session.file.count_time(cx);
        }
        has_moved || has_new_start
    }

    fn visibility_changed(&mut self, cx: &mut Context) {
        self.session.file.count_time(cx);
        if cx.is_hidden {
            self.session.file.amend(cx);
        }
    }

    fn view(&self, cx: &Context) -> GameView<'_> {
        let stage = &self.session.file.stage;
        let ModeView { board, progress, refusal, mut speech, mut ending } =
            self.mode.view(&self.session, cx);
        if let (Some(milestone), Some(ending), Status::Won) =
            (&self.milestone, &mut ending, self.session.file.status)
        {
            milestone.crown(ending, cx);
        }
        if let Idea::Shown(idea) = &self.idea {
            speech = Some(Speech::new(Tone::Reply, idea));
        }
        // A refusal or a notice stands beside a warning or a turn, and in place of a lesson.
        let is_reply = speech.as_ref().is_some_and(|speech| speech.tone == Tone::Reply);
        let passing = refusal
            .map(|why| Speech::new(Tone::Warning, why))
            .or_else(|| self.notice(cx).filter(|_| !is_reply));
        let standing = speech.filter(|speech| {
            passing.is_none() || matches!(speech.tone, Tone::Turn | Tone::Warning | Tone::Goal)
        });
        let mut coach: Vec<Speech> = passing.into_iter().chain(standing).collect();
        let is_forbidden = |button: &mut Button| matches!(&button.action, Action::Command(it) if stage.forbids(it));
        for speech in &mut coach {
            speech.offer.take_if(is_forbidden);
        }
        if let Some(ending) = &mut ending {
            ending.buttons.retain_mut(|button| !is_forbidden(button));
        }
        GameView {
            withheld: stage.withheld,
            has_instructions: !stage.entry.instructions.get(cx.words).is_empty(),
            game: stage.key.game(),
            role: stage.role,
            title: stage.title(cx.words),
            subtitle: format!("{} · {progress}", stage.caption(cx.words)),
            back: stage.back.as_ref(),
            labels: &stage.entry.labels,
            board,
            can_undo: self.can(Travel::Undo),
            can_redo: self.can(Travel::Redo),
            can_restart: self.can(Travel::Restart),
            coach,
            ending,
        }
    }

    fn record(&mut self, cx: &Context) -> (&mut GameFile, History) {
        self.session.file.count_time(cx);
        (&mut self.session.file, History::direct(&self.session.game))
    }

    fn close(self: Box<Self>, is_detour: bool, cx: &mut Context) {
        let Self { session, mode, .. } = *self;
        cx.emit(Effect::CancelAlarm(Alarm::Pace));
        mode.close(&session, cx);
        session.file.close(is_detour, cx);
    }
}
