//! The screen of a game of B-Graphe.

use graphe_core::Rules;
use graphe_jobs::{Draw, Mend, Place, Proof, Prove, Spread};
use graphe_levels::Solution;
use graphe_untangle::{Level, Point, Puzzle};

use super::board::Board;
use super::guide::{Guide, places, points};
use super::hand::Move;
use super::{impossible, par};
use crate::board::Input;
use crate::dom::{El, Handle, el, random_seed};
use crate::engine::{self, NO_ANSWER, THINKING, Ticket};
use crate::play::{Command, Frame, Session, Stage, Tone, Victory};
use crate::preferences;
use crate::screens::settings::SNAP;
use crate::sound::{self, Cue};
use crate::text::{Say, complexity, counted, grouped};
use crate::widgets::{Item, announce, button, icon_button, icons, toast};

texts! {
    WON = "Untangled!" | "Démêlé !";
    CROSSING = "crossing" | "croisement";
    CROSSINGS = "crossings" | "croisements";

    PAR = "Par {0}" | "Objectif {0}";
    DRAG = "Drag the pins until no threads cross." | "Déplacez les épingles pour qu’aucun fil n’en croise un autre.";
    RED = "Thick red threads still cross. Thin blue ones are free." | "Les gros fils rouges se croisent encore. Les bleus, fins, sont libres.";
    WHERE = "Now tap where it should go." | "Touchez maintenant l’endroit où la poser.";
    TOUCHING = "A pin still lies on a thread, or on another pin." | "Une épingle repose encore sur un fil, ou sur une autre épingle.";
    HINT = "Move the marked pin to the ring. Moves to a win: {0}." | "Portez l’épingle marquée dans l’anneau. Coups restants : {0}.";
    MOVE_IT = "Move it" | "Déplacer";
    CANCEL = "Cancel" | "Arrêter";
    SOLUTION = "Show solution" | "Voir la solution";
    SELECT = "Select pins" | "Sélectionner";
    SELECTING = "Draw a box around pins, or tap them." | "Encadrez des épingles, ou touchez-les.";
    SELECTED = "{0} pins selected. Drag one to move them all." | "{0} épingles choisies. En déplacer une les déplace toutes.";
    DESELECT = "Deselect" | "Désélectionner";
    FIND = "Next crossing" | "Croisement suivant";
    MAKE_ROOM = "Make room" | "Faire de la place";
    SPREAD = "Spread out" | "Répartir";
}

/// From this many pins, the tools for large boards stand on the board too.
const LARGE: usize = 30;

struct Play {
    handle: Handle<Self>,
    stage: Stage,
    session: Session<Puzzle>,
    frame: Frame,
    board: Board,
    /// The number of crossings, its noun, and the line under them.
    status: [El; 3],
    guide: Guide,
    /// The hint on show, and how many moves its plan has left.
    hint: Option<((usize, Point), usize)>,
    proof: Option<Proof>,
    /// Whether the level is possible, then its par: asked once.
    survey: Option<Ticket>,
    /// What the player is waiting for.
    question: Option<Ticket>,
    /// A won drawing being evened out, for show only.
    settling: Option<Ticket>,
    crossings_found: usize,
}

pub fn screen(stage: Stage, level: Level) -> El {
    Handle::screen(|handle| {
        let session = Session::open(&stage, |start| resume(level, start));
        let (level, drawing) = (session.game().rules().level(), session.game().position());
        let board = Board::new(
            level,
            &stage.entry.labels,
            drawing,
            handle.callback(Play::input),
            handle.action(Play::draw),
        );
        let menu = menu(handle);
        if level.node_count() >= LARGE {
            let tools = menu[1..3].iter().map(|item| {
                icon_button(item.icon, item.text, item.action.clone()).class(item.name)
            });
            board.element().append(&tools.fold(el("div tools"), El::child));
        }
        let status = [el("b count"), el("span"), el("p figure")];
        let corner = el("div crossings")
            .child(el("p").holding(&status[0]).holding(&status[1]))
            .holding(&status[2]);
        let frame =
            Frame::new(&stage, board.element(), &corner, handle.callback(Play::command), menu);
        let mut play = Play {
            handle: handle.clone(),
            stage,
            session,
            frame,
            board,
            status,
            guide: Guide::default(),
            hint: None,
            proof: None,
            survey: None,
            question: None,
            settling: None,
            crossings_found: 0,
        };
        play.refresh();
        (play.frame.root.clone(), play)
    })
}

