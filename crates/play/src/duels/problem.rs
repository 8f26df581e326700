//! "You play and win": a position for two, against a computer that makes no mistake.

use graphe_core::Localize;
use graphe_jobs::{ChooseTurn, Played, Turn};
use graphe_levels::{Opponent, Terms};
use graphe_pebble::{Duel, Player, Strength};

use super::table;
use super::table::Table;
use crate::game::command::{Command, Travel};
use crate::game::ending;
use crate::game::file::{GameFile, Status};
use crate::game::mode::{Mode, ModeRequest, ModeView, Session};
use crate::game::view::{BoardView, Button, Ending, Speech, Tone};
use crate::matches;
use crate::stage::Role;
use crate::tab::host::Host;
use crate::tab::outlet::{Outlet, Preferences};
use crate::tab::queue::Pending;

/// Milliseconds before each of the computer's clicks.
const PACE: u32 = 450;

pub struct Problem {
    table: Table,
    /// The best turn: the computer's, or on the player's turn a hint.
    turn: Pending<ChooseTurn>,
    hint: Option<Turn>,
}

impl Mode for Problem {
    type Rules = Duel;

    fn open(file: &mut GameFile, _: &dyn Host) -> Option<(Self, Duel)> {
        let terms = Terms { opponent: Opponent::Strongest, ..Terms::default() };
        let table = Table::new(terms, Role::Match, None);
        Some((Self { table, turn: Pending::default(), hint: None }, terms.duel(&file.stage.entry)?))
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

    fn position_changed(&mut self, session: &Session<Duel>, out: &mut Outlet<'_>) {
        (self.hint, self.table.has_failed) = (None, false);
        self.turn.cancel();
        if is_computers_turn(session) {
            self.ask(session, out);
        }
    }

    fn tell_move(&self, &node: &usize, session: &Session<Duel>, out: &mut Outlet<'_>) {
        table::tell_click(&self.table, node, session, out);
    }

    fn is_passed_over(&self, session: &Session<Duel>, _: Preferences<'_>) -> bool {
        is_computers_turn(session)
    }

    fn command(
        &mut self,
        command: Command,
        session: &mut Session<Duel>,
        out: &mut Outlet<'_>,
    ) -> Option<ModeRequest<usize>> {
        let is_own_turn = session.is_playable() && !is_computers_turn(session);
        match command {
            Command::Click(node) if is_own_turn => return Some(ModeRequest::Play(node)),
            Command::Travel(travel) => return Some(ModeRequest::Travel(travel)),
            Command::Hint if is_own_turn => self.ask(session, out),
            Command::Retry if self.table.has_failed => self.ask(session, out),
            _ => {}
        }
        None
    }

    fn take_replies(
        &mut self,
        session: &mut Session<Duel>,
        _: &mut Outlet<'_>,
    ) -> Option<ModeRequest<usize>> {
        let reply = self.turn.take_reply()?;
        self.table.has_failed = reply.is_none();
        if is_computers_turn(session) {
            return Some(ModeRequest::Script(reply?.clicks, PACE));
        }
        self.hint = Some(reply?);
        session.file.take_help();
        None
    }

    fn view<'a>(&'a self, session: &'a Session<Duel>, prefs: Preferences<'_>) -> ModeView<'a> {
        let words = prefs.words;
        let mut board =
            table::board(&session.game, self.table.flashback.as_ref(), session.refusal.as_ref());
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
            None => table::speech(&self.table, session, words),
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
            progress: table::progress(&self.table, session, words),
            refusal: session.refusal.as_ref().map(|refusal| refusal.localize(prefs.words)),
            speech,
            ending,
            tools: Vec::new(),
        }
    }
}

impl Problem {
    fn ask(&mut self, session: &Session<Duel>, out: &mut Outlet<'_>) {
        let game = &session.game;
        if !self.turn.is_open() && session.scripted().is_none() && !session.file.is_finished() {
            let (level, tokens) = (game.rules().level().clone(), game.rules().tokens());
            let played = Played { level, tokens, clicks: matches::clicks(game) };
            self.table.has_failed = false;
            self.turn = out.ask(&ChooseTurn { played, strength: Strength::Strongest, seed: 0 });
        }
    }
}

fn is_computers_turn(session: &Session<Duel>) -> bool {
    session.game.position().player() == Player::Second
}
