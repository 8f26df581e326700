//! "You play and win": a position for two, against a computer that makes no mistake.

use graphe_core::Localize;
use graphe_jobs::{ChooseTurn, Played, Turn};
use graphe_levels::{Opponent, Terms};
use graphe_pebble::{Duel, Player, Strength};

use super::duel_view::{self, Table};
use crate::command::{Command, Travel};
use crate::context::Context;
use crate::matches;
use crate::midend::ending;
use crate::midend::file::{GameFile, Status};
use crate::midend::mode::{Mode, ModeView, Request, Session};
use crate::midend::view::{BoardView, Button, Ending, Speech, Tone};
use crate::queue::Question;
use crate::stage::Role;

/// Milliseconds before each of the computer's clicks.
const PACE: u32 = 450;

pub struct Problem {
    table: Table,
    /// The best turn: the computer's, or on the player's turn a hint.
    turn: Question<ChooseTurn>,
    hint: Option<Turn>,
}

impl Mode for Problem {
    type Rules = Duel;

    fn open(file: &mut GameFile, _: &mut Context) -> Option<(Self, Duel)> {
        let terms = Terms { opponent: Opponent::Strongest, ..Terms::default() };
        let table = Table::new(terms, Role::Match, None);
        Some((
            Self { table, turn: Question::default(), hint: None },
            terms.duel(&file.stage.entry)?,
        ))
    }

    fn assess(&mut self, Session { game, .. }: &Session<Duel>) -> Status {
        match game.rules().outcome(game.position()) {
            None => Status::Playing,
            Some(outcome) if outcome.winner == Player::First => Status::Won,
            Some(_) => Status::Over(None),
        }
    }

    fn earns_third_star(&self, session: &Session<Duel>) -> bool {
        !session.file.attempt().undone
    }

    fn position_changed(&mut self, session: &Session<Duel>, cx: &mut Context) {
        (self.hint, self.table.has_failed) = (None, false);
        self.turn.cancel();
        if is_computers_turn(session) {
            self.ask(session, cx);
        }
    }

    fn tell_move(&self, &node: &usize, session: &Session<Duel>, cx: &mut Context) {
        duel_view::tell_click(&self.table, node, session, cx);
    }

    fn is_passed_over(&self, session: &Session<Duel>, _: &Context) -> bool {
        is_computers_turn(session)
    }

    fn command(
        &mut self,
        command: Command,
        session: &mut Session<Duel>,
        cx: &mut Context,
    ) -> Option<Request<usize>> {
        let is_own_turn = session.is_playable() && !is_computers_turn(session);
        match command {
            Command::Click(node) if is_own_turn => return Some(Request::Play(node)),
            Command::Travel(travel) => return Some(Request::Travel(travel)),
            Command::Hint if is_own_turn => self.ask(session, cx),
            Command::Retry if self.table.has_failed => self.ask(session, cx),
            _ => {}
        }
        None
    }

    fn take_replies(
        &mut self,
        session: &mut Session<Duel>,
        cx: &mut Context,
    ) -> Option<Request<usize>> {
        let reply = self.turn.take_reply()?;
        self.table.has_failed = reply.is_none();
        if is_computers_turn(session) {
            return Some(Request::Script(reply?.clicks, PACE));
        }
        self.hint = Some(reply?);
        session.file.take_help(cx);
        None
    }

    fn view<'a>(&'a self, session: &'a Session<Duel>, cx: &Context) -> ModeView<'a> {
        let words = cx.words;
        let mut board = duel_view::board(
            &session.game,
            self.table.flashback.as_ref(),
            session.refusal.as_ref(),
        );
        let undo = || Button::worded(words.undo(), Command::Travel(Travel::Undo));
        let speech = match &self.hint {
            Some(Turn { clicks, wins: true, .. }) => {
                (board.suggested, board.branch) = (clicks.clone(), clicks.clone());
                Some(Speech::new(Tone::Reply, words.problems_hint(clicks.len())))
            }
            Some(_) => Some(Speech::new(Tone::Warning, words.problems_lost()).offering(undo())),
            None if session.game.move_count() == 0 && !self.table.has_failed => {
                Some(Speech::new(Tone::Goal, [words.problems_goal(), words.match_rule()].join(" ")))
            }
            None => duel_view::speech(&self.table, session, words),
        };
        let ending = match session.file.status {
            Status::Won => {
                let feat = (words.feat_no_undo().to_owned(), self.earns_third_star(session));
                Some(ending::victory(&session.file, &words.seat_wins("you"), feat, words))
            }
            Status::Over(_) => Some(Ending {
                title: words.seat_wins("computer"),
                details: words.problems_missed().to_owned(),
                buttons: vec![
                    undo(),
                    Button::primary(words.restart(), Command::Travel(Travel::Restart)),
                ],
                ..Ending::default()
            }),
            _ => None,
        };
        ModeView {
            board: BoardView::Lamps(board),
            progress: duel_view::progress(&self.table, session, words),
            refusal: session.refusal.as_ref().map(|refusal| refusal.localize(cx.words)),
            speech,
            ending,
        }
    }
}

impl Problem {
    fn ask(&mut self, session: &Session<Duel>, cx: &mut Context) {
        let game = &session.game;
        if !self.turn.is_open() && session.scripted().is_none() && !session.file.is_finished() {
            let (level, tokens) = (game.rules().level().clone(), game.rules().tokens());
            let played = Played { level, tokens, clicks: matches::clicks(game) };
            self.table.has_failed = false;
            self.turn = cx.ask(&ChooseTurn { played, strength: Strength::Strongest, seed: 0 });
        }
    }
}

fn is_computers_turn(session: &Session<Duel>) -> bool {
    session.game.position().player() == Player::Second
}