fn menu(handle: &Handle<Play>) -> Vec<Item> {
    let item = |icon, text, name, method| Item::new(icon, text, name, handle.action(method));
    vec![
        item(icons::PLAY, SOLUTION, "solve", Play::ask_solution as fn(&mut Play)),
        item(icons::SELECT, SELECT, "select", |play| {
            play.board.toggle_selecting();
            play.advise();
        }),
        item(icons::FIND, FIND, "find", |play| {
            play.board.find_crossing(play.crossings_found);
            play.crossings_found += 1;
        }),
        item(icons::EXPAND, MAKE_ROOM, "make-room", |play| play.make(play.board.make_room())),
        item(icons::SPREAD, SPREAD, "spread", |play| {
            play.wait_for(engine::ask(&play.spread(), play.handle.callback(Play::rearrange)));
        }),
        item(icons::GRID, SNAP, "snap", |play| {
            preferences::change(&|settings| settings.snap = !settings.snap);
            play.draw();
        }),
    ]
}

/// The puzzle that begins at `start`, which is shuffled anew unless it was saved.
fn resume(level: Level, start: &mut Vec<Point>) -> Puzzle {
    Puzzle::new(level.clone(), start.clone()).unwrap_or_else(|_| {
        let puzzle = Puzzle::shuffled(level, random_seed());
        *start = puzzle.start();
        puzzle
    })
}

/// Playing.
impl Play {
    fn points(&self) -> &[Point] {
        self.session.game().position()
    }

    fn code(&self) -> String {
        self.stage.entry.challenge.code()
    }

    fn input(&mut self, input: Input) {
        match self.board.input(input) {
            Some(mv) => self.make(mv),
            None => self.advise(),
        }
    }

    fn make(&mut self, mv: Move) {
        if self.session.is_replay() {
            self.board.show(self.session.game().position());
        } else if !mv.is_empty() && self.session.play(mv).is_ok() {
            self.refresh();
            sound::play(if self.board.frozen { Cue::Win } else { Cue::PutDown });
            announce(&self.board.crossings());
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Travel(travel) => {
                self.session.travel(travel);
                self.refresh();
                announce(&self.board.crossings());
            }
            Command::Hint => self.ask_hint(),
            Command::Share => {
                Frame::share(&self.stage, self.session.shared(&self.stage), self.board.frozen);
            }
        }
    }

    fn draw(&mut self) {
        self.board.draw();
        self.show_count();
    }

    fn show_count(&self) {
        let crossings = self.board.conflicts().crossings();
        self.status[0].set_text(&grouped(crossings));
        self.status[1].set_text(&counted(crossings, [CROSSING, CROSSINGS]));
    }

    fn refresh(&mut self) {
        (self.hint, self.question, self.settling) = (None, None, None);
        self.board.show_hint(None);
        self.board.show(self.session.game().position());
        let won = self.board.conflicts().is_solved();
        self.board.set_won(won);
        self.frame.show_history(self.session.game());
        if self.survey.is_none() && (self.session.game().move_count() > 0 || !self.stage.proven) {
            self.survey =
                Some(engine::ask(&Prove(self.code()), self.handle.callback(Self::hear_proof)));
        }
        if won {
            let attempt = self.session.attempt();
            if attempt.par.is_none() && !attempt.hinted && !self.session.is_replay() {
                par::award_later(
                    self.stage.key.clone(),
                    self.session.game().move_count(),
                    &self.par_question(),
                );
            }
            self.settling = Some(engine::ask(&self.spread(), self.handle.callback(Self::settle)));
        }
        self.session.set_finished(won);
        self.show_score();
        self.show_count();
        self.advise();
    }

    fn show_score(&self) {
        let (game, attempt) = (self.session.game(), self.session.attempt());
        let par = PAR.with(&[&attempt.par.map_or("…".to_owned(), |par| par.to_string())]);
        let complexity = complexity(game.rules().level());
        self.status[2].set_text(&if attempt.par.is_some() {
            format!("{par} · {complexity}")
        } else {
            complexity
        });
        if !self.board.frozen {
            return self.frame.show_ending(None);
        }
        // The engine's own moves, as hints or all at once, earn no star for par.
        let within_par =
            !attempt.hinted && attempt.par.is_some_and(|par| game.move_count() <= par as usize);
        Victory { title: WON.say(), moves: game.move_count(), attempt, feat: (par, within_par) }
            .celebrate(&self.stage, &self.frame);
    }

    /// Says the most pressing thing that there is to say.
    fn advise(&self) {
        let (coach, conflicts, selected) =
            (&self.frame.coach, self.board.conflicts(), self.board.selection.len());
        let offer = |tone, sentence: &str, icon, text, method| {
            coach.offer(tone, sentence, &|| button(icon, text, self.handle.action(method)));
        };
        match (self.hint, self.stage.key.as_str()) {
            _ if self.board.frozen => coach.say(Tone::Lesson, ""),
            _ if self.question.is_some() => offer(
                Tone::Lesson,
                THINKING.say(),
                icons::CLOSE,
                CANCEL,
                Self::refresh as fn(&mut Self),
            ),
            _ if selected > 1 => coach.offer(Tone::Lesson, &SELECTED.with(&[&selected]), &|| {
                icon_button(icons::CLOSE, DESELECT, self.handle.action(Self::deselect))
            }),
            _ if self.board.selecting => coach.say(Tone::Lesson, SELECTING.say()),
            (Some((_, left)), _) => {
                offer(Tone::Lesson, &HINT.with(&[&left]), icons::NEXT, MOVE_IT, Self::follow_hint);
            }
            _ if selected == 1 => coach.say(Tone::Lesson, WHERE.say()),
            _ if self.proof.is_some() => offer(
                Tone::Warning,
                impossible::TITLE.say(),
                icons::HELP,
                impossible::WHY,
                Self::explain,
            ),
            _ if conflicts.crossings() == 0 && !conflicts.is_solved() => {
                coach.say(Tone::Warning, TOUCHING.say());
            }
            (_, "b/first-knot") => coach.say(
                Tone::Lesson,
                if self.session.game().move_count() == 0 { DRAG } else { RED }.say(),
            ),
            _ => coach.say(Tone::Lesson, ""),
        }
    }

