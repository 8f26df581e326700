//! "With how few tokens?": A-Graphe with no limit, scored against the proven least.

use graphe_jobs::{CountTokens, TokenBounds};
use graphe_pebble::Puzzle;
use graphe_records::hand_in::peak;

use super::lamps::Lamps;
use crate::command::{Command, Travel};
use crate::context::Context;
use crate::midend::ending;
use crate::midend::file::{GameFile, Status};
use crate::midend::mode::{Mode, ModeView, Request, Session};
use crate::midend::view::{BoardView, Button, Speech, Tone};
use crate::queue::Question;
use crate::saves::progress;
use crate::stage::Role;

pub struct FewestTokens {
    lamps: Lamps,
    least: Option<TokenBounds>,
    counting: Question<CountTokens>,
    /// Help that waits for the least to be known.
    waiting: Option<Command>,
    /// Whether the player has been told that the peak is too high already.
    is_told_too_many: bool,
}

impl Mode for FewestTokens {
    type Rules = Puzzle;

    fn open(file: &mut GameFile, cx: &mut Context) -> Option<(Self, Puzzle)> {
        let (lamps, puzzle) = Lamps::open(file, cx)?;
        let counting = cx.ask(&CountTokens(puzzle.level().clone()));
        Some((
            Self { lamps, least: None, counting, waiting: None, is_told_too_many: false },
            puzzle,
        ))
    }

    fn assess(&mut self, session: &Session<Puzzle>) -> Status {
        self.lamps.assess(session)
    }

    fn earns_third_star(&self, session: &Session<Puzzle>) -> bool {
        self.enough().is_some_and(|enough| peak(&session.game) <= enough)
    }

    fn position_changed(&mut self, session: &Session<Puzzle>, cx: &mut Context) {
        (self.waiting, self.is_told_too_many) = (None, false);
        self.count(session, cx);
        self.lamps.position_changed(session, cx);
    }

    fn tell_move(&self, node: &usize, session: &Session<Puzzle>, cx: &mut Context) {
        self.lamps.tell_move(node, session, cx);
    }

    fn follow_up(&self, session: &Session<Puzzle>, cx: &Context) -> Vec<usize> {
        self.lamps.follow_up(session, cx)
    }

    fn is_passed_over(&self, session: &Session<Puzzle>, cx: &Context) -> bool {
        self.lamps.is_passed_over(session, cx)
    }

    fn command(
        &mut self,
        command: Command,
        session: &mut Session<Puzzle>,
        cx: &mut Context,
    ) -> Option<Request<usize>> {
        self.count(session, cx);
        if matches!(command, Command::Hint | Command::Check | Command::Solve)
            && session.is_playable()
        {
            if self.least.is_none() {
                self.waiting = Some(command);
                return None;
            }
            if self.enough().is_some_and(|enough| peak(&session.game) > enough) {
                self.is_told_too_many = true;
                session.file.take_help(cx);
                return None;
            }
        }
        self.lamps.command(command, session, cx)
    }

    fn take_replies(
        &mut self,
        session: &mut Session<Puzzle>,
        cx: &mut Context,
    ) -> Option<Request<usize>> {
        if let Some(least) = self.counting.take_reply() {
            self.least = least;
            self.lamps.aim = self.enough();
            match self.waiting.take() {
                Some(command) if least.is_some() => return self.command(command, session, cx),
                Some(_) => cx.toast(cx.words.no_answer()),
                None => {}
            }
        }
        self.lamps.take_replies(session, cx)
    }

    fn view<'a>(&'a self, session: &'a Session<Puzzle>, cx: &Context) -> ModeView<'a> {
        let (mut view, words, peak) = (self.lamps.view(session, cx), cx.words, peak(&session.game));
        if let BoardView::Lamps(board) = &mut view.board {
            board.tokens = None;
        }
        view.progress = words.fewest_tokens_peak(peak);
        if self.waiting.is_some() {
            view.speech = Some(Speech::new(Tone::Reply, words.thinking()));
        } else if self.is_told_too_many {
            let restart = Button::worded(words.restart(), Command::Travel(Travel::Restart));
            view.speech =
                Some(Speech::new(Tone::Warning, words.fewest_tokens_over(peak)).offering(restart));
        } else if session.game.move_count() == 0 && session.is_playable() {
            view.speech.get_or_insert_with(|| Speech::new(Tone::Goal, words.fewest_tokens_rule()));
        }
        if let Some(ending) = view.ending.as_mut().filter(|_| session.file.status == Status::Won) {
            ending.feats[2] = (words.feat_fewest().to_owned(), self.earns_third_star(session));
            ending.details = match self.least {
                Some(TokenBounds { enough: Some(enough), needed }) if needed == enough => {
                    words.fewest_tokens_proven(peak, enough)
                }
                Some(TokenBounds { enough: Some(enough), needed }) => {
                    words.fewest_tokens_between(peak, needed, enough.min(peak))
                }
                _ => words.fewest_tokens_peak(peak),
            };
        }
        view
    }

    /// The star for the fewest tokens is still given if the least comes after the player has left.
    fn close(self, Session { game, file, .. }: &Session<Puzzle>, cx: &mut Context) {
        if file.status != Status::Won || file.stage.role != Role::Solo || !self.counting.is_open() {
            return;
        }
        let (key, peak, best) = (file.win_key(cx), peak(game), ending::best(file, true));
        let mut counting = self.counting;
        cx.errands.push(Box::new(move |cx| {
            let Some(least) = counting.take_reply() else { return false };
            // The player may have reset the progress since.
            let is_won = progress::best(&progress::load(cx), &key).is_some();
            if is_won && least.and_then(|least| least.enough).is_some_and(|enough| peak <= enough) {
                progress::record_win(cx, &key, best);
            }
            true
        }));
    }
}

impl FewestTokens {
    fn enough(&self) -> Option<usize> {
        self.least?.enough
    }

    /// What the worker failed to answer is so asked again.
    fn count(&mut self, session: &Session<Puzzle>, cx: &mut Context) {
        if self.least.is_none() && !self.counting.is_open() {
            self.counting = cx.ask(&CountTokens(session.game.rules().level().clone()));
        }
    }
}
