//! The screen of a one-player game.

use graphe_core::Localize;
use graphe_jobs::{Foresee, Played, Prospect};
use graphe_pebble::{Position, Puzzle, Refusal, State};

use super::board::Board;
use super::lamps::Look;
use super::lessons::lesson;
use super::tokens::Tokens;
use crate::board::Input;
use crate::dom::{El, Handle, Timer};
use crate::duel;
use crate::engine::{self, NO_ANSWER, THINKING, Ticket};
use crate::play::{Command, Frame, Session, Stage, Tone, Travel, Victory};
use crate::preferences::{language, settings};
use crate::sound::{self, Cue};
use crate::text::{Say, tokens};
use crate::widgets::{Item, announce, button, icons};

texts! {
    WON = "The star is lit!" | "L’étoile brille !";
    NO_UNDO = "No undo" | "Sans retour";
    STUCK = "No lamp can be lit any more." | "Plus aucune lampe ne peut s’allumer.";
    LOST = "From here the star can no longer be lit." | "D’ici, l’étoile ne peut plus s’allumer.";
    GO_BACK = "Go back" | "Revenir";
    TOO_FEW = "This level cannot be won with {0}. It can with {1}."
        | "Ce niveau est impossible avec {0}. Il se gagne avec {1}.";
    IMPOSSIBLE = "This level cannot be won, with any number of tokens."
        | "Ce niveau est impossible, quel que soit le nombre de jetons.";
    UNKNOWN = "This position is too hard to work out in time." | "Cette position est trop difficile à résoudre à temps.";
    SHOW_ME = "Show me" | "Montrez-moi";
    SHOWING = "Watch…" | "Regardez…";
    STOP = "Stop" | "Arrêter";
}

/// Milliseconds between the clicks of a demonstration, and for all of a long one.
const PACE: usize = 600;
const LONGEST_SHOW: usize = 40_000;

/// What the player asked for and has not had yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Wish {
    Nothing,
    Hint,
    Show,
}

struct Solo {
    handle: Handle<Self>,
    stage: Stage,
    session: Session<Puzzle>,
    frame: Frame,
    board: Board,
    tokens: Tokens,
    wish: Wish,
    /// What the worker said of the present position.
    prospect: Option<Prospect>,
    question: Option<Ticket>,
    /// The clicks left to demonstrate, last first, their pace, and the wait for the next.
    show: Option<(Vec<usize>, i32, Timer)>,
}

pub fn screen(stage: Stage, puzzle: Puzzle) -> El {
    Handle::screen(|handle| {
        let board = Board::new(puzzle.level(), &stage.entry.labels, handle.callback(Solo::input));
        let tokens = Tokens::new(Some(puzzle.tokens()));
        let menu = vec![
            Item::new(
                icons::PLAY,
                SHOW_ME,
                "solve",
                handle.action(|solo| solo.wish_for(Wish::Show)),
            ),
            Item::leading(icons::PEOPLE, duel::TITLE, "duel", stage.duel_route()),
        ];
        let frame =
            Frame::new(&stage, board.element(), &tokens.root, handle.callback(Solo::command), menu);
        let session = Session::open(&stage, |_| puzzle);
        let mut solo = Solo {
            handle: handle.clone(),
            session,
            stage,
            frame,
            board,
            tokens,
            wish: Wish::Nothing,
            prospect: None,
            question: None,
            show: None,
        };
        solo.refresh();
        (solo.frame.root.clone(), solo)
    })
}

impl Solo {
    fn input(&mut self, input: Input) {
        if let Some(node) = self.board.input(input).filter(|_| !self.session.is_replay()) {
            (self.show, self.wish) = (None, Wish::Nothing);
            self.click(node);
        }
    }

    fn click(&mut self, node: usize) {
        if let Err(refusal) = self.session.play(node) {
            self.frame.coach.say(Tone::Warning, &refusal.localize(language()));
            return self.board.refuse(node, refusal, &self.tokens);
        }
        self.refresh();
        let position = self.session.game().position();
        sound::play(match position.state(node) {
            _ if position.is_won() => Cue::Win,
            State::Lit => Cue::Light(position.lit_count()),
            _ => Cue::PutOut,
        });
        announce(&format!(
            "{}. {}",
            self.board.describe(node),
            self.tokens.describe(position.lit_count())
        ));
    }

    fn command(&mut self, command: Command) {
        (self.show, self.wish) = (None, Wish::Nothing);
        match command {
            Command::Travel(travel) => {
                self.session.travel(travel);
                self.refresh();
                announce(&self.tokens.describe(self.session.game().position().lit_count()));
            }
            Command::Hint => self.wish_for(Wish::Hint),
            Command::Share => {
                self.advise();
                Frame::share(&self.stage, self.session.shared(&self.stage), self.is_won());
            }
        }
    }

    fn is_won(&self) -> bool {
        self.session.game().position().is_won()
    }

