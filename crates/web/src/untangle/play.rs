//! The screen of a game of B-Graphe.

use graphe_core::Rules;
use graphe_untangle::{Level, Point, Puzzle};

use super::board::Board;
use crate::board::Input;
use crate::dom::{El, Handle, el, random_seed};
use crate::play::{Command, Frame, Session, Stage, Tone, Victory};
use crate::text::{Say, counted};
use crate::widgets::announce;

texts! {
    WON = "Untangled!" | "Démêlé !";
    CROSSING = "crossing" | "croisement";
    CROSSINGS = "crossings" | "croisements";
    COMPLEXITY = "complexity {0}" | "complexité {0}";
    DRAG = "Drag the pins until no threads cross." | "Déplacez les épingles pour qu’aucun fil n’en croise un autre.";
    RED = "Red threads still cross. Blue ones are free." | "Les fils rouges se croisent encore. Les bleus sont libres.";
    WHERE = "Now tap where it should go." | "Touchez maintenant l’endroit où la poser.";
    TOUCHING = "A pin still lies on a thread, or on another pin." | "Une épingle repose encore sur un fil, ou sur une autre épingle.";
}

struct Play {
    stage: Stage,
    session: Session<Puzzle>,
    frame: Frame,
    board: Board,
    count: El,
    unit: El,
}

pub fn screen(stage: Stage, level: Level) -> El {
    Handle::screen(|handle| {
        let complexity = COMPLEXITY.with(&[&level.complexity()]);
        let session = Session::open(&stage, |start| resume(level, start));
        let game = session.game();
        let board = Board::new(
            game.rules().level(),
            game.position(),
            handle.callback(Play::input),
            handle.action(Play::draw),
        );
        let (count, unit) = (el("b count"), el("span"));
        let status = el("div crossings")
            .child(el("p").holding(&count).holding(&unit))
            .child(el("p figure").text(&complexity));
        let frame = Frame::new(&stage, board.element(), &status, handle.callback(Play::command));
        let mut play = Play { stage, session, frame, board, count, unit };
        play.refresh();
        (play.frame.root.clone(), play)
    })
}

/// The puzzle that begins at `start`, which is shuffled anew unless it was saved.
fn resume(level: Level, start: &mut Vec<Point>) -> Puzzle {
    Puzzle::new(level.clone(), start.clone()).unwrap_or_else(|_| {
        let puzzle = Puzzle::shuffled(level, random_seed());
        *start = puzzle.start();
        puzzle
    })
}

impl Play {
    fn input(&mut self, input: Input) {
        match self.board.input(input).map(|mv| self.session.play(mv)) {
            Some(_) => {
                self.refresh();
                let crossings = self.board.conflicts().crossings();
                announce(&format!("{crossings} {}", counted(crossings, [CROSSING, CROSSINGS])));
            }
            None => self.advise(),
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Travel(travel) => self.session.travel(travel),
        }
        self.refresh();
    }

    fn draw(&mut self) {
        self.board.draw();
        self.show_count();
    }

    fn show_count(&self) {
        let crossings = self.board.conflicts().crossings();
        self.count.set_text(&crossings.to_string());
        self.unit.set_text(&counted(crossings, [CROSSING, CROSSINGS]));
    }

    fn refresh(&mut self) {
        let game = self.session.game();
        self.board.show(game.position());
        let won = self.board.conflicts().is_solved();
        self.board.set_won(won);
        self.frame.show_history(game);
        let victory = Victory {
            title: WON.say(),
            moves: game.move_count(),
            seconds: self.session.attempt().seconds,
        };
        self.frame.show_ending(won.then(|| victory.card(&self.stage)));
        self.session.set_won(won);
        self.show_count();
        self.advise();
    }

    fn advise(&self) {
        let conflicts = self.board.conflicts();
        let (tone, sentence) = match self.stage.key.as_str() {
            _ if self.board.has_selection() => (Tone::Lesson, WHERE.say()),
            _ if conflicts.crossings() == 0 && !conflicts.is_solved() => {
                (Tone::Warning, TOUCHING.say())
            }
            "b/first-knot" if self.session.game().move_count() == 0 => (Tone::Lesson, DRAG.say()),
            "b/first-knot" => (Tone::Lesson, RED.say()),
            _ => (Tone::Lesson, ""),
        };
        self.frame.coach.say(tone, sentence);
    }
}
