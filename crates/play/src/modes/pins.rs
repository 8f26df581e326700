//! B-Graphe.

use graphe_core::Rules;
use graphe_jobs::{Drag, Draw, Drawing, PlanMoves, Spread};
use graphe_levels::{Challenge, GameKind, Solution};
use graphe_untangle::{Conflicts, Point, Puzzle};

use super::guide::{Guide, Hint};
use super::room::make_room;
use super::survey::Survey;
use crate::command::{Command, Selection, Travel};
use crate::context::Context;
use crate::effect::{BoardCue, Dialog, Effect, Sound};
use crate::key::LevelKey;
use crate::midend::ending;
use crate::midend::file::{GameFile, Status};
use crate::midend::mode::{Mode, ModeView, Request, Session};
use crate::midend::view::{BoardView, Button, PinsView, Speech, Tone};
use crate::queue::Question;
use crate::route::{Route, Shelf};
use crate::wording::complexity;

const FIRST_LEVEL: &str = "first-knot";

/// What the player is waiting for.
#[derive(Default)]
enum Wait {
    #[default]
    Nothing,
    /// A hint at the start: the first move of the par's own plan.
    ParPlan,
    Plan(Question<PlanMoves>),
    Solution(Question<Draw>),
    Spread(Question<Spread>),
}

#[derive(Default)]
pub struct Pins {
    survey: Survey,
    guide: Guide,
    hint: Option<Hint>,
    wait: Wait,
    selection: Selection,
    /// Those of the position that was last assessed.
    conflicts: Option<Conflicts>,
    /// A won drawing being evened out, and the result. It is for show only.
    settling: Question<Spread>,
    settled: Option<Drawing>,
}

impl Mode for Pins {
    type Rules = Puzzle;

    /// The start is shuffled anew unless it was saved.
    fn open(file: &mut GameFile, cx: &mut Context) -> Option<(Self, Puzzle)> {
        let Challenge::Untangle(level) = &file.stage.entry.challenge else { return None };
        let puzzle = Puzzle::new(level.clone(), file.saved.start.clone())
            .unwrap_or_else(|_| Puzzle::shuffled(level.clone(), cx.host.seed()));
        file.saved.start = puzzle.start();
        Some((Self::default(), puzzle))
    }

    fn assess(&mut self, Session { game, .. }: &Session<Puzzle>) -> Status {
        let (level, points) = (game.rules().level(), game.position());
        let conflicts = self.conflicts.get_or_insert_with(|| Conflicts::new(level, points));
        conflicts.move_to(level, points);
        match conflicts.is_solved() {
            false => Status::Playing,
            true if game.move_count() == 0 => Status::NoPuzzle,
            true => Status::Won,
        }
    }

    /// The engine's own moves, as hints or all at once, earn no star for par.
    fn earns_third_star(&self, Session { game, file, .. }: &Session<Puzzle>) -> bool {
        !file.attempt().hinted
            && file.attempt().par.is_some_and(|par| game.move_count() <= par as usize)
    }

    fn position_changed(&mut self, session: &Session<Puzzle>, cx: &mut Context) {
        (self.hint, self.wait, self.settled) = (None, Wait::Nothing, None);
        self.settling.cancel();
        self.survey_if_in_doubt(session, cx);
        if session.file.status == Status::Won {
            self.settling = cx.ask(&spread(session));
        }
    }

    fn tell_move(&self, _: &Drag, session: &Session<Puzzle>, cx: &mut Context) {
        cx.sound(if session.file.is_finished() { Sound::Win } else { Sound::PutDown });
        self.tell_travel(session, cx);
    }

    fn tell_travel(&self, _: &Session<Puzzle>, cx: &mut Context) {
        cx.emit(Effect::Board(BoardCue::TellCrossings));
    }

    fn command(
        &mut self,
        command: Command,
        session: &mut Session<Puzzle>,
        cx: &mut Context,
    ) -> Option<Request<Drag>> {
        match command {
            Command::Travel(travel) => {
                if travel == Travel::Restart && session.game.move_count() > 0 {
                    cx.emit(Effect::Board(BoardCue::Fit));
                }
                return Some(Request::Travel(travel));
            }
            Command::Share => return Some(Request::Share),
            Command::Select(selection) => self.selection = selection,
            Command::Deselect => cx.emit(Effect::Board(BoardCue::Deselect)),
            Command::Stop => self.wait = Wait::Nothing,
            Command::Retry => self.survey_if_in_doubt(session, cx),
            Command::Explain => self.explain(cx),
            _ if !session.is_playable() => {}
            Command::Drag(drag) => return (!drag.is_empty()).then_some(Request::Play(drag)),
            Command::Hint | Command::Solve if self.survey.proof.is_some() => self.explain(cx),
            Command::Hint => return self.hint(session, cx),
            Command::Solve => return self.solve(session, cx),
            Command::MakeRoom { centre, radius } => {
                let game = &session.game;
                match make_room(game.rules().level(), game.position(), centre, radius) {
                    Some(drag) => return Some(Request::Play(drag)),
                    None => cx.toast(cx.words.pins_no_room()),
                }
            }
            Command::Spread => self.wait = Wait::Spread(cx.ask(&spread(session))),
            Command::PullIntoShape => {
                cx.emit(Effect::Board(BoardCue::Fit));
                return rearrange(&self.survey.proof.as_ref()?.picture, session);
            }
            _ => {}
        }
        None
    }