    fn refresh(&mut self) {
        let game = self.session.game();
        let looks = looks(game.rules(), game.position());
        self.board.show(looks);
        self.tokens.show(game.position().lit_count());
        self.frame.show_history(game);
        (self.wish, self.prospect, self.question) = (Wish::Nothing, None, None);
        let (won, attempt) = (self.is_won(), self.session.attempt());
        if won {
            let feat = (NO_UNDO.say().to_owned(), !attempt.undone);
            Victory { title: WON.say(), moves: game.move_count(), attempt, feat }
                .celebrate(&self.stage, &self.frame);
        } else {
            self.frame.show_ending(None);
            if self.show.is_none() && (game.move_count() > 0 || !self.stage.proven) {
                self.ask();
            }
        }
        self.session.set_finished(won);
        self.advise();
    }

    fn ask(&mut self) {
        let game = self.session.game();
        let played = Played {
            code: self.stage.entry.challenge.code(),
            tokens: Some(game.rules().tokens()),
            clicks: game.moves().copied().collect(),
        };
        self.question = Some(engine::ask(&Foresee(played), self.handle.callback(Self::hear)));
    }

    fn hear(&mut self, prospect: Option<Prospect>) {
        (self.prospect, self.question) = (prospect, None);
        // An answer that nobody waits for must not push a refusal aside.
        if self.wish != Wish::Nothing
            || matches!(self.prospect, Some(Prospect::Lost { .. } | Prospect::Impossible { .. }))
        {
            self.grant();
        }
    }

    fn wish_for(&mut self, wish: Wish) {
        if self.is_won() || self.session.is_replay() {
            return;
        }
        self.wish = wish;
        if self.prospect.is_none() && self.question.is_none() {
            self.ask();
        }
        self.grant();
    }

    fn grant(&mut self) {
        if let (Wish::Hint | Wish::Show, Some(Prospect::Winnable { clicks, .. })) =
            (self.wish, &self.prospect)
        {
            self.session.note(|attempt| attempt.hinted = true);
            if self.wish == Wish::Show {
                let pace = PACE.min(LONGEST_SHOW / clicks.len().max(1)) as i32;
                self.schedule(clicks.iter().rev().copied().collect(), pace);
            }
        }
        self.advise();
    }

    fn schedule(&mut self, clicks: Vec<usize>, pace: i32) {
        self.show = (!clicks.is_empty())
            .then(|| (clicks, pace, Timer::after(pace, self.handle.action(Self::demonstrate))));
    }

    fn demonstrate(&mut self) {
        if let Some((mut clicks, pace, _)) = self.show.take()
            && let Some(node) = clicks.pop()
        {
            self.schedule(clicks, pace);
            self.click(node);
        }
    }

    fn stop(&mut self) {
        self.show = None;
        self.refresh();
    }

    /// Says the most pressing thing that there is to say.
    fn advise(&mut self) {
        let (game, coach) = (self.session.game(), &self.frame.coach);
        let stuck = game.rules().is_stuck(game.position());
        let asked = self.wish != Wish::Nothing;
        let mut suggested = Vec::new();
        match (&self.prospect, &self.show) {
            _ if self.is_won() => coach.say(Tone::Lesson, ""),
            (_, Some((clicks, ..))) => {
                suggested.extend(clicks.last());
                coach.offer(Tone::Lesson, SHOWING.say(), &|| {
                    button(icons::CLOSE, STOP, self.handle.action(Self::stop))
                });
            }
            (Some(Prospect::Impossible { enough: Some(enough) }), _) => {
                coach.say(Tone::Warning, &TOO_FEW.with(&[&tokens(game.rules().tokens()), enough]));
            }
            (Some(Prospect::Impossible { enough: None }), _) => {
                coach.say(Tone::Warning, IMPOSSIBLE.say());
            }
            (&Some(Prospect::Lost { take_back }), _)
                if stuck || asked || !settings().hide_dead_ends =>
            {
                let go_back = || {
                    button(
                        icons::UNDO,
                        GO_BACK,
                        self.frame.command(Command::Travel(Travel::Back(take_back))),
                    )
                };
                coach.offer(Tone::Warning, if stuck { STUCK } else { LOST }.say(), &go_back);
            }
            _ if stuck => coach.say(Tone::Warning, STUCK.say()),
            (Some(Prospect::Winnable { clicks, reason }), _) if asked => {
                suggested.extend(clicks.first());
                coach.say(Tone::Lesson, reason);
                clicks.first().inspect(|&&node| announce(&self.board.describe(node)));
            }
            (Some(_), _) if asked => coach.say(Tone::Warning, UNKNOWN.say()),
            (None, _) if asked => coach.say(
                Tone::Lesson,
                if self.question.is_some() { THINKING } else { NO_ANSWER }.say(),
            ),
            _ => match lesson(&self.stage.key, game.rules(), self.board.looks()) {
                Some(lesson) => {
                    suggested = lesson.lamps;
                    coach.say(Tone::Lesson, lesson.sentence.say());
                }
                None => coach.say(Tone::Lesson, ""),
            },
        }
        self.board.accent("suggested", suggested);
    }
}

fn looks(puzzle: &Puzzle, position: &Position) -> Vec<Look> {
    let look = |node| match (position.state(node), puzzle.check(position, node)) {
        (State::Dark, Ok(()) | Err(Refusal::NoToken)) => Look::Ready,
        (state, _) => state.into(),
    };
    (0..puzzle.level().node_count()).map(look).collect()
}