    fn deselect(&mut self) {
        self.board.deselect();
        self.advise();
    }
}

/// Asking the worker.
impl Play {
    fn wait_for(&mut self, question: Ticket) {
        self.question = Some(question);
        self.advise();
    }

    /// Ends the wait, and owns up if there is no answer.
    fn answered<T>(&mut self, answer: Option<T>) -> Option<T> {
        self.question = None;
        self.advise();
        if answer.is_none() && self.proof.is_none() {
            toast(NO_ANSWER.say());
        }
        answer
    }

    fn hear_proof(&mut self, answer: Option<Option<Proof>>) {
        self.proof = answer.flatten();
        self.board.show_proof(self.proof.as_ref());
        if self.proof.is_some() {
            self.advise();
            if self.session.game().steps().is_empty() {
                self.explain();
            }
        } else if self.session.attempt().par.is_none() {
            let question = self.par_question();
            self.survey = Some(engine::ask(&question, self.handle.callback(Self::hear_par)));
        }
    }

    fn par_question(&self) -> Mend {
        Guide::default().question(self.code(), &self.session.game().rules().start())
    }

    fn hear_par(&mut self, moves: Option<Vec<(usize, Place)>>) {
        self.session.note(|attempt| attempt.par = moves.map(|moves| moves.len() as u32));
        self.show_score();
    }

    fn explain(&mut self) {
        let pull = self.handle.action(|play| {
            play.rearrange(play.proof.as_ref().map(|proof| proof.picture.clone()));
            play.board.fit();
        });
        self.proof.iter().for_each(|proof| impossible::explain(proof, pull.clone()));
    }

    /// A second request carries the first hint out.
    fn ask_hint(&mut self) {
        match self.guide.next(self.points()) {
            _ if self.board.frozen || self.session.is_replay() => {}
            _ if self.proof.is_some() => self.explain(),
            _ if self.hint.is_some() => self.follow_hint(),
            Some(hint) => self.show_hint(hint),
            None => {
                let question = self.guide.question(self.code(), self.points());
                self.wait_for(engine::ask(&question, self.handle.callback(Self::hear_plan)));
            }
        }
    }

    fn hear_plan(&mut self, moves: Option<Vec<(usize, Place)>>) {
        if let Some(moves) = self.answered(moves) {
            self.guide = Guide::new(self.points(), &moves);
            self.guide.next(self.points()).into_iter().for_each(|hint| self.show_hint(hint));
        }
    }

    fn show_hint(&mut self, hint: ((usize, Point), usize)) {
        self.session.note(|attempt| attempt.hinted = true);
        self.hint = Some(hint);
        self.board.deselect();
        self.board.show_hint(Some(hint.0));
        self.advise();
        announce(&self.board.describe(hint.0.0));
    }

    fn follow_hint(&mut self) {
        self.make(self.hint.map(|(mv, _)| mv).into_iter().collect());
    }

    fn ask_solution(&mut self) {
        match &self.stage.entry.solution {
            _ if self.proof.is_some() => self.explain(),
            Some(Solution::Drawing(drawing)) => self.show_solution(Some(places(drawing))),
            _ => self.wait_for(engine::ask(
                &Draw(self.code()),
                self.handle.callback(Self::show_solution),
            )),
        }
    }

    fn show_solution(&mut self, drawing: Option<Vec<Place>>) {
        self.session.note(|attempt| attempt.hinted |= drawing.is_some());
        self.rearrange(drawing);
    }

    fn spread(&self) -> Spread {
        Spread { code: self.code(), points: places(self.points()) }
    }

    /// Moves every pin that `drawing` puts elsewhere, as one move.
    fn rearrange(&mut self, drawing: Option<Vec<Place>>) {
        let drawing = points(&self.answered(drawing).unwrap_or_default());
        self.make(
            drawing
                .into_iter()
                .enumerate()
                .filter(|&(node, point)| self.points()[node] != point)
                .collect(),
        );
    }

    fn settle(&mut self, drawing: Option<Vec<Place>>) {
        if let Some(drawing) = drawing {
            self.board.show(&points(&drawing));
            self.board.set_won(true);
        }
    }
}