    fn take_replies(
        &mut self,
        session: &mut Session<Puzzle>,
        cx: &mut Context,
    ) -> Option<Request<Drag>> {
        if let Some(drawing) = self.settling.take_reply() {
            self.settled = drawing;
        }
        if self.survey.take_replies(session, cx) && self.survey.proof.is_some() {
            let was_asked = matches!(self.wait, Wait::ParPlan | Wait::Plan(_) | Wait::Solution(_));
            if was_asked {
                self.wait = Wait::Nothing;
            }
            if was_asked || session.game.steps().is_empty() {
                self.explain(cx);
            }
        }
        match &mut self.wait {
            Wait::ParPlan if !self.survey.is_running() => {
                self.follow_plan(self.survey.plan.clone(), session, cx)
            }
            Wait::Nothing | Wait::ParPlan => {}
            Wait::Plan(question) => {
                let plan = question.take_reply()?;
                self.follow_plan(plan, session, cx);
            }
            Wait::Solution(question) => {
                let reply = question.take_reply()?;
                return show_solution(&self.end_wait(reply, cx)?, session, cx);
            }
            Wait::Spread(question) => {
                let reply = question.take_reply()?;
                return rearrange(&self.end_wait(reply, cx)?, session);
            }
        }
        None
    }

    fn view<'a>(&'a self, session: &'a Session<Puzzle>, cx: &Context) -> ModeView<'a> {
        let (Session { game, file, .. }, words) = (session, cx.words);
        let par = file.attempt().par.map(|par| words.feat_par(par));
        let figures = par.iter().cloned().chain([complexity(game.rules().level(), words)]);
        let board = PinsView {
            level: game.rules().level(),
            points: self.settled.as_ref().unwrap_or(game.position()),
            is_movable: session.is_playable(),
            is_untangled: file.is_finished(),
            hint: self.hint.map(|hint| (hint.node, hint.to)),
            proof: self.survey.proof.as_ref(),
            figures: figures.collect::<Vec<_>>().join(" · "),
        };
        let ending = match file.status {
            Status::Won => {
                let feat =
                    (par.unwrap_or_else(|| words.feat_par("…")), self.earns_third_star(session));
                Some(ending::victory(file, words.pins_won(), feat, words))
            }
            Status::NoPuzzle => {
                let example = Route::Level(Shelf::Campaign(GameKind::Untangle), FIRST_LEVEL.into());
                Some(ending::no_puzzle(
                    &file.stage,
                    [words.pins_nothing(), words.pins_nothing_why()],
                    example,
                    words,
                ))
            }
            _ => None,
        };
        ModeView {
            board: BoardView::Pins(board),
            progress: words.moves(game.move_count()),
            refusal: None,
            speech: self.advice(session, cx),
            ending,
        }
    }

    fn close(self, session: &Session<Puzzle>, cx: &mut Context) {
        self.survey.close(session, cx);
    }
}

impl Pins {
    /// A level that is known to be winnable lets the worker wait for the first move.
    fn survey_if_in_doubt(&mut self, session: &Session<Puzzle>, cx: &mut Context) {
        if session.game.move_count() > 0 || !session.file.stage.is_proven {
            self.survey.run(session, cx);
        }
    }

    fn explain(&self, cx: &mut Context) {
        if let Some(proof) = &self.survey.proof {
            let why =
                if proof.is_k5() { cx.words.impossible_k5() } else { cx.words.impossible_k33() };
            cx.emit(Effect::Dialog(Dialog::Impossible(why)));
        }
    }

