//! The screen of a one-player game.

use graphe_core::Localize;
use graphe_pebble::{Position, Puzzle, Refusal, State};

use super::board::Board;
use super::lamps::Look;
use super::lessons::lesson;
use super::tokens::Tokens;
use crate::board::Input;
use crate::dom::{El, Handle};
use crate::play::{Command, Frame, Session, Stage, Tone, Victory};
use crate::preferences::language;
use crate::text::Say;
use crate::widgets::announce;

texts! {
    WON = "The star is lit!" | "L’étoile brille !";
    STUCK = "No lamp can be lit any more. Undo, or restart." | "Plus aucune lampe ne peut s’allumer. Annulez, ou recommencez.";
}

struct Solo {
    stage: Stage,
    session: Session<Puzzle>,
    frame: Frame,
    board: Board,
    tokens: Tokens,
}

pub fn screen(stage: Stage, puzzle: Puzzle) -> El {
    Handle::screen(|handle| {
        let board = Board::new(puzzle.level(), handle.callback(Solo::input));
        let tokens = Tokens::new(puzzle.tokens());
        let frame =
            Frame::new(&stage, board.element(), &tokens.root, handle.callback(Solo::command));
        let mut solo =
            Solo { session: Session::open(&stage, |_| puzzle), stage, frame, board, tokens };
        solo.refresh();
        (solo.frame.root.clone(), solo)
    })
}

impl Solo {
    fn input(&mut self, input: Input) {
        let Some(node) = self.board.input(input) else { return };
        match self.session.play(node) {
            Ok(()) => {
                self.refresh();
                let lit = self.session.game().position().lit_count();
                announce(&format!("{}. {}", self.board.describe(node), self.tokens.describe(lit)));
            }
            Err(refusal) => self.refuse(node, refusal),
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Travel(travel) => self.session.travel(travel),
        }
        self.refresh();
    }

    fn refuse(&mut self, node: usize, refusal: Refusal) {
        self.frame.coach.say(Tone::Warning, &refusal.localize(language()));
        self.board.shake(node);
        let culprits = match refusal {
            Refusal::DarkChildren(children) | Refusal::SpentChildren(children) => children,
            Refusal::NoToken => {
                self.tokens.shake();
                Vec::new()
            }
            _ => Vec::new(),
        };
        self.board.accent("culprit", culprits);
    }

    fn refresh(&mut self) {
        let game = self.session.game();
        let (puzzle, position) = (game.rules(), game.position());
        let looks = looks(puzzle, position);
        let won = position.is_won();
        let (tone, sentence, suggested) = match lesson(&self.stage.key, puzzle, &looks) {
            _ if won => (Tone::Lesson, "", Vec::new()),
            _ if puzzle.is_stuck(position) => (Tone::Warning, STUCK.say(), Vec::new()),
            Some(lesson) => (Tone::Lesson, lesson.sentence.say(), lesson.lamps),
            None => (Tone::Lesson, "", Vec::new()),
        };
        self.frame.coach.say(tone, sentence);
        self.board.show(looks);
        self.board.accent("suggested", suggested);
        self.board.accent("culprit", Vec::new());
        self.tokens.show(position.lit_count());
        self.frame.show_history(game);
        let victory = Victory {
            title: WON.say(),
            moves: game.move_count(),
            seconds: self.session.attempt().seconds,
        };
        self.frame.show_ending(won.then(|| victory.card(&self.stage)));
        self.session.set_won(won);
    }
}

fn looks(puzzle: &Puzzle, position: &Position) -> Vec<Look> {
    let look = |node| match (position.state(node), puzzle.check(position, node)) {
        (State::Dark, Ok(()) | Err(Refusal::NoToken)) => Look::Ready,
        (state, _) => state.into(),
    };
    (0..puzzle.level().node_count()).map(look).collect()
}