    /// A second request carries the first hint out.
    fn hint(&mut self, session: &mut Session<Puzzle>, cx: &mut Context) -> Option<Request<Drag>> {
        if let Some(Hint { node, to, .. }) = self.hint {
            return Some(Request::Play(vec![(node, to)]));
        }
        self.survey.run(session, cx);
        let (puzzle, points) = (session.game.rules(), session.game.position());
        let is_at_start = *points == puzzle.start();
        match self.guide.next(points) {
            Some(hint) => self.show_hint(hint, session, cx),
            None if is_at_start && self.survey.plan.is_some() => {
                self.follow_plan(self.survey.plan.clone(), session, cx)
            }
            None if is_at_start && session.file.attempt().par.is_none() => {
                self.wait = Wait::ParPlan
            }
            None => self.wait = Wait::Plan(cx.ask(&self.guide.question(puzzle.level(), points))),
        }
        None
    }

    fn follow_plan(&mut self, plan: Option<Drag>, session: &mut Session<Puzzle>, cx: &mut Context) {
        let Some(moves) = self.end_wait(plan, cx) else { return };
        self.guide = Guide::new(session.game.position(), &moves);
        if let Some(hint) = self.guide.next(session.game.position()) {
            self.show_hint(hint, session, cx);
        }
    }

    fn show_hint(&mut self, hint: Hint, session: &mut Session<Puzzle>, cx: &mut Context) {
        session.file.take_help(cx);
        self.hint = Some(hint);
        cx.emit(Effect::Board(BoardCue::Deselect));
        cx.emit(Effect::Board(BoardCue::TellPin(hint.node)));
    }

    fn solve(&mut self, session: &mut Session<Puzzle>, cx: &mut Context) -> Option<Request<Drag>> {
        if let Some(Solution::Drawing(drawing)) = session.file.stage.entry.solution.clone() {
            return show_solution(&drawing, session, cx);
        }
        if !session.file.stage.is_proven {
            self.survey.run(session, cx);
        }
        self.wait = Wait::Solution(cx.ask(&Draw(session.game.rules().level().clone())));
        None
    }

    /// Ends the wait, and owns up if there is no answer.
    fn end_wait<T>(&mut self, reply: Option<T>, cx: &mut Context) -> Option<T> {
        self.wait = Wait::Nothing;
        if reply.is_none() {
            cx.toast(cx.words.no_answer());
        }
        reply
    }

    /// The most pressing thing that there is to say.
    fn advice(&self, Session { game, file, .. }: &Session<Puzzle>, cx: &Context) -> Option<Speech> {
        let (words, Selection { count, is_picking }) = (cx.words, self.selection);
        let reply = |text: &str| Speech::new(Tone::Reply, text);
        let is_first_level =
            matches!(&file.stage.key, LevelKey::Campaign(_, id) if id == FIRST_LEVEL);
        Some(match self.hint {
            _ if file.is_finished() => return None,
            _ if !matches!(self.wait, Wait::Nothing) => {
                reply(words.thinking()).offering(Button::worded(words.pins_cancel(), Command::Stop))
            }
            _ if count > 1 => reply(&words.pins_selected(count))
                .offering(Button::icon(words.pins_deselect(), Command::Deselect)),
            _ if is_picking => reply(words.pins_selecting()),
            Some(hint) => reply(&words.pins_hint(hint.moves_left))
                .offering(Button::worded(words.pins_move_it(), Command::Hint)),
            None if count == 1 && !cx.uses_keyboard => reply(words.pins_where()),
            None if self.survey.proof.is_some() => {
                Speech::new(Tone::Warning, words.impossible_title())
                    .offering(Button::worded(words.impossible_why(), Command::Explain))
            }
            None if self.conflicts.as_ref().is_some_and(|left| left.crossings() == 0) => {
                Speech::new(Tone::Warning, words.pins_touching())
            }
            None if !is_first_level => return None,
            None if game.move_count() > 0 => Speech::new(Tone::Lesson, words.pins_red()),
            None if cx.uses_keyboard => Speech::new(Tone::Lesson, words.pins_drag_by_keys()),
            None => Speech::new(Tone::Lesson, words.pins_drag()),
        })
    }
}

fn spread(Session { game, .. }: &Session<Puzzle>) -> Spread {
    Spread { level: game.rules().level().clone(), points: game.position().clone() }
}

fn show_solution(
    drawing: &[Point],
    session: &mut Session<Puzzle>,
    cx: &mut Context,
) -> Option<Request<Drag>> {
    session.file.take_help(cx);
    rearrange(drawing, session)
}

/// Moves every pin that `drawing` puts elsewhere, as one move.
fn rearrange(drawing: &[Point], session: &Session<Puzzle>) -> Option<Request<Drag>> {
    let moved = drawing
        .iter()
        .copied()
        .enumerate()
        .filter(|&(node, to)| session.game.position()[node] != to);
    Some(moved.collect::<Drag>()).filter(|drag| !drag.is_empty()).map(Request::Play)
}
